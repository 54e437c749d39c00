{#
    dbt's own snapshot, run over only the history of the keys in the model that `meta.stale_keys` names. The rest of the
    history stays in the workspace untouched, so that an hourly run does not load it.
#}
{% materialization snapshot, adapter='duckdb' %}
    {% set name, key = this.schema ~ '.' ~ this.identifier, config.require('unique_key') %}
    {% set stale_keys = config.meta_get('stale_keys') %}
    {% set history = load_cached_relation(this) %}
    {% if history is none %}
        {# The first one goes straight to the workspace. #}
        {% set rows = make_intermediate_relation(this.incorporate(type='view')) %}
        {% set strategy = strategy_dispatch(config.get('strategy'))(model, '', '', model.config, false) %}
        {% call statement('main') %}create view {{ rows }} as {{ build_snapshot_table(strategy, sql) }}{% endcall %}
        {% do workspace_step('store_model', name=name, rows=rows.render(), meta={}) %}
        {% do workspace_step('drop', kind='view', name=rows.render()) %}
        {{ return({'relations': [this.incorporate(type='view')]}) }}
    {% endif %}
    {% do workspace_step('check_out_history', name=name, key=key, stale_keys=stale_keys) %}
    {% do adapter.cache_dropped(history) %}
    {% do adapter.cache_added(this.incorporate(type='table')) %}
    {% set result = dbt.materialization_snapshot_default() %}
    {% do workspace_step('check_in_history', name=name, key=key, stale_keys=stale_keys) %}
    {{ return(result) }}
{% endmaterialization %}

{# A key and a time are unique as they stand, and unlike their MD5 they compress. #}
{% macro duckdb__snapshot_hash_arguments(args) -%}
    concat_ws('|', {{ args | join(', ') }})
{%- endmacro %}
