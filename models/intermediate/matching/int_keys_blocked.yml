models:
  - name: int_keys_blocked
    description: >
      The blocks of int_records_blocked that an exact value makes: an email, a phone, a session, or a plain strategy's key.

unit_tests:
  - name: filler_is_a_block_of_no_kind
    model: int_keys_blocked
    given:
      - input: source('workspace', 'settings')
        rows:
          - {match_strategy: email_or_phone}
      - input: ref('int_match_inputs')
        rows:
          - {record_key: 1, email_norm: no@x.es, phone_e164: "+1"}
          - {record_key: 2, email_norm: no@x.es}
          - {record_key: 3, phone_e164: "+1"}
      - input: ref('int_values_shared')
        rows:
          - {kind: email, value: no@x.es, sharing: filler, record_count: 40}
    expect:
      rows:
        - {record_key: 1, kind: 0}
        - {record_key: 1, kind: 1}
        - {record_key: 2, kind: 0}
        - {record_key: 3, kind: 1}
