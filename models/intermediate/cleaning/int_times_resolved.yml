models:
  - name: int_times_resolved
    description: The rows of int_leads_pending, with their times in UTC and how sure they are.
    columns:
      - {name: record_id, description: The source row.}
      - {name: event_ts_utc, description: When it happened. A bare date is its local midnight.}
      - {name: consent_ts_utc, description: The stated time of consent.}
      - {name: opt_out_ts_utc, description: The stated time of an opt-out.}
      - {name: modified_ts_utc, description: When the source changed the row.}
      - {name: log_ts_utc, description: When the source logged the row.}
      - {name: birth_date, description: "The date as written, in no zone."}
      - {name: event_timezone, description: "The zone of the event time: an IANA name, `UTC` or `UTC+08:00`."}
      - name: timezone_source
        description: "`offset`, `source`, `session`, `url`, `country`, `phone` or `workspace`; null with no event time."
      - {name: has_opt_out_ts, description: "An opt-out time was given, even one that could not be read."}
      - {name: time_issue_codes, description: "The issue codes of its times, joined by commas."}
      - name: event_slack_minutes
        description: >
          How far the true instant may lie from the one given: 0 when sure, and more for a low-confidence zone,
          a repeated hour or a bare date.
      - {name: consent_slack_minutes, description: The same for the consent time.}
      - {name: opt_out_slack_minutes, description: The same for the opt-out time.}

unit_tests:
  - name: an_offset_is_kept_and_a_time_that_is_missing_or_unreadable_is_flagged
    model: int_times_resolved
    given:
      - input: ref('int_leads_pending')
        rows:
          - {record_id: 1, event_ts: "2025-03-04T10:15:00-06:00"}
          - {record_id: 2, event_ts: "1970-01-01T00:00:00Z"}
          - {record_id: 3}
      - input: ref('int_times_gathered')
        rows:
          - {record_id: 2, has_event: true, issue_codes: TIME_UNPARSABLE}
    expect:
      format: csv
      rows: |
        record_id,event_ts_utc,event_timezone,timezone_source,event_slack_minutes,time_issue_codes
        1,2025-03-04 16:15:00,UTC-06:00,offset,0,
        2,,,,,TIME_UNPARSABLE
        3,,,,,TIME_MISSING
