"""dbt gives each node three Jinja contexts, and for each it files and then looks up all 600 macros one by one."""

from collections.abc import Iterable
from typing import Any

from dbt.clients.jinja import MacroGenerator
from dbt.context.macros import MacroNamespace, MacroNamespaceBuilder
from dbt.context.manifest import ManifestContext
from dbt.contracts.graph.nodes import Macro

_one_by_one = ManifestContext.to_dict


def copy_macros_in_bulk() -> None:
    MacroNamespaceBuilder.add_macros = _add_package  # type: ignore[method-assign, assignment]
    ManifestContext.to_dict = _in_bulk  # type: ignore[method-assign]


def _add_package(builder: MacroNamespaceBuilder, macros: Iterable[Macro], context: dict[str, Any]) -> None:
    """dbt files the first macro of a package, and the others go wherever that one went."""
    if not (package := list(macros)):
        return
    first, node, stack = package[0], builder.node, builder.thread_ctx
    builder.add_macro(first, context)
    callables = {macro.name: MacroGenerator(macro, context, node, stack) for macro in package}
    for names in (builder.locals, builder.globals, *builder.packages.values(), *builder.internal_packages.values()):
        if first.name in names and names[first.name].macro is first:
            names.update(callables)


def _in_bulk(context: ManifestContext) -> dict[str, Any]:
    if not isinstance(context.namespace, MacroNamespace):
        return _one_by_one(context)
    names = super(ManifestContext, context).to_dict()
    for macros in reversed(list(context.namespace._search_order())):
        names.update(macros)
    return names
