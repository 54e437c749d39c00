with

-- What each record would make of its master, were it alone.
offers as materialized (
    select
        members.master_key,
        members.cluster_key,
        members.record_count,
        members.has_withdrawn,
        -- The rank above the id in one integer, so that a plain min() finds the best record.
        (members.position << 38) + members.record_id as best_id,
        {%- for field in master_fields() %}
            case
                when {{ field.get('valid', field.columns[0] ~ ' is not null') }}
                    then best_id + if({{ field.get('second_rate', 'false') }}, 1::bigint << 62, 0)
            end as {{ field.columns[0] }}_id,
        {%- endfor %}
        case when leads.lead_status_std is not null then best_id end as lead_status_std_id,
        case when members.consent_stands then best_id end as consent_ts_utc_id,
        {%- for touch in ['first_touch', 'last_touch'] %}
            leads.event_ts_utc as {{ touch }}_ts_utc,
            case when leads.event_ts_utc is not null then leads.source_channel_std end as {{ touch }}_channel,
            case when leads.event_ts_utc is not null then leads.utm_campaign_std end as {{ touch }}_campaign,
        {%- endfor %}
        leads.file_id::varchar as file_ids,
        concat_ws(',', nullif(leads.issue_codes, ''), nullif(members.match_codes, '')) as issue_codes,
        leads.lead_status_std as status,
        {{ status_order('leads') }} as status_order,
        epoch_us(leads.consent_ts_utc)::hugeint * (1::hugeint << 32) - members.position as consent_order,
        case when leads.event_ts_utc is not null then {{ earliest_first('leads') }} end as touch_order
    from {{ changed_versions() }} as leads
    inner join {{ ref('int_members_ranked') }} as members on leads.record_id = members.record_id
),

merged as (
    select
        master_key,
        any_value(columns(['cluster_key', 'record_count', 'has_withdrawn'])),
        min(columns(lambda name: suffix(name, '_id') and name not in ('lead_status_std_id', 'consent_ts_utc_id'))),
        case {{ surviving_status('status', 'status_order') }}
            when 'won' then arg_max(lead_status_std_id, if(status = 'won', status_order, null))
            when 'qualified' then arg_max(lead_status_std_id, if(status = 'qualified', status_order, null))
            else arg_max(lead_status_std_id, status_order)
        end as lead_status_std_id,
        arg_max(consent_ts_utc_id, consent_order) as consent_ts_utc_id,
        min(first_touch_ts_utc) as first_touch_ts_utc,
        arg_min_null(columns('first_touch_c'), touch_order),
        max(last_touch_ts_utc) as last_touch_ts_utc,
        arg_max_null(columns('last_touch_c'), touch_order),
        string_agg(file_ids, ',') as file_ids,
        concat_ws(
            ',',
            string_agg(nullif(issue_codes, ''), ','),
            case when bool_or(status = 'won') and bool_or(status in ('lost', 'disqualified')) then 'STATUS_CONFLICT' end
        ) as issue_codes
    from offers
    where record_count > 1
    group by master_key
),

chosen as (
    select * exclude (status, status_order, consent_order, touch_order) from offers
    where record_count = 1
    union all by name
    select * from merged
)

select
    masters.master_lead_id,
    columns(lambda name: suffix(name, '_id') and name != 'master_lead_id') & {{ 2 ** 38 - 1 }},
    columns(lambda name: not suffix(name, '_id'))
from chosen
inner join {{ ref('int_masters_changed') }} as masters using (master_key)
