with

clusters as not materialized (
    select * from {{ ref('int_leads_clustered') }}
),

-- An id lasts as long as its anchor record does.
kept as (
    select
        ids.master_key,
        ids.master_lead_id,
        ids.minted_run,
        ids.anchor_ts,
        clusters.cluster_key
    from clusters
    inner join {{ source('previous', 'int_ids_minted') }} as ids on clusters.record_key = ids.master_key
),

unnamed as (
    select * from clusters anti join kept using (cluster_key)
),

records as not materialized (
    select * from {{ ref('int_records_current') }}
),

anchors as (
    select unnamed.cluster_key, arg_min(record_key, {{ earliest_first('records') }}) as record_key
    from records
    inner join unnamed using (record_key)
    group by unnamed.cluster_key
),

wanted as (
    select
        records.record_key,
        anchors.cluster_key,
        records.event_ts_utc,
        records.lead_id_is_personal,
        records.source_system || ':' || records.lead_id as master_lead_id
    from records
    inner join anchors on records.record_key = anchors.record_key
),

taken as (
    select master_lead_id, -1 as holder_key from kept semi join wanted using (master_lead_id)
    union all
    select master_lead_id, min(record_key) from wanted
    group by master_lead_id
    having count(*) > 1
),

holders as (
    select master_lead_id, min(holder_key) as holder_key from taken
    group by master_lead_id
),

minted as (
    select
        wanted.record_key as master_key,
        case
            when wanted.lead_id_is_personal or holders.holder_key != wanted.record_key then uuid()::varchar
            else wanted.master_lead_id
        end as master_lead_id,
        run.run_number as minted_run,
        wanted.event_ts_utc as anchor_ts,
        wanted.cluster_key
    from wanted
    left join holders on wanted.master_lead_id = holders.master_lead_id
    cross join {{ source('workspace', 'run') }} as run
)

select * from kept
union all by name
select * from minted
