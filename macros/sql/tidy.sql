{# A field as leadwash/ingest/tidying.py left it: in NFKC, trimmed, with its spaces collapsed, and NULL if blank.
   split_part() would do too, but for forty fields it takes 30 ms to plan. #}
{% macro tidy(text) -%}
    {%- set label = "E'\\n' || alias(" ~ text ~ ") || E'\\t'" -%}
    case
        when contains(tidied_cells, {{ label }}) then regexp_extract_all(tidied_cells, {{ label }} || '(.+)', 1)[1]
        else {{ text }}
    end
{%- endmacro %}
