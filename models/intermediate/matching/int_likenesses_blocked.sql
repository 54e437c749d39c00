-- Comparing the names of disputed contacts leaves a core idle, so this waits to run beside it.
{{ waits_for('int_contacts_disputed') }}
with

inputs as not materialized (
    select * from {{ ref('int_match_inputs') }}
    where (select match_strategy from {{ source('workspace', 'settings') }}) = 'probabilistic'
),

-- A common name needs more beside it than a country, or a mailbox at an unrelated domain.
common_names as materialized (
    select hash(name_block_key) as name_hash
    from inputs
    where change >= 0
    group by name_hash
    having {{ is_common_name('count(*)') }}
),

-- A birth date or a custom column can vouch for a garbled name, so there one word of the name is enough.
words_with_details as (
    select record_key, change, word, unnest([birth_date, postal_key] || custom_values) as detail
    from (
        select *, unnest(string_split(split_part(name_key, '|', 1), ' ')) as word
        from inputs
        where birth_date is not null or len(custom_values) > 0
    )
),

custom_cells as (
    select *, generate_subscripts(custom_values, 1) as place, unnest(custom_values) as value from inputs
),

unreachable as (
    select hash(name_block_key, country_code_iso2) as name_and_country
    from inputs
    where change >= 0 and name_block_key is not null and email_norm is null and phone_e164 is null
)
{% set is_common = 'hash(name_block_key) in (select name_hash from common_names)' %}
-- One slip of the finger leaves the start or the end of a mailbox or a number whole, so each end has a block.
{% for kind, columns, piece, condition in [
    ('near_email', ['name_block_key', 'mailbox'], 'left(mail_domain, 2 * (' ~ is_common ~ ')::integer)', 'true'),
    ('near_email', ['name_block_key', 'mail_domain'], 'left(mailbox, 3)', 'mailbox is not null'),
    ('near_email', ['name_block_key'], 'right(mailbox, 3), mail_domain', 'mailbox is not null'),
    ('near_email', ['name_block_key', 'mail_domain'], none, 'length(mailbox) < 7'),
    ('near_phone', ['name_block_key'], 'right(phone_tail, 4)', 'phone_tail is not null'),
    ('near_phone', ['name_block_key'], 'phone_tail[-8:-5]', 'phone_tail is not null'),
    ('near_phone', ['name_block_key'], 'phone_tail[-7:-4]', 'phone_tail is not null and phone_e164 is null'),
    ('details', ['name_block_key', 'company_key'], none, 'true'),
    ('details', ['name_block_key', 'postal_key'], none, 'true'),
    ('details', ['name_block_key', 'birth_date'], none, 'true'),
    ('address', ['address_key'], none, 'true'),
    ('details', ['birth_date', 'postal_key'], none, 'true'),
    ('details', ['birth_date', 'city_key'], none, 'true'),
    ('details', ['birth_date', 'mailbox'], none, 'true'),
] %}
    select
        record_key,
        change,
        hash('{{ kind }}', {{ (columns + [piece]) | select | join(', ') }}) as block_key,
        {{ block_kind(kind) }} as kind
    from inputs
    where {{ columns | join(' is not null and ') }} is not null and {{ condition }}
    union all
{% endfor %}
-- A typo or a second surname can change how a spelt name sounds. Colleagues are few enough to meet by any word.
select
    record_key,
    change,
    hash('near_name', company_key, unnest(string_split(name_key, ' '))),
    {{ block_kind('near_name') }}
from inputs
where has_full_name and company_key is not null and strlen(name_key) = length(name_key)
union all
select record_key, change, hash(word, detail), {{ block_kind('details') }}
from words_with_details
where detail is not null and length(word) > 1
union all
select record_key, change, unnest([hash(place, value), hash(name_block_key, place, value)]), {{ block_kind('details') }}
from custom_cells
where value is not null
union all
select record_key, change, hash('name', name_block_key, country_code_iso2), {{ block_kind('name') }}
from inputs
where
    (birth_date is not null or len(custom_values) > 0 or not {{ is_common }})
    and hash(name_block_key, country_code_iso2) in (select name_and_country from unreachable)
