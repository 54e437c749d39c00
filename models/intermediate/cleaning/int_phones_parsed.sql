with

leads as not materialized (
    select * from {{ ref('int_phones_located') }}
    where {{ in_this_part('record_id') }}
),

cells as (
    select
        record_id,
        true as is_main,
        phone,
        dialling_country
    from leads
    where phone is not null
    union all
    select
        record_id,
        false as is_main,
        other_phones,
        dialling_country
    from leads
    where other_phones is not null
),

-- Much of the column goes to Python in each call, so each country's patterns are seldom compiled.
batches as materialized (
    select
        is_main,
        unnest(read_phones(list(struct_pack(record_id, phone, dialling_country)))) as batch
    from cells
    group by is_main
),

readings as not materialized (
    select
        is_main,
        batch.phone as reading,
        unnest(batch.ids) as record_id,
        unnest(batch.digits) as digits
    from batches
),

words as materialized (
    select
        phone,
        spelling_key(phone) as spelling_key
    from (
        select distinct leads.phone
        from leads
        inner join readings on leads.record_id = readings.record_id
        where readings.is_main and readings.reading.issue = 'PHONE_UNPARSABLE'
    )
),

known_placeholders as materialized (
    select
        matches,
        spelling_key(placeholder) as spelling_key
    from {{ ref('phone_placeholders') }}
),

placeholders as (
    select distinct words.phone
    from words
    inner join known_placeholders as known
        on starts_with(words.spelling_key, known.spelling_key)
        and (known.matches = 'start' or words.spelling_key = known.spelling_key)
)

select
    leads.record_id,
    main.reading.e164 || main.digits as phone_e164,
    main.reading.extension as phone_extension,
    main.reading.line_type as phone_line_type,
    main.reading.country as phone_country_inferred,
    case
        when main.reading.country is null then null
        when main.reading.international then 'number'
        else leads.dialling_country_source
    end as phone_country_source,
    case
        when main.reading.e164 is not null or main.reading.issue = 'PHONE_PLACEHOLDER' then null
        when {{ is_postcode('leads.phone', 'leads.dialling_country') }} then leads.phone
    end as phone_postcode,
    case when phone_postcode is null then main.digits end as phone_digits,
    case
        when further.reading.e164 is null then main.reading.others
        else nullif(list_sort(list_distinct(list_filter(
                list_concat(main.reading.others, [further.reading.e164 || further.digits], further.reading.others),
                lambda other: other is distinct from main.reading.e164 || main.digits
            ))), [])
    end as other_phones,
    coalesce(leads.stated_country, main.reading.country) as country_code_iso2,
    main.reading.timezone as phone_timezone,
    nullif(concat_ws(
        ',',
        case
            when placeholders.phone is not null then 'PHONE_PLACEHOLDER'
            when phone_postcode is not null then 'PHONE_MISPLACED'
            else main.reading.issue
        end,
        case when leads.is_country_unknown then 'COUNTRY_UNKNOWN' end,
        case when leads.stated_country != main.reading.country then 'COUNTRY_PHONE_MISMATCH' end
    ), '') as issue_codes
from leads
left join readings as main on leads.record_id = main.record_id and main.is_main
left join readings as further on leads.record_id = further.record_id and not further.is_main
left join placeholders on leads.phone = placeholders.phone
