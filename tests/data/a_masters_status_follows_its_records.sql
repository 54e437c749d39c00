with

records as (
    select
        assigned.cluster_key,
        leads.lead_status_std as status,
        coalesce(leads.modified_ts_utc, leads.log_ts_utc, leads.event_ts_utc, '-infinity') as status_ts
    from {{ changed_versions() }} as leads
    inner join {{ ref('int_records_assigned') }} as assigned on leads.record_id = assigned.record_id
    where leads.lead_status_std is not null and not leads.is_quarantined and not assigned.is_filtered
),

masters as (
    select dedupe_cluster_id as cluster_key, lead_status_std as status from {{ this_run(ref('cur_leads_master')) }}
),

facts as (
    select
        masters.status,
        count(records.status) > 0 as has_status,
        bool_or(records.status = 'won') as has_won,
        bool_or(records.status = 'qualified') as has_qualified,
        max(records.status_ts) as newest_ts,
        max(if(records.status = masters.status, records.status_ts, null)) as own_ts,
        max(if(records.status in ('new', 'qualified'), records.status_ts, null)) as open_ts
    from masters
    left join records on masters.cluster_key = records.cluster_key
    group by masters.cluster_key, masters.status
)

select * from facts
where
    case
        when status is null then not has_status
        when status = 'won' then has_won
        when status = 'qualified' then not has_won and has_qualified and open_ts = newest_ts
        when status = 'new' then not has_won and not has_qualified and open_ts = newest_ts
        else not has_won and own_ts = newest_ts
    end is not true
