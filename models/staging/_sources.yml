sources:
  - name: inbox
    description: What has been read from the inbox, in this run and all earlier ones. stg_files_read adds to it.
    tables:
      - name: rows
        description: >
          One row per source row. Each cell is held as it was read, in the column of the field it maps to.
          tidied_cells has the NFKC form of those that differ from it.
      - name: sheets
        description: One row per table found in a file, with the mapping of its columns and its source's settings.

  - name: workspace
    description: The workspace's own state, as the run found it.
    tables:
      - name: settings
        description: One row, from leadwash.yml.
      - name: run
        description: One row, for the run in progress.
      - name: alert_limits
        description: One row per source and metric with a threshold. The source NULL stands for all the others.
      - name: corrections
        description: One row per way in which a decision on a value reaches source rows. It lasts for one run.
      - name: erasures
        description: One row per erased person, with the rows to remove and the keyed hashes that keep them out.
      - name: pair_decisions
        description: One row per decision to merge or split that has not been undone.

  - name: previous
    description: What the last finished run left in the models of these names. Empty before the first run.
    tables:
      - name: dq_alerts
        description: The alerts so far, open and closed.
      - name: int_ids_minted
        description: The master ids minted so far.
      - name: int_records_assigned
        description: Each record's master and state.
      - name: int_addresses_withdrawn
        description: The withdrawals in force on each address.
      - name: int_rows_suppressed
        description: The rows of erased people that have been met so far.
      - name: int_leads_cleaned
        description: The cleaned rows. Empty when matching starts anew, as are the next two.
      - name: int_pairs_decided
        description: The verdict on each pair.
      - name: int_merges_explained
        description: The clusters.
      - name: int_values_shared
        description: The addresses that several people use.
      - name: int_withdrawals_standing
        description: The withdrawals that no later yes had lifted.
