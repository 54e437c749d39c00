with

states as not materialized (
    select * from {{ ref('int_states_dated') }}
),

revised as (
    select * from states
    where is_counted and version_count > 1
),

-- A version holds until the first day on which a later one does.
replacements as (
    select earlier.record_key, earlier.version_number, min(later.effective_date) as replaced_date
    from revised as earlier
    inner join
        revised as later
        on earlier.record_key = later.record_key and earlier.version_number < later.version_number
    group by all
),

days as (
    select master_key, effective_date as business_date from states
    where is_counted
    union
    select master_key, withdrawn_date from states
    where withdrawn_date is not null
),

-- A withdrawal never lapses, and counts even when its record is held or replaced.
seen as (
    select
        days.business_date,
        states.*,
        states.is_counted
        and states.effective_date <= days.business_date
        and coalesce(replacements.replaced_date > days.business_date, true) as is_in_force
    from states
    left join
        replacements
        on states.record_key = replacements.record_key and states.version_number = replacements.version_number
    inner join days on states.master_key = days.master_key
    where least(states.effective_date, states.withdrawn_date) <= days.business_date
),

daily as (
    select
        master_key,
        business_date,
        {{ surviving_status('if(is_in_force, lead_status_std, null)', 'status_order') }} as lead_status_std,
        max(if(is_in_force, granted_ts, null)) as granted_ts,
        max(if(withdrawn_date <= business_date, withdrawn_ts, null)) as withdrawn_ts,
        arg_max(source_channel_std, if(is_in_force, status_order, null)) as source_channel_std,
        count(nullif(is_in_force, false)) as record_count
    from seen
    group by master_key, business_date
)

select
    masters.master_lead_id,
    daily.business_date,
    daily.lead_status_std,
    {{ latest_choice('daily.granted_ts', 'daily.withdrawn_ts') }} as consent_state,
    daily.source_channel_std,
    daily.record_count
from daily
inner join {{ ref('int_masters_changed') }} as masters on daily.master_key = masters.master_key
where daily.record_count > 0
