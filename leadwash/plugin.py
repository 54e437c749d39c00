"""The dbt-duckdb plugin that connects the in-memory database to the workspace, so that plain `dbt build` is a run."""

from typing import Any

import duckdb
from dbt.adapters.duckdb.credentials import DuckDBCredentials
from dbt.adapters.duckdb.plugins import BasePlugin
from dbt.adapters.duckdb.utils import TargetConfig
from dbt.flags import get_flags
from dbt_common.exceptions import DbtRuntimeError

from leadwash import steps
from leadwash.database import OFFLINE
from leadwash.dbt_command import named_workspace, run_options
from leadwash.dbt_shortcuts import take_shortcuts
from leadwash.errors import LeadwashError
from leadwash.head_start import begun
from leadwash.session import current, open_session


class Plugin(BasePlugin):
    def update_connection_config(self, creds: DuckDBCredentials, config: dict[str, Any]) -> None:
        config.update(OFFLINE)
        take_shortcuts()

    def configure_connection(self, conn: duckdb.DuckDBPyConnection) -> None:
        flags, workspace = get_flags(), named_workspace()
        try:
            session = open_session(workspace, conn)
            if flags.WHICH in ("build", "run"):
                session.begin_run(run_options(), begun())
            elif flags.WHICH != "seed":
                session.open_last_run()
                if flags.WHICH in ("snapshot", "test") and not session.store.committed.run_number:
                    raise LeadwashError(f"no run has finished in {workspace.home} yet; start with `dbt build`")
        except (LeadwashError, OSError) as error:
            raise DbtRuntimeError(str(error)) from None

    def store(self, target_config: TargetConfig) -> None:
        """Run one of `leadwash.steps` for the macro `workspace_step`. This is the adapter's only call into a plugin."""
        call = target_config.config
        try:
            call["results"].append(getattr(steps, call["step"])(current(), **call["arguments"]))
        except (LeadwashError, duckdb.Error, OSError) as error:
            raise DbtRuntimeError(str(error)) from None
