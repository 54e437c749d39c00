with

records as (
    select assigned.record_key, people.*
    from {{ ref('int_records_assigned') }} as assigned
    inner join {{ ref('int_people_withdrawn') }} as people on assigned.master_key = people.master_key
),

-- A withdrawal covers every address that the person has ever been known by.
versions as (
    select versions.record_id, records.*
    from {{ ref('int_record_versions') }} as versions
    inner join records on versions.record_key = records.record_key
),

-- An erased person's withdrawals stay in force on their addresses, which are kept only as hashes.
erased as (
    select
        {% for channel in ['email', 'call', 'ads'] %}
            max({
                'latest_ts': {{ channel }}_withdrawn_ts,
                'stated_ts': {{ channel }}_withdrawn_ts,
                'record_id': null::bigint
            }) filter ({{ channel }}_withdrawn_ts is not null) as {{ channel }}_withdrawal,
        {% endfor %}
        unnest(list_distinct(flatten(list(address_hashes)))) as address_hash
    from {{ ref('int_rows_suppressed') }}
    where is_suppressed
    group by erasure_number
    having count(coalesce(email_withdrawn_ts, call_withdrawn_ts, ads_withdrawn_ts)) > 0
),

covered as (
    select addresses.kind, addresses.address, email_withdrawal, call_withdrawal, ads_withdrawal
    from {{ ref('int_record_addresses') }} as addresses
    inner join versions on addresses.record_id = versions.record_id
    union all
    select addresses.kind, addresses.address, email_withdrawal, call_withdrawal, ads_withdrawal
    from {{ ref('int_record_addresses') }} as addresses
    cross join {{ source('workspace', 'settings') }} as settings
    inner join erased on {{ keyed_hash('addresses.address') }} = erased.address_hash
),

addresses as (
    select
        kind,
        address,
        max(if(kind = 'email', email_withdrawal, call_withdrawal)) as direct_withdrawal,
        max(ads_withdrawal) as ads_withdrawal
    from covered
    group by kind, address
)

select * from addresses
where direct_withdrawal is not null or ads_withdrawal is not null
