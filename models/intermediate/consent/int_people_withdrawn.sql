with

-- Every version counts, held or replaced.
withdrawals as (
    select
        record_key,
        email_withdrawn,
        call_withdrawn,
        ads_withdrawn,
        {
            'latest_ts': {{ withdrawal_latest_ts('versions') }},
            'stated_ts': coalesce(withdrawn_ts_utc, ingestion_ts),
            'record_id': record_id
        } as withdrawal
    from {{ ref('int_record_versions') }} as versions
    where email_withdrawn or call_withdrawn or ads_withdrawn
),

people as (
    select
        assigned.master_key,
        max(withdrawal) filter (email_withdrawn) as email_withdrawal,
        max(withdrawal) filter (call_withdrawn) as call_withdrawal,
        max(withdrawal) filter (ads_withdrawn) as ads_withdrawal,
        max(withdrawal.latest_ts) as last_withdrawn_ts
    from {{ ref('int_records_assigned') }} as assigned
    inner join withdrawals on assigned.record_key = withdrawals.record_key
    group by assigned.master_key
)

select * from people
