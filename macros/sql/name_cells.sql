{#- The naming custom of a country, where it differs from given name first and one surname last. -#}
{% macro name_culture(country) -%}
case
    when {{ country }} in ('CN', 'TW', 'HK', 'MO', 'SG') then 'zh'
    when {{ country }} = 'HU' then 'hu'
    when {{ country }} in (
        'ES', 'MX', 'AR', 'BO', 'CL', 'CO', 'CR', 'CU', 'DO', 'EC', 'GT', 'HN', 'NI', 'PA', 'PE', 'PR', 'PY', 'SV',
        'UY', 'VE'
    ) then 'es'
end
{%- endmacro %}

{#- A name cell, or NULL when it is a placeholder. The query supplies `placeholders`, and as `listed` the one that
    equals the whole name that the cell is part of. -#}
{% macro unless_name_placeholder(cell, listed) -%}
case
    when lower(if(contains('.-_*?)]>"', {{ cell }}[-1]), trim({{ cell }}, ' .-_*?()[]<>"'), {{ cell }}))
        in (select placeholder from placeholders where not is_also_a_name)
        or not {{ listed }}.is_also_a_name
        then null
    when {{ listed }}.placeholder is not null and {{ cell }} in (upper({{ cell }}), lower({{ cell }})) then null
    else {{ cell }}
end
{%- endmacro %}
