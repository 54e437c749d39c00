"""Work on whole columns, in which Python sees only distinct values and distinct words."""

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from udfs.registry import arrow_type


class Words(NamedTuple):
    """Texts as rows of positions in `distinct`, padded with the position of its last entry, None."""

    distinct: list[str | None]
    rows: np.ndarray
    counts: np.ndarray


def mask(condition: pa.Array) -> np.ndarray:
    return np.array(condition.fill_null(False))


def is_among(texts: pa.Array, *options: str) -> np.ndarray:
    return mask(pc.is_in(texts, pa.array(options)))


def as_columns(rows: Sequence[Any], kind: Any) -> pa.Array:
    return pa.array(rows, arrow_type(kind))


def as_texts(texts: Sequence[str | None]) -> pa.Array:
    return as_columns(texts, str)


def concatenated(*pieces: pa.Array | str) -> pa.Array:
    """NULL where any piece is."""
    return pc.binary_join_element_wise(*pieces, "")


def distinct(*columns: pa.Array | np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The position of one row for each distinct row, and for every row the number of its distinct row."""
    numbers = np.zeros(len(columns[0]), np.int64)
    for column in columns:
        if isinstance(column, pa.Array) and column.null_count == len(column):
            continue
        codes = column - column.min(initial=0).astype(np.int64) if isinstance(column, np.ndarray) else _codes(column)
        if numbers.max(initial=0) >= 2**31:  # Another column might not fit.
            numbers = _renumbered(numbers).astype(np.int64)
        numbers = numbers * (int(codes.max(initial=0)) + 1) + codes
    numbers = _renumbered(numbers)
    examples = np.empty(numbers.max(initial=-1) + 1, np.int32)
    examples[numbers] = np.arange(len(numbers))
    return examples, numbers


def _renumbered(numbers: np.ndarray) -> np.ndarray:
    """Without gaps."""
    is_sparse = numbers.max(initial=-1) >= 8 * len(numbers)
    return _codes(pa.array(numbers)) if is_sparse else sorted_distinct(numbers)[1]


def sorted_distinct(numbers: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The distinct numbers in order, and each number's position among them.

    They must count up from 0 with few gaps, so that marking them is quicker than sorting or hashing them.

    >>> [found.tolist() for found in sorted_distinct(np.array([5, 2, 5]))]
    [[2, 5], [1, 0, 1]]
    """
    is_used = np.zeros(numbers.max(initial=0) + 1, bool)
    is_used[numbers] = True
    return np.flatnonzero(is_used), np.cumsum(is_used, dtype=np.int32)[numbers] - 1


def _codes(column: pa.Array) -> np.ndarray:
    return np.asarray(column.dictionary_encode(null_encoding="encode").indices)


def apply(function: Callable[..., Any], kind: Any, *columns: pa.Array, where: np.ndarray) -> pa.Array:
    """A function's result for the rows of a mask, and NULL for the others."""
    chosen = [column.filter(where) for column in columns]
    examples, numbers = distinct(*chosen)
    results = list(map(function, *(column.take(examples).to_pylist() for column in chosen)))
    return spread(as_columns(results, kind), numbers, where)


def spread(values: pa.Array, positions: np.ndarray, where: np.ndarray) -> pa.Array:
    """The values at these positions in the rows of a mask, and NULL in the others."""
    everywhere = np.zeros(len(where), np.int32)
    everywhere[where] = positions
    return values.take(pa.array(everywhere, mask=~where))


def split_words(texts: pa.Array, most: int) -> Words:
    """The last of `most` words holds the rest of a longer text."""
    lists = pc.split_pattern(texts.fill_null(""), " ", max_splits=most - 1)
    encoded, counts = lists.flatten().dictionary_encode(), np.diff(lists.offsets)
    rows = np.full((len(texts), most), len(encoded.dictionary), np.int32)
    rows[np.arange(most) < counts[:, None]] = encoded.indices
    return Words([*encoded.dictionary.to_pylist(), None], rows, counts)


def ranks(texts: pa.Array) -> np.ndarray:
    """Numbers that compare as the texts do, with NULL last."""
    return np.asarray(pc.rank(texts, tiebreaker="dense"), np.int32)


def rotation(start: int, count: int, separator: str = " ") -> str:
    """
    >>> rotation(1, 3)
    '{1} {2} {0}'
    """
    return separator.join(f"{{{(start + step) % count}}}" for step in range(count))


def in_order(rows: np.ndarray, counts: np.ndarray, spellings: pa.Array, separator: str) -> pa.Array:
    formats = [rotation(0, count, separator) for count in range(rows.shape[1] + 1)]
    return fill(as_texts(formats), counts, rows, spellings)


def fill(formats: pa.Array, chosen: np.ndarray, rows: np.ndarray, spellings: pa.Array) -> pa.Array:
    """For each row, `formats[chosen].format(*spellings[row])`. An empty format gives NULL.

    >>> fill(as_texts(["{1}, {0}", ""]), np.array([0, 1]), np.array([[0, 1], [1, 0]]), as_texts(["a", "b"])).tolist()
    ['b, a', None]
    """
    encoded = formats.fill_null("").dictionary_encode()
    patterns = [re.findall(r"\{(\d)\}|([^{]+)", text) for text in encoded.dictionary.to_pylist()]
    pieces = [piece for pattern in patterns for piece in pattern]
    sizes = np.array(list(map(len, patterns)), np.int32)
    chosen = np.asarray(encoded.indices)[chosen]
    counts = sizes[chosen]
    offsets = np.concatenate([[0], np.cumsum(counts)], dtype=np.int32)
    # All rows' pieces, end to end: first as positions in `pieces`, then as positions in `texts`.
    at = np.repeat((np.cumsum(sizes, dtype=np.int32) - sizes)[chosen] - offsets[:-1], counts)
    at += np.arange(len(at), dtype=np.int32)
    slots = np.array([int(slot or -1) for slot, _ in pieces], np.int32)[at]
    words = rows.ravel()[np.repeat(np.arange(0, rows.size, rows.shape[1], dtype=np.int32), counts) + slots]
    texts = pa.concat_arrays([spellings.fill_null(""), as_texts([literal for _, literal in pieces])])
    taken = texts.take(np.where(slots < 0, at + len(spellings), words))
    # The pieces lie side by side in memory, so to join them is only to drop the boundaries between them.
    _, boundaries, letters = taken.buffers()
    kept = pa.py_buffer(np.frombuffer(boundaries, np.int32)[offsets])
    return pa.StringArray.from_buffers(len(counts), kept, letters, pa.array(counts > 0).buffers()[1])
