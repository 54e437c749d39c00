models:
  - name: int_records_blocked
    description: >
      One row per row of int_match_inputs and block that it is in. `kind` is a bit of the block_kind macro, or 0 for filler.
