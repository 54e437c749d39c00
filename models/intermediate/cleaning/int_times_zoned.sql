with

times as materialized (
    select
        times.*,
        {
            'suffix': times.zone_text,
            'source': leads.source_timezone,
            'session': leads.timezone,
            'url': regexp_extract(leads.page_url, '(?i)[?&#](?:tz|time_?zone)=([^&#]+)', 1),
            'locale': regexp_extract(
                leads.page_url,
                '(?i)(?:/|[?&](?:locale|lang|language|hl)=)([a-z]{2}[-_](?:han[st][-_])?[a-z]{2})(?:[/?&#.]|$)',
                1
            ),
            'country': phones.country_code_iso2,
            'phone': phones.phone_timezone,
            'workspace': leads.workspace_timezone
        } as clue
    from {{ ref('int_leads_pending') }} as leads
    inner join {{ ref('int_times_dated') }} as times using (record_id)
    inner join {{ ref('int_phones_parsed') }} as phones using (record_id)
    where times.field != 'birth_date' and times.local_ts is not null
),

candidates as materialized (
    select
        clue,
        read_time_suffix(clue.suffix, clue.country) as suffix_zone,
        read_zone(clue.source, clue.country) as source_zone,
        read_zone(clue.session, clue.country) as session_zone,
        read_zone(clue.url, clue.country) as url_zone,
        country_zone(locale_country(clue.locale), clue.phone) as by_locale,
        country_zone(clue.country, clue.phone) as by_country,
        coalesce(read_zone(clue.workspace, null), 'UTC') as workspace_zone
    from (select distinct clue from times) as clues
),

chosen as materialized (
    select
        clue,
        session_zone,
        case
            when clue.suffix is not null then { 'zone': suffix_zone, 'source': 'offset', 'slack': 0 }
            when source_zone is not null then { 'zone': source_zone, 'source': 'source', 'slack': 0 }
            when session_zone is not null then { 'zone': session_zone, 'source': 'session', 'slack': 0 }
            when url_zone is not null then { 'zone': url_zone, 'source': 'url', 'slack': 0 }
            when by_locale.zone is not null
                then {
                        'zone': by_locale.zone,
                        'source': if(by_locale.is_from_phone, 'phone', 'url'),
                        -- A site's en-US pages are read all over the world.
                        'slack': case
                            when by_locale.slack_minutes > 0 and not zone_fits_country(by_locale.zone, clue.country)
                                then world_slack_minutes(by_locale.zone)
                            else by_locale.slack_minutes
                        end
                    }
            when by_country.zone is not null
                then {
                        'zone': by_country.zone,
                        'source': if(by_country.is_from_phone, 'phone', 'country'),
                        'slack': by_country.slack_minutes
                    }
            else { 'zone': workspace_zone, 'source': 'workspace', 'slack': world_slack_minutes(workspace_zone) }
        end as choice,
        (clue.suffix is not null and suffix_zone is null)
        or (clue.suffix is null and source_zone is null and clue.session is not null and session_zone is null)
            as has_unknown_zone
    from candidates
),

checked as materialized (
    select
        *,
        choice.slack = 0 and not zone_fits_country(choice.zone, clue.country) as is_foreign_zone
    from chosen
)

select
    record_id,
    field,
    local_ts,
    is_date_only,
    choice.zone,
    choice.source as timezone_source,
    choice.slack as zone_slack_minutes,
    case when field = 'event_ts' and choice.source = 'offset' and choice.zone != 'UTC' then session_zone end
        as zone_to_agree_with,
    has_unknown_zone,
    is_foreign_zone
from times
inner join checked using (clue)
