with

masters as not materialized (
    select * from {{ ref('pub_leads_master') }}
),

touchpoints as not materialized (
    select * from {{ ref('pub_leads_touchpoints') }}
),

-- Whatever came from a cell. The user's own names for sources, files and tags are published as they are.
texts as (
    {% for column in ['utm_source_std', 'utm_campaign_std', 'utm_medium_std', 'page_host'] %}
        select {{ column }} as published_text from masters
        union all
        select {{ column }} from touchpoints
        union all
    {% endfor %}
    select email_domain from masters
    union all
    select lead_id from touchpoints
    union all
    select lead_id from {{ ref('pub_issues_log') }}
)

select 'text' as leak from texts
where contains(published_text, '@') or contains(published_text, '+')
union all
select 'mask' from masters
where substr(pii_mask_email, 2, 1) != '@' or length(ltrim(pii_mask_phone, '*')) > 4
union all
select column_name from information_schema.columns
where
    starts_with(table_name, 'pub_')
    and regexp_matches(
        column_name,
        '_raw$|(^|_)name($|_)|^(email_(contact|norm|canon|sugg)|phone_e164|other_|page_url|agent_|job_|custom_)'
        || '|^(address|city|postal_code|birth_date)$|^address_|^(city|street)_suggestion$'
    )
