with

moves as (
    select distinct previous_master_key, previous_master_lead_id, master_lead_id
    from {{ ref('int_changes_found') }}
    where previous_master_lead_id != master_lead_id
),

anchors as (
    select assigned.record_key, assigned.master_key
    from {{ ref('int_records_assigned') }} as assigned
    semi join moves on assigned.record_key = moves.previous_master_key
),

fates as (
    select
        moves.previous_master_lead_id,
        moves.master_lead_id,
        case
            when anchors.master_key = moves.previous_master_key then 'split'
            when anchors.master_key is not null then 'merged'
            else 'anchor_removed'
        end as change_type
    from moves
    left join anchors on moves.previous_master_key = anchors.record_key
)

select
    fates.previous_master_lead_id as old_master_lead_id,
    fates.master_lead_id as new_master_lead_id,
    fates.change_type,
    run.run_at as changed_at,
    run.run_id as batch_id
from fates
cross join {{ source('workspace', 'run') }} as run
