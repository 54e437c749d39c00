with

records as (
    select
        members.record_id,
        members.master_key,
        members.position,
        survivors.best_id,
        members.record_id = survivors.email_contact_id as gives_email,
        members.record_id = survivors.phone_e164_id as gives_phone,
        members.consent_covers_email,
        members.consent_covers_call,
        members.consent_covers_ads,
        members.granted_ts
    from {{ ref('int_members_ranked') }} as members
    inner join {{ this_run(ref('int_survivors_chosen')) }} as survivors on members.master_key = survivors.master_key
),

addresses as ({{ addresses_of(changed_versions()) }}),

uses as (
    select
        records.*,
        addresses.* exclude (record_id),
        if(addresses.kind = 'email', records.consent_covers_email, records.consent_covers_call) as covers_direct,
        epoch_us(records.granted_ts)::hugeint * (1::hugeint << 32) - records.position as yes_order
    from addresses
    inner join records on addresses.record_id = records.record_id
    anti join {{ ref('int_values_shared') }} as shared on shared.sharing = 'filler' and addresses.address = shared.value
),

granted as (
    select
        master_key,
        best_id,
        kind,
        address,
        arg_min(contact, position) as contact,
        coalesce(bool_or(is_main and if(kind = 'email', gives_email, gives_phone)), false) as is_on_master,
        max(if(covers_direct, granted_ts, null)) as direct_ts,
        arg_max(record_id, if(covers_direct, yes_order, null)) as direct_record_id,
        max(if(consent_covers_ads, granted_ts, null)) as ads_ts,
        arg_max(record_id, if(consent_covers_ads, yes_order, null)) as ads_record_id
    from uses
    group by master_key, best_id, kind, address
),

settled as (
    select
        masters.master_lead_id,
        granted.master_key,
        granted.best_id,
        granted.kind,
        granted.address,
        granted.contact,
        granted.is_on_master,
        {{ latest_choice('granted.direct_ts', 'withdrawn.direct_withdrawal.latest_ts') }} as direct_state,
        if(direct_state = 'granted', granted.direct_record_id, withdrawn.direct_withdrawal.record_id)
            as direct_proof_id,
        {{ latest_choice('granted.ads_ts', 'withdrawn.ads_withdrawal.latest_ts') }} as ads_state,
        if(ads_state = 'granted', granted.ads_record_id, withdrawn.ads_withdrawal.record_id) as ads_proof_id
    from granted
    inner join {{ ref('int_masters_changed') }} as masters on granted.master_key = masters.master_key
    left join {{ ref('int_addresses_withdrawn') }} as withdrawn on granted.address = withdrawn.address
)

select * from settled
