{# A field as leadwash/ingest/tidying.py left it: in NFKC, trimmed, with its spaces collapsed, and NULL if blank.
   For forty fields, split_part() is slow to plan, and a regular expression is slow to run. #}
{% macro tidy(text) -%}
    {%- set label = "E'\\n' || alias(" ~ text ~ ") || E'\\t'" -%}
    case
        when contains(tidied_cells, {{ label }})
            then nullif(string_split(string_split(tidied_cells, {{ label }})[2], E'\n')[1], '')
        else {{ text }}
    end
{%- endmacro %}
