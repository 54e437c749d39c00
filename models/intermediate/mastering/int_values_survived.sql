with

-- The join then carries a flag for each field instead of an id.
survivors as not materialized (
    select
        *,
    {% for field in all_master_fields() %}
        {{ field.columns[0] }}_id = best_id as best_gives_{{ field.columns[0] }}{{ ',' if not loop.last }}
    {% endfor %}
    from {{ this_run(ref('int_survivors_chosen')) }}
)

select
    survivors.*,
    {% for field in all_master_fields() %}
        {% for column in field.columns %}
            if(survivors.best_gives_{{ field.columns[0] }}, best.{{ column }}, donated.{{ column }}) as {{ column }},
        {% endfor %}
    {% endfor %}
    best.lead_id,
    best.source_system
from {{ changed_versions() }} as best
inner join survivors on best.record_id = survivors.best_id
left join {{ ref('int_values_donated') }} as donated on survivors.best_id = donated.best_id
