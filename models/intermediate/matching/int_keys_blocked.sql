with

settings as (
    select match_strategy from {{ source('workspace', 'settings') }}
),

inputs as not materialized (
    select * from {{ ref('int_match_inputs') }}
),

shared_values as (
    select * from {{ ref('int_values_shared') }}
),

uses as ({{ contact_uses('inputs') }})

select
    uses.record_key,
    uses.change,
    uses.value_key as block_key,
    case
        when shared_values.sharing = 'filler' then 0
        when settings.match_strategy <> 'probabilistic' then {{ block_kind('key') }}
        when {{ is_crowded('shared_values') }} then {{ block_kind('crowded') }}
        when shared_values.sharing = 'shared' then {{ block_kind('shared') }}
        when uses.kind = 'email' then {{ block_kind('email') }}
        when uses.kind = 'phone' then {{ block_kind('phone') }}
        else {{ block_kind('session') }}
    end::smallint as kind
from uses
cross join settings
left join shared_values on uses.value_key = hash(shared_values.kind, shared_values.value)
where settings.match_strategy = 'probabilistic' or uses.kind in string_split(settings.match_strategy, '_or_')
union all
select
    inputs.record_key,
    inputs.change,
    hash(inputs.name_key, if(settings.match_strategy = 'name_zip', inputs.postal_key, inputs.address_key)),
    {{ block_kind('key') }}
from inputs
cross join settings
where inputs.name_key is not null and (
        (settings.match_strategy = 'name_zip' and inputs.postal_key is not null)
        or (settings.match_strategy = 'name_address' and inputs.address_key is not null)
    )
