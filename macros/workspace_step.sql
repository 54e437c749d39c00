{# Calls a function of leadwash/steps.py, and gives its result. #}
{% macro workspace_step(step) %}
    {% set results = [] %}
    {% do adapter.store_relation('workspace', none, [], '', '', dict(step=step, arguments=kwargs, results=results)) %}
    {{ return(results[0]) }}
{% endmacro %}

{# An attribute of the run's leadwash.session.Session. It costs less than a query. #}
{% macro run_fact(name) %}
    {{ return(workspace_step('fact', name=name)) }}
{% endmacro %}
