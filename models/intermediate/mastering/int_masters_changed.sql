with

changes as not materialized (
    select * from {{ ref('int_changes_found') }}
),

-- Someone else's withdrawal, or their use of an address as filler, changes a master whose own records have not changed.
address_states as (
    select address, hash(direct_withdrawal, ads_withdrawal) as state_hash from {{ ref('int_addresses_withdrawn') }}
    union all
    select address, hash(direct_withdrawal, ads_withdrawal) from {{ source('previous', 'int_addresses_withdrawn') }}
    union all
    select value, hash(sharing) from {{ ref('int_values_shared') }}
    union all
    select value, hash(sharing) from {{ source('previous', 'int_values_shared') }}
),

changed_addresses as (
    select address from address_states
    group by address
    having bit_xor(state_hash) != 0
),

affected as (
    select assigned.master_key
    from {{ ref('int_record_addresses') }} as addresses
    semi join changed_addresses using (address)
    inner join {{ ref('int_records_assigned') }} as assigned on addresses.record_id = assigned.record_id
    where {{ if_incremental('true', 'false') }}
),

master_keys as (
    select master_key from changes
    union all
    select previous_master_key from changes
    where previous_master_key is not null
    union all
    select master_key from affected
),

still_minted as materialized (
    select master_key, master_lead_id from {{ ref('int_ids_minted') }} semi join master_keys using (master_key)
),

-- An id whose anchor has gone is listed too, so that its rows are removed.
gone as (
    select distinct null::bigint as master_key, previous_master_lead_id as master_lead_id
    from changes
    where previous_master_key is not null and previous_master_key not in (select master_key from still_minted)
)

select * from still_minted
union all
select * from gone
