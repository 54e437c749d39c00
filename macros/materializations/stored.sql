{#
    Keeps a model's rows in the workspace as Parquet, and shows them as a view. The model's `meta` says how:
      (nothing)          its rows replace the stored ones
      key, stale_keys    its rows replace the stored ones whose key is in the model `stale_keys`; all, on a full run
      mode: append       its rows are added
      sliced_as          it is worked out for one range of that model's record ids at a time, which keeps its joins small
      slice_records      how many of that model's rows a range should have
#}
{% materialization stored, adapter='duckdb', supported_languages=['sql', 'python'] %}
    {% set rows = make_intermediate_relation(this.incorporate(type='table' if model.language == 'python' else 'view')) %}
    {% if is_on_spark() %}
        {% do create_on_spark(rows) %}
    {% else %}
        {% call statement('main', language=model.language) -%}{{ create_in_memory(rows) }}{%- endcall %}
    {% endif %}
    {% set name = this.schema ~ '.' ~ this.identifier %}
    {% do workspace_step('store_model', name=name, rows=rows.render(), meta=model.config.meta) %}
    {% do run_hooks(post_hooks, inside_transaction=false) %}
    {% do workspace_step('finish_model', model=model.unique_id) %}
    {% if config.meta_get('on_spark') == 'last' %}{% do workspace_step('stop_spark') %}{% endif %}
    {% do workspace_step('drop', kind=rows.type, name=rows.render()) %}
    {{ return({'relations': [this.incorporate(type='view')]}) }}
{% endmaterialization %}
