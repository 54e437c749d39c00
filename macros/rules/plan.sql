{# Binds the rules to the inbox's columns, once the files have been read. #}
{% macro plan_rules() -%}
    {%- if flags is defined and execute and flags.WHICH in ('build', 'run') -%}
        {%- do run_fact('rule_plan') -%}
    {%- endif -%}
{%- endmacro %}

{# Calls its body with the plan of leadwash/rules/plan.py. In it, `where`, `column`, `columns` and `order_by` are already SQL. #}
{% macro with_rules() -%}
    {%- if flags is defined and execute and flags.WHICH in ('build', 'run') -%}
        {{- caller(run_fact('rule_plan')) -}}
    {%- else -%}
        {{- caller({'rules': [], 'field': [], 'table': [], 'targets': [], 'guarded': [], 'required': [], 'off': []}) -}}
    {%- endif -%}
{%- endmacro %}

{# A parameter as a SQL string. #}
{% macro sql_text(value) -%}
    {%- if value is none -%}null::varchar{%- else -%}'{{ value | string | replace("'", "''") }}'{%- endif -%}
{%- endmacro %}

{# Puts the workspace's rows into a seed, in place of those that the models would compare as equal. #}
{% macro apply_lookup() %}
    {% if execute and flags.WHICH in ('build', 'run') %}
        {% do workspace_step('apply_lookup', seed=this.identifier, key={
            'consent_words': consent_key('word'),
            'country_aliases': 'spelling_key(spelling)',
            'phone_placeholders': 'spelling_key(placeholder)',
            'name_placeholders': 'placeholder',
            'email_words': 'word',
        }.get(this.identifier, 'label_key(label)')) %}
    {% endif %}
{% endmacro %}
