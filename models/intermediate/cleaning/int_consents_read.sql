with

leads as (
    select *, {{ opt_out_note() }} as opt_out_note from {{ ref('int_times_resolved') }}
),

timed as (
    select
        leads.*,
        answers.* exclude (consent_inverted, consent_flag, opt_out, email_opt_out, call_opt_out, opt_out_note),
        says_yes and submit_is_consent and consent_ts_utc is null and event_ts_utc is not null as takes_submit_time,
        if(takes_submit_time, event_ts_utc, consent_ts_utc) as given_ts,
        -- An opt-out time belongs to the channels that are flagged; alone, it covers them all.
        refuses or opts_out_of_all or (has_opt_out_ts and not has_opt_out_flag) as withdraws_all,
        says_yes and given_ts is not null and not withdraws_all as is_valid,
        case when refuses then coalesce(consent_ts_utc, event_ts_utc) end as refused_ts,
        case
            when (has_opt_out_flag or has_opt_out_ts) and opt_out_ts_utc is null then null
            else greatest(opt_out_ts_utc, refused_ts)
        end as withdrawn_ts_utc
    from leads
    inner join {{ ref('int_answers_understood') }} as answers
        on leads.consent_inverted is not distinct from answers.consent_inverted
        and leads.consent_flag is not distinct from answers.consent_flag
        and leads.opt_out is not distinct from answers.opt_out
        and leads.email_opt_out is not distinct from answers.email_opt_out
        and leads.call_opt_out is not distinct from answers.call_opt_out
        and leads.opt_out_note is not distinct from answers.opt_out_note
)

select
    * exclude (
        consent_ts_utc, consent_slack_minutes, opt_out_note, says_yes, refuses, has_opt_out_flag, opts_out_of_all,
        opts_out_of_email, opts_out_of_calls, is_unrecognized, takes_submit_time, given_ts, withdraws_all, is_valid,
        refused_ts
    ),
    says_yes as consent_flag_std,
    case
        when is_valid then 'granted'
        when withdraws_all or has_opt_out_flag then 'withdrawn'
        else 'unknown'
    end as consent_state,
    given_ts as consent_ts_utc,
    case when takes_submit_time then 'submit_time' when given_ts is not null then 'stated' end as consent_ts_source,
    if(takes_submit_time, event_slack_minutes, consent_slack_minutes) as consent_slack_minutes,
    is_valid as consent_valid_flag,
    withdraws_all or opts_out_of_email as email_withdrawn,
    withdraws_all or opts_out_of_calls as call_withdrawn,
    withdraws_all as ads_withdrawn,
    case
        when withdrawn_ts_utc is not null
            then greatest(
                    opt_out_slack_minutes,
                    case when refuses then coalesce(timed.consent_slack_minutes, event_slack_minutes) end
                )
    end as withdrawn_slack_minutes,
    nullif(concat_ws(
        ',',
        case when says_yes and given_ts is null then 'CONSENT_MISSING_TS' end,
        case when is_unrecognized then 'CONSENT_UNRECOGNIZED' end
    ), '') as consent_issue_codes
from timed
