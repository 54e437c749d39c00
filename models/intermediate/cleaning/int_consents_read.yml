models:
  - name: int_consents_read
    description: The rows of int_times_resolved, with what each says about consent and when.
    columns:
      - {name: record_id, description: The source row.}
      - {name: consent_flag_std, description: True for an explicit yes and false for anything else.}
      - name: consent_state
        description: "`granted` for valid consent, else `withdrawn` when any channel is, else `unknown`."
      - {name: consent_ts_utc, description: "The stated consent time or, for a yes, the submit time if the source allows."}
      - {name: consent_ts_source, description: "`stated` or `submit_time`."}
      - {name: consent_slack_minutes, description: How far the true consent time may lie from the one given.}
      - {name: consent_valid_flag, description: "A yes with a time, on a record that does not withdraw on every channel."}
      - {name: email_withdrawn, description: The record withdraws consent to email.}
      - {name: call_withdrawn, description: The record withdraws consent to calls.}
      - {name: ads_withdrawn, description: The record withdraws consent to ad audiences.}
      - name: withdrawn_ts_utc
        description: >
          The opt-out time, or the consent or event time of a refusal on a form. Null when the withdrawal is
          undated: an opt-out flag or an `unsubscribed` state is set later than the row's other times.
      - {name: withdrawn_slack_minutes, description: How far the true time of withdrawal may lie from the one given.}
      - {name: consent_issue_codes, description: "The issue codes of its consent, joined by commas."}

unit_tests:
  - name: a_yes_is_valid_only_with_a_time
    model: int_consents_read
    given:
      - &answers
        input: ref('int_answers_understood')
        format: csv
        rows: |
          consent_flag,says_yes,refuses,has_opt_out_flag,opts_out_of_all,opts_out_of_email,opts_out_of_calls,is_unrecognized
          yes,true,false,false,false,false,false,false
          unticked,false,false,false,false,false,false,false
          perhaps,false,false,false,false,false,false,true
          no,false,true,false,false,false,false,false
          out of all,true,false,true,true,false,false,false
          out of email,true,false,true,false,true,false,false
          out of calls,false,false,true,false,false,true,false
      - input: ref('int_times_resolved')
        format: csv
        rows: |
          record_id,consent_flag,submit_is_consent,event_ts_utc,consent_ts_utc,has_opt_out_ts
          1,yes,false,2025-03-01,2025-03-02,false
          2,yes,true,2025-03-01,,false
          3,yes,false,2025-03-01,,false
          4,unticked,true,2025-03-01,,false
          5,perhaps,true,2025-03-01,,false
    expect:
      format: csv
      rows: |
        record_id,consent_flag_std,consent_state,consent_valid_flag,consent_ts_utc,consent_ts_source,consent_issue_codes
        1,true,granted,true,2025-03-02,stated,
        2,true,granted,true,2025-03-01,submit_time,
        3,true,unknown,false,,,CONSENT_MISSING_TS
        4,false,unknown,false,,,
        5,false,unknown,false,,,CONSENT_UNRECOGNIZED

  - name: a_withdrawal_covers_its_channels_and_never_borrows_the_time_of_an_opt_in
    model: int_consents_read
    given:
      - *answers
      - input: ref('int_times_resolved')
        format: csv
        rows: |
          record_id,consent_flag,consent_ts_utc,opt_out_ts_utc,has_opt_out_ts
          1,no,2025-03-01,,false
          2,out of all,2025-03-01,,false
          3,out of email,2025-03-01,2025-03-09,true
          4,out of calls,2025-03-01,,false
          5,yes,2025-03-01,2025-03-09,true
    expect:
      format: csv
      rows: |
        record_id,consent_state,email_withdrawn,call_withdrawn,ads_withdrawn,withdrawn_ts_utc
        1,withdrawn,true,true,true,2025-03-01
        2,withdrawn,true,true,true,
        3,granted,true,false,false,2025-03-09
        4,withdrawn,false,true,false,
        5,withdrawn,true,true,true,2025-03-09
