"""Spares dbt work on each node whose result nothing uses. pyproject.toml pins the minor version that these fit."""

from leadwash.dbt_shortcuts.constants import keep_constants
from leadwash.dbt_shortcuts.ctes import parse_only_openings
from leadwash.dbt_shortcuts.events import skip_unheard_events
from leadwash.dbt_shortcuts.macros import copy_macros_in_bulk
from leadwash.dbt_shortcuts.templates import keep_compiled_templates


def take_shortcuts() -> None:
    parse_only_openings()
    skip_unheard_events()
    copy_macros_in_bulk()
    keep_compiled_templates()
    keep_constants()
