{# How each distinct pair of names agrees: left_name_key, right_name_key and agreement. Comparing names is the slow
   step of matching, so each pair is compared once, and not at all when `known` already has it.

   `pairs` has the two name keys, the smaller on the left where `known` is given. #}
{% macro name_agreements(pairs, known=none) %}
    with unseen as (
        select distinct left_name_key, right_name_key
        from {{ pairs }}
        {% if known %} anti join {{ known }} using (left_name_key, right_name_key) {% endif %}
    ),

    -- The comparison reads each part many times, which is far quicker from stored rows.
    parts as materialized (
        select
            {% for side in ['left', 'right'] %}
                pair.{{ side }}_name_key,
                {% for part in ['kind', 'words', 'letters', 'aliases', 'is_pinyin', 'han', 'qualifier'] %}
                    pair.{{ side }}_parts.{{ part }} as {{ side }}_{{ part }},
                {% endfor %}
            {% endfor %}
            left_kind = 'full' and right_kind = 'full' as are_full,
            are_full and left_qualifier = right_qualifier as are_whole
        from (select unnest(with_name_parts(list(unseen))) as pair from unseen)
        -- This keeps every row. It sets like names side by side, in groups that several threads can take.
        qualify 0 < row_number() over (partition by left_han <> '', right_han <> '', hash(pair.left_name_key) % 8)
    ),

    -- Each word is set against each of the other name's, and scores as its best fit.
    grids as (
        select
            *,
            list_transform(
                left_list, lambda left_word: list_transform(right_list, lambda right_word: {{ name_word_score() }})
            ) as grid
        from (
            select
                *,
                case when left_han = '' or right_han = '' then string_split(left_words, ' ') end as left_list,
                string_split(right_words, ' ') as right_list
            from parts
        )
    ),

    scored as (
        select
            *,
            list_transform(grid, lambda line: list_max(line)) as left_scores,
            list_transform(
                generate_series(1, len(right_list)), lambda place: list_max(list_transform(grid, lambda line: line[place]))
            ) as right_scores
        from grids
    )

    select
        left_name_key,
        right_name_key,
        {{ name_agreement() }} as agreement
    from scored
    {% if known %}
        union all
        select distinct left_name_key, right_name_key, agreement from {{ known }}
    {% endif %}
{% endmacro %}
