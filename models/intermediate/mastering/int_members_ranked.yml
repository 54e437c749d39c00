models:
  - name: int_members_ranked
    description: >
      One row per unheld record of a changed master, ranked by consent, completeness and recency.

unit_tests:
  - name: consent_outranks_completeness_which_outranks_recency_and_a_held_record_has_no_rank
    model: int_members_ranked
    given:
      - input: ref('int_records_assigned')
        format: csv
        rows: |
          record_id,master_key,is_member
          1,1,true
          2,1,true
          3,1,true
          4,1,true
          5,1,false
      - input: ref('int_people_withdrawn')
        rows: []
      - {input: ref('int_versions_changed'), rows: []}
      - input: ref('int_record_versions')
        format: csv
        rows: |
          record_id,consent_valid_flag,consent_ts_utc,completeness,event_ts_utc
          1,false,,3,2026-05-01 09:00:00
          2,false,,3,2026-06-01 09:00:00
          3,false,,7,2026-02-01 09:00:00
          4,true,2026-01-01 09:00:00,2,2026-01-01 09:00:00
          5,true,2026-07-01 09:00:00,9,2026-07-01 09:00:00
    expect:
      rows:
        - {record_id: 4, position: 1}
        - {record_id: 3, position: 2}
        - {record_id: 2, position: 3}
        - {record_id: 1, position: 4}
