{#
    dbt's own unit tests spell out every column of every fixture row through three macros, and make a table to learn
    the result's types. That took longer than the tests themselves.
#}
{% materialization unit, adapter='duckdb' %}
    {% set rows = config.get('expected_rows') %}
    {% set columns = rows[0] | map('tojson') | join(', ') if rows else '*' %}
    {% call statement('main', fetch_result=true) %}
        with actual as materialized ({{ sql }}
        ),
        typed as (select actual.* from (values (1)) left join actual on false)
        select {{ columns }}, 'actual' as actual_or_expected from actual
        {%- if config.get('expected_sql') %}
            union all by name select *, 'expected' as actual_or_expected from ({{ config.get('expected_sql') }})
        {%- endif %}
        {%- for row in rows %}
            union all by name select
            {%- for name, value in row.items() %} cast_to_type({{ fixture_value(value) }}, typed."{{ name }}") as "{{ name }}",
            {%- endfor %} 'expected' as actual_or_expected from typed
        {%- endfor %}
    {% endcall %}
    {{ return({'relations': []}) }}
{% endmaterialization %}

{% macro get_fixture_sql(rows, column_name_to_data_types) -%}
    {%- set types = workspace_step('column_types', relation=this.render()) -%}
    (select {% for name, type in types.items() %}null::{{ type }} as "{{ name }}", {% endfor %} limit 0)
    {%- for row in rows %}
        union all by name {{ 'from (' if loop.first }}select
        {%- for name, value in row.items() %}
            {%- if name not in types %}{% do exceptions.raise_compiler_error('No column is named ' ~ name) %}{% endif %}
            ({{ fixture_value(value) }})::{{ types[name] }} as "{{ name }}",
        {%- endfor %}{{ ')' if loop.last }}
    {%- endfor %}
{%- endmacro %}

{% macro fixture_value(value) -%}
    {{ 'null' if value is none else sql_text(value) if value is string else value }}
{%- endmacro %}
