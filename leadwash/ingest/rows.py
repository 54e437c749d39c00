"""Writes aligned rows to the store, one file's at a time, so that a refused file leaves none behind."""

import hashlib
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from leadwash.fields import FIELDS
from leadwash.ingest.tidying import is_all_ascii_words, tidied_cells
from leadwash.store import Store
from udfs.text import tidy_text

ROWS = "inbox.rows"
KEYS = ("record_id", "file_id", "sheet_id", "source_row")
CELLS = (*FIELDS, "custom_fields", "set_aside")
SCHEMA = pa.schema(dict.fromkeys(KEYS, pa.int64()) | dict.fromkeys((*CELLS, "content_id"), pa.string()))

_PART_ROWS = 100_000
# Building a dictionary of nearly unique values is wasted work.
_MOSTLY_UNIQUE = {"lead_id", "name", "email", "phone", "consent_ts", "event_ts", "modified_ts", "log_ts", "session_id"}
_REPETITIVE = [name for name in CELLS if name not in _MOSTLY_UNIQUE]


class RowWriter:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._parts: dict[str, int] = {}
        self._batches: list[pa.RecordBatch] = []
        self._file_parts: dict[str, int] = {}
        self._file_batches: list[pa.RecordBatch] = []
        # Parquet is encoded outside the interpreter's lock, while the next rows are read.
        self._pool = ThreadPoolExecutor(2)
        self._writes: list[Future[None]] = []

    def add(self, keys: list[Any], cells: pa.RecordBatch) -> None:
        self._file_batches.append(pa.record_batch([*keys, *cells.columns, _content_ids(cells)], schema=SCHEMA))
        if _fills_a_part(self._file_batches):
            self._file_parts |= self._write(self._file_batches)

    def keep_file(self) -> None:
        self._parts |= self._file_parts
        self._batches += self._file_batches
        self.drop_file()
        if _fills_a_part(self._batches):
            self._parts |= self._write(self._batches)

    def drop_file(self) -> None:
        self._file_parts, self._file_batches = {}, []

    def finish(self) -> None:
        # A new table needs one part that has every column, even if that part has no rows.
        if self._batches or ROWS not in self._store.manifest.tables:
            self._parts |= self._write(self._batches, has_every_column=True)
        self._wait(leaving=0)
        self._pool.shutdown()
        pa.default_memory_pool().release_unused()
        self._store.add_parts(ROWS, self._parts)

    def _write(self, batches: list[pa.RecordBatch], *, has_every_column: bool = False) -> dict[str, int]:
        table, (file, path) = pa.Table.from_batches(batches, SCHEMA), self._store.new_file(ROWS)
        batches.clear()
        self._wait(leaving=1)
        self._writes.append(self._pool.submit(_write_part, table, path, self._store.is_compressed, has_every_column))
        return {file: len(table)}

    def _wait(self, leaving: int) -> None:
        while len(self._writes) > leaving:
            self._writes.pop(0).result()


def _write_part(table: pa.Table, path: Path, is_compressed: bool, has_every_column: bool) -> None:
    # A column of long notes may be over 2 GiB.
    large = table.cast(
        pa.schema([field.with_type(pa.large_string()) if field.name in CELLS else field for field in SCHEMA])
    )
    columns = {name: large[name].combine_chunks() for name in table.column_names}
    # Tidying and the writer then see each distinct value once.
    columns |= {name: columns[name].dictionary_encode() for name in _REPETITIVE if table[name].null_count < len(table)}
    tidied = tidied_cells({field: columns[field] for field in FIELDS})
    # Even a column of NULLs takes time to write and to read, and most fields need no tidying.
    tidied = {field: cells for field, cells in tidied.items() if has_every_column or cells.null_count < len(cells)}
    if tidied:
        columns["tidied_cells"] = pa.StructArray.from_arrays(list(tidied.values()), list(tidied))
    pq.write_table(
        pa.table(columns),
        path,
        compression="snappy" if is_compressed else "none",
        use_dictionary=_REPETITIVE,
        column_encoding=dict.fromkeys(KEYS, "DELTA_BINARY_PACKED"),
        write_statistics=list(KEYS),
        store_schema=False,
    )


def _content_ids(cells: pa.RecordBatch) -> pa.Array:
    """An id made from the content, for each row that may have none of its own.

    Empty fields leave no mark in it, so a release that adds a field does not change these ids.
    """
    ids = pa.nulls(len(cells), pa.string())
    if not cells["lead_id"].null_count and is_all_ascii_words(cells["lead_id"]):
        return ids
    is_due = pc.invert(pc.match_substring_regex(cells["lead_id"], "[!-~]").fill_null(False))
    if not is_due.true_count:
        return ids
    fields = [column for column in cells.filter(is_due).drop_columns("set_aside") if column.null_count < len(column)]
    contents = pc.binary_join_element_wise(pa.repeat("", is_due.true_count), *fields, " ", null_handling="skip")
    digests = (hashlib.sha256((tidy_text(text) or "").encode()).hexdigest() for text in contents.to_pylist())
    return pc.replace_with_mask(ids, is_due, pa.array([f"row-{digest[:20]}" for digest in digests]))


def _fills_a_part(batches: list[pa.RecordBatch]) -> bool:
    """Small files are gathered, up to a number that keeps this check cheap."""
    rows = sum(map(len, batches))
    return len(batches) >= 500 or rows >= _PART_ROWS
