{# The database is new for each command, so the rename and backup steps of dbt's own materializations only cost time. #}

{% macro create_in_memory(relation) -%}
    {%- if model.language == 'python' -%}
        {{ py_write_table(false, relation, compiled_code) }}
    {%- else -%}
        {#- Any change to a model makes the next run a full one, so an incremental run has nothing new to check. -#}
        {%- if config.get('contract').enforced and not is_increment() -%}
            {%- do get_assert_columns_equivalent(compiled_code) -%}
        {%- endif -%}
        create or replace {{ relation.type }} {{ relation }} as ({{ compiled_code }}
        )
    {%- endif -%}
{%- endmacro %}

{% materialization table, adapter='duckdb', supported_languages=['sql', 'python'] %}
    {% set relation = this.incorporate(type='table') %}
    {% set parts_as = config.meta_get('parts_as') %}
    {% set in_files = model.language == 'sql' and run_fact('is_short_of_memory') %}
    {% if is_on_spark() %}
        {% do create_on_spark(relation) %}
    {% elif parts_as or in_files %}
        {% set rows = make_intermediate_relation(this.incorporate(type='view')) %}
        {% call statement('main') -%}{{ create_in_memory(rows) }}{%- endcall %}
        {% do workspace_step('fill_work_table', table=this.identifier, view=rows.render(), parts_as=parts_as, in_files=in_files) %}
    {% else %}
        {% call statement('main', language=model.language) -%}{{ create_in_memory(relation) }}{%- endcall %}
    {% endif %}
    {% do workspace_step('finish_model', model=model.unique_id) %}
    {{ return({'relations': [relation]}) }}
{% endmaterialization %}

{% materialization view, adapter='duckdb' %}
    {% set relation = this.incorporate(type='view') %}
    {% call statement('main') -%}{{ create_in_memory(relation) }}{%- endcall %}
    {{ return({'relations': [relation]}) }}
{% endmaterialization %}
