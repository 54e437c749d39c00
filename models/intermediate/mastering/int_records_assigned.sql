with

-- When clusters merge, the id minted first lives. When one splits, each part takes the oldest id anchored in it.
masters as (
    select
        cluster_key,
        arg_min(
            master_key,
            (minted_run::hugeint << 104)
            + coalesce(epoch_us(anchor_ts), 1::bigint << 60)::hugeint * (1::hugeint << 40) + master_key
        ) as master_key
    from {{ ref('int_ids_minted') }}
    group by cluster_key
),

shared as not materialized (
    select * from {{ ref('int_values_shared') }}
),

assigned as (
    select
        records.record_key,
        records.record_id,
        clusters.cluster_key,
        masters.master_key,
        concat_ws(
            ',',
            'EMAIL_' || upper(emails.sharing),
            'PHONE_' || upper(phones.sharing),
            case when records.is_reused_id then 'LEAD_ID_REUSED' end
        ) as match_codes,
        filtered.record_id is not null as is_filtered,
        not records.is_quarantined and not is_filtered as is_member,
        hash(
            records.record_id, records.version_count, records.outcome_hash,
            clusters.cluster_key, masters.master_key, match_codes, is_filtered
        ) as state_hash
    from {{ ref('int_records_current') }} as records
    inner join {{ ref('int_leads_clustered') }} as clusters on records.record_key = clusters.record_key
    inner join masters on clusters.cluster_key = masters.cluster_key
    left join {{ ref('int_records_filtered') }} as filtered on records.record_id = filtered.record_id
    left join shared as emails on emails.kind = 'email' and records.email_norm = emails.value
    left join shared as phones on phones.kind = 'phone' and records.phone_e164 = phones.value
)

select * from assigned
