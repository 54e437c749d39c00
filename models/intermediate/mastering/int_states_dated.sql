with

versions as (
    select
        versions.*,
        assigned.master_key,
        assigned.is_member
    from {{ changed_versions() }} as versions
    inner join {{ ref('int_records_assigned') }} as assigned on versions.record_key = assigned.record_key
),

written as (
    select
        *,
        -- A source that does not touch its modified time has only its log to say when a row changed.
        coalesce(if(repeats_modified_ts, null, modified_ts_utc), log_ts_utc) as written_ts
    from versions
),

-- A row reaches its table a little after its event. Within the drift window, its first version dates from the event.
dated as (
    select
        *,
        case
            when
                version_number > 1 or event_ts_utc is null
                then greatest(coalesce(written_ts, ingestion_ts), event_ts_utc)
            when written_ts > event_ts_utc + interval 15 minute then written_ts
            else event_ts_utc
        end as effective_ts
    from written
)

select
    dated.master_key,
    dated.record_key,
    dated.version_number,
    dated.version_count,
    dated.is_member and not dated.is_quarantined as is_counted,
    {{ business_date('dated.effective_ts') }} as effective_date,
    {{ status_order('dated') }} as status_order,
    dated.lead_status_std,
    dated.source_channel_std,
    {{ granted_ts('dated') }} as granted_ts,
    case
        when
            dated.email_withdrawn or dated.call_withdrawn or dated.ads_withdrawn
            then {{ withdrawal_latest_ts('dated') }}
    end
        as withdrawn_ts,
    case
        when withdrawn_ts is not null
            then {{ business_date('coalesce(withdrawn_ts_utc, ingestion_ts)') }}
    end as withdrawn_date
from dated
cross join {{ source('workspace', 'settings') }} as settings
