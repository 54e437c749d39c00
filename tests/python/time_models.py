"""Runs the time and consent models on a few rows in plain DuckDB, for cases too many to be dbt unit tests."""

from datetime import datetime
from functools import cache
from pathlib import Path

import duckdb
import jinja2
import pyarrow as pa

import udfs.consent
import udfs.times
import udfs.zone_names
from leadwash.fields import FIELDS

ROOT = Path(__file__).parents[2]
MODELS = (
    "times_split",
    "times_dated",
    "times_zoned",
    "times_placed",
    "times_gathered",
    "times_resolved",
    "answers_understood",
    "consents_read",
)
TEXT = (*FIELDS, "source_timezone", "source_date_order", "workspace_timezone", "country_code_iso2", "phone_timezone")
SCHEMA = pa.schema(
    dict.fromkeys(TEXT, pa.string())
    | dict.fromkeys(("record_id", "sheet_id"), pa.int64())
    | dict.fromkeys(("submit_is_consent", "consent_inverted"), pa.bool_())
    | {"ingestion_ts": pa.timestamp("us")}
)
DEFAULTS = {
    "ingestion_ts": datetime(2026, 1, 1),
    "workspace_timezone": "UTC",
    "submit_is_consent": False,
    "consent_inverted": False,
}


@cache
def compiled(model):
    macros = "".join((ROOT / f"macros/sql/{name}.sql").read_text() for name in ("times", "consent_key"))
    return jinja2.Template(macros + (ROOT / f"models/intermediate/cleaning/int_{model}.sql").read_text()).render(
        ref=str
    )


@cache
def connect():
    connection = duckdb.connect()
    connection.execute("set TimeZone = 'UTC'")
    udfs.registry.register(connection)
    connection.read_csv(ROOT / "seeds/consent_words.csv", header=True, all_varchar=True).create("consent_words")
    return connection


def clean(rows, model="times_resolved"):
    """The model's rows for these leads, each of which is a sheet of its own unless it says otherwise."""
    connection = connect()
    leads = [DEFAULTS | {"record_id": number, "sheet_id": -number} | row for number, row in enumerate(rows, start=1)]
    for name in ("int_leads_pending", "int_phones_parsed"):
        connection.register(name, pa.Table.from_pylist(leads, SCHEMA))
    for step in MODELS[: MODELS.index(model) + 1]:
        connection.execute(f"create or replace table int_{step} as {compiled(step)}")
    return connection.sql(f"from int_{model} order by record_id").to_arrow_table().to_pylist()
