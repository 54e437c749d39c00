models:
  - name: int_addresses_consented
    description: >
      One row per master and address, with the state of its direct and its ads consent and the record that proves
      each.

unit_tests:
  - name: a_yes_covers_only_its_own_addresses_and_a_tie_goes_to_the_withdrawal
    model: int_addresses_consented
    given:
      - input: ref('int_members_ranked')
        format: csv
        rows: |
          record_id,master_key,position,granted_ts,consent_covers_email,consent_covers_call
          1,1,1,2026-03-01 09:00:00,true,true
          2,1,2,,true,true
      - {input: ref('int_versions_changed'), rows: []}
      - input: ref('int_record_versions')
        format: csv
        rows: |
          record_id,email_norm,phone_e164
          1,own@example.com,+12125550142
          2,merged@example.com,
      - input: ref('int_addresses_withdrawn')
        format: sql
        rows: |
          select
              '+12125550142' as address,
              {'latest_ts': '2026-03-01 09:00:00'::timestamp, 'record_id': 9} as direct_withdrawal,
              null::struct(latest_ts timestamp, record_id bigint) as ads_withdrawal
      - {input: ref('int_survivors_chosen'), rows: [{master_key: 1}]}
      - {input: ref('int_masters_changed'), rows: [{master_key: 1}]}
      - {input: ref('int_values_shared'), rows: []}
    expect:
      rows:
        - {address: own@example.com, direct_state: granted, direct_proof_id: 1, ads_state: unknown}
        - {address: "+12125550142", direct_state: withdrawn, direct_proof_id: 9, ads_state: unknown}
        - {address: merged@example.com, direct_state: unknown, direct_proof_id: null, ads_state: unknown}
