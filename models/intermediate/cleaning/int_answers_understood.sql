with

answer_sets as materialized (
    select distinct
        consent_inverted,
        consent_flag,
        opt_out,
        email_opt_out,
        call_opt_out,
        {{ opt_out_note() }} as opt_out_note
    from {{ ref('int_leads_pending') }}
),

words as (
    select
        {{ consent_key('word') }} as words,
        max(meaning) as meaning
    from {{ ref('consent_words') }}
    group by all
),

answers as (
    select
        *,
        {{ consent_key('answer') }} as words,
        question != 'consent_flag' or coalesce(consent_inverted, false) as asks_to_opt_out
    from (
        select
            *,
            answer_sets as answer_set
        from answer_sets
    ) as sets
    unpivot include nulls (answer for question in (consent_flag, opt_out, email_opt_out, call_opt_out, opt_out_note))
),

-- Text in an opt-out column that the lookup lacks is most likely the label of its ticked box.
meanings as materialized (
    select
        answers.*,
        case
            when coalesce(answers.words, '') = '' then 'unknown'
            else coalesce(known.meaning, read_consent_label(answers.words), 'unrecognized')
        end as reading,
        reading = 'unsubscribed'
        or (asks_to_opt_out and reading != 'unknown' and coalesce(known.meaning, 'yes') in ('yes', 'refused'))
            as opts_out
    from answers
    left join words as known on answers.words = known.words
)

select
    unnest(answer_set),
    bool_or(not asks_to_opt_out and reading in ('yes', 'agreed')) as says_yes,
    bool_or(not asks_to_opt_out and reading in ('no', 'refused')) as refuses,
    bool_or(opts_out) as has_opt_out_flag,
    bool_or(opts_out and question in ('consent_flag', 'opt_out', 'opt_out_note')) as opts_out_of_all,
    bool_or(opts_out and question = 'email_opt_out') as opts_out_of_email,
    bool_or(opts_out and question = 'call_opt_out') as opts_out_of_calls,
    bool_or(reading = 'unrecognized') as is_unrecognized
from meanings
group by answer_set
