{# A field as leadwash/ingest/tidying.py left it: in NFKC, trimmed, with its spaces collapsed, and NULL if blank. #}
{% macro tidy(field) -%}
    if(tidied_cells.{{ field }} is null, {{ field }}, nullif(tidied_cells.{{ field }}, ''))
{%- endmacro %}

{# The fields of leadwash/fields.py. #}
{% macro input_fields() %}
    {{ return(workspace_step('input_fields') if flags is defined and execute else []) }}
{% endmacro %}
