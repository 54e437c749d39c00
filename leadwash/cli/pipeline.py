"""The commands that make a workspace and run dbt on it."""

import shutil
import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from leadwash.alerts import send_alerts, strict_failure
from leadwash.cli.common import HOME_OPTION, count, current_workspace, printable
from leadwash.errors import LeadwashError
from leadwash.manifest import read_manifest
from leadwash.workspace import PROJECT, Workspace

if TYPE_CHECKING:
    from leadwash.runs import RunOptions

_MOST_REMARKS = 20
_MOST_SOURCES = 8


@click.command()
@HOME_OPTION
@click.option("--example", is_flag=True, help="Put the example's files in the inbox.")
def init(example: bool) -> None:
    """Write a workspace with a commented leadwash.yml."""
    workspace = current_workspace()
    workspace.inbox.mkdir(parents=True, exist_ok=True)
    copies = {workspace.settings_file: Path(__file__).parent.parent / "leadwash.yml"}
    if example:
        inbox = PROJECT / "example" / "inbox"
        copies |= {workspace.inbox / path.relative_to(inbox): path for path in inbox.glob("*/*")}
    for target, source in copies.items():
        if not target.exists():
            target.parent.mkdir(exist_ok=True)
            shutil.copyfile(source, target)
    if not (ignore := workspace.home / ".gitignore").exists():
        ignore.write_text("inbox/\nrestricted/\npublished\n.publications/\n")
    first = "Run" if example else "Put files in inbox/<source>/ and run"
    click.echo(f"The workspace is ready in {workspace.home}. {first} `leadwash run` there.")


@click.command()
@HOME_OPTION
@click.option("--tag", "tags", multiple=True, metavar="T", help="Tag the rows that this run reads. Repeatable.")
@click.option("--strict", is_flag=True, help="Fail, after publishing, if a quality alert is open.")
@click.option("--rebuild", is_flag=True, help="Clean and match all stored rows again. Ids and history are kept.")
@click.option(
    "--engine", type=click.Choice(["duckdb", "spark"]), help="Where to match. [default: the setting, or duckdb]"
)
def run(tags: tuple[str, ...], strict: bool, rebuild: bool, engine: str | None) -> None:
    """Read new files, clean, match, test and publish."""
    from leadwash.runs import RunOptions, is_up_to_date

    workspace = current_workspace()
    workspace.prepare()
    with workspace.lock():
        manifest = read_manifest(workspace)
        if rebuild or engine not in (None, manifest.summary.get("engine")) or not is_up_to_date(workspace):
            run_and_report(workspace, RunOptions(list(tags), strict, rebuild, engine or ""))
        else:
            click.echo("Nothing new.")
            _report_state(workspace, manifest.summary)
            send_alerts(workspace, manifest)
            if strict and (failure := strict_failure(manifest)):
                raise LeadwashError(failure)


def run_and_report(workspace: Workspace, options: "RunOptions", despite_refusals: bool = False) -> None:
    from leadwash.dbt_runner import build
    from leadwash.head_start import head_start

    started, last_run = time.monotonic(), read_manifest(workspace).run_id
    with head_start(workspace, options):
        failure = build(
            workspace, options, lambda stage: click.echo(f"{time.monotonic() - started:5.1f} s  {stage}", err=True)
        )
    manifest = read_manifest(workspace)
    if manifest.run_id != last_run:
        _report_reading(manifest.summary)
        _report_state(workspace, manifest.summary)
        click.echo(f"Published {workspace.published} in {time.monotonic() - started:.1f} s (run {manifest.run_id}).")
    if failure and not (despite_refusals and manifest.run_id != last_run):
        raise LeadwashError(failure)


@click.command()
@HOME_OPTION
@click.argument("file")
def retract(file: str) -> None:
    """Undo one file's import, and publish without its rows."""
    from leadwash import retraction
    from leadwash.runs import RunOptions

    workspace = current_workspace()
    workspace.prepare()
    with workspace.lock():
        file_path = retraction.retract(workspace, file)
        click.echo(
            printable(f"Retracting {file_path}. It is read again only if it changes, or leaves the inbox and returns.")
        )
        run_and_report(workspace, RunOptions())


def _report_reading(summary: dict[str, Any]) -> None:
    outcomes = ("loaded", "repeated", "rejected", "filtered", "suppressed")
    rows = ", ".join(f"{summary[f'rows_{outcome}']:,} {outcome}" for outcome in outcomes if summary[f"rows_{outcome}"])
    files = f"Read {count(summary['rows_read'], 'row')} from {count(summary['files_read'], 'file')}"
    click.echo(f"{files}: {rows}." if rows else f"{files}.")
    for remark in summary["remarks"][:_MOST_REMARKS]:
        click.echo(f"  {printable(remark)}")
    if len(summary["remarks"]) > _MOST_REMARKS:
        click.echo("  The rest are in dq_files.")


def _report_alerts(alerts: list[dict[str, Any]]) -> None:
    """One line for each thing that is wrong, with the sources where it is."""
    if not alerts:
        return
    click.echo(f"{count(len(alerts), 'open alert')}; `leadwash report` and dq_alerts have the details:")
    places: dict[str, dict[str, float]] = {}
    for alert in alerts:
        sources = places.setdefault(alert["metric"], {})
        sources[alert["source_system"]] = max(alert["value"] or 0, sources.get(alert["source_system"], 0))
    for metric, sources in sorted(places.items()):
        worst = sorted(sources, key=lambda name: -sources[name])
        names = [f"{name} {sources[name]:.1f}%" if metric.endswith("_pct") else name for name in worst]
        more = f" and {len(names) - _MOST_SOURCES} more" if len(names) > _MOST_SOURCES else ""
        click.echo(printable(f"  {metric}: {', '.join(names[:_MOST_SOURCES])}{more}"))


def _report_state(workspace: Workspace, summary: dict[str, Any]) -> None:
    if summary["records"]:
        click.echo(
            f"{count(summary['records'], 'record')}, {count(summary['people'], 'person', 'people')}; "
            f"{summary['held']:,} held, {count(summary['pairs_to_review'], 'pair')} to review."
        )
    elif not summary["refused"]:
        click.echo(f"The inbox has no leads yet. Put CSV, XLSX or JSON files in {workspace.inbox}/<source>/.")
    for warning in summary.get("rule_warnings", []):
        click.echo(printable(f"Warning: {warning}"), err=True)
    _report_alerts(summary.get("alerts", []))
    for file in summary["refused"]:
        click.echo(printable(f"Warning: {file['file_path']} is refused: {file['refusal']}"), err=True)


@click.command(context_settings={"ignore_unknown_options": True, "help_option_names": []})
@HOME_OPTION
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED)
def dbt(arguments: tuple[str, ...]) -> None:
    """Run dbt itself against this workspace."""
    from leadwash.dbt_runner import dbt_environment

    # `dbt show` logs the rows that it prints.
    with dbt_environment(current_workspace(), {"DBT_LOG_LEVEL_FILE": "none"} if "show" in arguments else None):
        from dbt.cli.main import cli

        sys.argv = ["dbt", *arguments]
        cli(prog_name="leadwash dbt")


COMMANDS = (init, run, retract, dbt)
