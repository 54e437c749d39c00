"""dbt gives each node three Jinja contexts, and looks up all 600 macros one by one for each."""

from typing import Any

from dbt.context.macros import MacroNamespace
from dbt.context.manifest import ManifestContext

_one_by_one = ManifestContext.to_dict


def copy_macros_in_bulk() -> None:
    ManifestContext.to_dict = _in_bulk  # type: ignore[method-assign]


def _in_bulk(context: ManifestContext) -> dict[str, Any]:
    if not isinstance(context.namespace, MacroNamespace):
        return _one_by_one(context)
    names = super(ManifestContext, context).to_dict()
    for macros in reversed(list(context.namespace._search_order())):
        names.update(macros)
    return names
