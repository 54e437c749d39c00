with

leads as (
    select
        leads.record_id,
        leads.address,
        leads.city,
        leads.postal_code,
        if(list_contains(leads.kept_fields, 'postal_code'), null, phones.phone_postcode) as phone_postcode,
        coalesce(phones.country_code_iso2, leads.source_country) as country
    from {{ ref('int_leads_pending') }} as leads
    left join {{ ref('int_phones_parsed') }} as phones on leads.record_id = phones.record_id
    where coalesce(leads.address, leads.city, leads.postal_code, phones.phone_postcode) is not null
),

-- Much of the column goes to Python in each call, so each street is seldom read twice.
lines as materialized (
    select
        unnest(parsed.lead),
        parsed.parts
    from (
        select unnest(parse_addresses(list(leads))) as parsed from leads
        group by record_id // 2000000
    )
),

located as not materialized (
    select
        record_id,
        parts,
        coalesce(city, parts.city) as city,
        coalesce(postal_code, parts.postal_code, phone_postcode) as postal_code,
        coalesce(parts.country, country) as country,
        coalesce(postal_code, parts.postal_code) is null and phone_postcode is not null as is_from_phone
    from lines
),

places as materialized (
    select
        spellings.*,
        settings.streets_path,
        run.processing_version,
        check_place(city, postal_code, country, settings.geonames_path, run.processing_version) as place
    from (select distinct city, postal_code, country from located) as spellings
    cross join {{ source('workspace', 'settings') }} as settings
    cross join {{ source('workspace', 'run') }} as run
),

checked as (
    select
        located.record_id,
        located.parts,
        located.is_from_phone,
        places.place,
        case
            when places.streets_path is not null
                then check_street(parts.street, place.city, place.postal_code, streets_path, processing_version)
        end as street
    from located
    inner join places
        on located.city is not distinct from places.city
        and located.postal_code is not distinct from places.postal_code
        and located.country is not distinct from places.country
)

select
    record_id,
    parts.street as address_street,
    parts.street_type as address_street_type,
    parts.number as address_number,
    parts.building as address_building,
    parts.floor as address_floor,
    parts.door as address_door,
    parts.district as address_district,
    place.city,
    place.postal_code,
    place.suggestion as city_suggestion,
    street.suggestion as street_suggestion,
    case when street.is_listed and place.issue is null then 'street' else place.match_level end as address_match_level,
    parts.key as address_key,
    place.city_key,
    -- ZIP+4 is cut to the ZIP code, and leading zeros go because a row without a country does not get them back.
    nullif(ltrim(regexp_replace(place.postal_code, '^(\d{5})-\d{4}$|[^A-Z0-9]', '\1', 'g'), '0'), '') as postal_key,
    nullif(concat_ws(
        ',',
        place.issue,
        case when is_from_phone then 'POSTCODE_FROM_PHONE' end,
        case when not street.is_listed then if(street.suggestion is null, 'STREET_UNKNOWN', 'STREET_MISSPELT') end
    ), '') as issue_codes
from checked
-- int_leads_cleaned reads one range of ids at a time.
order by record_id
