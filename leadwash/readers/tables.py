"""Builds the Arrow tables of text that readers pass on."""

from collections.abc import Iterable, Iterator, Sequence

import pyarrow as pa
import pyarrow.compute as pc

from leadwash.readers import limits

BATCH_ROWS = 100_000


def from_rows(rows: Sequence[Sequence[str | None]], headers: list[str]) -> pa.Table:
    """Rows must be as wide as the headers. Empty cells become null."""
    columns = zip(*rows, strict=True) if rows else [()] * len(headers)
    return pa.table([empty_to_null(pa.array(column, pa.string())) for column in columns], names=headers)


def empty_to_null(column: pa.Array) -> pa.Array:
    return pc.if_else(pc.equal(column, ""), None, column)


def check_cells(table: pa.Table) -> None:
    for position, column in enumerate(table.columns, 1):
        may_be_over = column.get_total_buffer_size() > limits.CELL_BYTES
        if may_be_over and (pc.max(pc.binary_length(column)).as_py() or 0) > limits.CELL_BYTES:
            raise limits.over_limit(f"a cell in column {position}", limits.CELL_BYTES)


def to_batches(tables: Iterable[pa.Table]) -> Iterator[pa.RecordBatch]:
    for table in tables:
        check_cells(table)
        if table.num_rows:
            yield from table.combine_chunks().to_batches(BATCH_ROWS)


def without_blank_rows(table: pa.Table) -> pa.Table:
    if any(column.null_count == 0 for column in table.columns):
        return table
    return table.filter(pc.is_valid(pc.coalesce(*table.columns)))
