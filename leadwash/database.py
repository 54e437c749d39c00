"""Opens DuckDB the same way everywhere, and quotes text for it."""

import glob
from collections.abc import Iterable
from pathlib import Path

import duckdb

OFFLINE = {"autoinstall_known_extensions": "false"}
# Small row groups keep the writer's buffers small, and let a reader skip to one person's rows.
_PARQUET = (
    "format parquet, parquet_version v2, row_group_size 30720, dictionary_size_limit 1000, "
    "write_bloom_filter false, use_tmp_file false"
)


def literal(text: str | Path) -> str:
    """A SQL string, for the few places that take no parameter."""
    return "'" + str(text).replace("'", "''") + "'"


def identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def read_parquet(paths: Iterable[Path]) -> str:
    """A table function over exactly these files, whatever characters their folder's name has."""
    files = ", ".join(literal(glob.escape(str(path))) for path in paths)
    return f"read_parquet([{files}], hive_partitioning = false, union_by_name = true)"


def write_parquet(query: str, path: Path, *, is_compressed: bool = True) -> str:
    compression = "snappy" if is_compressed else "uncompressed"
    return f"copy ({query}) to {literal(path)} ({_PARQUET}, compression {compression})"


def empty_view(connection: duckdb.DuckDBPyConnection, view: str) -> None:
    """Put a table of no rows in the place of a view whose files are about to go."""
    connection.execute(f"""
        create or replace temp table no_rows as from {view} limit 0;
        drop view {view};
        create table {view} as from no_rows
    """)


def configure(connection: duckdb.DuckDBPyConnection) -> None:
    connection.execute("set global timezone = 'UTC'; set global parquet_metadata_cache = true")
    connection.execute("set enable_progress_bar = false")


def connect(path: str | Path = ":memory:", *, read_only: bool = False) -> duckdb.DuckDBPyConnection:
    """A connection for readers. It never spills, since the spill files would hold personal data."""
    connection = duckdb.connect(path, read_only=read_only, config={**OFFLINE, "temp_directory": ""})
    configure(connection)
    return connection
