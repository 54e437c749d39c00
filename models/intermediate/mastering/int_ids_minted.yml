models:
  - name: int_ids_minted
    description: >
      One row per master id, in use or retired, with the record that anchors it and that record's cluster.

unit_tests:
  - name: a_new_cluster_is_named_after_its_earliest_record_and_a_named_one_keeps_its_id
    model: int_ids_minted
    given:
      - input: ref('int_leads_clustered')
        rows:
          - {record_key: 1, cluster_key: 1}
          - {record_key: 2, cluster_key: 1}
          - {record_key: 3, cluster_key: 3}
          - {record_key: 4, cluster_key: 3}
      - input: ref('int_records_current')
        rows:
          - {record_key: 1, content_key: 1, source_system: web, lead_id: a, event_ts_utc: "2026-03-02 09:00:00"}
          - {record_key: 2, content_key: 2, source_system: ads, lead_id: b, event_ts_utc: "2026-01-01 09:00:00"}
          - {record_key: 3, content_key: 3, source_system: web, lead_id: c}
          - {record_key: 4, content_key: 4, source_system: ads, lead_id: d, event_ts_utc: "2026-03-05 09:00:00"}
      - input: source('previous', 'int_ids_minted')
        rows:
          - {master_key: 1, master_lead_id: "web:a", minted_run: 1}
      - input: source('workspace', 'run')
        rows:
          - {run_number: 2}
    expect:
      rows:
        - {master_key: 1, master_lead_id: "web:a", minted_run: 1, cluster_key: 1}
        - {master_key: 4, master_lead_id: "ads:d", minted_run: 2, cluster_key: 3}
