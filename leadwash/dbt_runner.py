"""Drives dbt inside this process, against a workspace."""

import logging
import os
import re
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from leadwash.environment import environment
from leadwash.errors import LeadwashError
from leadwash.fingerprints import cache_folder, digest
from leadwash.runs import RunOptions
from leadwash.workspace import PROJECT, Workspace

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

# The model with which each stage begins.
_STAGES = {
    "stg_files_read": "Reading files",
    "int_leads_pending": "Cleaning",
    "int_records_current": "Matching",
    "int_ids_minted": "Building the master",
    "published_analytics": "Publishing",
}


def build(workspace: Workspace, options: RunOptions, on_stage: Callable[[str], None]) -> str | None:
    """Run `dbt build`, and return the cause if it fails. Unit tests check code, not data, and are left out."""
    has_failed = False

    def on_event(event: Any) -> None:
        nonlocal has_failed
        has_failed |= event.info.level == "error"
        if event.info.name == "LogStartLine" and not has_failed and event.data.node_info.node_name in _STAGES:
            # An error here, such as a closed pipe, would end dbt's worker and leave the run waiting for it.
            with suppress(OSError):
                on_stage(_STAGES[event.data.node_info.node_name])

    arguments = ["build", "--exclude-resource-type", "unit_test", *(["--full-refresh"] if options.rebuild else [])]
    with invoke(workspace, arguments, options.environment(), on_event) as failure:
        return failure


@contextmanager
def partial_build(
    workspace: Workspace, model: str, variables: dict[str, str] | None = None
) -> Iterator["DuckDBPyConnection"]:
    """Build a model and all that it reads, without tests, and give the database. Nothing is kept."""
    from leadwash.session import current

    arguments = ["build", "--select", f"+{model}", "--resource-type", "model", "--resource-type", "seed"]
    arguments += ["--log-level-file", "none", "--no-populate-cache"]
    with invoke(workspace, arguments, {"LEADWASH_ENGINE": "duckdb", **(variables or {})}) as failure:
        if failure:
            raise LeadwashError(failure)
        yield current().connection


@contextmanager
def invoke(
    workspace: Workspace,
    arguments: list[str],
    variables: dict[str, str] | None = None,
    on_event: Callable[[Any], None] | None = None,
) -> Iterator[str | None]:
    """Run a dbt command quietly, and give the cause if it fails. Its database stays open inside the block."""
    with dbt_environment(workspace, variables):
        from dbt.adapters.duckdb.connections import DuckDBConnectionManager
        from dbt.cli.main import dbtRunner

        from leadwash.session import close_session

        # On a full disk the log cannot be written either, and the run's own error says enough.
        logging.raiseExceptions = False
        quiet = ["--log-level", "none", "--no-use-colors-file", "--no-write-json"]
        try:
            yield _cause(
                dbtRunner(callbacks=[on_event] if on_event else []).invoke([arguments[0], *quiet, *arguments[1:]])
            )
        finally:
            DuckDBConnectionManager.close_all_connections()
            close_session()


@contextmanager
def dbt_environment(workspace: Workspace, variables: dict[str, str] | None = None) -> Iterator[None]:
    """Point dbt at the project and the workspace, with its logs and artifacts under restricted/."""
    workspace.prepare()
    target = workspace.restricted / "target"
    # Parsing takes seconds and involves no data, so workspaces share the result. It holds this installation's path.
    cache = cache_folder()
    parsed, cached = target / "partial_parse.msgpack", cache / f"{digest(PROJECT)}.msgpack"
    parsed.unlink(missing_ok=True)
    settings = dict(
        DO_NOT_TRACK="1",
        LEADWASH_HOME=str(workspace.home),
        DBT_PROJECT_DIR=str(PROJECT),
        DBT_PROFILES_DIR=str(PROJECT),
        DBT_TARGET_PATH=str(target),
        DBT_LOG_PATH=str(workspace.restricted / "logs"),
        **({"DBT_PARTIAL_PARSE_FILE_PATH": str(cached)} if os.access(cached, os.R_OK) else {}),
        **(variables or {}),
    )
    try:
        with environment(**settings):
            yield
    finally:
        with suppress(OSError):
            cache.mkdir(parents=True, exist_ok=True)
            Path(shutil.move(parsed, cached.with_suffix(f".{os.getpid()}"))).replace(cached)


def _cause(outcome: Any) -> str | None:
    if outcome.success:
        return None
    if outcome.exception:
        return _last_words(str(outcome.exception) or "interrupted")
    failed = next((result for result in outcome.result if result.status in ("error", "fail")), None)
    if failed is None:
        return "the run was interrupted, and nothing was published"
    if failed.status == "fail":
        return f"the test {failed.node.name} failed, so nothing was published"
    cause = _last_words(failed.message or "")
    if failed.node.resource_type == "operation":
        return cause.split("Invalid Input Error: ", 1)[-1]
    return f"{failed.node.name} failed: {cause}"


def _last_words(message: str) -> str:
    """The cause in a message of dbt's, without its headings, traceback and SQL."""
    lines = [line.strip() for line in re.split(r"\n\s*LINE \d", message)[0].splitlines() if line.strip()]
    if "Traceback" in message:
        return re.sub(r"^[\w.]+(Error|Exception): ", "", lines[-1])
    return " ".join(line for line in lines if not re.match(r"(Runtime|Database|Compilation) Error( in .*)?$|> ", line))
