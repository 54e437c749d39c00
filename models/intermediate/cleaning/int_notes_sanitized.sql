with

leads as (
    select
        record_id,
        agent_notes,
        regexp_matches(agent_notes, note_pattern('contact_sign')) as may_hold_contact
    from {{ ref('int_leads_pending') }}
    where agent_notes is not null
),

plain_contacts_hidden as (
    select
        *,
        case
            when may_hold_contact
                then regexp_replace(
                        regexp_replace(agent_notes, note_pattern('plain_email'), '[EMAIL]', 'g'),
                        note_pattern('plain_phone'), '[PHONE]', 'g'
                    )
        end as draft
    from leads
),

-- Python gets the original where the draft may be wrong (a round number may be an amount),
-- and the draft where it may be incomplete.
notes as materialized (
    select
        record_id,
        coalesce(draft, agent_notes) as plain_note,
        case
            when not may_hold_contact then null
            when regexp_matches(draft, note_pattern('doubt')) or contains(agent_notes, '000') then agent_notes
            when regexp_matches(draft, note_pattern('contact_sign')) then draft
        end as hard_note
    from plain_contacts_hidden
),

hard_notes as (
    select distinct hard_note from notes
    where hard_note is not null
),

sanitized as materialized (
    select
        hard_note,
        sanitize_note(hard_note) as sanitized_note
    from hard_notes
)

select
    notes.record_id,
    if(notes.hard_note is null, notes.plain_note, sanitized.sanitized_note) as agent_notes_sanitized
from notes
left join sanitized on notes.hard_note = sanitized.hard_note
