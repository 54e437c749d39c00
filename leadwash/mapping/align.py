"""Applies a layout to rows, and undoes it."""

from itertools import accumulate, repeat

import pyarrow as pa
import pyarrow.compute as pc

from leadwash.fields import FIELDS
from leadwash.mapping.layout import Layout, Part, Recipe
from leadwash.mapping.packing import NULL, bytes_of, join_present, pack, unpack

SCHEMA = pa.schema([(name, pa.string()) for name in (*FIELDS, "custom_fields", "set_aside")])
# These only choose among several opt-out cells of a row; the models decide what the chosen one means.
SAYS_YES = r"^(1(\.0)?|true|verdadero|t|yes|y|s[ií]|x|on|checked|是)$"
SAYS_NO = r"^(0(\.0)?|false|falso|f|no|n|off|none|null|n/?a|-|not .*|unchecked|unknown|否|无|未.*)$"
# A spreadsheet turns different long ids into one number, such as 1.23457E+18, which identifies nothing.
ROUNDED = r"^\s*\d([.,]\d+)?[Ee]\+\d\d\s*$"
IDS = ("lead_id", "session_id")


def align(batch: pa.RecordBatch, layout: Layout) -> pa.RecordBatch:
    """The rows under the canonical fields, followed by `custom_fields` and `set_aside`."""
    cells = {header: batch.column(header).cast(pa.string()) for header in layout.kept}
    verbatim = layout.verbatim
    fields = {
        field: cells[verbatim[field]] if field in verbatim else _cook(recipe, cells)
        for field, recipe in layout.recipes.items()
    }
    custom, set_aside = ({header: cells[header] for header in headers} for headers in (layout.custom, layout.set_aside))
    for field in filter(fields.__contains__, IDS):
        if ord("+") in bytes_of(fields[field]) and (is_rounded := _matches(fields[field], ROUNDED)).true_count:
            if field in verbatim:
                set_aside[verbatim[field]] = pc.if_else(is_rounded, fields[field], NULL)
            fields[field] = pc.if_else(is_rounded, NULL, fields[field])
    absent = pa.nulls(batch.num_rows, pa.string())
    packed = [pack(columns, batch.num_rows) for columns in (custom, set_aside)]
    return pa.record_batch([*(fields.get(field, absent) for field in FIELDS), *packed], schema=SCHEMA)


def restore(aligned: pa.RecordBatch, layout: Layout) -> pa.RecordBatch:
    """The rows that `align` was given, less skipped columns and secrets. An empty cell may come back as NULL."""
    cells = {header: aligned.column(field).cast(pa.string()) for field, header in layout.verbatim.items()}
    cells |= unpack(aligned.column("custom_fields"), layout.custom)
    ids = [header for field, header in layout.verbatim.items() if field in IDS]
    set_aside = unpack(aligned.column("set_aside"), list(dict.fromkeys([*layout.set_aside, *ids])))
    cells |= set_aside | {header: pc.coalesce(cells[header], set_aside[header]) for header in ids}
    return pa.record_batch({header: cells[header] for header in layout.kept})


def _cook(recipe: Recipe, cells: dict[str, pa.Array]) -> pa.Array:
    values = [_value(part, cells) for part in recipe.parts]
    if recipe.take == "rest":
        earlier = accumulate(values, pc.coalesce)
        values = [pc.if_else(seen.is_valid(), value, NULL) for seen, value in zip(earlier, values[1:], strict=False)]
    if recipe.take in ("all", "rest"):
        return join_present(values, repeat("; "))
    if recipe.take == "any_yes" and len(values) > 1:
        yeses = [pc.if_else(_matches(value, SAYS_YES), value, NULL) for value in values]
        unclear = [pc.if_else(_matches(value, SAYS_NO), NULL, value) for value in values]
        return pc.coalesce(*yeses, *unclear, *values)
    return pc.coalesce(*values)


def _value(part: Part, cells: dict[str, pa.Array]) -> pa.Array:
    applies = _matches(cells[part.when.header], part.when.pattern) if part.when else None
    if applies is not None and not applies.true_count:
        return pa.nulls(len(applies), pa.string())
    pieces = [_filled(cells[header]) for header in part.headers]
    if part.keeps_separators:
        pieces = [piece.fill_null("") for piece in pieces]
    value = join_present(pieces, part.separators or repeat(" "))
    for pattern, replacement in part.rewrites:
        value = _filled(pc.replace_substring_regex(value, pattern, replacement))
    if part.value is not None:
        value = pc.if_else(value.is_valid(), part.value, NULL)
    return value if applies is None else pc.if_else(applies, value, NULL)


def _matches(cells: pa.Array, pattern: str) -> pa.Array:
    """Whether each cell matches, once trimmed. A blank one does not."""
    encoded = cells.dictionary_encode()
    found = pc.match_substring_regex(_filled(encoded.dictionary), pattern, ignore_case=True)
    return found.take(encoded.indices).fill_null(False)


def _filled(cells: pa.Array) -> pa.Array:
    trimmed = pc.utf8_trim_whitespace(cells)
    return pc.if_else(pc.equal(trimmed, ""), NULL, trimmed)
