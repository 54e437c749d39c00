{#
    dbt's own unit tests spell out every column of every fixture row through three macros, and make a table to learn
    the result's types. That took longer than the tests themselves.
#}
{% materialization unit, adapter='duckdb' %}
    {% set rows = config.get('expected_rows') %}
    {% set types = column_types('(' ~ sql ~ ')') %}
    {% set expected = config.get('expected_sql') or typed_rows(rows, types) %}
    {% set columns = (rows[0] if rows else types) | map('tojson') | list %}
    {% call statement('main', fetch_result=true) %}{{ get_unit_test_sql(sql, expected, columns) }}{% endcall %}
    {{ return({'relations': []}) }}
{% endmaterialization %}

{% macro get_fixture_sql(rows, column_name_to_data_types) %}
    {{- typed_rows(rows, column_types(this)) -}}
{% endmacro %}

{% macro column_types(relation) %}
    {% set query = 'select json_group_object(column_name, column_type) from (describe from ' ~ relation ~ ')' %}
    {{ return(fromjson(adapter.execute(query, fetch=true)[1][0][0])) }}
{% endmacro %}

{# A query for these rows, with all the columns of `types`. #}
{% macro typed_rows(rows, types) -%}
    (select {% for name, type in types.items() %}null::{{ type }} as "{{ name }}", {% endfor %} limit 0)
    {%- for row in rows %}
        union all by name {{ 'from (' if loop.first }}select
        {%- for name, value in row.items() %}
            {%- if name not in types %}{% do exceptions.raise_compiler_error('No column is named ' ~ name) %}{% endif %}
            ({{ 'null' if value is none else "'" ~ value | replace("'", "''") ~ "'" if value is string else value }})
                ::{{ types[name] }} as "{{ name }}",
        {%- endfor %}{{ ')' if loop.last }}
    {%- endfor %}
{%- endmacro %}
