select
    record_id,
    bool_or(field = 'event_ts') as has_event,
    bool_or(field = 'consent_ts') as has_consent,
    bool_or(field = 'modified_ts') as has_modified,
    bool_or(field = 'log_ts') as has_log,
    bool_or(field = 'opt_out_ts' and not is_never) as has_opt_out,
    max(case when field = 'event_ts' then ts_utc end) as event_ts_utc,
    max(case when field = 'consent_ts' then ts_utc end) as consent_ts_utc,
    max(case when field = 'opt_out_ts' then ts_utc end) as opt_out_ts_utc,
    max(case when field = 'modified_ts' then ts_utc end) as modified_ts_utc,
    max(case when field = 'log_ts' then ts_utc end) as log_ts_utc,
    max(case when field = 'birth_date' then cast(dated.local_ts as date) end) as birth_date,
    any_value(case when field = 'event_ts' and ts_utc is not null then zone end) as event_timezone,
    any_value(case when field = 'event_ts' and ts_utc is not null then timezone_source end) as timezone_source,
    max(case when field = 'event_ts' then slack_minutes end) as event_slack,
    max(case when field = 'consent_ts' then slack_minutes end) as consent_slack,
    max(case when field = 'opt_out_ts' then slack_minutes end) as opt_out_slack,
    concat_ws(
        ',',
        case when bool_or(issue_code = 'TIME_UNPARSABLE') then 'TIME_UNPARSABLE' end,
        case when bool_or(issue_code = 'TIME_ORDER_AMBIGUOUS') then 'TIME_ORDER_AMBIGUOUS' end,
        case when bool_or(issue_code = 'BIRTH_DATE_UNPARSABLE') then 'BIRTH_DATE_UNPARSABLE' end,
        case when bool_or(is_nonexistent) then 'TIME_NONEXISTENT' end,
        case when bool_or(is_repeated) then 'TIME_REPEATED_HOUR' end,
        case when bool_or(has_unknown_zone) then 'TZ_UNKNOWN' end,
        case when bool_or(is_low_confidence) then 'TZ_DERIVED_LOW_CONF' end,
        case when bool_or(is_in_conflict) then 'TZ_CONFLICT' end,
        case when bool_or(is_foreign_zone) then 'TZ_COUNTRY_MISMATCH' end
    ) as issue_codes
from {{ ref('int_times_dated') }} as dated
left join {{ ref('int_times_placed') }} using (record_id, field)
group by record_id
