with

survivors as not materialized (
    select * from {{ this_run(ref('int_survivors_chosen')) }}
    where record_count > 1
),

-- Most fields come from a master's best record. Gathering only the rest spares a join for each field.
donors as materialized (
    select
        members.record_id,
        survivors.best_id,
    {% for field in all_master_fields() %}
        members.record_id
        = survivors.{{ field.columns[0] }}_id as gives_{{ field.columns[0] }}{{ ',' if not loop.last }}
    {% endfor %}
    from {{ ref('int_members_ranked') }} as members
    inner join survivors on members.master_key = survivors.master_key
    where members.position > 1
)

select
    {% for field in all_master_fields() %}
        {% for column in field.columns %}
            max(if(donors.gives_{{ field.columns[0] }}, leads.{{ column }}, null)) as {{ column }},
        {% endfor %}
    {% endfor %}
    donors.best_id
from {{ changed_versions() }} as leads
inner join donors on leads.record_id = donors.record_id
where
{% for field in all_master_fields() %}
        donors.gives_{{ field.columns[0] }} {{ 'or' if not loop.last }}
{% endfor %}
group by donors.best_id
