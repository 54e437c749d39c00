"""What the dbt command in progress asks of a workspace."""

import os
from contextlib import ExitStack, suppress
from pathlib import Path

import click
from dbt.cli.main import build
from dbt.flags import get_flags

from leadwash.errors import LeadwashError
from leadwash.head_start import head_start
from leadwash.interpreter import tune_interpreter
from leadwash.runs import RunOptions
from leadwash.workspace import Workspace

_until_exit = ExitStack()


def named_workspace() -> Workspace:
    return Workspace.at(os.environ.get("LEADWASH_HOME") or Path(get_flags().PROJECT_DIR) / "example")


def run_options() -> RunOptions:
    return RunOptions.from_environment(rebuild=bool(get_flags().FULL_REFRESH))


def start_early() -> None:
    """Give a whole `dbt build` a head start. A program that runs dbt inside itself sees to that, if it wants one."""
    tune_interpreter()
    command, flags = click.get_current_context(silent=True), get_flags()
    if not command or command.command is not build or "dbt_runner_command_args" in command.obj:
        return
    if flags.SELECT or flags.EXCLUDE or flags.SELECTOR or flags.RESOURCE_TYPES:
        return
    workspace = named_workspace()
    # The session meets the same error when dbt connects, and reports it.
    with suppress(LeadwashError, OSError):
        workspace.prepare()
        _until_exit.enter_context(workspace.lock())
        _until_exit.enter_context(head_start(workspace, run_options()))
