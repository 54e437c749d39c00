"""Streams a query's rows into an XLSX workbook, in which text is always text."""

import math
import os
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

import duckdb
import pyarrow as pa
from rustpy_xlsxwriter import write_worksheets

from leadwash.database import identifier
from leadwash.environment import environment
from leadwash.errors import LeadwashError

# Together they fill the 1,048,575 rows under a sheet's header.
BATCH_ROWS, SHEET_BATCHES = 25_575, 41
# The writer cannot zip a sheet of 4 GiB.
SHEET_BYTES, _MARKUP_BYTES = 3_800_000_000, 51
_CELL_UNITS = 32_767  # of UTF-16, in which an emoji takes two


def write_workbook(connection: duckdb.DuckDBPyConnection, query: str, path: Path, title: str) -> int:
    rows = connection.sql(query)
    rows = rows.select(", ".join(map(_cell, rows.columns, map(str, rows.types))))
    count, sheet_batches = _measure(rows)
    batches, sheets = rows.to_arrow_reader(BATCH_ROWS), math.ceil(count / (BATCH_ROWS * sheet_batches))
    names = [title, *(f"{title} {number}" for number in range(2, sheets + 1))]
    parts = [_next_batches(batches, sheet_batches) for _ in names[1:]] + [_next_batches(batches, None)]
    with _confined_to(path.parent):
        write_worksheets(
            list(zip(names, parts, strict=True)),
            path,
            freeze_panes={"general": {"row": 1}},
            datetime_format="yyyy-mm-dd hh:mm:ss",
            bold_headers=True,
            column_width={"general": 22},
        )
    return count


def _measure(rows: duckdb.DuckDBPyRelation) -> tuple[int, int]:
    """How many rows there are, and how many batches of them fit in a sheet."""
    sizes = rows.aggregate(f"count(*), coalesce(sum(strlen(columns(*)::varchar) + {_MARKUP_BYTES}), 0)")
    ((count, *column_bytes),) = sizes.fetchall()
    fitting = SHEET_BYTES * count // max(sum(column_bytes), 1) // BATCH_ROWS
    return count, min(max(fitting, 1), SHEET_BATCHES)


def _next_batches(batches: pa.RecordBatchReader, most: int | None) -> pa.RecordBatchReader:
    """The batches pass through Python, which is where Ctrl-C is heard."""
    return pa.RecordBatchReader.from_batches(batches.schema, (batch for batch in islice(batches, most)))


def _cell(name: str, kind: str) -> str:
    """A date goes as text, since Excel has none before 1900."""
    if kind not in ("VARCHAR", "JSON", "DATE"):
        return identifier(name)
    text = f"{identifier(name)}::varchar"
    doubles = rf"len(regexp_extract_all(left({text}, {_CELL_UNITS}), '[\x{{10000}}-\x{{10FFFF}}]'))"
    cut = f"left({text}, greatest({_CELL_UNITS} - {doubles}, {_CELL_UNITS // 2}))"
    return f"if(strlen({text}) > {_CELL_UNITS}, {cut}, {text}) as {identifier(name)}"


@contextmanager
def _confined_to(folder: Path) -> Iterator[None]:
    """Keep the writer's temporary files, which hold the rows, on the disk that the user chose.

    When that disk is full the writer panics, which prints a backtrace and raises no `Exception`.
    """
    stderr = os.dup(2)
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        with environment(TMPDIR=str(folder)):
            yield
    except BaseException as error:
        if "KeyboardInterrupt" in repr(error):
            raise KeyboardInterrupt from None
        raise LeadwashError(f"the workbook could not be written: {str(error).partition('Traceback')[0]}") from None
    finally:
        os.dup2(stderr, 2)
        os.close(stderr)
