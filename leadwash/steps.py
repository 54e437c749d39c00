"""What dbt's materializations and hooks ask of the workspace."""

from contextlib import suppress

import duckdb

from leadwash.alerts import send_alerts, strict_failure
from leadwash.catalog import describe_relations
from leadwash.fields import FIELDS
from leadwash.manifest import write_manifest
from leadwash.parts import parts, slices
from leadwash.publication import point_to
from leadwash.scratch import Node, Scratch
from leadwash.session import Session
from leadwash.store import remove_all_but
from leadwash.summary import summarize


def plan_scratch(session: Session, nodes: dict[str, tuple[str, str, list[str]]]) -> None:
    session.scratch = Scratch(session.connection, {key: Node(*node) for key, node in nodes.items()})


def fact(session: Session, name: str) -> object:
    return getattr(session, name)


def input_fields(session: Session) -> tuple[str, ...]:
    return FIELDS


def column_types(session: Session, relation: str) -> dict[str, str]:
    if relation not in session.column_types:
        with session.connection.cursor() as cursor:
            columns = cursor.execute(f"describe {relation}").fetchall()
        session.column_types[relation] = {name: kind for name, kind, *_ in columns}
    return session.column_types[relation]


def apply_lookup(session: Session, seed: str, key: str) -> None:
    if rows := session.lookups.get(seed):
        with session.connection.cursor() as cursor:
            cursor.execute(f"create temp table own as from {seed} limit 0")
            cursor.executemany(f"insert into own values ({', '.join('?' * len(rows[0]))})", rows)
            cursor.execute(f"delete from {seed} where {key} in (select {key} from own); insert into {seed} from own")


def stand_in(session: Session, names: list[str]) -> None:
    """Let `dbt run` and `--select` read the last run's relations for the nodes that they do not build."""
    store, left_out = session.store, {f"main.{name}" for name in names}
    if "main.stg_files_read" in left_out:
        left_out |= {"inbox.rows", "inbox.sheets"}
    with session.connection.cursor() as cursor:
        for name in left_out & store.committed.tables.keys():
            store.expose(name)
            cursor.execute(f"create view this_run.{name.partition('.')[2]} as from {name} limit 0")
        for name, statement in store.committed.relations.items():
            # A view over a node that is still to be built cannot be made yet.
            with suppress(duckdb.CatalogException):
                if name in left_out:
                    cursor.execute(statement)


def finish_model(session: Session, model: str) -> None:
    session.scratch.finished(model)


def fill_work_table(session: Session, table: str, view: str, parts_as: str | None, in_files: bool) -> None:
    chosen = parts(session.connection, parts_as) if parts_as else [""]
    session.scratch.fill(table, view, chosen, session.workspace.spill if in_files else None)


def build_on_spark(session: Session, model: str, view: str, compiled: str) -> None:
    from leadwash.spark.building import build_model

    build_model(session, model, view, compiled)


def stop_spark(session: Session) -> None:
    if session.spark:
        session.spark.empty_views()
    session.spark_resources.close()


def store_model(session: Session, name: str, rows: str, meta: dict[str, str]) -> None:
    """Keep the relation `rows` as the table `name`, in the way that macros/materializations/stored.sql describes."""
    store, queries = session.store, [f"select * from {rows}"]
    if "sliced_as" in meta:
        queries = slices(session.connection, queries[0], meta["sliced_as"], int(meta["slice_records"]))
    if meta.get("mode") == "append":
        store.append(name, *queries)
    elif "key" in meta and not session.is_full:
        store.upsert(name, queries, meta["key"], f"select {meta['key']} from {meta['stale_keys']}")
    else:
        with session.storing:
            store.replace(name, *queries)


def drop(session: Session, kind: str, name: str) -> None:
    with session.connection.cursor() as cursor:
        cursor.execute(f"drop {kind} {name}")


def purge_suppressed(session: Session, suppressed: str) -> None:
    """Take erased people's rows out of the files that this run would otherwise commit."""
    if not any(decision["kind"] == "erase" for decision in session.decisions):
        return
    store = session.store
    for name in ("inbox.rows", "main.int_leads_cleaned"):
        store.purge(name, f"record_id in (select record_id from {suppressed} where is_suppressed)")
    if session.is_full:
        erased = "(select unnest(record_ids) from workspace.erasures)"
        ids = f"(select master_lead_id from previous.int_ids_minted where master_key in {erased})"
        store.purge("main.snap_leads_records", f"record_key in {erased}")
        store.purge("main.cur_leads_id_changes", f"old_master_lead_id in {ids} or new_master_lead_id in {ids}")


def check_out_history(session: Session, name: str, key: str, stale_keys: str) -> None:
    """Put the history of the stale keys where dbt expects a snapshot's table."""
    history = session.store.select(session.store.manifest.tables[name])
    with session.connection.cursor() as cursor:
        cursor.execute(f"drop view {name}")
        cursor.execute(f"create table {name} as select * from ({history}) semi join {stale_keys} using ({key})")


def check_in_history(session: Session, name: str, key: str, stale_keys: str) -> None:
    store, rows = session.store, f"{name}__checked_out"
    with session.connection.cursor() as cursor:
        cursor.execute(f"alter table {name} rename to {rows.partition('.')[2]}")
        if session.is_running:
            store.upsert(name, [f"select * from {rows}"], key, f"select {key} from {stale_keys}")
        else:
            # Outside a build there are no stale keys: the last build took its snapshot before it published.
            store.expose(name)
        cursor.execute(f"drop table {rows}")


def commit_run(session: Session, seeds: list[str]) -> None:
    store, manifest = session.store, session.store.manifest
    for name in (
        *(f"main.{seed}" for seed in seeds),
        "workspace.settings",
        "workspace.run",
        "workspace.pair_decisions",
        "workspace.erasures",
    ):
        store.keep_table(name, f"select * from {name}")
    manifest.summary = summarize(session.connection) | {
        "rule_warnings": session.rule_warnings,
        "engine": session.engine,
        "has_webhook": bool(session.settings.alerts.webhook or session.settings.alerts.webhook_env),
    }
    session.scratch.remove_files()
    manifest.relations = describe_relations(session.connection, store)
    is_removal = manifest.removals_digest != store.committed.removals_digest
    manifest.lingering = [] if is_removal else sorted(store.committed.files - manifest.files)
    store.flush()
    write_manifest(session.workspace, manifest)
    session.is_committed = True
    point_to(session.workspace, manifest)
    remove_all_but(session.workspace, manifest.files.union(manifest.lingering))


def gate(session: Session) -> str | None:
    """Why the command must fail, though it has published."""
    if not session.is_committed:
        return None
    manifest = session.store.manifest
    send_alerts(session.workspace, manifest)
    refused = [file for file in manifest.summary["refused"] if file["batch_id"] == manifest.run_id]
    if refused:
        more = f" (and {len(refused) - 1} more)" if len(refused) > 1 else ""
        return f"{refused[0]['file_path']} was refused{more}: {refused[0]['refusal']}"
    return strict_failure(manifest) if session.options.strict else None
