models:
  - name: int_names_screened
    description: One row per pending record, with its name cells less placeholders, its company and its naming custom.

unit_tests:
  - name: a_placeholder_is_no_name_but_null_is_a_surname
    model: int_names_screened
    given:
      - input: ref('int_leads_pending')
        rows:
          - {record_id: 1, name: WIRELESS CALLER}
          - {record_id: 2, given_name: CHRIS, family_name: "Null"}
          - {record_id: 3}
      - input: ref('int_phones_parsed')
        rows: [{record_id: 2, country_code_iso2: MX}]
      - input: ref('name_placeholders')
        rows:
          - {placeholder: wireless caller, is_also_a_name: "false"}
          - {placeholder: "null", is_also_a_name: "true"}
    expect:
      rows:
        - {record_id: 1, name: null, family_name: null, was_given: true, culture: null}
        - {record_id: 2, name: null, family_name: "Null", was_given: true, culture: es}
        - {record_id: 3, name: null, family_name: null, was_given: false, culture: null}
