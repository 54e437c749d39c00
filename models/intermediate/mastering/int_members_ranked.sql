with

members as (
    select
        leads.record_id,
        assigned.master_key,
        assigned.cluster_key,
        assigned.match_codes,
        leads.consent_valid_flag,
        {{ granted_ts('leads') }} as granted_ts,
        {{ latest_choice('granted_ts', 'people.last_withdrawn_ts') }} = 'granted' as consent_stands,
        leads.consent_covers_email,
        leads.consent_covers_call,
        leads.consent_covers_ads,
        people.master_key is not null as has_withdrawn,
        leads.completeness,
        leads.event_ts_utc,
        leads.content_key
    from {{ changed_versions() }} as leads
    inner join {{ ref('int_records_assigned') }} as assigned on leads.record_id = assigned.record_id
    left join {{ ref('int_people_withdrawn') }} as people on assigned.master_key = people.master_key
    where assigned.is_member
)

select
    record_id,
    master_key,
    cluster_key,
    match_codes,
    granted_ts,
    consent_stands,
    consent_covers_email,
    consent_covers_call,
    consent_covers_ads,
    has_withdrawn,
    count(*) over (partition by master_key) as record_count,
    row_number() over (
        partition by master_key
        order by
            consent_stands desc, consent_valid_flag desc, completeness desc, event_ts_utc desc nulls last,
            content_key asc, record_id asc
    ) as position
from members
