{# True for the one spelling that needs neither a layout nor a zone: ISO 8601 with an offset, in this century. #}
{% macro is_plain_instant(text) -%}
    regexp_full_match(
        {{ text }},
        '20(\d\d-((0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)'
        || '|([02468][048]|[13579][26])-02-29)'
        || '[T ]([01]\d|2[0-3]):[0-5]\d:[0-5]\d(\.\d+)?(Z|[-+](0\d|1[0-3]):[0-5]\d)'
    )
{%- endmacro %}

{# Going through the epoch skips the calendar arithmetic of a cast from TIMESTAMPTZ. #}
{% macro plain_instant(text) -%}
    make_timestamp(epoch_us(try_cast({{ text }} as timestamptz)))
{%- endmacro %}

{# The characters of `spelling` at a span that time_layout() found. #}
{% macro time_part(span) -%}
    substring(spelling, layout.{{ span }}[1], layout.{{ span }}[2] - layout.{{ span }}[1] + 1)
{%- endmacro %}
