{#- How two `NameParts` agree: same, variant, weak, unknown, partial or conflict. Symmetric, and pure SQL.

    Words are compared as sets, since either name may be in either order. Each word ends in a mark whose bits
    say what it is known as: 1 a given name, 2 a surname, 4 pinyin, 8 a Spanish surname. -#}
{% macro name_agreement(left_parts, right_parts) -%}
{%- set l = '(' ~ left_parts ~ ')' -%}
{%- set r = '(' ~ right_parts ~ ')' -%}
case
    when {{ l }}.kind is null or {{ r }}.kind is null then 'unknown'
    when {{ l }}.qualifier != {{ r }}.qualifier and {{ l }}.qualifier != '' and {{ r }}.qualifier != ''
        and {{ l }}.kind = {{ r }}.kind and {{ l }}.letters = {{ r }}.letters then 'partial'
    when {{ l }}.han != '' and {{ r }}.han != '' then {{ han_name_agreement(l, r) }}
    when {{ l }}.words = {{ r }}.words and {{ l }}.han = {{ r }}.han
        then if({{ l }}.kind = 'full' and {{ r }}.kind = 'full' and {{ l }}.qualifier = {{ r }}.qualifier, 'same', 'weak')
    else {{ worded_name_agreement(l, r) }}
end
{%- endmacro %}

{#- Characters are exact: two names that only sound alike are two names. -#}
{% macro han_name_agreement(l, r) -%}
case
    when {{ l }}.han = {{ r }}.han then if({{ l }}.kind = 'full' and {{ r }}.kind = 'full', 'same', 'weak')
    when replace({{ l }}.han, ' ', '') = replace({{ r }}.han, ' ', '')
        or {{ l }}.han = split_part({{ r }}.han, ' ', 2) || ' ' || split_part({{ r }}.han, ' ', 1)
        then if({{ l }}.kind = 'full' and {{ r }}.kind = 'full', 'variant', 'weak')
    when split_part({{ l }}.han, ' ', 1) = split_part({{ r }}.han, ' ', 1)
        then if({{ l }}.kind = 'full' and {{ r }}.kind = 'full', 'partial', 'weak')
    -- A given name on its own.
    when replace({{ l }}.han, ' ', '') = split_part({{ r }}.han, ' ', 2)
        or replace({{ r }}.han, ' ', '') = split_part({{ l }}.han, ' ', 2) then 'weak'
    when 'single' in ({{ l }}.kind, {{ r }}.kind) then 'unknown'
    else 'conflict'
end
{%- endmacro %}

{#- A one-element list gives the scores a name, so that they are worked out once. -#}
{% macro worded_name_agreement(l, r) -%}
list_transform(
    [{
        'l': {{ name_word_scores(l, r) }},
        'r': {{ name_word_scores(r, l) }},
        'whole': {{ l }}.kind = 'full' and {{ r }}.kind = 'full' and {{ l }}.qualifier = {{ r }}.qualifier
    }],
    lambda fit: case
        when {{ l }}.kind = 'full' and {{ r }}.kind = 'full' and {{ l }}.qualifier != {{ r }}.qualifier
            and {{ l }}.qualifier != '' and {{ r }}.qualifier != ''
            then if(list_max(fit.l) > 1, 'partial', 'conflict')
        -- The same letters, spaced differently: Xiao Ming and Xiaoming.
        when strlen({{ l }}.letters) = strlen({{ r }}.letters) and contains(repeat({{ l }}.letters, 2), {{ r }}.letters)
            and (len(fit.l) != len(fit.r) or strlen({{ l }}.letters) > 8 or list_min(fit.l) = 3)
            then if(fit.whole, 'variant', 'weak')
        when list_contains(fit.l, 0) and list_contains(fit.r, 0)
            then case
                when {{ l }}.kind = 'single' or {{ r }}.kind = 'single' then 'unknown'
                when 'family_only' in ({{ l }}.kind, {{ r }}.kind) and list_max(fit.l) > 1 then 'weak'
                when {{ name_lacks_only_surname(l, 'fit.l', 'fit.r') }}
                    or {{ name_lacks_only_surname(r, 'fit.r', 'fit.l') }} then 'weak'
                when list_max(fit.l) > 1 then 'partial'
                else 'conflict'
            end
        when not fit.whole or list_min(fit.l || fit.r) = 3 then 'weak'
        when {{ name_is_covered(l, 'fit.l', 'fit.r') }} and {{ name_is_covered(r, 'fit.r', 'fit.l') }} then 'variant'
        else 'weak'
    end
)[1]
{%- endmacro %}

{#- Whether a name has lost only what people leave out: a middle name, or the last of two surnames. Spanish
    brothers are José and José Luis, and cousins García López and López, so those names may lose only their end. -#}
{% macro name_is_covered(parts, scores, other_scores) -%}
(
    {{ scores }}[1] > 1 and len(list_filter({{ scores }}, lambda score: score > 1)) > 1
    and ({{ scores }}[-1] != 1 or len({{ scores }}) > 2)
    and not (
        list_contains({{ scores }}[2:-2], 0)
        and (len({{ scores }}) > 3 or regexp_matches({{ parts }}.words, '[8-?]( |$)'))
        and not regexp_matches({{ parts }}.words, ' .. ')
    )
    -- Two forenames and no surname: Mary Ann.
    and not (list_contains({{ other_scores }}, 0) and regexp_matches({{ parts }}.words, '^\S+[15] \S+[15]$'))
)
{%- endmacro %}

{#- One name has the second forename and the other the second surname: José Luis Pérez, J. Pérez Peña. -#}
{% macro name_lacks_only_surname(parts, scores, other_scores) -%}
(
    len({{ scores }}) = 3 and {{ scores }}[1] > 0 and {{ scores }}[2] = 0 and {{ scores }}[3] > 1
    and len({{ other_scores }}) = 3 and {{ other_scores }}[1] > 0 and {{ other_scores }}[2] > 1
    and ascii(right(split_part({{ parts }}.words, ' ', 2), 1)) & 1 = 1
)
{%- endmacro %}

{#- For each word of `own`: 3 the other name has it, 2 a variant of it, 1 something compatible, 0 nothing. -#}
{% macro name_word_scores(own, other) -%}
list_transform(
    string_split({{ own }}.words, ' '),
    lambda own_word: case
        when contains(' ' || {{ other }}.words || ' ', ' ' || own_word || ' ') then 3
        else list_max(list_transform(
            string_split({{ other }}.words, ' '),
            lambda other_word: case
                when contains(' ' || {{ own }}.words || ' ', ' ' || other_word || ' ') then 0
                else {{ name_word_score(own, other) }}
            end
        ))
    end
)
{%- endmacro %}

{% macro name_word_score(own, other) -%}
{%- set a = 'left(own_word, -1)' -%}
{%- set b = 'left(other_word, -1)' -%}
{%- set mark_a = 'ascii(right(own_word, 1))' -%}
{%- set mark_b = 'ascii(right(other_word, 1))' -%}
{%- set both = '(' ~ mark_a ~ ' & ' ~ mark_b ~ ')' -%}
case
    when strlen(own_word) = 2 or strlen(other_word) = 2
        then (
            ascii(own_word) = ascii(other_word)
            or (strlen(other_word) = 2 and contains({{ own }}.aliases, ' ' || {{ a }} || '>' || {{ b }}))
            or (strlen(own_word) = 2 and contains({{ other }}.aliases, ' ' || {{ b }} || '>' || {{ a }}))
        )::integer
    {%- for link, score in [('>', 2), ('~', 1)] %}
    when ({{ own }}.aliases != '' and contains({{ own }}.aliases, ' ' || {{ a }} || '{{ link }}' || {{ b }} || ' '))
        or ({{ other }}.aliases != '' and contains({{ other }}.aliases, ' ' || {{ b }} || '{{ link }}' || {{ a }} || ' '))
        then {{ score }}
    {%- endfor %}
    when abs(strlen(own_word) - strlen(other_word)) > 2 then 0
    -- One letter is all that parts Wei from Lei.
    when {{ both }} & 4 = 4 and {{ own }}.is_pinyin and {{ other }}.is_pinyin then 0
    -- levenshtein() is far quicker, and counts a swap as two edits.
    when if(levenshtein({{ a }}, {{ b }}) > 2, true, damerau_levenshtein({{ a }}, {{ b }}) > 1)
        then if(
            {{ both }} & 3 = 0
            and least(strlen(own_word), strlen(other_word)) > if(ascii(own_word) = ascii(other_word), 5, 6),
            damerau_levenshtein({{ a }}, {{ b }}) = 2,
            false
        )::integer
    -- Two real given names are never a typo (Mario, Maria; Juan, Joan), but may be one name's spellings (Tomas, Thomas).
    when {{ both }} & 1 = 1
        then (
            translate({{ a }}, 'ykz', 'ics') = translate({{ b }}, 'ykz', 'ics')
            or (
                ascii(own_word) = ascii(other_word) and right(rtrim({{ a }}, 'h'), 1) = right(rtrim({{ b }}, 'h'), 1)
                and (
                    strlen(own_word) != strlen(other_word) or levenshtein({{ a }}, {{ b }}) = 2
                    or (strlen(own_word) > 5 and translate({{ a }}, 'ei', 'aa') = translate({{ b }}, 'ei', 'aa'))
                )
            )
        )::integer
    -- A man's and a woman's form of a name that the lists lack.
    when regexp_replace({{ a }}, '[ao]$', '') = regexp_replace({{ b }}, '[ao]$', '')
        and ({{ mark_a }} | {{ mark_b }}) & 2 = 0 then 0
    when greatest(strlen(own_word), strlen(other_word)) < 5
        then ({{ both }} & 2 = 0 and strlen(own_word) + strlen(other_word) > 6)::integer
    when {{ both }} & 2 = 2 then 1
    else 2
end
{%- endmacro %}
