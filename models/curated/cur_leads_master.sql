with

masters as (
    select * from {{ ref('int_values_survived') }}
),

granted as (
    select best_id, bool_or(kind = 'email') as can_email, bool_or(kind = 'phone') as can_call
    from {{ this_run(ref('int_addresses_consented')) }}
    where is_on_master and direct_state = 'granted'
    group by best_id
),

others as (
    select
        best_id,
        to_json(list_sort(list(contact) filter (kind = 'email'))) as emails,
        to_json(list_sort(list(contact) filter (kind = 'phone'))) as phones
    from {{ this_run(ref('int_addresses_consented')) }}
    where not is_on_master
    group by best_id
),

-- Few different sets of files and of issues occur, so each is worked out once.
changed as not materialized (
    select * from {{ this_run(ref('int_survivors_chosen')) }}
),

set_members as (
    select file_ids, unnest(string_split(file_ids, ','))::bigint as file_id
    from (select distinct file_ids from changed)
),

file_sets as (
    select
        sets.file_ids,
        to_json(list_sort(list_distinct(flatten(list(files.tags))))) as tags,
        to_json(list_sort(list_distinct(list(files.source_system)))) as source_systems
    from set_members as sets
    inner join {{ ref('stg_files_read') }} as files on sets.file_id = files.file_id
    group by sets.file_ids
),

issue_sets as (
    select issue_codes, to_json({{ code_list('issue_codes') }}) as quality_issue_flags
    from (select distinct issue_codes from changed)
)

select
    masters.master_lead_id,
    masters.cluster_key as dedupe_cluster_id,
    masters.lead_id,
    masters.source_system,
    masters.name_norm,
    masters.name_ascii,
    masters.display_name,
    masters.gender,
    masters.name_title,
    masters.given_name,
    masters.middle_name,
    masters.family_name,
    masters.email_contact,
    masters.email_norm,
    masters.email_domain,
    masters.email_contact is not null as email_domain_valid_flag,
    {{ email_canonical_key('masters.email_norm') }} as email_canonical_key,
    coalesce(others.emails, '[]') as other_emails,
    masters.phone_e164,
    masters.phone_e164 is not null as phone_valid_flag,
    masters.phone_extension,
    masters.phone_line_type,
    masters.phone_country_inferred,
    coalesce(others.phones, '[]') as other_phones,
    masters.country_code_iso2,
    masters.consent_ts_utc is not null as consent_flag_std,
    masters.consent_ts_utc,
    masters.consent_ts_source,
    masters.consent_ts_utc is not null as consent_valid_flag,
    case
        when masters.consent_ts_utc is not null then 'granted'
        when masters.has_withdrawn then 'withdrawn'
        else 'unknown'
    end as consent_state,
    coalesce(granted.can_email, false) as can_email,
    coalesce(granted.can_call, false) as can_call,
    masters.source_channel_std,
    masters.utm_source_std,
    masters.utm_campaign_std,
    masters.utm_medium_std,
    coalesce(masters.utm_source_std, masters.utm_campaign_std) is not null as utm_valid_flag,
    masters.page_url_norm,
    masters.page_host,
    masters.event_ts_utc,
    masters.timezone_source,
    masters.first_touch_ts_utc,
    masters.first_touch_channel,
    masters.first_touch_campaign,
    masters.last_touch_ts_utc,
    masters.last_touch_channel,
    masters.last_touch_campaign,
    masters.agent_notes_sanitized,
    masters.lead_status_std,
    masters.lead_status_source,
    masters.company_name,
    masters.company_base_name,
    masters.company_legal_form,
    masters.company_legal_form_long,
    masters.job_title,
    masters.address,
    masters.city,
    masters.postal_code,
    masters.address_street,
    masters.address_street_type,
    masters.address_number,
    masters.address_building,
    masters.address_floor,
    masters.address_door,
    masters.address_district,
    masters.address_match_level,
    masters.birth_date,
    masters.language,
    masters.custom_fields::json as custom_fields,
    {{ mask_email('masters.email_contact') }} as pii_mask_email,
    {{ mask_phone('masters.phone_e164') }} as pii_mask_phone,
    issue_sets.quality_issue_flags,
    masters.record_count,
    masters.best_id as record_id,
    file_sets.source_systems,
    file_sets.tags
from masters
left join file_sets on masters.file_ids = file_sets.file_ids
left join issue_sets on masters.issue_codes = issue_sets.issue_codes
left join granted on masters.best_id = granted.best_id
left join others on masters.best_id = others.best_id
