"""Binds the rules to the columns that the inbox has, which gives the plan that the macros follow."""

from typing import TYPE_CHECKING, Any

from leadwash.corrections.claims import plan_corrections
from leadwash.errors import LeadwashError
from leadwash.fields import FIELDS
from leadwash.mapping.layout import Layout
from leadwash.rules.columns import Columns, Level, custom_value, type_of
from leadwash.rules.conditions import condition_sql
from leadwash.rules.registry import RULE_TYPES, Rule

if TYPE_CHECKING:
    from leadwash.session import Session
    from leadwash.settings import Settings

# A change to any other field can alter who a row is about, or what they chose and when.
_HARMLESS = {
    *("source_channel", "utm_source", "utm_campaign", "utm_medium", "platform_source", "platform_campaign"),
    *("lead_status", "job_title", "agent_notes", "is_test", "custom_fields"),
}


def plan_rules(settings: "Settings", headers: set[str]) -> dict[str, Any]:
    where = [Rule(code="where", type="WHERE", where=settings.where)] if settings.where else []
    rules = [_bound(rule, position, headers) for position, rule in enumerate([*where, *settings.rules], 1)]
    applied = [rule for rule in rules if rule["status"] == "applied"]
    targets = sorted({rule["target"] for rule in applied if rule["level"] == "field"})
    return {
        "rules": rules,
        "field": [rule for rule in applied if rule["level"] == "field"],
        "table": [rule for rule in applied if rule["level"] == "table"],
        "targets": targets,
        "guarded": [target for target in targets if target not in _HARMLESS],
        "required": [Columns("table").key(field) for field in settings.required_fields],
        "off": [step for step, is_on in settings.cleaning if not is_on],
    }


def _bound(rule: Rule, position: int, headers: set[str]) -> dict[str, Any]:
    level: Level = RULE_TYPES[rule.type].level if rule.type in RULE_TYPES else "table"
    columns, bound = Columns(level, headers), rule.model_dump(mode="json")
    bound["where"] = f"coalesce({condition_sql(rule.where, level, columns.value)}, false)" if rule.where else "true"
    if name := bound.get("column"):
        bound["column"] = columns.value(name)
        if level == "field":
            bound["target"] = name if name in FIELDS else "custom_fields"
            bound["headers"] = {header: custom_value(header) for header in columns.headers(name)}
    if "columns" in bound:
        bound["columns"] = [columns.key(name) for name in bound["columns"]]
    if name := bound.get("order_by"):
        bound |= {"order_by": columns.value(name), "orders_text": type_of(name, level) == "varchar"}
    status, cause = "applied" if rule.enabled else "disabled", None
    if rule.enabled and columns.missing:
        status, cause = "skipped", f"no file has the column {columns.missing[0]!r}"
        if rule.on_missing_column == "fail":
            raise LeadwashError(f"rule {rule.code}: {cause}")
    return bound | {"position": position, "level": level, "status": status, "cause": cause, "raw": columns.reads_raw}


def plan_run(session: "Session") -> dict[str, Any]:
    settings, headers = session.settings, set()
    with session.connection.cursor() as cursor:
        if settings.rules or settings.where:
            layouts = cursor.sql("select distinct layout from inbox.sheets").fetchall()
            headers = {header for (layout,) in layouts for header in Layout.model_validate_json(layout).custom}
        plan = plan_rules(settings, headers) | plan_corrections(session.decisions)
        plan["guarded"] = sorted({*plan["guarded"], *plan["corrected"]} - _HARMLESS)
        session.rule_warnings = [
            f"rule {rule['code']} was skipped: {rule['cause']}" for rule in plan["rules"] if rule["cause"]
        ]
        # A rule whose column has just arrived applies to the rows that were cleaned without it, too.
        if session.rule_warnings != session.store.committed.summary.get("rule_warnings", []):
            session.is_full = True
            cursor.execute("update workspace.run set is_full = true")
    return plan
