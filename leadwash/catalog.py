"""Saves the relations of a run, and shows them again to later readers."""

import re

import duckdb

from leadwash.store import Store

_CATALOG_WORDS = {"show", "information_schema", "duckdb_tables", "duckdb_views", "duckdb_columns"}


def describe_relations(connection: duckdb.DuckDBPyConnection, store: Store) -> dict[str, str]:
    """The statements that make every relation that is not stored, each after those that it reads."""
    relations = connection.execute("""
        select schema_name || '.' || table_name, sql, 0 as turn, table_oid from duckdb_tables()
        where database_name = current_database() and schema_name != 'previous'
        union all
        select schema_name || '.' || view_name, sql, 1, view_oid from duckdb_views()
        where database_name = current_database() and not internal and schema_name not in ('previous', 'this_run')
        order by turn, table_oid
    """).fetchall()
    # Later readers see all of a table where the run saw only its own rows.
    return {
        name: re.sub(r"(?<=[ (])this_run\.", "main.", statement)
        for name, statement, _, _ in relations
        if name not in store.manifest.tables
    }


def restore_relations(connection: duckdb.DuckDBPyConnection, store: Store, query: str | None = None) -> None:
    """Create the last run's relations: all of them, or only those that `query` needs, which is quicker."""
    tables, relations = store.manifest.tables, store.manifest.relations
    names = [*tables, *relations]
    if query is not None and not _CATALOG_WORDS & _words(query):
        words = _words(query)
        for name in reversed(relations):
            if _bare(name) in words:
                words |= _words(relations[name])
        names = [name for name in names if _bare(name) in words]
    for schema in {name.partition(".")[0] for name in names}:
        connection.execute(f"create schema if not exists {schema}")
    for name in names:
        if name in tables:
            store.expose(name)
        else:
            connection.execute(relations[name])


def _words(statement: str) -> set[str]:
    return set(re.findall(r"\w+", statement.lower()))


def _bare(name: str) -> str:
    return name.partition(".")[2]
