models:
  - name: int_notes_sanitized
    description: One row per pending record that has a note, with the note free of emails and phones.
    columns:
      - {name: record_id, description: The source row.}
      - {name: agent_notes_sanitized, description: "The note with `[EMAIL]` and `[PHONE]` in place of contacts."}

unit_tests:
  - name: contacts_are_hidden_even_against_chinese_text_or_spelt_out
    model: int_notes_sanitized
    given:
      - input: ref('int_leads_pending')
        rows:
          - {record_id: 1, agent_notes: 客户手机13955500128请周五回电}
          - {record_id: 2, agent_notes: Try +44 20 7946 0321 or marcus+webinar@example.com today}
          - {record_id: 3, agent_notes: "ana [at] example [dot] com"}
    expect:
      rows:
        - {record_id: 1, agent_notes_sanitized: "客户手机[PHONE]请周五回电"}
        - {record_id: 2, agent_notes_sanitized: "Try [PHONE] or [EMAIL] today"}
        - {record_id: 3, agent_notes_sanitized: "[EMAIL]"}

  - name: dates_quantities_and_references_stay
    model: int_notes_sanitized
    given:
      - input: ref('int_leads_pending')
        rows:
          - {record_id: 1, agent_notes: "Call back 2025-03-04 15:30 about 12 seats"}
          - {record_id: 2, agent_notes: "order 1234567890, 125000000 units"}
          - {record_id: 3, agent_notes: null}
    expect:
      rows:
        - {record_id: 1, agent_notes_sanitized: "Call back 2025-03-04 15:30 about 12 seats"}
        - {record_id: 2, agent_notes_sanitized: "order 1234567890, 125000000 units"}
