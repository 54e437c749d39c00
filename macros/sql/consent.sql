{# The earliest that a yes can have been given. One dated in the future would otherwise outrank every withdrawal. #}
{% macro consent_earliest_ts(leads) -%}
    least({{ leads }}.consent_ts_utc - to_minutes(coalesce({{ leads }}.consent_slack_minutes, 0)), {{ leads }}.ingestion_ts)
{%- endmacro %}

{# When a row's yes counts from, or NULL if it has no valid one. #}
{% macro granted_ts(leads) -%}
    case when {{ leads }}.consent_valid_flag then {{ consent_earliest_ts(leads) }} end
{%- endmacro %}

{# The latest that a withdrawal can have been made. An undated one is dated by its arrival. #}
{% macro withdrawal_latest_ts(leads) -%}
    coalesce(
        {{ leads }}.withdrawn_ts_utc + to_minutes(coalesce({{ leads }}.withdrawn_slack_minutes, 0)),
        {{ leads }}.ingestion_ts
    )
{%- endmacro %}

{# The latest explicit choice wins, and a tie goes to the withdrawal. #}
{% macro latest_choice(granted_ts, withdrawn_ts) -%}
    case
        when {{ granted_ts }} > coalesce({{ withdrawn_ts }}, '-infinity'::timestamp) then 'granted'
        when {{ withdrawn_ts }} is not null then 'withdrawn'
        else 'unknown'
    end
{%- endmacro %}
