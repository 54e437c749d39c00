models:
  - name: cur_leads_touchpoints
    description: >
      One row per event that has a time. Repeats of one session within a master are one row.
    columns:
      - {name: master_lead_id, data_type: varchar, description: "{{ doc('master_lead_id') }}"}
      - {name: lead_id, data_type: varchar, description: "{{ doc('lead_id') }}"}
      - {name: lead_id_is_personal, data_type: boolean, description: "{{ doc('lead_id_is_personal') }}"}
      - {name: source_system, data_type: varchar, description: "{{ doc('source_system') }}"}
      - {name: session_id, data_type: varchar, description: "{{ doc('session_id') }}"}
      - name: event_ts_utc
        data_type: timestamp
        description: "{{ doc('event_ts_utc') }}"
        data_tests: [not_null]
      - {name: business_date, data_type: date, description: "{{ doc('business_date') }}"}
      - {name: timezone_source, data_type: varchar, description: "{{ doc('timezone_source') }}"}
      - {name: source_channel_std, data_type: varchar, description: "{{ doc('source_channel_std') }}"}
      - {name: utm_source_std, data_type: varchar, description: "{{ doc('utm_source_std') }}"}
      - {name: utm_campaign_std, data_type: varchar, description: "{{ doc('utm_campaign_std') }}"}
      - {name: utm_medium_std, data_type: varchar, description: "{{ doc('utm_medium_std') }}"}
      - {name: page_url_norm, data_type: varchar, description: "{{ doc('page_url_norm') }}"}
      - {name: page_host, data_type: varchar, description: "{{ doc('page_host') }}"}
      - {name: country_code_iso2, data_type: varchar, description: "{{ doc('country_code_iso2') }}"}
      - {name: lead_status_std, data_type: varchar, description: "{{ doc('lead_status_std') }}"}
      - {name: event_count, data_type: bigint, description: "{{ doc('event_count') }}"}
      - {name: ingestion_ts, data_type: timestamp, description: "{{ doc('ingestion_ts') }}"}

unit_tests:
  - name: repeats_of_a_session_are_one_touchpoint_on_the_business_date_of_the_first
    model: cur_leads_touchpoints
    given:
      - input: ref('int_members_ranked')
        format: csv
        rows: |
          record_id,master_key,record_count
          1,1,5
          2,1,5
          3,1,5
          4,1,5
          5,1,5
          6,6,1
          7,7,1
      - {input: ref('int_versions_changed'), rows: []}
      - input: ref('int_record_versions')
        format: csv
        rows: |
          record_id,content_key,lead_id,session_id,event_ts_utc
          1,1,second,s1,2026-03-01 16:05:00
          2,2,first,s1,2026-03-01 15:55:00
          3,3,alone,,2026-03-01 16:00:00
          4,4,also_alone,,2026-03-01 16:00:00
          5,5,untimed,s2,
          6,6,only,s1,2026-03-01 09:00:00
          7,7,only_and_untimed,,
      - input: ref('int_masters_changed')
        rows: [{master_key: 1}, {master_key: 6}, {master_key: 7}]
      - input: source('workspace', 'settings')
        rows: [{workspace_timezone: Asia/Shanghai}]
    expect:
      rows:
        - {lead_id: first, event_count: 2, business_date: "2026-03-01"}
        - {lead_id: alone, event_count: 1, business_date: "2026-03-02"}
        - {lead_id: also_alone, event_count: 1, business_date: "2026-03-02"}
        - {lead_id: only, event_count: 1, business_date: "2026-03-01"}
