{%- set id_bits = 2 ** 38 - 1 -%}

with

members as (
    select
        members.*,
        leads.* exclude (record_id, record_key),
        -- The rank above the id in one integer, so that a plain min() finds the best record.
        (members.position << 38) + members.record_id as ranked_id,
        {{ status_order('leads') }} as status_order,
        case when leads.event_ts_utc is not null then {{ earliest_first('leads') }} end as touch_order
    from {{ changed_versions() }} as leads
    inner join {{ ref('int_members_ranked') }} as members on leads.record_id = members.record_id
),

chosen as (
    select
        master_key,
        any_value(cluster_key) as cluster_key,
        min(ranked_id) & {{ id_bits }} as best_id,
        {%- for field in master_fields() %}
            min(case
                when {{ field.get('valid', field.columns[0] ~ ' is not null') }}
                    then ranked_id + if({{ field.get('second_rate', 'false') }}, 1::bigint << 62, 0)
            end) & {{ id_bits }} as {{ field.columns[0] }}_id,
        {%- endfor %}
        case {{ surviving_status('lead_status_std', 'status_order') }}
            when 'won' then arg_max(record_id, if(lead_status_std = 'won', status_order, null))
            when 'qualified' then arg_max(record_id, if(lead_status_std = 'qualified', status_order, null))
            else arg_max(record_id, if(lead_status_std is not null, status_order, null))
        end as lead_status_std_id,
        arg_max(record_id, if(consent_stands, epoch_us(consent_ts_utc)::hugeint * (1::hugeint << 32) - position, null))
            as consent_ts_utc_id,
        min(event_ts_utc) as first_touch_ts_utc,
        arg_min(source_channel_std, touch_order) as first_touch_channel,
        arg_min_null(utm_campaign_std, touch_order) as first_touch_campaign,
        max(event_ts_utc) as last_touch_ts_utc,
        arg_max(source_channel_std, touch_order) as last_touch_channel,
        arg_max_null(utm_campaign_std, touch_order) as last_touch_campaign,
        bool_or(has_withdrawn) as has_withdrawn,
        count(*) as record_count,
        string_agg(file_id::varchar, ',') as file_ids,
        concat_ws(
            ',',
            string_agg(nullif(issue_codes, ''), ','),
            string_agg(nullif(match_codes, ''), ','),
            case
                when bool_or(lead_status_std = 'won') and bool_or(lead_status_std in ('lost', 'disqualified'))
                    then 'STATUS_CONFLICT'
            end
        ) as issue_codes
    from members
    group by master_key
)

select
    masters.master_lead_id,
    chosen.*
from chosen
inner join {{ ref('int_masters_changed') }} as masters on chosen.master_key = masters.master_key
