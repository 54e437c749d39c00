with

leads as (
    select
        * exclude (set_aside, original_row),
        (hash(unpack(columns(* exclude (
            record_id, file_id, sheet_id, source_file, source_row, ingestion_ts, batch_id, tags,
            set_aside, original_row, tidied_cells
        )))) >> 1)::bigint as content_key
    from {{ ref('stg_leads_raw') }}
),

identified as (
    select * exclude (content_id) replace (coalesce({{ tidy('lead_id') }}, content_id) as lead_id)
    from leads
)

select * from identified
