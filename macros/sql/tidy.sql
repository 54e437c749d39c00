{# A field as leadwash/ingest/tidying.py left it: in NFKC, trimmed, with its spaces collapsed, and NULL if blank. #}
{% macro tidy(text) -%}
    {%- set label = 'concat(chr(10), alias(' ~ text ~ '), chr(9))' -%}
    case
        when contains(tidied_cells, {{ label }})
            then nullif(split_part(split_part(tidied_cells, {{ label }}, 2), chr(10), 1), '')
        else {{ text }}
    end
{%- endmacro %}
