{# One row per source, scope and metric that is above its threshold, with the three channels that add most to it. #}
{% macro crossed_thresholds(counted, files, labels, limits) %}
    with

    vocabulary as (
        select list_distinct(flatten(list({{ channel_words('label') }}))) as words from {{ labels }}
    ),

    -- A channel cell is free text. It is quoted only when it is made of the words of known labels.
    named as (
        select
            counted.*,
            case
                when counted.source_channel_given is null then '(none)'
                when
                    length(counted.source_channel_given) <= 60
                    and regexp_full_match(counted.source_channel_given, '[\pL\pN _/&()-]+')
                    and list_has_all(vocabulary.words, {{ channel_words('counted.source_channel_given') }})
                    then counted.source_channel_given
                else '(other text: ' || counted.source_channel_std || ')'
            end as channel
        from {{ counted }} as counted
        cross join vocabulary
        where counted.metric in (select limits.metric from {{ limits }} as limits)
    ),

    channels as (
        select
            if(is_total, '(all)', source_system) as subject,
            scope,
            metric,
            source_system,
            channel,
            sum(numerator)::bigint as records,
            sum(denominator)::bigint as out_of
        from named
        cross join (values (true), (false)) as levels (is_total)
        cross join (values ('new'), ('all')) as scopes (scope)
        where
            scope = 'all'
            or (last_batch_id is not null and not is_total)
            or last_batch_id = (select arg_max(batch_id, file_id) from {{ files }} where rows_loaded > 0)
        group by all
    ),

    rates as (
        select
            subject as source_system,
            scope,
            metric,
            sum(records) as numerator,
            sum(out_of) as denominator,
            (
                list(
                    struct_pack(channels.source_system, channel, records, out_of)
                    order by records desc, out_of asc, channels.source_system asc, channel asc
                ) filter (records > 0)
            )[:3] as worst
        from channels
        group by subject, scope, metric
    )

    select rates.*, coalesce(own.threshold, usual.threshold) as threshold
    from rates
    left join {{ limits }} as own on rates.metric = own.metric and rates.source_system = own.source_system
    left join {{ limits }} as usual on rates.metric = usual.metric and usual.source_system is null
    where 100 * rates.numerator / rates.denominator > coalesce(own.threshold, usual.threshold)
{% endmacro %}

{% macro channel_words(text) -%}
    regexp_extract_all(lower(strip_accents({{ text }})), '[\pL\pN]+')
{%- endmacro %}
