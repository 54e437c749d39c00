with

inputs as not materialized (
    -- Only a birth date or a custom column can outweigh conflicting names, or stand in for a missing one.
    select *, birth_date is not null or len(custom_values) > 0 as has_more_than_names
    from {{ ref('int_match_inputs') }}
    {% if is_increment() %}
        where record_key in (select unnest([left_key, right_key]) from {{ ref('int_pairs_blocked') }})
    {% endif %}
),

known as not materialized (
    select * from {{ ref('int_names_compared') }}
),

paired as materialized (
    select
        blocked.*,
        case
            when one.name_key is null or other.name_key is null then 'unknown'
            when one.has_full_name and one.name_key = other.name_key then 'same'
        end as plain_agreement,
        if(plain_agreement is null, least(one.name_key, other.name_key), null) as left_name_key,
        if(plain_agreement is null, greatest(one.name_key, other.name_key), null) as right_name_key,
        not contains(one.name_key, other.given_name)
        and not contains(other.name_key, one.given_name) as given_names_differ,
        one.has_more_than_names and other.has_more_than_names as have_more_than_names,
        -- Most namesakes whose mailboxes or numbers start or end alike have nothing else in common.
        case
            when kinds % {{ block_kind('shared') }} > 0 or {{ found_by('details') }} then true
            -- Colleagues on one line and neighbours at one address, unless their names have something in common.
            when kinds % {{ block_kind('near_email') }} > 0
                then
                    have_more_than_names or one.name_block_key = other.name_block_key
                    or list_has_any(string_split(one.name_key, ' '), string_split(other.name_key, ' '))
            when {{ found_by('near_email') }} and one.email_norm <> other.email_norm
                and abs(length(one.mailbox) - length(other.mailbox)) <= 2
                and levenshtein(one.mailbox, other.mailbox) <= 2 then true
            when {{ found_by('near_phone') }} and (one.phone_e164 = other.phone_e164) is not true
                and levenshtein(one.phone_tail, other.phone_tail) <= 2 then true
            when {{ found_by('near_name') }} and levenshtein(one.name_key, other.name_key) <= 2 then true
            when {{ found_by('near_name') }}
                and len(list_intersect(string_split(one.name_key, ' '), string_split(other.name_key, ' '))) > 1
                then true
            when {{ found_by('name') }} and coalesce(one.email_norm, one.phone_e164) is null then true
            when {{ found_by('name') }} and coalesce(other.email_norm, other.phone_e164) is null then true
        end as is_plausible
    from {{ ref('int_pairs_blocked') }} as blocked
    inner join inputs as one on blocked.left_key = one.record_key
    inner join inputs as other on blocked.right_key = other.record_key
),

unsettled as (
    select * from paired
    where is_plausible and plain_agreement is null
),

agreements as ({{ name_agreements('unsettled', 'known') }})

select
    paired.left_key,
    paired.right_key,
    coalesce(paired.plain_agreement, agreements.agreement) as name_agreement,
    name_agreement = 'partial' and paired.given_names_differ as may_be_twins,
    case
        when {{ found_by('key') }} then 'SAME_KEY'
        when name_agreement in ('partial', 'conflict') then null
        when {{ found_by('email') }} then 'SAME_EMAIL'
        when {{ found_by('phone') }} then 'SAME_PHONE'
        when {{ found_by('session') }} then 'SAME_SESSION'
        when {{ found_by('shared') }} and name_agreement in ('same', 'variant') then 'SHARED_CONTACT_AND_NAME'
    end as exact_rule
from paired
left join agreements using (left_name_key, right_name_key)
where paired.is_plausible and (
        exact_rule is not null
        or paired.have_more_than_names
        or name_agreement in ('same', 'variant', 'weak')
        -- Half-agreeing names on one email or phone may deserve a review.
        or (name_agreement = 'partial' and {{ found_by('shared') }})
    )
