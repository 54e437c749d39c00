{# An answer in lower case, with accents dropped and punctuation as single spaces. #}
{% macro consent_key(text) -%}
    trim(regexp_replace(strip_accents(lower({{ text }})), '[\pP\s]+', ' ', 'g'))
{%- endmacro %}

{# Words where an opt-out time should be, such as "yes" or "N/A", are one more answer. #}
{% macro opt_out_note() -%}
    case when not regexp_matches(opt_out_ts, '\d') then opt_out_ts end
{%- endmacro %}
