{# One number that sorts records by event time, those without one last, and then by content. #}
{% macro earliest_first(records) -%}
    (coalesce(epoch_us({{ records }}.event_ts_utc), 1::bigint << 60)::hugeint * (1::hugeint << 63) + {{ records }}.content_key)
{%- endmacro %}

{# The same for the time at which a record's status was last known to hold, those without one first. #}
{% macro status_order(records) -%}
    (
        coalesce(
            epoch_us(coalesce({{ records }}.modified_ts_utc, {{ records }}.log_ts_utc, {{ records }}.event_ts_utc)),
            -(1::bigint << 60)
        )::hugeint * (1::hugeint << 63) + {{ records }}.content_key
    )
{%- endmacro %}

{# The status that stands among records: won first, then lost or disqualified if it is the newest, then qualified, then new. #}
{% macro surviving_status(status, order) -%}
    case
        when bool_or({{ status }} = 'won') then 'won'
        when bool_or({{ status }} = 'qualified') and arg_max({{ status }}, {{ order }}) = 'new' then 'qualified'
        else arg_max({{ status }}, {{ order }})
    end
{%- endmacro %}
