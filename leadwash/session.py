"""One dbt command's view of a workspace: its settings, its stored tables and, for a build, the run lock."""

import atexit
import shutil
import threading
from contextlib import ExitStack
from datetime import datetime
from functools import cached_property
from typing import TYPE_CHECKING, Any

import duckdb

from leadwash.catalog import restore_relations
from leadwash.corrections.claims import value_decisions
from leadwash.database import configure, literal
from leadwash.decisions import decisions_in_force, decisions_lock
from leadwash.fingerprints import code_digest, digest, files_digest
from leadwash.head_start import HeadStart
from leadwash.inbox import list_inbox
from leadwash.lookups import read_lookups
from leadwash.manifest import read_manifest
from leadwash.memory import fit_memory, limit_memory
from leadwash.publication import is_intact, point_to
from leadwash.rules.plan import plan_run
from leadwash.runs import RunOptions, inputs_digest, this_second, unsealed_files
from leadwash.scratch import Scratch
from leadwash.settings_file import load_settings
from leadwash.spark.exchange import remove_exchange
from leadwash.spark.requirements import check_requirements
from leadwash.store import Store, remove_all_but
from leadwash.workspace import Workspace
from leadwash.workspace_tables import create_previous_tables, create_workspace_tables

if TYPE_CHECKING:
    from leadwash.spark.engine import Engine


class Session:
    def __init__(self, workspace: Workspace, connection: duckdb.DuckDBPyConnection) -> None:
        workspace.prepare()
        self.workspace = workspace
        self.connection = connection
        self.settings = load_settings(workspace.settings_file)
        self.resources = ExitStack()
        self.scratch = Scratch(connection, {})
        # Storing a large model takes every core, so two at once would only halve each one's memory.
        self.storing = threading.Lock()
        self.spark: Engine | None = None
        self.spark_resources = ExitStack()
        self.rule_warnings: list[str] = []
        self.column_types: dict[str, dict[str, str]] = {}  # of the relations that unit tests stand in for
        self.is_running = self.is_full = self.is_committed = self.is_short_of_memory = False
        configure(connection)
        if self.settings.memory_limit:
            limit_memory(connection, self.settings.memory_limit)
        connection.execute("set temp_directory = ''")

    def open_last_run(self) -> None:
        """Show the last finished run, for commands such as `dbt test` that change nothing."""
        self._open_store()
        # Unit tests take their fixtures' columns from these too.
        create_previous_tables(self, is_rematch=False)
        restore_relations(self.connection, self.store)

    def begin_run(self, options: RunOptions, head_start: HeadStart | None) -> None:
        self.resources.enter_context(self.workspace.lock())
        self.lookups = read_lookups(self.workspace.home / "lookups")
        self.head_start, self.is_running = head_start, True
        self.draft_manifest(options, head_start.started_at if head_start else this_second())
        self.engine = options.engine or self.settings.engine
        if self.engine == "spark":
            check_requirements(self.settings.spark.master, self.store.vault.is_on)
        last = self.store.committed
        self.is_full = self.is_full or not is_intact(self.workspace, last)
        # A head start has done this, and is adding files.
        if not head_start:
            remove_all_but(self.workspace, last.files)
        point_to(self.workspace, last)
        remove_exchange(self.workspace)
        self._seal_or_allow_spill()
        self.resources.push(self.spark_resources)
        create_workspace_tables(self)
        for name in last.tables:
            if name.startswith("main.snap_"):
                self.store.expose(name)

    def draft_manifest(self, options: RunOptions, started_at: datetime) -> None:
        """Note in the next manifest what the run starts from. Nothing in the workspace changes."""
        self.options, self.started_at = options, started_at
        self._open_store()
        last, manifest = self.store.committed, self.store.manifest
        self.files, self.decisions = list_inbox(self.workspace), decisions_in_force(self.workspace)
        manifest.inputs_digest = inputs_digest(self.workspace, self.files, self.decisions)
        manifest.decisions = [decision["number"] for decision in self.decisions]
        manifest.run_number += 1
        manifest.run_id = f"{self.started_at:%Y%m%dT%H%M%SZ}-{manifest.run_number}"
        set_up = files_digest(path for path in self.workspace.configuration if path != self.workspace.settings_file)
        corrections = [decision["number"] for decision in value_decisions(self.decisions)]
        manifest.processing_version = digest([code_digest(), self.settings.processing(), set_up, corrections])
        manifest.removals_digest = digest([d for d in self.decisions if d["kind"] in ("retract", "erase")])
        self.is_full = (
            options.rebuild
            or manifest.removals_digest != last.removals_digest
            or manifest.processing_version != last.processing_version
        )

    @cached_property
    def rule_plan(self) -> dict[str, Any]:
        """It is made when first asked for, which must be after the inbox has been read."""
        return plan_run(self)

    def fit_memory_to(self, rows: int, file_bytes: int) -> None:
        if not self.store.vault.is_on:
            has_limit = bool(self.settings.memory_limit)
            self.is_short_of_memory = not fit_memory(self.connection, rows, file_bytes, has_limit=has_limit)

    def _open_store(self) -> None:
        self.store = Store(self.workspace, self.connection, read_manifest(self.workspace))
        self.resources.callback(self.store.vault.close)

    def _seal_or_allow_spill(self) -> None:
        workspace, vault = self.workspace, self.store.vault
        shutil.rmtree(workspace.spill, ignore_errors=True)
        self.connection.execute("set preserve_insertion_order = false")
        # DuckDB misjudges sizes behind views and Parquet files, and then builds hash tables of the widest side.
        self.connection.execute("set disabled_optimizers = 'join_order,build_side_probe_side'")
        # DuckDB cannot encrypt what it spills, so with a key the work must fit in memory.
        if not vault.is_on:
            self.resources.callback(shutil.rmtree, workspace.spill, ignore_errors=True)
            self.connection.execute(f"set temp_directory = {literal(workspace.spill)}")
            return
        with decisions_lock(workspace):
            for path in unsealed_files(workspace):
                vault.save(path)
        for file in self.store.committed.files:
            self.store.path(file)


_open: list[Session] = []


def current() -> Session:
    """The session of the dbt command in progress, for Python models."""
    return _open[-1]


def open_session(workspace: Workspace, connection: duckdb.DuckDBPyConnection) -> Session:
    close_session()
    _open.append(Session(workspace, connection))
    return current()


@atexit.register
def close_session() -> None:
    while _open:
        _open.pop().resources.close()
