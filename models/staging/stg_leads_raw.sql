with

files as (
    select * replace (to_json(tags) as tags) from {{ ref('stg_files_read') }}
),

stored as (
    select
        *,
        list_value(unpack(columns(* exclude (
            record_id, file_id, sheet_id, source_row, custom_fields, set_aside, content_id, tidied_cells
        )))) as cells
    from {{ source('inbox', 'rows') }}
),

leads as (
    select
        stored.record_id,
        stored.file_id,
        stored.sheet_id,
        files.source_system,
        files.source_file,
        stored.source_row,
        files.ingestion_ts,
        files.batch_id,
        files.tags,
        -- Each cell is stored once, so the row under its own headers is put together only when it is asked for.
        json_merge_patch(
            coalesce(stored.custom_fields, '{}'),
            coalesce(stored.set_aside, '{}'),
            to_json(map_from_entries(list_distinct(list_filter(
                list_zip(sheets.field_headers, stored.cells), lambda cell: cell[1] is not null
            ))))
        ) as original_row,
        stored.* exclude (record_id, file_id, sheet_id, source_row, cells)
    from stored
    inner join files on stored.file_id = files.file_id
    inner join {{ source('inbox', 'sheets') }} as sheets on stored.sheet_id = sheets.sheet_id
)

select * from leads
