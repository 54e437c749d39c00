with

leads as (
    select * from {{ ref('int_labels_mapped') }}
),

holding as (
    select coalesce(list(catalogue.issue_code), []) as issue_codes
    from {{ ref('issue_catalogue') }} as catalogue
    inner join {{ source('workspace', 'settings') }} as settings
        on catalogue.bucket is not null and not list_contains(settings.flag_only_buckets, catalogue.bucket)
),

joined as (
    select
        leads.record_id,
        leads.file_id,
        leads.sheet_id,
        leads.ingestion_ts,
        leads.source_system,
        leads.lead_id,
        leads.content_key,
        leads.decided_codes,
        leads.settled_codes,
        leads.session_id,
        leads.job_title,
        leads.address,
        leads.language,
        leads.custom_fields,
        leads.source_channel as source_channel_given,
        case when leads.event_ts_utc is null then leads.event_ts end as event_ts_unread,
        names.* exclude (record_id, issue_codes),
        addresses.* exclude (record_id, issue_codes),
        emails.* exclude (record_id, issue_codes),
        phones.* exclude (record_id, issue_codes, phone_timezone, phone_postcode),
        leads.event_ts_utc,
        leads.modified_ts_utc,
        leads.log_ts_utc,
        leads.birth_date,
        leads.event_timezone,
        leads.timezone_source,
        leads.consent_flag_std,
        leads.consent_state,
        leads.consent_ts_utc,
        leads.consent_ts_source,
        leads.consent_slack_minutes,
        leads.consent_valid_flag,
        leads.email_withdrawn,
        leads.call_withdrawn,
        leads.ads_withdrawn,
        leads.withdrawn_ts_utc,
        leads.withdrawn_slack_minutes,
        list_contains(leads.consent_channels, 'email') as consent_covers_email,
        list_contains(leads.consent_channels, 'call') as consent_covers_call,
        list_contains(leads.consent_channels, 'ads') as consent_covers_ads,
        utms.* exclude (record_id, issue_codes),
        leads.source_channel_std,
        leads.lead_status_std,
        leads.lead_status_source,
        notes.agent_notes_sanitized,
        concat_ws(
            ',', names.issue_codes, emails.issue_codes, phones.issue_codes, leads.time_issue_codes,
            leads.consent_issue_codes, utms.issue_codes, leads.label_issue_codes, addresses.issue_codes
        ) as issue_codes
    from leads
    left join {{ ref('int_names_parsed') }} as names on leads.record_id = names.record_id
    left join {{ ref('int_addresses_parsed') }} as addresses on leads.record_id = addresses.record_id
    left join {{ ref('int_emails_canonicalized') }} as emails on leads.record_id = emails.record_id
    left join {{ ref('int_phones_parsed') }} as phones on leads.record_id = phones.record_id
    left join {{ ref('int_utms_recovered') }} as utms on leads.record_id = utms.record_id
    left join {{ ref('int_notes_sanitized') }} as notes on leads.record_id = notes.record_id
),

assessed as (
    select
        joined.*,
        hash(joined.source_system, joined.lead_id) as id_hash,
        hash(joined.issue_codes, joined.event_ts_utc, joined.consent_ts_utc, joined.modified_ts_utc) as outcome_hash,
        {{ lead_id_is_personal() }} as lead_id_is_personal,
        {{ completeness() }} as completeness,
        {{ is_held('joined', 'holding.issue_codes') }} as is_quarantined
    from {{ after_cleaning('joined') }} as joined
    cross join holding
)

select * from assessed
