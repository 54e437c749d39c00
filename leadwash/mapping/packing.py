"""Packs string columns into one column of JSON objects, and back, without a loop over rows."""

import json
from collections.abc import Iterable, Mapping, Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.json as pj

NULL = pa.scalar(None, pa.string())


def pack(columns: Mapping[str, pa.Array], rows: int) -> pa.Array:
    """Each row's non-empty cells as a JSON object, or NULL when it has none."""
    pieces = [piece for header, cells in columns.items() if cells.null_count < rows for piece in _member(header, cells)]
    if not pieces:
        return pa.nulls(rows, pa.string())
    # Every member opens with a comma, which the first one must lose.
    if isinstance(pieces[0], str):
        return pc.binary_join_element_wise("{" + pieces[0][1:], *pieces[1:], "}", "", null_handling="replace")
    joined = pc.binary_join_element_wise("{", *pieces, "}", "", null_handling="replace")
    return pc.if_else(pc.equal(joined, "{}"), NULL, pc.binary_replace_slice(joined, 1, 2, ""))


def unpack(objects: pa.Array, headers: Sequence[str]) -> dict[str, pa.Array]:
    """The columns that `pack` was given, with NULL for empty cells."""
    if not headers or objects.null_count == len(objects):
        return {header: pa.nulls(len(objects), pa.string()) for header in headers}
    lines = "\n".join(objects.fill_null("{}").to_pylist()).encode()
    schema = pa.schema([(header, pa.string()) for header in headers])
    table = pj.read_json(
        pa.BufferReader(lines),
        pj.ReadOptions(block_size=len(lines) + 1),
        pj.ParseOptions(explicit_schema=schema, unexpected_field_behavior="ignore"),
    )
    return {header: table[header].combine_chunks() for header in headers}


def join_present(columns: list[pa.Array], separators: Iterable[str]) -> pa.Array:
    """Each row's cells that are not NULL, joined, or NULL when it has none."""
    joined = columns[0]
    for column, separator in zip(columns[1:], separators, strict=False):
        joined = pc.coalesce(pc.binary_join_element_wise(joined, column, separator), joined, column)
    return joined


def bytes_of(cells: pa.Array) -> np.ndarray:
    """The cells' text end to end, and for a slice its neighbours' too. It is far quicker to search than the cells."""
    return np.frombuffer(cells.buffers()[2] or b"", np.uint8)


def _member(header: str, cells: pa.Array) -> list[str | pa.Array]:
    """The pieces of a member that every row has, or else a column of whole members."""
    empty = pc.equal(cells, "")
    if empty.true_count:
        cells = pc.if_else(empty, NULL, cells)
    pieces = [f',{json.dumps(header, ensure_ascii=False)}:"', _escaped(cells), '"']
    return [pc.binary_join_element_wise(*pieces, "")] if cells.null_count else pieces


def _escaped(cells: pa.Array) -> pa.Array:
    """Most columns need no escape, and one look at their bytes says which ones do."""
    data = bytes_of(cells)
    special = np.unique(data[(data < ord(" ")) | (data == ord('"')) | (data == ord("\\"))])
    # Descending order puts the backslash first, before the other escapes add more of them.
    for character in map(chr, special[::-1]):
        cells = pc.replace_substring(cells, character, json.dumps(character)[1:-1])
    return cells
