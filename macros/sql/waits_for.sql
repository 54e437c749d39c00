{# Makes a model start after one that it does not read. Its unit tests need no rows for that one. #}
{% macro waits_for(name) -%}
    {%- if not execute %}{% do ref(name) %}{% endif -%}
{%- endmacro %}
