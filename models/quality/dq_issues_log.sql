with

records as (
    select
        masters.master_lead_id,
        assigned.record_key,
        leads.lead_id,
        leads.lead_id_is_personal,
        leads.source_system,
        leads.record_id,
        concat_ws(',', nullif(leads.issue_codes, ''), nullif(assigned.match_codes, '')) as issue_codes
    from {{ changed_versions() }} as leads
    inner join {{ ref('int_records_assigned') }} as assigned on leads.record_id = assigned.record_id
    inner join {{ ref('int_masters_changed') }} as masters on assigned.master_key = masters.master_key
    where (leads.issue_codes != '' or assigned.match_codes != '') and not assigned.is_filtered
),

issues as (
    select
        * exclude (issue_codes),
        unnest(if(',' in issue_codes, list_distinct(string_split(issue_codes, ',')), [issue_codes])) as issue_code
    from records
)

select
    issues.lead_id,
    issues.lead_id_is_personal,
    issues.source_system,
    raw.source_file,
    raw.source_row,
    issues.record_key,
    issues.master_lead_id,
    issues.issue_code,
    catalogue.field,
    catalogue.reason,
    catalogue.remedy,
    raw.batch_id
from {{ ref('stg_leads_raw') }} as raw
inner join issues on raw.record_id = issues.record_id
left join {{ ref('issue_catalogue') }} as catalogue on issues.issue_code = catalogue.issue_code
