{# These narrow a query to what an incremental run has touched. In a full run, and outside any, they narrow nothing. #}

{% macro is_increment() -%}
    {{- 'yes' if in_a_run() and not run_fact('is_full') -}}
{%- endmacro %}

{% macro if_incremental(narrow, whole) -%}
    {{- narrow if is_increment() else whole -}}
{%- endmacro %}

{# The rows that this run has written to a stored model that has a `key`. #}
{% macro this_run(stored) -%}
    {{ if_incremental('this_run.' ~ stored.identifier, stored) }}
{%- endmacro %}

{# The versions of the records of changed masters. #}
{% macro changed_versions() -%}
    {{ if_incremental(ref('int_versions_changed'), ref('int_record_versions')) }}
{%- endmacro %}

{# `false` when a small table is empty, as a constant, so that DuckDB drops the scans that would find nothing. #}
{% macro if_any_rows(relation) -%}
    {{- 'false' if in_a_run() and not run_query('select count(*) from ' ~ relation)[0][0] else 'true' -}}
{%- endmacro %}

{% macro in_a_run() -%}
    {{- 'yes' if flags is defined and execute and flags.WHICH in ('build', 'run') and model.resource_type != 'unit_test' -}}
{%- endmacro %}
