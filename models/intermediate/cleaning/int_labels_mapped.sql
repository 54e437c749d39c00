with

leads as (
    select
        *,
        {{ is_test_record(
            "coalesce(name, concat_ws(' ', given_name, family_name))", 'is_test', 'lead_id', 'agent_notes'
        ) }} as is_test_lead
    from {{ ref('int_consents_read') }}
),

channels as materialized (
    select
        cell,
        case when len(found) = 1 then found[1] when 'ads' in found then 'ads' end as channel
    from {{ ref('int_labels_understood') }}
    where field = 'channel'
),

-- Priority orders won, qualified and new. Only time can place lost or disqualified, and one cell has no times.
statuses as (
    select
        cell,
        case
            when 'test' in found then 'disqualified'
            when len(found) = 1 then found[1]
            when not list_has_any(found, ['lost', 'disqualified']) then if('won' in found, 'won', 'qualified')
        end as status,
        case when status is not null then if(len(found) = 1, 'status_column', 'status_priority') end as status_source,
        'test' in found as is_test_status,
        case
            when found is null then 'STATUS_UNMAPPED'
            when status is null then 'STATUS_CONFLICT,STATUS_AMBIGUOUS'
            when len(found) > 1 then 'STATUS_CONFLICT'
        end as issue_codes
    from {{ ref('int_labels_understood') }}
    where field = 'status'
)

select
    leads.* exclude (is_test_lead),
    coalesce(if(stated.cell is null, fallback.channel, stated.channel), 'unknown') as source_channel_std,
    statuses.status as lead_status_std,
    statuses.status_source as lead_status_source,
    nullif(concat_ws(
        ',',
        if(stated.cell is not null and stated.channel is null, 'CHANNEL_UNMAPPED', null),
        statuses.issue_codes,
        if(leads.is_test_lead or statuses.is_test_status, 'TEST_RECORD', null)
    ), '') as label_issue_codes
from leads
left join channels as stated on leads.source_channel = stated.cell
left join channels as fallback on leads.source_default_channel = fallback.cell
left join statuses on leads.lead_status = statuses.cell
