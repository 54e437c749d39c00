"""Answers that never change, and that dbt works out again for each node and each statement."""

from functools import cache

from dbt.config.project import IsFQNResource
from dbt.contracts.graph.nodes import ParsedNode
from dbt_common.clients import agate_helper

_empty_table = cache(agate_helper.empty_table)


def keep_constants() -> None:
    IsFQNResource.register(ParsedNode)
    agate_helper.empty_table = _empty_table
