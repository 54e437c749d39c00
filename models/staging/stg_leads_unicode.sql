with

tidied as (
    select
        record_id,
        file_id,
        sheet_id,
        source_system,
        source_file,
        source_row,
        ingestion_ts,
        batch_id,
        tags,
        lead_id,
        content_key,
        custom_fields
    {%- for field in input_fields() if field != 'lead_id' %},
        {{ tidy(field) }} as {{ field }}
    {%- endfor %}
    from {{ ref('stg_leads_aligned') }}
)

select * from tidied
