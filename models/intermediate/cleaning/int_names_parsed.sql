with

-- A company's other rows tell whether it is a person in the wrong column, so they stay together.
screened as (
    select * from {{ ref('int_names_screened') }}
    where {{ in_this_part('coalesce(company, name, family_name)') }}
),

-- All these rows go to Python in one call, so each distinct word is read once.
batch as (
    select list(screened) as leads from screened
),

cleaned as (
    select unnest(read_names(batch.leads, settings.infer_gender, settings.company_list_path)) as lead
    from batch
    cross join {{ source('workspace', 'settings') }} as settings
)

select
    lead.* exclude (name_issue, move_code),
    coalesce(lead.name_issue || ',' || lead.move_code, lead.name_issue, lead.move_code) as issue_codes
from cleaned
