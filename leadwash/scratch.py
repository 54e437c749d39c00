"""A run's work tables. Each is emptied once everything that reads it has run, so that a run holds little in memory."""

import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import duckdb

from leadwash.database import empty_view, read_parquet, write_parquet
from leadwash.parts import AT_ONCE

_IS_LARGE = "select 1 from duckdb_tables() where schema_name = 'main' and table_name = ? and estimated_size >= 50000"


class Node(NamedTuple):
    name: str
    materialized: str
    parents: list[str]


class Scratch:
    def __init__(self, connection: duckdb.DuckDBPyConnection, nodes: dict[str, Node]) -> None:
        self._connection, self._nodes, self._lock = connection, nodes, threading.Lock()
        self._files: dict[str, list[Path]] = {}
        self._readers: dict[str, set[str]] = {}
        for key, node in nodes.items():
            if not _is_lazy(node):
                for table in self._tables_read_by(node):
                    self._readers.setdefault(table, set()).add(key)

    def fill(self, table: str, view: str, parts: list[str], folder: Path | None) -> None:
        """Replace a view with its rows, part by part. With a `folder`, they go to files there.

        DuckDB would spill them by itself, but at five times the size, and again after each reading.
        """
        with self._connection.cursor() as cursor:
            # Parquet has no 128-bit integer.
            if folder and "HUGEINT" not in str(cursor.sql(f"from {view}").types):
                folder.mkdir(exist_ok=True)
                files = self._files[table] = [folder / f"{table}-{number}.parquet" for number in range(len(parts))]
                self._run([part + write_parquet(f"from {view}", file) for part, file in zip(parts, files, strict=True)])
                cursor.execute(f"create view {table} as from {read_parquet(files)}")
            else:
                cursor.execute(f"create or replace table {table} as from {view} limit 0")
                self._run([f"{part} insert into {table} from {view}" for part in parts])
            cursor.execute(f"drop view {view}")

    def remove_files(self) -> None:
        for table in list(self._files):
            self._empty(table)

    def finished(self, key: str) -> None:
        """Tests and snapshots never report here, so what they read stays."""
        with self._lock:
            spent = [table for table, readers in self._readers.items() if readers == {key}]
            for readers in self._readers.values():
                readers.discard(key)
        for table in spent:
            self._empty(table)

    def _empty(self, table: str) -> None:
        with self._connection.cursor() as cursor:
            if table in self._files:
                empty_view(cursor, table)
                for file in self._files.pop(table):
                    file.unlink()
            elif cursor.execute(_IS_LARGE, [table]).fetchall():
                cursor.execute(f"create or replace table {table} as select * from {table} limit 0")

    def _run(self, statements: list[str]) -> None:
        def run(statement: str) -> None:
            with self._connection.cursor() as cursor:
                cursor.execute(statement)

        with ThreadPoolExecutor(AT_ONCE) as pool:
            list(pool.map(run, statements))

    def _tables_read_by(self, node: Node) -> set[str]:
        tables = set()
        for parent in (self._nodes[key] for key in node.parents if key in self._nodes):
            if _is_lazy(parent):
                tables |= self._tables_read_by(parent)
            elif parent.materialized == "table":
                tables.add(parent.name)
        return tables


def _is_lazy(node: Node) -> bool:
    return node.materialized in ("view", "ephemeral")
