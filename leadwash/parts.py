"""Divides a large model's work, so that memory holds only a few parts of it at a time."""

import itertools
import math

import duckdb

_MOST_SLICES = 24
_UNDIVIDED_ROWS = 150_000
_PART_ROWS = 700_000
AT_ONCE = 2


def slices(connection: duckdb.DuckDBPyConnection, query: str, sized_as: str, size: int) -> list[str]:
    """The query for ranges of record ids that have equal shares of `sized_as`, each of up to about `size` rows."""
    rows = _count(connection, sized_as)
    if rows <= size:
        return [query]
    # Each slice scans the ids of every table that it joins, so there must not be many. Long ones are slower still.
    count = min(_in_full_rounds(rows / size), _MOST_SLICES)
    shares = [number / count for number in range(count)]
    with connection.cursor() as cursor:
        ((starts, last),) = cursor.sql(
            f"select quantile_disc(record_id, {shares}), max(record_id) from {sized_as}"
        ).fetchall()
    return [
        f"{query} where record_id between {start} and {end - 1}"
        for start, end in itertools.pairwise([*starts, last + 1])
    ]


def parts(connection: duckdb.DuckDBPyConnection, sized_as: str) -> list[str]:
    """For a query that uses the macro `in_this_part`, the statements that choose each part."""
    rows = _count(connection, sized_as)
    count = _in_full_rounds(rows / _PART_ROWS) if rows > _UNDIVIDED_ROWS else 1
    return [f"set variable parts = {count}; set variable part = {part};" for part in range(count)]


def _in_full_rounds(pieces: float) -> int:
    """One piece left over would run alone."""
    return AT_ONCE * math.ceil(pieces / AT_ONCE)


def _count(connection: duckdb.DuckDBPyConnection, table: str) -> int:
    with connection.cursor() as cursor:
        ((rows,),) = cursor.sql(f"select count(*) from {table}").fetchall()
    return int(rows)
