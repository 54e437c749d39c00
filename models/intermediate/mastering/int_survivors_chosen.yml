models:
  - name: int_survivors_chosen
    description: >
      One row per master, with the record that gives each field.

unit_tests:
  - name: won_beats_all_and_lost_stands_only_when_newest
    model: int_survivors_chosen
    given:
      - input: ref('int_members_ranked')
        format: csv
        rows: |
          record_id,master_key,position,record_count
          1,1,1,2
          2,1,2,2
          3,2,1,2
          4,2,2,2
          5,3,1,3
          6,3,2,3
          7,3,3,3
      - {input: ref('int_versions_changed'), rows: []}
      - input: ref('int_record_versions')
        format: csv
        rows: |
          record_id,content_key,lead_status_std,event_ts_utc
          1,1,lost,2026-02-01 09:00:00
          2,2,won,2026-01-01 09:00:00
          3,3,qualified,2026-01-01 09:00:00
          4,4,lost,2026-02-01 09:00:00
          5,5,new,2026-03-01 09:00:00
          6,6,lost,2026-02-01 09:00:00
          7,7,qualified,2026-01-01 09:00:00
      - input: ref('int_masters_changed')
        rows: [{master_key: 1}, {master_key: 2}, {master_key: 3}]
    expect:
      rows:
        - {master_key: 1, lead_status_std_id: 2}
        - {master_key: 2, lead_status_std_id: 4}
        - {master_key: 3, lead_status_std_id: 7}

  - name: each_field_comes_from_the_best_record_that_has_a_valid_value
    model: int_survivors_chosen
    given:
      - input: ref('int_members_ranked')
        rows:
          - {record_id: 1, master_key: 1, position: 1, record_count: 2, match_codes: PHONE_FILLER}
          - {record_id: 2, master_key: 1, position: 2, record_count: 2, match_codes: ""}
      - {input: ref('int_versions_changed'), rows: []}
      - input: ref('int_record_versions')
        format: csv
        rows: |
          record_id,name_norm,name_kind,email_contact,phone_e164,company_name
          1,A. Ruiz,initial,ana@example.com,+12125550100,
          2,Ana Ruiz,full,ruiz@example.com,+12125550142,Soler
      - input: ref('int_masters_changed')
        rows: [{master_key: 1}]
    expect:
      rows:
        - {name_norm_id: 2, email_contact_id: 1, phone_e164_id: 2, company_name_id: 2, job_title_id: null}

  - name: a_master_of_one_record_takes_only_what_is_valid_and_has_no_touch_without_a_time
    model: int_survivors_chosen
    given:
      - input: ref('int_members_ranked')
        rows: [{record_id: 7, master_key: 7, position: 1, record_count: 1, match_codes: PHONE_FILLER, consent_stands: false}]
      - {input: ref('int_versions_changed'), rows: []}
      - input: ref('int_record_versions')
        rows: [{record_id: 7, name_norm: Ana, phone_e164: "+12125550100", source_channel_std: ads, consent_ts_utc: "2026-01-01"}]
      - input: ref('int_masters_changed')
        rows: [{master_key: 7}]
    expect:
      rows:
        - {best_id: 7, name_norm_id: 7, phone_e164_id: null, consent_ts_utc_id: null, first_touch_channel: null}
