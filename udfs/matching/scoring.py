"""Scores candidate pairs with Splink."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from types import SimpleNamespace
from typing import Any

import pyarrow as pa
from duckdb import DuckDBPyConnection, DuckDBPyRelation
from splink import DuckDBAPI, Linker
from splink.internals import database_api

from udfs.matching.comparisons import COMPARISONS
from udfs.matching.settings import REFERENCE_RECORDS, Model, custom_columns

_BATCH_PAIRS = 20_000
_WEIGHTS = [comparison.name for comparison in COMPARISONS]
_LEVELS = [name for name in _WEIGHTS if name != "name"]

# Splink opens a database that only its other backends use, and DuckDB then gives back the memory it was about to reuse.
vars(database_api)["duckdb"] = SimpleNamespace(connect=lambda _: None)


def evidence(inputs: DuckDBPyRelation, shared_values: DuckDBPyRelation) -> DuckDBPyRelation:
    """int_match_inputs with its shared phones marked and without filler, which is no evidence either way."""
    # Grouping tells DuckDB that a value is there once, so a query that needs neither join makes neither.
    emails = shared_values.filter("kind = 'email' and sharing = 'filler'").aggregate("value as filler_email", "value")
    phones = shared_values.filter("kind = 'phone'").aggregate("value as shared_phone, min(sharing) as sharing", "value")
    return (
        inputs.filter("record_key is not null")
        .join(emails.set_alias("emails"), "email_norm = filler_email", how="left")
        .join(phones.set_alias("phones"), "phone_e164 = shared_phone", how="left")
        .select("""
            * replace (
                if(filler_email is null, mailbox, null) as mailbox,
                if(sharing = 'filler', null, phone_tail) as phone_tail
            ),
            sharing is not null as has_shared_phone
        """)
    )


def score_pairs(
    connection: DuckDBPyConnection,
    inputs: DuckDBPyRelation,
    pairs: DuckDBPyRelation,
    model: Model,
    part_of: int | None = None,
) -> pa.Table:
    """The probability, the weight and each comparison's level, for rows of int_pairs_compared.

    `inputs` may be only part of a population, whose size is then `part_of`, and must then come from `with_counts`.
    """
    customs = [f"custom_{place}" for place, _ in enumerate(custom_columns(model), start=1)]
    labels = {comparison["output_column_name"]: _label(comparison) for comparison in model["comparisons"]}
    weights = {comparison["output_column_name"]: _weight(comparison) for comparison in model["comparisons"]}
    if len(pairs) == 0:
        return _no_scores()
    with pair_linker(connection, inputs, pairs, model, part_of) as linker:
        predictions = linker.inference.predict(warning_mode="never")
        return connection.sql(f"""
            select
                pair.left_key,
                pair.right_key,
                match_probability,
                match_weight,
                {", ".join(f"{labels[name]} as {name}_level" for name in _LEVELS)},
                [{", ".join(labels[name] for name in customs)}]::varchar[] as custom_levels,
                {", ".join(f"{weights[name]} as {name}_weight" for name in _WEIGHTS)},
                [{", ".join(weights[name] for name in customs)}]::float[] as custom_weights
            from {predictions.physical_name}
            inner join matching_pairs as pair on unique_id_l = 2 * pair.pair_id
        """).to_arrow_table()


def _no_scores() -> pa.Table:
    return pa.schema(
        {"left_key": pa.int64(), "right_key": pa.int64()}
        | {"match_probability": pa.float64(), "match_weight": pa.float64()}
        | {f"{name}_level": pa.string() for name in _LEVELS}
        | {"custom_levels": pa.list_(pa.string())}
        | {f"{name}_weight": pa.float32() for name in _WEIGHTS}
        | {"custom_weights": pa.list_(pa.float32())}
    ).empty_table()


def _label(comparison: dict[str, Any]) -> str:
    """SQL for the name of the level that Splink numbered: from 0 for the last, and -1 for missing."""
    labels = [level["label_for_charts"] for level in reversed(comparison["comparison_levels"][1:])]
    return f"list_extract({[None, *labels]}, gamma_{comparison['output_column_name']} + 2)".replace("None", "null")


def _weight(comparison: dict[str, Any]) -> str:
    """SQL for what a comparison adds to the match weight, with its adjustment for how common the value is."""
    name = comparison["output_column_name"]
    is_adjusted = any("tf_adjustment_column" in level for level in comparison["comparison_levels"])
    return f"round(mw_{name} + {f'mw_tf_adj_{name}' if is_adjusted else 0}, 1)::float"


def population(inputs: DuckDBPyRelation) -> int:
    """The number of records, to the nearest power of two, so that a few more change no score."""
    return max(2 ** round(math.log2(max(len(inputs), 1))), REFERENCE_RECORDS)


def compared_columns(model: Model) -> str:
    """SQL for the columns that the model compares, from `evidence`."""
    customs = [f"custom_values[{place}] as custom_{place}" for place, _ in enumerate(custom_columns(model), start=1)]
    plain = "name_key, name_block_key, mailbox, mail_domain, phone_tail, company_key, address_key, postal_key, city_key"
    stem = "regexp_replace(mailbox, '[0-9._-]+', '', 'g') as mailbox_stem"
    digits = "regexp_replace(mailbox, '[^0-9]+', '', 'g') as mailbox_digits"
    return ", ".join([plain, "has_shared_phone", "birth_date", "event_minute", stem, digits, *customs])


def with_counts(inputs: DuckDBPyRelation, model: Model) -> DuckDBPyRelation:
    """Each record, with how many have its value in each column whose frequency matters."""
    counts = [f"count(*) over (partition by {column}) as {column}_uses" for column in _frequency_columns(model)]
    counted = inputs.select(f"record_key, {compared_columns(model)}").select(", ".join(["record_key", *counts]))
    return inputs.set_alias("records").join(counted.set_alias("counted"), "record_key")


@contextmanager
def pair_linker(
    connection: DuckDBPyConnection,
    inputs: DuckDBPyRelation,
    pairs: DuckDBPyRelation,
    model: Model,
    part_of: int | None = None,
) -> Iterator[Linker]:
    """A linker over just these pairs, with the frequencies of all records. It leaves no table behind.

    Splink compares columns of records, and name agreement belongs to a pair. So each pair has its own two rows.
    """
    api = DuckDBAPI(connection)
    records = part_of or population(inputs)
    prior = model["probability_two_random_records_match"] * REFERENCE_RECORDS / records
    try:
        connection.register("matching_inputs", inputs)
        connection.register("matching_candidates", pairs)
        connection.execute(f"""
            create temp table matching_pairs as
            select row_number() over () as pair_id, left_key, right_key, name_agreement from matching_candidates;
            create temp table matching_sides as
            select pair_id, name_agreement, unique_id, {compared_columns(model)}
            from matching_inputs inner join (
                select
                    pair_id, name_agreement,
                    unnest([2 * pair_id, 2 * pair_id + 1]) as unique_id, unnest([left_key, right_key]) as record_key
                from matching_pairs
            ) using (record_key)
        """)
        settings = model | {"probability_two_random_records_match": prior}
        linker = Linker(api.register("matching_sides"), settings, log_level="ERROR", validate_settings=False)
        blocked = (
            "select '0' as match_key, 2 * pair_id as join_key_l, 2 * pair_id + 1 as join_key_r from matching_pairs"
        )
        # DuckDB gives each of Arrow's batches to a thread, and a table of this size to one.
        batches = connection.sql(blocked).to_arrow_table(_BATCH_PAIRS)
        registered = linker.table_management.register_blocked_pairs_for_predict(api.register(batches))
        # Every row is in a pair, so Splink need not copy out those that are.
        registered.metadata["registered_for_predict"] = False
        for column in _frequency_columns(model):
            count, uses = ("any_value(uses)", f"{column}_uses") if part_of else ("count(*)", "1")
            frequencies = connection.sql(f"""
                select {column}, pow(2, round(log2({count}))) / {records} as tf_{column}
                from (select {compared_columns(model)}, {uses} as uses from matching_inputs)
                where {column} in (select {column} from matching_sides)
                group by {column}
            """).to_arrow_table()
            linker.table_management.register_term_frequency_lookup(api.register(frequencies), column)
        yield linker
    finally:
        api.delete_tables_created_by_splink_from_db()
        connection.execute("drop table if exists matching_pairs; drop table if exists matching_sides")
        connection.unregister("matching_inputs")
        connection.unregister("matching_candidates")


def _frequency_columns(model: Model) -> list[str]:
    levels = (level for comparison in model["comparisons"] for level in comparison["comparison_levels"])
    return sorted({level["tf_adjustment_column"] for level in levels if "tf_adjustment_column" in level})
