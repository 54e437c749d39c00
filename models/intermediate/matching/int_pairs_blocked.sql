with

inputs as not materialized (
    select * from {{ ref('int_match_inputs') }}
),

affected as not materialized (
    select * from {{ ref('int_records_affected') }}
),

all_members as not materialized (
    select * from {{ ref('int_records_blocked') }}
),

wanted as materialized (
    select block_key from all_members
    where record_key in (select affected.record_key from affected)
),

members as not materialized (
    select record_key, block_key, kind
    from all_members
    where change >= 0 and kind > 0 and ({{ is_rematch() }} or block_key in (select wanted.block_key from wanted))
),

-- Most blocks have one member. Sorting finds the others sooner than counting does, and is quickest by every column.
accompanied as materialized (
    select
        *,
        lag(block_key) over by_block = block_key as has_earlier,
        lead(block_key) over by_block = block_key as has_later,
        lag(block_key, {{ most_in_small_block() }}) over by_block = block_key as overflows
    from members
    window by_block as (order by block_key, record_key, kind)
    qualify has_earlier or has_later
),

large as materialized (
    select block_key from accompanied
    where overflows
),

sized as not materialized (
    select
        * exclude (overflows),
        block_key in (select large.block_key from large) as is_large
    from accompanied
),

-- Every pair of a large block would be too many. Sorted by name, each record meets only its next three neighbours.
ranked as materialized (
    select
        sized.*,
        inputs.name_block_key,
        row_number() over (
            partition by sized.block_key order by inputs.name_block_key, inputs.name_key, inputs.content_key
        ) as place
    from inputs
    inner join sized on inputs.record_key = sized.record_key
    where sized.is_large
),

neighbours as (
    select
        *,
        place + unnest([1, 2, 3]) as next_place
    from ranked
),

pairs as (
    select
        one.record_key as left_key,
        other.record_key as right_key,
        one.kind
    from sized as one
    inner join sized as other on one.block_key = other.block_key and one.record_key < other.record_key
    where not one.is_large and not other.is_large and one.has_later and other.has_earlier
    union all
    select
        least(one.record_key, other.record_key),
        greatest(one.record_key, other.record_key),
        one.kind
    from neighbours as one
    inner join ranked as other on one.block_key = other.block_key and one.next_place = other.place
    where
        one.record_key <> other.record_key
        and (one.kind < {{ block_kind('crowded') }} or one.name_block_key = other.name_block_key)
)

select
    left_key,
    right_key,
    bit_or(kind) as kinds
from pairs
where {{ is_rematch() }} or {{ touches('affected') }}
group by left_key, right_key
