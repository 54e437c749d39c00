{# A field as leadwash/ingest/tidying.py left it: in NFKC, trimmed, with its spaces collapsed, and NULL if blank. #}
{% macro tidy(text) -%}
    case
        when contains(tidied_cells, '"' || alias({{ text }}) || '":')
            then nullif(json_extract_string(tidied_cells, alias({{ text }})), ' ')
        else {{ text }}
    end
{%- endmacro %}
