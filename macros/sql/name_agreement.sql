{#- How the names of a row of `name_agreements` agree: same, variant, weak, unknown, partial or conflict. Symmetric.
    Words are compared as sets, since either name may be in either order. -#}
{% macro name_agreement() -%}
case
    when left_kind is null or right_kind is null then 'unknown'
    when left_qualifier != right_qualifier and left_qualifier != '' and right_qualifier != ''
        and left_kind = right_kind and left_letters = right_letters then 'partial'
    when left_han != '' and right_han != '' then {{ han_name_agreement() }}
    when left_words = right_words and left_han = right_han
        then if(are_whole, 'same', 'weak')
    else {{ worded_name_agreement() }}
end
{%- endmacro %}

{#- Characters are exact: two names that only sound alike are two names. -#}
{% macro han_name_agreement() -%}
case
    when left_han = right_han then if(are_full, 'same', 'weak')
    when replace(left_han, ' ', '') = replace(right_han, ' ', '')
        or left_han = split_part(right_han, ' ', 2) || ' ' || split_part(right_han, ' ', 1)
        then if(are_full, 'variant', 'weak')
    when split_part(left_han, ' ', 1) = split_part(right_han, ' ', 1)
        then if(are_full, 'partial', 'weak')
    -- A given name on its own.
    when replace(left_han, ' ', '') = split_part(right_han, ' ', 2)
        or replace(right_han, ' ', '') = split_part(left_han, ' ', 2) then 'weak'
    when 'single' in (left_kind, right_kind) then 'unknown'
    else 'conflict'
end
{%- endmacro %}

{% macro worded_name_agreement() -%}
case
    when are_full and left_qualifier != right_qualifier
        and left_qualifier != '' and right_qualifier != ''
        then if(list_max(left_scores) > 1, 'partial', 'conflict')
    -- The same letters, spaced differently: Xiao Ming and Xiaoming.
    when strlen(left_letters) = strlen(right_letters) and contains(repeat(left_letters, 2), right_letters)
        and (len(left_scores) != len(right_scores) or strlen(left_letters) > 8 or list_min(left_scores) = 3)
        then if(are_whole, 'variant', 'weak')
    when list_contains(left_scores, 0) and list_contains(right_scores, 0)
        then case
            when left_kind = 'single' or right_kind = 'single' then 'unknown'
            when 'family_only' in (left_kind, right_kind) and list_max(left_scores) > 1 then 'weak'
            when {{ name_lacks_only_surname('left', 'right') }}
                or {{ name_lacks_only_surname('right', 'left') }} then 'weak'
            when list_max(left_scores) > 1 then 'partial'
            else 'conflict'
        end
    when not are_whole or list_min(left_scores || right_scores) = 3 then 'weak'
    when {{ name_is_covered('left', 'right') }} and {{ name_is_covered('right', 'left') }} then 'variant'
    else 'weak'
end
{%- endmacro %}

{#- Whether a name has lost only what people leave out: a middle name, or the last of two surnames. Spanish
    brothers are José and José Luis, and cousins García López and López, so those names may lose only their end. -#}
{% macro name_is_covered(own, other) -%}
(
    {{ own }}_scores[1] > 1 and len(list_filter({{ own }}_scores, lambda score: score > 1)) > 1
    and ({{ own }}_scores[-1] != 1 or len({{ own }}_scores) > 2)
    and not (
        list_contains({{ own }}_scores[2:-2], 0)
        and (len({{ own }}_scores) > 3 or regexp_matches({{ own }}_words, '[8-?]( |$)'))
        and not regexp_matches({{ own }}_words, ' .. ')
    )
    -- Two forenames and no surname: Mary Ann.
    and not (list_contains({{ other }}_scores, 0) and regexp_matches({{ own }}_words, '^\S+[15] \S+[15]$'))
)
{%- endmacro %}

{#- One name has the second forename and the other the second surname: José Luis Pérez, J. Pérez Peña. -#}
{% macro name_lacks_only_surname(own, other) -%}
(
    len({{ own }}_scores) = 3 and {{ own }}_scores[1] > 0 and {{ own }}_scores[2] = 0 and {{ own }}_scores[3] > 1
    and len({{ other }}_scores) = 3 and {{ other }}_scores[1] > 0 and {{ other }}_scores[2] > 1
    and ascii(right(split_part({{ own }}_words, ' ', 2), 1)) & 1 = 1
)
{%- endmacro %}
