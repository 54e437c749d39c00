{# Tells the workspace which node reads which, so that it can free work tables as the run goes, and which are
   left out, so that the last run's can stand in for them. #}
{% macro prepare_run() %}
    {% if execute and flags.WHICH in ('build', 'run') %}
        {% set nodes = {} %}
        {% for key, node in graph.nodes.items() if node.resource_type in ('model', 'snapshot', 'test') %}
            {% do nodes.update({key: (node.alias, node.config.materialized, node.depends_on.nodes)}) %}
        {% endfor %}
        {% do workspace_step('plan_scratch', nodes=nodes) %}
        {% set left_out = graph.nodes.values() | selectattr('resource_type', 'in', ['model', 'seed'])
            | rejectattr('unique_id', 'in', selected_resources) | map(attribute='alias') | list %}
        {% do workspace_step('stand_in', names=left_out) %}
    {% endif %}
{% endmacro %}

{# Commits and publishes the run, if it was whole: every model, snapshot and data test ran, and none failed. #}
{% macro commit_run(results) %}
    {% if execute and flags.WHICH in ('build', 'run') %}
        {% set passed = results | selectattr('status', 'in', ['success', 'pass', 'warn', 'no-op']) | map(attribute='node') | list %}
        {% set missing = graph.nodes.values()
            | selectattr('resource_type', 'in', ['model', 'snapshot', 'test'])
            | rejectattr('config.materialized', 'eq', 'ephemeral')
            | rejectattr('unique_id', 'in', passed | map(attribute='unique_id') | list) | list %}
        {% if missing or passed | length < results | length %}
            {% do log('Nothing was stored or published: that takes a whole `dbt build` in which everything passes.', info=true) %}
        {% else %}
            {% do workspace_step('commit_run', seeds=passed | selectattr('resource_type', 'eq', 'seed') | map(attribute='alias') | list) %}
        {% endif %}
    {% endif %}
{% endmacro %}

{# After publishing, sends alerts, and fails the command when a file was newly refused, or when a strict run has an open alert. #}
{% macro gate() %}
    {% set cause = execute and flags.WHICH == 'build' and workspace_step('gate') %}
    {% if cause %}select error({{ sql_text(cause) }}){% endif %}
{% endmacro %}

{# Removes the rows that int_rows_suppressed names from the stored rows and from int_leads_cleaned. #}
{% macro purge_suppressed() %}
    {% if execute and flags.WHICH in ('build', 'run') %}
        {% do workspace_step('purge_suppressed', suppressed=this.render()) %}
    {% endif %}
{% endmacro %}
