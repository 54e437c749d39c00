models:
  - name: int_times_gathered
    description: One row per record with a time that needed a layout or a zone, with those times side by side.

unit_tests:
  - name: each_time_goes_to_its_field_and_one_that_is_unreadable_is_flagged
    model: int_times_gathered
    given:
      - input: ref('int_times_dated')
        rows:
          - {record_id: 1, field: event_ts, issue_code: TIME_UNPARSABLE}
          - {record_id: 1, field: consent_ts}
      - input: ref('int_times_placed')
        rows:
          - {record_id: 1, field: consent_ts, ts_utc: "2025-03-04 16:15:00"}
    expect:
      rows:
        - {has_event: true, event_ts_utc: null, consent_ts_utc: "2025-03-04 16:15:00", issue_codes: TIME_UNPARSABLE}
