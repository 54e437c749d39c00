name: leadwash
version: "0.1.0"
profile: leadwash
require-dbt-version: [">=1.11.0", "<1.12.0"]

flags:
  send_anonymous_usage_stats: false
  log_level_file: info

# An in-memory database has no query history in which to look for a comment.
query-comment: null

on-run-start:
  - "{{ prepare_run() }}"

on-run-end:
  - "{{ commit_run(results) }}"
  - "{{ gate() }}"

seeds:
  leadwash:
    +post-hook: {sql: "{{ apply_lookup() }}", transaction: false}

# A `table` is working space that lasts for one run; a `stored` model is kept in the workspace.
# macros/materializations/stored.sql explains its `meta`.
models:
  leadwash:
    +materialized: table
    staging:
      +materialized: view
    intermediate:
      cleaning:
        int_leads_pending: &view
          +materialized: view
        # These need only small lookups, so each adds its columns to the rows of the last, which spares three joins.
        int_times_resolved: *view
        int_consents_read: *view
        int_labels_mapped: *view
        int_phones_parsed:
          +meta: {parts_as: int_phones_located}
        int_names_parsed:
          +meta: {parts_as: int_names_screened}
      records:
        int_leads_cleaned:
          +materialized: stored
          +meta: {key: sheet_id, stale_keys: int_sheets_pending, sliced_as: int_utms_recovered, slice_records: 200000}
        int_rows_suppressed:
          +materialized: stored
          +meta: {mode: append}
          +post-hook: {sql: "{{ purge_suppressed() }}", transaction: false}
        int_versions_resolved: &stored
          +materialized: stored
        int_record_versions: *view
        int_records_current: *view
      matching:
        int_values_shared: *stored
        int_records_blocked: *view
        int_pairs_blocked: &on_spark
          +meta: {on_spark: true}
        int_pairs_compared: *on_spark
        int_pairs_scored: *on_spark
        int_records_linked: *on_spark
        int_merges_explained:
          +meta: {on_spark: last}
        int_pairs_decided: *stored
        int_pairs_to_review: *stored
      mastering:
        int_ids_minted: *stored
        int_records_assigned: *stored
        int_survivors_chosen: &stored_by_master
          +materialized: stored
          +meta: {key: master_lead_id, stale_keys: int_masters_changed}
        int_values_survived: *view
        int_quality_counted: *stored
      consent:
        int_record_addresses: *view
        int_addresses_withdrawn: *stored
        int_addresses_consented: *stored_by_master
    curated:
      +contract: {enforced: true}
      +materialized: view
      cur_leads_master:
        +materialized: stored
        +meta: {key: master_lead_id, stale_keys: int_masters_changed, sliced_as: int_members_ranked, slice_records: 1500000}
      cur_leads_touchpoints: *stored_by_master
      cur_leads_daily: *stored_by_master
      cur_leads_id_changes: &appended
        +materialized: stored
        +meta: {mode: append}
    quality:
      +contract: {enforced: true}
      +materialized: view
      dq_issues_log: *stored_by_master
      dq_files: *stored
      dq_metrics: *appended
      dq_alerts: *stored
      dq_rule_runs: *appended
    lists:
      +materialized: view
      int_masters_stamped: *stored_by_master
      int_withdrawals_standing: *stored
    publish:
      +materialized: view
