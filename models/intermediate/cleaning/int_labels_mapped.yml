models:
  - name: int_labels_mapped
    description: The rows of int_consents_read, with their standard channel and status, and test leads marked.
    columns:
      - name: record_id
        description: The source record.
      - name: source_channel_std
        description: >
          One of ads, web_form, call_center, email, social, affiliate and unknown. A record with no channel takes its
          source's default.
      - name: lead_status_std
        description: One of new, qualified, won, lost and disqualified; null when absent, unmapped or ambiguous.
      - name: lead_status_source
        description: "`status_column` when the cell held one status, `status_priority` when priority chose among several."
      - name: label_issue_codes
        description: CHANNEL_UNMAPPED, STATUS_UNMAPPED, STATUS_CONFLICT, STATUS_AMBIGUOUS and TEST_RECORD, joined by commas.

unit_tests:
  - name: only_an_absent_channel_takes_the_default_of_its_source
    model: int_labels_mapped
    given:
      - input: ref('int_consents_read')
        rows:
          - {record_id: 1, source_channel: TELEFONO, source_default_channel: ads}
          - {record_id: 2, source_channel: N/A, source_default_channel: ads}
          - {record_id: 3, source_channel: pigeon, source_default_channel: ads}
          - {record_id: 4, source_channel: facebook / ads}
          - {record_id: 5}
      - input: ref('int_labels_understood')
        rows:
          - {field: channel, cell: TELEFONO, found: "[call_center]"}
          - {field: channel, cell: ads, found: "[ads]"}
          - {field: channel, cell: pigeon, found: null}
          - {field: channel, cell: facebook / ads, found: "[ads, social]"}
    expect:
      rows:
        - {record_id: 1, source_channel_std: call_center, label_issue_codes: null}
        - {record_id: 2, source_channel_std: ads, label_issue_codes: null}
        - {record_id: 3, source_channel_std: unknown, label_issue_codes: CHANNEL_UNMAPPED}
        - {record_id: 4, source_channel_std: ads, label_issue_codes: null}
        - {record_id: 5, source_channel_std: unknown, label_issue_codes: null}

  - name: priority_settles_several_statuses_unless_one_is_a_loss
    model: int_labels_mapped
    given:
      - input: ref('int_consents_read')
        rows:
          - {record_id: 1, lead_status: Closed - Won}
          - {record_id: 2, lead_status: New; Closed Won}
          - {record_id: 3, lead_status: qualified/lost}
          - {record_id: 4, lead_status: Lost}
          - {record_id: 5, lead_status: never qualified}
      - input: ref('int_labels_understood')
        rows:
          - {field: status, cell: Closed - Won, found: "[won]"}
          - {field: status, cell: New; Closed Won, found: "[new, won]"}
          - {field: status, cell: qualified/lost, found: "[lost, qualified]"}
          - {field: status, cell: Lost, found: "[lost]"}
          - {field: status, cell: never qualified, found: null}
    expect:
      rows:
        - {record_id: 1, lead_status_std: won, lead_status_source: status_column, label_issue_codes: null}
        - {record_id: 2, lead_status_std: won, lead_status_source: status_priority, label_issue_codes: STATUS_CONFLICT}
        - {record_id: 3, lead_status_std: null, lead_status_source: null, label_issue_codes: "STATUS_CONFLICT,STATUS_AMBIGUOUS"}
        - {record_id: 4, lead_status_std: lost, lead_status_source: status_column, label_issue_codes: null}
        - {record_id: 5, lead_status_std: null, lead_status_source: null, label_issue_codes: STATUS_UNMAPPED}

  - name: test_leads_are_held_and_people_with_unlucky_names_are_not
    model: int_labels_mapped
    given:
      - input: ref('int_consents_read')
        rows:
          - {record_id: 1, name: Ana Ruiz, is_test: "TRUE"}
          - {record_id: 2, name: "<test lead: dummy data for full_name>"}
          - {record_id: 3, given_name: Prueba, family_name: Prueba 2}
          - {record_id: 4, name: 测试用户1}
          - {record_id: 5, name: Ana Ruiz, agent_notes: "This is a test, please ignore."}
          - {record_id: 6, name: Ana Ruiz, lead_status: Spam}
          - {record_id: 7, name: Ana Ruiz, email: test@test.com, is_test: "false", agent_notes: Wants a test drive}
          - {record_id: 8, name: Testa}
          - {record_id: 9, name: Alexander Test}
          - {record_id: 10, name: Christopher Null}
      - input: ref('int_labels_understood')
        rows: [{field: status, cell: Spam, found: "[test]"}]
    expect:
      rows:
        - {record_id: 1, label_issue_codes: TEST_RECORD}
        - {record_id: 2, label_issue_codes: TEST_RECORD}
        - {record_id: 3, label_issue_codes: TEST_RECORD}
        - {record_id: 4, label_issue_codes: TEST_RECORD}
        - {record_id: 5, label_issue_codes: TEST_RECORD}
        - {record_id: 6, label_issue_codes: TEST_RECORD}
        - {record_id: 7, label_issue_codes: null}
        - {record_id: 8, label_issue_codes: null}
        - {record_id: 9, label_issue_codes: null}
        - {record_id: 10, label_issue_codes: null}
