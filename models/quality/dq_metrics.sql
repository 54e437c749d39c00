with

run as (
    select * from {{ source('workspace', 'run') }}
),

files as not materialized (
    select * from {{ ref('dq_files') }}
),

changed as not materialized (
    select * from {{ ref('int_masters_changed') }}
),

queue as (
    select
        leads.source_system,
        leads.ingestion_ts = run.run_at as is_new
    from {{ ref('int_records_current') }} as leads
    inner join {{ ref('int_pairs_to_review') }} as pairs on leads.record_key = greatest(pairs.left_key, pairs.right_key)
    cross join run
    where not exists (
            select 1 from {{ ref('int_records_assigned') }} as filtered
            where filtered.is_filtered and filtered.record_key = pairs.left_key
        ) and not exists (
            select 1 from {{ ref('int_records_assigned') }} as filtered
            where filtered.is_filtered and filtered.record_key = pairs.right_key
        )
),

records as (
    select counted.*, counted.last_batch_id = run.run_id as is_new
    from {{ ref('int_quality_counted') }} as counted
    cross join run
),

counts as (
    select source_system, is_new, metric, numerator, denominator from records
    where metric != 'to_review_pct'
    union all
    select source_system, is_new, 'review_queue_size', numerator, null from records
    where metric = 'to_review_pct'
    union all
    select source_system, is_new, 'review_queue_size', 1, null from queue
    union all
    select files.source_system, files.batch_id = run.run_id, 'review_queue_size', 0, null from files cross join run
    union all
    select files.source_system, files.batch_id = run.run_id, 'rows_read', files.rows_read, null
    from files
    cross join run
    union all
    select
        source_system,
        {{ if_incremental('master_lead_id in (select master_lead_id from changed)', 'true') }}
        and exists (
            select 1 from records
            where records.is_new
        ) as is_new,
        'masking_coverage_pct',
        count(*) filter (pii_mask_email != email_contact) + count(*) filter (pii_mask_phone != phone_e164),
        count(email_contact) + count(phone_e164)
    from {{ ref('cur_leads_master') }}
    group by all
),

scoped as (
    select *, unnest(if(is_new, ['all', 'new'], ['all'])) as scope from counts
),

totals as (
    select
        coalesce(source_system, '(all)') as source_system,
        scope,
        metric,
        sum(numerator)::bigint as numerator,
        sum(denominator)::bigint as denominator
    from scoped
    group by scope, metric, rollup (scoped.source_system)
)

select
    run.run_id as batch_id,
    run.run_at,
    totals.source_system,
    totals.scope,
    totals.metric,
    if(
        totals.denominator is null, totals.numerator, round(100 * totals.numerator / nullif(totals.denominator, 0), 4)
    )::double as value,
    totals.numerator,
    totals.denominator
from totals
cross join run
-- A run that changed nothing adds nothing.
where
    exists (select 1 from changed)
    or run.run_id in (select files.batch_id from files)
