models:
  - name: int_names_parsed
    description: One row per pending record, with its name in parts and the forms in which matching compares it.
    columns:
      - name: record_id
        description: The source row.
      - name: name_norm
        description: The name with its case untouched, or the name columns joined. NULL for a placeholder.
      - name: name_ascii
        description: name_norm without Latin diacritics. Other scripts are unchanged.
      - name: name_title
        description: Dr., Sra., 先生 and the like.
      - name: given_name
        description: The given name, whole when it is a Spanish or Chinese compound.
      - name: middle_name
        description: Further forenames and initials.
      - name: family_name
        description: The surname or surnames, with their particles.
      - name: display_name
        description: The name in its culture's order and in proper case, without a title unless it has no given name.
      - name: company_name
        description: The company as given.
      - name: name_suggestion
        description: "{{ doc('name_suggestion') }}"
      - name: married_name
        description: "{{ doc('married_name') }}"
      - name: gender
        description: "{{ doc('gender') }}"
      - name: company_base_name
        description: "{{ doc('company_base_name') }}"
      - name: company_legal_form
        description: "{{ doc('company_legal_form') }}"
      - name: company_legal_form_long
        description: "{{ doc('company_legal_form_long') }}"
      - name: company_suggestion
        description: "{{ doc('company_suggestion') }}"
      - name: name_kind
        description: full, initial, family_only (Mr Smith), single (one word or a handle) or none.
      - name: name_key
        description: Equal for the same name in any case, accents, order or character set. NULL for kind none.
      - name: name_block_key
        description: How the given name and main surname sound, for blocking. NULL unless the kind is full or initial.
      - name: company_key
        description: The company without legal form, case, accents, spaces or punctuation.
      - name: issue_codes
        description: The NAME_ and COMPANY_ codes of the catalogue; NULL when there is no issue.

unit_tests:
  - name: a_name_is_split_in_the_order_of_its_culture
    model: int_names_parsed
    given:
      - input: ref('int_names_screened')
        rows:
          - {record_id: 1, name: 欧阳晓岚}
          - {record_id: 2, name: JOSÉ LUIS GARCÍA LÓPEZ}
          - {record_id: 3, name: Farkas Ambrus János, culture: hu}
          - {record_id: 4, given_name: 伟, family_name: 王}
      - input: source('workspace', 'settings')
        rows: [{infer_gender: false}]
    expect:
      rows:
        - {record_id: 1, name_ascii: 欧阳晓岚, given_name: 晓岚, family_name: 欧阳, issue_codes: null}
        - record_id: 2
          name_ascii: JOSE LUIS GARCIA LOPEZ
          given_name: José Luis
          family_name: García López
          issue_codes: null
        - record_id: 3
          name_ascii: Farkas Ambrus Janos
          given_name: Ambrus
          family_name: Farkas
          issue_codes: NAME_AMBIGUOUS
        - {record_id: 4, name_ascii: 王伟, given_name: 伟, family_name: 王, issue_codes: null}

  - name: a_cell_that_holds_no_name_is_flagged_and_an_empty_one_is_not
    model: int_names_parsed
    given:
      - input: ref('int_names_screened')
        rows:
          - {record_id: 1, was_given: true}
          - {record_id: 2, name: ana@example.com, was_given: true}
          - {record_id: 3, given_name: CHRIS, family_name: "Null", was_given: true}
          - {record_id: 4, was_given: false}
      - input: source('workspace', 'settings')
        rows: [{infer_gender: false}]
    expect:
      rows:
        - {record_id: 1, name_norm: null, name_kind: none, issue_codes: NAME_PLACEHOLDER}
        - {record_id: 2, name_norm: null, name_kind: none, issue_codes: NAME_PLACEHOLDER}
        - {record_id: 3, name_norm: CHRIS Null, name_kind: full, issue_codes: null}
        - {record_id: 4, name_norm: null, name_kind: none, issue_codes: null}

  - name: a_value_in_the_wrong_column_moves_only_when_it_is_clear
    model: int_names_parsed
    given:
      - input: ref('int_names_screened')
        rows:
          - {record_id: 1, name: Mito Europe Kft., company: Kovács Péter}
          - {record_id: 2, name: Acme Inc.}
          - {record_id: 3, name: Calvary Church}
      - input: source('workspace', 'settings')
        rows: [{infer_gender: false}]
    expect:
      rows:
        - {record_id: 1, name_norm: Kovács Péter, company_name: Mito Europe Kft., issue_codes: NAME_COMPANY_SWAPPED}
        - {record_id: 2, name_norm: null, company_name: Acme Inc., issue_codes: NAME_MOVED_TO_COMPANY}
        - {record_id: 3, name_norm: Calvary Church, company_name: null, issue_codes: NAME_MAY_BE_COMPANY}
