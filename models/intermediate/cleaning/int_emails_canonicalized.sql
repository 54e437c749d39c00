-- Parsing names leaves a core idle, so this waits to run beside it.
{{ waits_for('int_names_screened') }}
with

addresses as (
    select * from {{ ref('int_emails_checked') }}
),

-- A faulty address in the email field is reported rather than replaced by one from another field.
ranked as (
    select
        *,
        case
            when field = 'email' and email_contact is not null then 1
            when field = 'email' and is_address and fault != 'EMAIL_PLACEHOLDER' then 2
            when email_contact is not null then 3
            else 4
        end as preference
    from addresses
    -- An invalid address in the phone field is the phone rules' business.
    where not is_only_address and (field != 'phone' or email_contact is not null)
    qualify
        email_contact is null or row_number() over (partition by record_id, email_contact order by field, place) = 1
),

-- Few records have several addresses, and only they pay for the grouping.
grouped as (
    select
        record_id,
        list(ranked order by preference, field, place) as found
    from ranked
    group by record_id
),

several as (
    select
        record_id,
        found[1] as chosen,
        list_filter(found[2:], lambda address: address.email_contact is not null and address.field != 'phone')
            as further,
        len(list_filter(found[2:], lambda address: address.is_address and address.fault != 'EMAIL_PLACEHOLDER'))
        > 0 as has_invalid_other
    from grouped
)

select
    record_id,
    email_contact,
    email_norm,
    email_domain,
    email_contact is not null as email_domain_valid_flag,
    email_suggestion,
    null::varchar[] as other_emails,
    null::varchar[] as other_email_norms,
    issue_codes
from addresses
where is_only_address
union all
select
    record_id,
    chosen.email_contact,
    chosen.email_norm,
    chosen.email_domain,
    chosen.email_contact is not null as email_domain_valid_flag,
    chosen.email_suggestion,
    nullif(list_transform(further, lambda address: address.email_contact), []) as other_emails,
    nullif(list_transform(further, lambda address: address.email_norm), []) as other_email_norms,
    nullif(concat_ws(
        ',',
        chosen.issue_codes,
        case when chosen.field = 'phone' then 'EMAIL_MOVED' end,
        case when has_invalid_other then 'EMAIL_OTHER_INVALID' end
    ), '') as issue_codes
from several
