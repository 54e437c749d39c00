"""Divides a large model's work, so that memory holds only a few parts of it at a time."""

import math

import duckdb

_MOST_SLICES = 24
_UNDIVIDED_ROWS = 150_000
_PART_ROWS = 700_000
AT_ONCE = 2


def slices(connection: duckdb.DuckDBPyConnection, query: str, sized_as: str, least: int) -> list[str]:
    """The query for each range of the record ids that `sized_as` has. A range is at least `least` long."""
    with connection.cursor() as cursor:
        ((rows,),) = cursor.sql(f"select count(*) from {sized_as}").fetchall()
        if rows <= least:
            return [query]
        # Each slice scans the ids of every table that it joins, so there must not be many. Long ones are slower still.
        size = max(least, rows // _MOST_SLICES)
        starts = cursor.sql(f"select distinct record_id // {size} * {size} from {sized_as} order by 1").fetchall()
    return [f"{query} where record_id between {start} and {start + size - 1}" for (start,) in starts]


def parts(connection: duckdb.DuckDBPyConnection, sized_as: str) -> list[str]:
    """For a query that uses the macro `in_this_part`, the statements that choose each part."""
    with connection.cursor() as cursor:
        ((rows,),) = cursor.sql(f"select count(*) from {sized_as}").fetchall()
    count = AT_ONCE * math.ceil(rows / _PART_ROWS / AT_ONCE) if rows > _UNDIVIDED_ROWS else 1
    return [f"set variable parts = {count}; set variable part = {part};" for part in range(count)]
