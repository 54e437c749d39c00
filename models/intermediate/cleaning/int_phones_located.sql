with

leads as not materialized (
    select
        record_id,
        country_code,
        source_country,
        -- A file's second phone column is the main one for a row that has no other.
        coalesce(phone, other_phones) as phone,
        case when phone is not null then other_phones end as other_phones,
        case when source_country is null and coalesce(phone, other_phones) not like '+%' then page_url end as page_url
    from {{ ref('int_leads_pending') }}
),

aliases as materialized (
    select
        spelling_key(spelling) as spelling_key,
        min(read_country(country_code)) as country
    from {{ ref('country_aliases') }}
    group by all
),

spellings as materialized (
    select
        country_code,
        spelling_key(country_code) as spelling_key,
        read_country(country_code) as country
    from (
        select distinct country_code from leads
        where country_code is not null
    )
),

countries as (
    select
        spellings.country_code,
        coalesce(aliases.country, spellings.country) as country,
        -- Ascension and Tristan da Cunha have numbering plans but no ISO code of their own.
        case when spellings.spelling_key in ('ac', 'ta') then upper(spellings.spelling_key) end as island
    from spellings
    left join aliases on spellings.spelling_key = aliases.spelling_key
),

stated as materialized (
    select
        leads.* exclude (page_url),
        countries.country as stated_country,
        coalesce(countries.island, countries.country) as row_country,
        case
            when countries.country is null
                then regexp_extract(
                        lower(leads.page_url),
                        '^(?:https?://|//|www\.)[^/?#:]*?\.((?:com\.)?[a-z]{2})\.?(?::\d+)?(?:[/?#]|$)',
                        1
                    )
        end as domain_ending
    from leads
    left join countries on leads.country_code = countries.country_code
),

domains as materialized (
    select
        domain_ending,
        country_of_domain(domain_ending) as country
    from (
        select distinct domain_ending from stated
        where domain_ending != ''
    )
)

select
    stated.record_id,
    stated.phone,
    stated.other_phones,
    stated.stated_country,
    stated.country_code is not null and stated.stated_country is null as is_country_unknown,
    coalesce(stated.row_country, stated.source_country, domains.country) as dialling_country,
    case
        when stated.row_country is not null then 'row'
        when stated.source_country is not null then 'source'
        when domains.country is not null then 'page'
    end as dialling_country_source
from stated
left join domains on stated.domain_ending = domains.domain_ending
