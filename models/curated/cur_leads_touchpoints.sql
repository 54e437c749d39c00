with

leads as not materialized (
    select * from {{ changed_versions() }}
),

-- The first event of a session stands for it. An event with no session stands alone.
sessions as (
    select
        members.master_key,
        arg_min(leads.record_id, {{ earliest_first('leads') }}) as record_id,
        count(*) as event_count
    from leads
    inner join {{ ref('int_members_ranked') }} as members on leads.record_id = members.record_id
    where leads.event_ts_utc is not null and members.record_count > 1
    group by members.master_key, leads.session_id, case when leads.session_id is null then leads.record_id end
    union all
    select master_key, record_id, 1 from {{ ref('int_members_ranked') }}
    where record_count = 1
)

select
    masters.master_lead_id,
    leads.lead_id,
    leads.lead_id_is_personal,
    leads.source_system,
    leads.session_id,
    leads.event_ts_utc,
    {{ business_date('leads.event_ts_utc') }} as business_date,
    leads.timezone_source,
    leads.source_channel_std,
    leads.utm_source_std,
    leads.utm_campaign_std,
    leads.utm_medium_std,
    leads.page_url_norm,
    leads.page_host,
    leads.country_code_iso2,
    leads.lead_status_std,
    sessions.event_count,
    leads.ingestion_ts
from leads
inner join sessions on leads.record_id = sessions.record_id
inner join {{ ref('int_masters_changed') }} as masters on sessions.master_key = masters.master_key
cross join {{ source('workspace', 'settings') }} as settings
where leads.event_ts_utc is not null
