"""The tables behind the dbt sources `workspace` and `previous`: what a run knows before it reads the inbox."""

import os
from datetime import datetime
from typing import TYPE_CHECKING, Any

import pyarrow as pa

from leadwash.corrections.claims import claims_of
from udfs.matching.settings import custom_columns, load_model

if TYPE_CHECKING:
    from leadwash.session import Session

_TEXTS = pa.list_(pa.string())
_SETTINGS = pa.schema(
    {
        "workspace_timezone": pa.string(),
        "check_mx": pa.bool_(),
        "infer_gender": pa.bool_(),
        "company_list_path": pa.string(),
        "flag_only_buckets": _TEXTS,
        "match_strategy": pa.string(),
        "merge_probability": pa.float64(),
        "review_probability": pa.float64(),
        "match_model_path": pa.string(),
        "match_columns": _TEXTS,
        "hash_key": pa.string(),
        "geonames_path": pa.string(),
        "streets_path": pa.string(),
    }
)
_RUN = pa.schema(
    {
        "run_id": pa.string(),
        "run_number": pa.int64(),
        "run_at": pa.timestamp("us"),
        "is_full": pa.bool_(),
        "is_rematch": pa.bool_(),
        "processing_version": pa.string(),
        "engine": pa.string(),
    }
)
_PAIR_DECISIONS = pa.schema(
    {
        "decision_number": pa.int64(),
        "decision": pa.string(),
        "left_source": pa.string(),
        "left_lead_id": pa.string(),
        "left_record_key": pa.int64(),
        "right_source": pa.string(),
        "right_lead_id": pa.string(),
        "right_record_key": pa.int64(),
    }
)
_ERASURES = pa.schema(
    {
        "erasure_number": pa.int64(),
        "erased_at": pa.timestamp("us"),
        "record_ids": pa.list_(pa.int64()),
        "next_record_id": pa.int64(),
        "mark_hashes": _TEXTS,
    }
)
_ALERT_LIMITS = pa.schema({"source_system": pa.string(), "metric": pa.string(), "threshold": pa.float64()})
_CORRECTIONS = pa.schema(
    {
        "decision_number": pa.int64(),
        "action": pa.string(),
        "code": pa.string(),
        "field": pa.string(),
        "value": pa.string(),
        "settled_codes": _TEXTS,
        "fields": _TEXTS,
        "cells": _TEXTS,
        "precedence": pa.int64(),
        "from_id": pa.int64(),
        "before_id": pa.int64(),
    }
)
_WITHDRAWAL = "struct(latest_ts timestamp, stated_ts timestamp, record_id bigint)"
# Models that read their own last result, with the columns that they see before there is one.
PREVIOUS = {
    "dq_alerts": (
        "alert_id varchar, status varchar, kind varchar, source_system varchar, scope varchar, metric varchar, "
        "value double, threshold double, message varchar, worst_sources json, opened_at timestamp, "
        "closed_at timestamp, batch_id varchar, cause_key varchar"
    ),
    "int_ids_minted": "master_key bigint, master_lead_id varchar, minted_run bigint, anchor_ts timestamp",
    "int_records_assigned": "record_key bigint, record_id bigint, master_key bigint, state_hash ubigint",
    "int_addresses_withdrawn": f"address varchar, direct_withdrawal {_WITHDRAWAL}, ads_withdrawal {_WITHDRAWAL}",
    "int_rows_suppressed": "erasure_number bigint, is_suppressed boolean",
    "int_values_shared": "kind varchar, value varchar, sharing varchar, record_count bigint",
    "int_withdrawals_standing": "address varchar, channel varchar, withdrawn_ts_utc timestamp, changed_at timestamp",
}
# What matching reuses. These are empty when it starts anew.
MATCHED = {
    "int_leads_cleaned": "record_id bigint",
    "int_pairs_decided": "left_key bigint, right_key bigint, decision varchar, reason varchar, match_weight double",
    "int_merges_explained": "record_key bigint",
}


def create_workspace_tables(session: "Session") -> None:
    settings, manifest = session.settings, session.store.manifest
    session.connection.execute("".join(f"create schema {name};" for name in ("workspace", "inbox", "this_run")))
    trained, trial = session.workspace.trained_model, os.environ.get("LEADWASH_MATCH_MODEL")
    model = trial or (str(trained) if trained.exists() else None)
    is_rematch = session.is_full or session.engine == "spark" or bool(trial) or model != _last_model(session)
    lookups = session.workspace.home / "lookups"
    companies = lookups / "companies.csv"
    settings_row = (
        settings.timezone,
        settings.email.check_mx,
        settings.names.gender,
        str(companies) if companies.is_file() else None,
        settings.quarantine.flag_only,
        settings.match.strategy,
        settings.match.merge_probability,
        settings.match.review_probability,
        model,
        custom_columns(load_model(model)),
        session.workspace.hash_key(),
        str(lookups / "geonames"),
        str(lookups / "streets.csv") if (lookups / "streets.csv").is_file() else None,
    )
    run_row = (
        manifest.run_id,
        manifest.run_number,
        session.started_at,
        session.is_full,
        is_rematch,
        manifest.processing_version,
        session.engine,
    )
    _store(session, "settings", _SETTINGS, [settings_row])
    _store(session, "run", _RUN, [run_row])
    limits: list[tuple[str | None, str, float | None]] = []
    for source, alerts in [(None, settings.alerts), *((name, each.alerts) for name, each in settings.sources.items())]:
        limits += [(source, *limit) for limit in settings.thresholds(source).items()]
        limits.append((source, "silent_hours", alerts.silent_after_hours))
    _store(session, "alert_limits", _ALERT_LIMITS, limits)
    pairs = [
        (decision["number"], decision["kind"], *decision["left"], *decision["right"])
        for decision in session.decisions
        if decision["kind"] in ("merge", "split")
    ]
    _store(session, "pair_decisions", _PAIR_DECISIONS, pairs)
    _store(session, "corrections", _CORRECTIONS, [*claims_of(session.decisions)])
    erasures = [
        (each["number"], datetime.fromisoformat(each["at"]), each["record_ids"], each["next_record_id"], each["hashes"])
        for each in session.decisions
        if each["kind"] == "erase"
    ]
    _store(session, "erasures", _ERASURES, erasures)
    create_previous_tables(session, is_rematch=is_rematch)


def create_previous_tables(session: "Session", *, is_rematch: bool) -> None:
    session.connection.execute("create schema previous")
    for name, columns in (PREVIOUS | MATCHED).items():
        table = session.store.manifest.tables.get(f"main.{name}")
        if table and not (is_rematch and name in MATCHED):
            session.connection.execute(f"create view previous.{name} as {session.store.select(table)}")
        else:
            session.connection.execute(f"create table previous.{name} ({columns})")


def _last_model(session: "Session") -> str | None:
    settings = session.store.select(session.store.manifest.tables["workspace.settings"])
    ((path,),) = session.connection.sql(settings).select("match_model_path").fetchall()
    return path


def _store(session: "Session", name: str, schema: pa.Schema, rows: list[tuple[Any, ...]]) -> None:
    table = pa.Table.from_pylist([dict(zip(schema.names, row, strict=True)) for row in rows], schema)
    session.connection.from_arrow(table).create(f"workspace.{name}")
