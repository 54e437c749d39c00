{% macro workspace_step(step) %}
    {% do adapter.store_relation('workspace', none, [], '', '', dict(step=step, **kwargs)) %}
{% endmacro %}

{# An attribute of the run's leadwash.session.Session. A query would take twenty times as long. #}
{% macro run_fact(name) %}
    {% set facts = {name: none} %}
    {% do workspace_step('fill_in_facts', facts=facts) %}
    {{ return(facts[name]) }}
{% endmacro %}
