select * from {{ ref('int_keys_blocked') }}
union all
select * from {{ ref('int_likenesses_blocked') }}
