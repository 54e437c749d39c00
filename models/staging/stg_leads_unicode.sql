{%- set bookkeeping = 'record_id, file_id, sheet_id, source_system, source_file, source_row, ingestion_ts, batch_id' -%}
{%- set left_as_is = bookkeeping ~ ', tags, lead_id, content_key, custom_fields' -%}

with

tidied as (
    select
        {{ left_as_is }},
        {{ tidy('columns(* exclude (' ~ left_as_is ~ ', tidied_cells))') }}
    from {{ ref('stg_leads_aligned') }}
)

select * from tidied
