models:
  - name: int_likenesses_blocked
    description: >
      The blocks of int_records_blocked that only probabilistic matching uses: a name with a second field, an address
      or a birth date.
