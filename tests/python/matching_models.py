"""Runs the matching models on a plain DuckDB connection, which takes a fraction of dbt's time."""

import runpy
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import duckdb
import jinja2
import pyarrow as pa

from leadwash.workspace_tables import MATCHED, PREVIOUS
from udfs.matching.settings import custom_columns, load_model
from udfs.names.common import parse_names
from udfs.names.forms import block_keys
from udfs.plugin import Plugin

ROOT = Path(__file__).parents[2]
MODELS = [
    "int_match_inputs.sql",
    "int_contacts_disputed.sql",
    "int_names_compared.sql",
    "int_values_shared.sql",
    "int_keys_blocked.sql",
    "int_likenesses_blocked.sql",
    "int_records_blocked.sql",
    "int_records_affected.sql",
    "int_pairs_blocked.sql",
    "int_pairs_compared.sql",
    "int_pairs_scored.py",
    "int_pairs_decided.sql",
    "int_records_linked.py",
    "int_names_conflicting.sql",
    "int_merges_explained.py",
    "int_leads_clustered.sql",
    "int_pairs_to_review.sql",
]
TEXT = ["name", "email", "phone", "session_id", "company_key", "address_key", "postal_key", "city_key", "custom_fields"]
SCHEMA = pa.schema(
    dict.fromkeys(TEXT, pa.string())
    | dict.fromkeys(["record_key", "record_id", "content_key", "sheet_id"], pa.int64())
    | {"birth_date": pa.date32(), "other_phones": pa.list_(pa.string())}
)


@cache
def render(sql):
    files = [*sorted(ROOT.glob("macros/rules/*.sql")), *sorted(ROOT.glob("macros/sql/*.sql"))]
    macros = "".join(file.read_text(encoding="utf-8") for file in files)
    template = jinja2.Environment(extensions=["jinja2.ext.do"]).from_string(macros + sql)
    return template.render(ref=lambda name: name, source=lambda schema, name: f"{schema}.{name}")


def build(connection, file_name):
    path = ROOT / "models/intermediate/matching" / file_name
    if path.suffix == ".sql":
        connection.execute(f"create or replace table {path.stem} as {render(path.read_text(encoding='utf-8'))}")
        return
    dbt = SimpleNamespace(
        ref=connection.table, source=lambda schema, name: connection.table(f"{schema}.{name}"), config=dict
    )
    session = SimpleNamespace(_cursor=connection, sql=connection.sql)
    connection.register("result", runpy.run_path(str(path))["model"](dbt, session))
    connection.execute(f"create or replace table {path.stem} as from result")
    connection.unregister("result")


def connect():
    connection = duckdb.connect()
    Plugin.configure_connection(None, connection)
    connection.execute("""
        create schema workspace;
        create schema previous;
        create view email_common_domains as select 'mail.example' as domain;
        create table int_sheets_pending as select 1 as sheet_id
    """)
    return connection


def load(connection, rows, decisions=(), strategy="probabilistic", model=None):
    """Make what matching reads. Rows of sheet 1 count as cleaned again."""
    records = pa.Table.from_pylist(rows, SCHEMA)
    names = parse_names(records["name"].combine_chunks(), *[pa.nulls(len(rows), pa.string())] * 4)
    parts = {"given": names.field("given"), "kind": names.field("kind"), "name_key": names.field("key")}
    for column, values in (parts | {"name_block_key": block_keys(names.field("key"))}).items():
        records = records.append_column(column, values)
    connection.register("given_records", records)
    connection.execute("""
        create or replace table int_records_current as
        select
            *, given as given_name, kind as name_kind, email as email_norm, null::text as email_suggestion,
            []::text[] as other_email_norms, phone as phone_e164, phone[2:] as phone_digits,
            null::text as job_title, null::text as language,
            'US' as country_code_iso2, timestamp '2026-03-01' as event_ts_utc
        from given_records;
        create or replace table int_pair_decisions (left_key bigint, right_key bigint, decision text)
    """)
    for decision in decisions:
        connection.execute("insert into int_pair_decisions values (?, ?, ?)", decision)
    connection.execute(
        """create or replace table workspace.settings as
        select ? as match_strategy, 0.9 as merge_probability, 0.3 as review_probability,
            ?::text as match_model_path, ?::text[] as match_columns""",
        [strategy, model, custom_columns(load_model(model))],
    )


def build_all(connection, is_rematch=True):
    connection.execute("create or replace table workspace.run as select ? as is_rematch", [is_rematch])
    if is_rematch:
        for name, columns in (PREVIOUS | MATCHED).items():
            connection.execute(f"create or replace table previous.{name} ({columns})")
    for name in MODELS:
        build(connection, name)


def commit(connection):
    """Make the results the last run's."""
    connection.execute("""
        create or replace table previous.int_records_assigned as from int_records_current;
        create or replace table previous.int_leads_cleaned as select * exclude (record_key) from int_records_current
    """)
    for name in ("int_values_shared", "int_pairs_decided", "int_merges_explained"):
        connection.execute(f"create or replace table previous.{name} as from {name}")
