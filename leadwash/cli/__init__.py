"""The `leadwash` command. Each command imports what it needs when it runs, so that `--help` is instant."""

import os
import sys

import click

from leadwash.cli import export, matching, pipeline, preview, pull, report, review, subject, tables
from leadwash.cli.common import HOME_OPTION
from leadwash.errors import LeadwashError
from leadwash.interpreter import tune_interpreter


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@HOME_OPTION
@click.version_option(package_name="leadwash")
def cli() -> None:
    """Turn a folder of messy lead files into one trustworthy, consent-safe row per person."""


for module in (export, matching, pipeline, pull, preview, report, review, subject, tables):
    for command in module.COMMANDS:
        cli.add_command(command)


def main() -> None:
    tune_interpreter()
    try:
        cli(prog_name="leadwash")
    except (LeadwashError, OSError) as error:
        sys.exit(f"leadwash: {' '.join(str(error).split())}")
    except Exception as error:
        if os.environ.get("LEADWASH_DEBUG"):
            raise
        # Its message could quote a lead.
        sys.exit(f"leadwash: unexpected {type(error).__name__}; set LEADWASH_DEBUG=1 to see where")
