{#- How `left_word` fits `right_word`: 3 the same, 2 a variant, 1 compatible, 0 not at all. A word that both names have
    fits only itself.

    Each word ends in a mark whose bits say what it is known as: 1 a given name, 2 a surname, 4 pinyin, 8 a Spanish
    surname. -#}
{% macro name_word_score() -%}
{%- set a = 'left(left_word, -1)' -%}
{%- set b = 'left(right_word, -1)' -%}
{%- set mark_a = 'ascii(right(left_word, 1))' -%}
{%- set mark_b = 'ascii(right(right_word, 1))' -%}
{%- set both = '(' ~ mark_a ~ ' & ' ~ mark_b ~ ')' -%}
case
    when left_word = right_word then 3
    when left_word in right_list or right_word in left_list then 0
    when strlen(left_word) = 2 or strlen(right_word) = 2
        then (
            ascii(left_word) = ascii(right_word)
            or (strlen(right_word) = 2 and contains(left_aliases, ' ' || {{ a }} || '>' || {{ b }}))
            or (strlen(left_word) = 2 and contains(right_aliases, ' ' || {{ b }} || '>' || {{ a }}))
        )::integer
    {%- for link, score in [('>', 2), ('~', 1)] %}
    when (left_aliases != '' and contains(left_aliases, ' ' || {{ a }} || '{{ link }}' || {{ b }} || ' '))
        or (right_aliases != '' and contains(right_aliases, ' ' || {{ b }} || '{{ link }}' || {{ a }} || ' '))
        then {{ score }}
    {%- endfor %}
    when abs(strlen(left_word) - strlen(right_word)) > 2 then 0
    -- One letter is all that parts Wei from Lei.
    when {{ both }} & 4 = 4 and left_is_pinyin and right_is_pinyin then 0
    -- levenshtein() is far quicker, and counts a swap as two edits.
    when if(levenshtein({{ a }}, {{ b }}) > 2, true, damerau_levenshtein({{ a }}, {{ b }}) > 1)
        then if(
            {{ both }} & 3 = 0
            and least(strlen(left_word), strlen(right_word)) > if(ascii(left_word) = ascii(right_word), 5, 6),
            damerau_levenshtein({{ a }}, {{ b }}) = 2,
            false
        )::integer
    -- Two real given names are never a typo (Mario, Maria; Juan, Joan), but may be one name's spellings (Tomas, Thomas).
    when {{ both }} & 1 = 1
        then (
            translate({{ a }}, 'ykz', 'ics') = translate({{ b }}, 'ykz', 'ics')
            or (
                ascii(left_word) = ascii(right_word) and right(rtrim({{ a }}, 'h'), 1) = right(rtrim({{ b }}, 'h'), 1)
                and (
                    strlen(left_word) != strlen(right_word) or levenshtein({{ a }}, {{ b }}) = 2
                    or (strlen(left_word) > 5 and translate({{ a }}, 'ei', 'aa') = translate({{ b }}, 'ei', 'aa'))
                )
            )
        )::integer
    -- A man's and a woman's form of a name that the lists lack.
    when regexp_replace({{ a }}, '[ao]$', '') = regexp_replace({{ b }}, '[ao]$', '')
        and ({{ mark_a }} | {{ mark_b }}) & 2 = 0 then 0
    when greatest(strlen(left_word), strlen(right_word)) < 5
        then ({{ both }} & 2 = 0 and strlen(left_word) + strlen(right_word) > 6)::integer
    when {{ both }} & 2 = 2 then 1
    else 2
end
{%- endmacro %}
