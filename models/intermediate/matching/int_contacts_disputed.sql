with

inputs as not materialized (
    select * from {{ ref('int_match_inputs') }}
),

uses as not materialized ({{ contact_uses('inputs') }}),

named as (
    select value_key, if(name_key is null, 0, hash(name_key)) as name_hash from uses
    where {{ is_rematch() }}
),

-- Most values are used a few times under one name, and need no further look. Sorting finds the others soonest.
disputed as materialized (
    select value_key
    from named
    window by_value as (order by value_key, name_hash)
    qualify
        lag(value_key, 7) over by_value = value_key
        or (lag(value_key) over by_value = value_key and lag(name_hash) over by_value not in (0, name_hash))
    union all
    select value_key from uses
    where change <> 0
)

select
    value_key,
    kind,
    value,
    record_key,
    name_key,
    name_block_key,
    company_key,
    mail_domain,
    if(kind = 'email', phone_e164, email_norm) as other_contact
from uses
where value_key in (select disputed.value_key from disputed)
