models:
  - name: int_records_assigned
    description: >
      One row per record, with its cluster, its master and a hash that changes when its master must be built again.

unit_tests:
  - name: on_a_merge_the_id_minted_first_lives
    model: int_records_assigned
    given:
      - input: ref('int_leads_clustered')
        rows:
          - {record_key: 1, cluster_key: 1}
          - {record_key: 2, cluster_key: 1}
      - input: ref('int_ids_minted')
        rows:
          - {master_key: 1, cluster_key: 1, minted_run: 2, anchor_ts: "2026-01-01 09:00:00"}
          - {master_key: 2, cluster_key: 1, minted_run: 1, anchor_ts: "2026-06-01 09:00:00"}
      - input: ref('int_records_current')
        rows:
          - {record_key: 1, phone_e164: "+12125550100"}
          - {record_key: 2}
      - input: ref('int_records_filtered')
        rows: []
      - input: ref('int_values_shared')
        rows:
          - {kind: phone, value: "+12125550100", sharing: filler}
    expect:
      rows:
        - {record_key: 1, master_key: 2, match_codes: PHONE_FILLER}
        - {record_key: 2, master_key: 2, match_codes: ""}

  - name: a_held_or_filtered_record_is_no_member_of_its_master
    model: int_records_assigned
    given:
      - input: ref('int_leads_clustered')
        rows: [{record_key: 1, cluster_key: 1}, {record_key: 2, cluster_key: 1}, {record_key: 3, cluster_key: 1}]
      - {input: ref('int_ids_minted'), rows: [{master_key: 1, cluster_key: 1, minted_run: 1}]}
      - input: ref('int_records_current')
        rows:
          - {record_key: 1, record_id: 1, is_quarantined: false}
          - {record_key: 2, record_id: 2, is_quarantined: true}
          - {record_key: 3, record_id: 3, is_quarantined: false}
      - {input: ref('int_records_filtered'), rows: [{record_id: 3}]}
      - {input: ref('int_values_shared'), rows: []}
    expect:
      rows:
        - {record_key: 1, is_member: true}
        - {record_key: 2, is_member: false}
        - {record_key: 3, is_member: false}
