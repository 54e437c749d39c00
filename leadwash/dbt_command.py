"""What the dbt command in progress asks of a workspace."""

import os
from contextlib import suppress
from pathlib import Path

import click
from dbt.flags import get_flags

from leadwash.errors import LeadwashError
from leadwash.garbage import collect_seldom
from leadwash.head_start import begun, head_start
from leadwash.runs import RunOptions
from leadwash.workspace import Workspace


def named_workspace() -> Workspace:
    return Workspace.at(os.environ.get("LEADWASH_HOME") or Path(get_flags().PROJECT_DIR) / "example")


def run_options() -> RunOptions:
    return RunOptions.from_environment(rebuild=bool(get_flags().FULL_REFRESH))


def start_early() -> None:
    """Give a whole `dbt build` a head start, unless the command line has."""
    collect_seldom()
    flags = get_flags()
    if flags.WHICH != "build" or flags.SELECT or flags.EXCLUDE or flags.SELECTOR or begun():
        return
    workspace, command = named_workspace(), click.get_current_context()
    # The session meets the same error when dbt connects, and reports it.
    with suppress(LeadwashError, OSError):
        workspace.prepare()
        command.with_resource(workspace.lock())
        command.with_resource(head_start(workspace, run_options()))
