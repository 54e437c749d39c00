-- Erased people's rows must have left int_leads_cleaned first.
-- depends_on: {{ ref('int_rows_suppressed') }}
with

leads as not materialized (
    select * from {{ ref('int_leads_cleaned') }}
),

-- Nearly every id comes once, so only the others are looked at.
repeated_ids as (
    select id_hash from leads
    qualify id_hash = lag(id_hash) over (order by id_hash)
),

-- A face is one way in which the person behind an id has appeared.
faces as (
    select
        source_system,
        lead_id,
        email_norm,
        phone_e164,
        name_key,
        name_kind = 'full' as is_named,
        min(record_id) as first_id,
        list(record_id) as record_ids,
        count(*) over (partition by source_system, lead_id) > 100 as is_no_real_id
    from leads
    where id_hash in (select repeated_ids.id_hash from repeated_ids)
    group by source_system, lead_id, email_norm, phone_e164, name_key, name_kind
),

pairs as (
    select
        face.first_id,
        named.first_id as named_id,
        coalesce(face.email_norm = named.email_norm or face.phone_e164 = named.phone_e164, false) as shares_contact,
        face.is_named,
        face.name_key as left_name_key,
        named.name_key as right_name_key
    from faces as face
    inner join faces as named on face.source_system = named.source_system and face.lead_id = named.lead_id
    where named.is_named and not face.is_no_real_id and not named.is_no_real_id
),

agreements as ({{ name_agreements('pairs') }}),

-- Only a full name anchors a person: a face without one would fit two people, and join them.
people as (
    select
        pairs.first_id,
        arg_min(pairs.named_id, (not(pairs.is_named or pairs.shares_contact), pairs.named_id)) as person_key
    from pairs
    inner join agreements
        on pairs.left_name_key is not distinct from agreements.left_name_key
        and pairs.right_name_key is not distinct from agreements.right_name_key
    where pairs.shares_contact or agreements.agreement not in ('conflict', 'partial')
    group by pairs.first_id
)

select
    unnest(faces.record_ids) as record_id,
    case when faces.is_no_real_id then faces.first_id else coalesce(people.person_key, 0) end as person_key
from faces
left join people on faces.first_id = people.first_id
