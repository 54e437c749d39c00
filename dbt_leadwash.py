"""dbt imports every module named `dbt_*` before it parses a project, which is a second before it connects."""

from dbt.plugins import dbtPlugin


class EarlyStart(dbtPlugin):
    def initialize(self) -> None:
        if self.project_name == "leadwash":
            from leadwash.dbt_command import start_early

            start_early()


plugins = [EarlyStart]
