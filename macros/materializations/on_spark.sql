{# Whether this run gives the model to Spark. leadwash/spark/stages.py says how each such model is divided. #}
{% macro is_on_spark() %}
    {{ return(config.meta_get('on_spark') and run_fact('engine') == 'spark') }}
{% endmacro %}

{% macro create_on_spark(relation) %}
    {% do workspace_step('build_on_spark', model=model.name, view=relation.render(), compiled=compiled_code) %}
    {% call noop_statement('main', 'OK, on Spark') %}{{ compiled_code }}{% endcall %}
{% endmacro %}
