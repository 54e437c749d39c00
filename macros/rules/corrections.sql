{# A field of a row as it came. A name in several columns is corrected as one value. #}
{% macro raw_cell(field) -%}
    {%- if field == 'name' -%}
        coalesce(name, nullif(concat_ws(' ', given_name, middle_name, family_name), ''))
    {%- else -%}{{ field }}{%- endif -%}
{%- endmacro %}

{# The rows of `leads` with the `claims` on them. Each set of fields that claims compare is one join. #}
{% macro claimed_rows(plan, leads, claims) -%}
    {%- for fields in plan.claim_fields %}
    select leads.record_id, claims.*
    from (
        select record_id, [{% for field in fields %}{{ raw_cell(field) }}{{ ', ' if not loop.last }}{% endfor %}] as cells
        from {{ leads }}
    ) as leads
    inner join {{ claims }} as claims
        on leads.cells is not distinct from claims.cells
        and leads.record_id >= claims.from_id and leads.record_id < claims.before_id
    where claims.fields = ['{{ fields | join("', '") }}']
    {{ 'union all' if not loop.last }}
    {%- endfor %}
{%- endmacro %}

{#
    The rows of `leads` with the corrected values, the codes that decisions settled and the fields to keep as given.
    As for a rule, the row as it came is cleaned too, so that no correction hides a withdrawal or makes a yes later.
#}
{% macro with_corrections(leads, corrections, ruled) -%}
    {%- set undecided = 'null::varchar[] as decided_codes, null::varchar[] as settled_codes, null::varchar[] as kept_fields' -%}
    {%- call(plan) with_rules() -%}
        {%- if not plan.claim_fields -%}(select *, {{ undecided }} from {{ leads }}){%- else -%}
        (
            select
                leads.*
                {%- for field in plan.corrected %}
                {%- set is_corrected = "map_contains(corrections.new_values, '%s')" % field %}
                {{ 'replace (' if loop.first }}
                if({{ is_corrected }}, corrections.new_values['{{ field }}'], leads.{{ field }}) as {{ field }}
                {%- for part in ['given_name', 'middle_name', 'family_name'] if field == 'name' -%}
                , if({{ is_corrected }}, null, leads.{{ part }}) as {{ part }}
                {%- endfor %}
                {{- ')' if loop.last else ',' }}
                {%- endfor %},
                corrections.decided_codes,
                corrections.settled_codes,
                corrections.kept_fields
            from {{ leads }} as leads
            left join {{ corrections }} as corrections on leads.record_id = corrections.record_id
            {%- if plan.guarded %}
            union all
            select * replace (-1 - record_id as record_id), {{ undecided }} from {{ leads }}
            where record_id in (
                select record_id from {{ corrections }}
                where list_has_any(map_keys(new_values), ['{{ plan.guarded | join("', '") }}'])
                except
                select record_id from {{ ruled }} where is_guarded
            )
            {%- endif %}
        )
        {%- endif -%}
    {%- endcall -%}
{%- endmacro %}

{# Its body, only when someone has decided on a value. #}
{% macro if_corrections() -%}
    {%- set body = caller() -%}
    {%- call(plan) with_rules() %}{{ body if plan.claim_fields }}{% endcall -%}
{%- endmacro %}

{# Whether a row has one of the `holding` codes that no decision has lifted. #}
{% macro is_held(leads, holding) -%}
    if({{ leads }}.issue_codes = '', false, list_has_any(string_split({{ leads }}.issue_codes, ','), {{ holding }}))
    {%- call if_corrections() %}
    and not list_has_all(
        coalesce({{ leads }}.settled_codes, []), list_intersect(string_split({{ leads }}.issue_codes, ','), {{ holding }})
    )
    {%- endcall -%}
{%- endmacro %}
