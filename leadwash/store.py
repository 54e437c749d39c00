"""Lasting tables, as Parquet files that are written once and never changed.

A run adds files and describes the result in its own copy of the manifest, so nothing that it does shows until that copy
is committed. An hourly run rewrites only a table's small delta; the delta is folded in when it has grown.
"""

import copy
import uuid
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING

import duckdb

from leadwash.database import read_parquet, write_parquet
from leadwash.files import sync
from leadwash.manifest import Manifest, StoredTable
from leadwash.parts import AT_ONCE
from leadwash.vault import SEALED
from leadwash.workspace import Workspace

if TYPE_CHECKING:
    import pyarrow as pa

_FOLD_AT_SHARE = 0.1
_SMALL_PART_ROWS = 50_000
_MOST_SMALL_PARTS = 12


def remove_all_but(workspace: Workspace, files: set[str]) -> None:
    for path in workspace.store.glob("*"):
        if path.name.removesuffix(SEALED) not in files:
            path.unlink()


class Store:
    def __init__(self, workspace: Workspace, connection: duckdb.DuckDBPyConnection, committed: Manifest) -> None:
        self.folder, self.vault = workspace.store, workspace.vault()
        self.committed = committed
        self.manifest = copy.deepcopy(committed)
        # Compression costs more time than it saves, unless the files must be encrypted and held in memory.
        self.is_compressed = self.vault.is_on
        self._connection = connection

    def select(self, table: StoredTable) -> str:
        """A query for the table's rows."""
        rows = f"select * from {self._read(*table.parts)}"
        if table.stale is None:
            return rows
        return (
            f"{rows} as parts anti join {self._read(table.stale)} as stale using ({table.key}) "
            f"union all select * from {self._read(*table.delta)}"
        )

    def expose(self, name: str) -> None:
        """Make the stored table a view of the same name."""
        self._execute(f"create or replace view {name} as {self.select(self.manifest.tables[name])}")

    def put(self, name: str, table: StoredTable) -> None:
        self.manifest.tables[name] = table
        self.expose(name)

    def replace(self, name: str, *queries: str) -> None:
        self.put(name, StoredTable(self._write(name, *queries)))

    def keep_table(self, name: str, query: str) -> None:
        """Store a table that stays in memory for the rest of this run."""
        self.manifest.tables[name] = StoredTable(self._write(name, query))

    def replace_from_arrow(self, name: str, rows: "pa.Table") -> None:
        import pyarrow.parquet as pq

        file, path = self.new_file(name)
        pq.write_table(rows, path)
        self.put(name, StoredTable({file: len(rows)}))

    def upsert(self, name: str, queries: list[str], key: str, stale_keys: str) -> None:
        """Remove the rows whose key `stale_keys` selects, and add the rows of `queries`, which `this_run` shows."""
        table = self.manifest.tables[name]
        all_stale, delta = f"select distinct {key} from ({stale_keys})", self._write(name, *queries)
        self._execute(f"create or replace view this_run.{name.partition('.')[2]} as from {self._read(*delta)}")
        if table.stale:
            all_stale += f" union select * from {self._read(table.stale)}"
            kept = f"select * from {self._read(*table.delta)} as delta anti join ({stale_keys}) using ({key})"
            delta = self._write(name, f"select * from {self._read(*delta)} union all by name {kept}")
        ((stale, stale_rows),) = self._write(name, all_stale).items()
        table = StoredTable(table.parts, key, stale, delta)
        if max(stale_rows, sum(delta.values())) > _FOLD_AT_SHARE * sum(table.parts.values()):
            table = StoredTable(self._write(name, self.select(table)))
        self.put(name, table)

    def append(self, name: str, *queries: str) -> None:
        self.add_parts(name, self._write(name, *queries))

    def add_parts(self, name: str, parts: dict[str, int]) -> None:
        """Add files made at `new_file`. Small ones are joined, so that years of hourly runs leave few."""
        parts = self.manifest.tables.get(name, StoredTable({})).parts | parts
        small = [file for file, rows in parts.items() if rows < _SMALL_PART_ROWS]
        if len(small) > _MOST_SMALL_PARTS:
            joined = self._write(name, f"select * from {self._read(*small)}")
            parts = {file: rows for file, rows in parts.items() if file not in small} | joined
        self.put(name, StoredTable(parts))

    def purge(self, name: str, condition: str) -> None:
        """Leave the rows that meet `condition` in none of the table's files, not even as stale rows."""

        def without_them(files: dict[str, int]) -> dict[str, int]:
            kept: dict[str, int] = {}
            for file, rows in files.items():
                query = f"select * from {self._read(file)} where ({condition}) is not true"
                is_touched = self._execute(f"select count(*) from ({query})") != [(rows,)]
                kept |= self._write(name, query) if is_touched else {file: rows}
            return kept

        if table := self.manifest.tables.get(name):
            self.put(name, StoredTable(without_them(table.parts), table.key, table.stale, without_them(table.delta)))

    def new_file(self, name: str) -> tuple[str, Path]:
        """A file's name for the manifest, and where to write it."""
        self.folder.mkdir(exist_ok=True)
        file = f"{name}-{uuid.uuid4().hex[:16]}.parquet"
        return file, self.vault.create(self.folder / file)

    def path(self, file: str) -> Path:
        return self.vault.open(self.folder / file)

    def flush(self) -> None:
        for file in self.manifest.files - self.committed.files:
            self.vault.save(self.folder / file)
        sync(self.folder)

    def _write(self, name: str, *queries: str) -> dict[str, int]:
        def write(query: str) -> tuple[str, int]:
            file, path = self.new_file(name)
            ((rows,),) = self._execute(write_parquet(query, path, is_compressed=self.is_compressed))
            return file, rows

        # DuckDB gives a thread to each 120,000 rows, so a slice alone would leave cores idle.
        with ThreadPoolExecutor(AT_ONCE) as pool:
            return dict(pool.map(write, queries) if len(queries) > 1 else map(write, queries))

    def _read(self, *files: str) -> str:
        return read_parquet(map(self.path, files))

    def _execute(self, statement: str) -> list[tuple[int]]:
        with self._connection.cursor() as cursor:
            return cursor.execute(statement).fetchall()
