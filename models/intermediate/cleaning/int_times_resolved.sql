with

-- A time that the models before this one left alone is ISO with an offset.
instants as (
    select
        leads.* exclude (birth_date),
        if(has_event, written.event_ts_utc, {{ plain_instant('event_ts') }}) as event_ts_utc,
        if(has_consent, written.consent_ts_utc, {{ plain_instant('consent_ts') }}) as consent_ts_utc,
        opt_out_ts_utc,
        if(has_modified, written.modified_ts_utc, {{ plain_instant('modified_ts') }}) as modified_ts_utc,
        if(has_log, written.log_ts_utc, {{ plain_instant('log_ts') }}) as log_ts_utc,
        written.birth_date,
        case
            when has_event then event_timezone
            when suffix(event_ts, 'Z') or suffix(event_ts, '00:00') then 'UTC'
            else 'UTC' || right(event_ts, 6)
        end as event_timezone,
        case when has_event then timezone_source when event_ts is not null then 'offset' end as timezone_source,
        coalesce(has_opt_out, false) as has_opt_out_ts,
        event_slack,
        consent_slack,
        opt_out_slack,
        nullif(
            concat_ws(',', case when event_ts is null then 'TIME_MISSING' end, nullif(issue_codes, '')), ''
        ) as time_issue_codes
    from {{ ref('int_leads_pending') }} as leads
    left join {{ ref('int_times_gathered') }} as written using (record_id)
)

select
    * exclude (event_slack, consent_slack, opt_out_slack),
    case when event_ts_utc is not null then cast(coalesce(event_slack, 0) as integer) end as event_slack_minutes,
    case when consent_ts_utc is not null then cast(coalesce(consent_slack, 0) as integer) end as consent_slack_minutes,
    case when opt_out_ts_utc is not null then cast(opt_out_slack as integer) end as opt_out_slack_minutes
from instants
