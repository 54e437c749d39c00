models:
  - name: int_answers_understood
    description: One row per distinct set of answers in the consent and opt-out fields, with what it says.

unit_tests:
  - name: only_words_refuse_and_a_yes_or_a_label_in_an_opt_out_column_opts_out
    model: int_answers_understood
    given:
      - input: ref('consent_words')
        rows:
          - {word: "sí", meaning: "yes"}
          - {word: "no", meaning: "no"}
          - {word: "0", meaning: unticked}
      - input: ref('int_leads_pending')
        format: csv
        rows: |
          consent_flag,consent_inverted,opt_out,email_opt_out,call_opt_out
          SI,false,,,
          0,false,,,
          perhaps,false,,,
          no,false,,,
          unsubscribed,false,,,
          si,true,,,
          no,true,,,
          Si,false,si,,
          Sí,false,no,si,0
          ,false,,,Please leave me be
    expect:
      format: csv
      rows: |
        consent_flag,consent_inverted,says_yes,refuses,opts_out_of_all,opts_out_of_email,opts_out_of_calls,is_unrecognized
        SI,false,true,false,false,false,false,false
        0,false,false,false,false,false,false,false
        perhaps,false,false,false,false,false,false,true
        no,false,false,true,false,false,false,false
        unsubscribed,false,false,false,true,false,false,false
        si,true,false,false,true,false,false,false
        no,true,false,false,false,false,false,false
        Si,false,true,false,true,false,false,false
        Sí,false,true,false,false,true,false,false
        ,false,false,false,false,false,true,true
