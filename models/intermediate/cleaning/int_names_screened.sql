with

leads as not materialized (
    select
        leads.record_id,
        leads.sheet_id,
        leads.name,
        leads.given_name,
        leads.middle_name,
        leads.family_name,
        leads.company,
        list_has_any(leads.kept_fields, ['name', 'company']) as stays_in_place,
        nullif(concat_ws(' ', leads.given_name, leads.family_name), '') as both_columns,
        {{ name_culture('phones.country_code_iso2') }} as culture
    from {{ ref('int_leads_pending') }} as leads
    left join {{ ref('int_phones_parsed') }} as phones on leads.record_id = phones.record_id
),

placeholders as (
    select
        placeholder,
        bool_and(is_also_a_name = 'true') as is_also_a_name
    from {{ ref('name_placeholders') }}
    group by placeholder
),

screened as (
    select
        record_id,
        sheet_id,
        {{ unless_name_placeholder('name', 'whole') }} as name,
        {{ unless_name_placeholder('given_name', 'split') }} as given_name,
        {{ unless_name_placeholder('middle_name', 'middle') }} as middle_name,
        {{ unless_name_placeholder('family_name', 'split') }} as family_name,
        coalesce(name, given_name, middle_name, family_name) is not null as was_given,
        company,
        stays_in_place,
        culture
    from leads
    left join placeholders as whole on lower(name) = whole.placeholder
    left join placeholders as split on lower(both_columns) = split.placeholder
    left join placeholders as middle on lower(middle_name) = middle.placeholder
)

select * from screened
