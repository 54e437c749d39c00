"""Tidies cells as they are stored, so that no model that reads them has to wait for Python."""

import pyarrow as pa
import pyarrow.compute as pc

from leadwash.mapping.packing import bytes_of
from udfs.text import PLAIN_TEXT, tidy_text

_TEXT = pa.large_string()


def tidied_cells(fields: dict[str, pa.Array]) -> dict[str, pa.Array]:
    """For each field, the cells that tidying changes. A blank one is empty, and the others are NULL.

    >>> tidied_cells({"name": pa.array(["Ana  Gil", "Ирина", " "])})["name"].tolist()
    ['Ana Gil', None, '']
    """
    return {field: _changes(cells) for field, cells in fields.items()}


def _changes(cells: pa.Array) -> pa.Array:
    unchanged = pa.nulls(len(cells), _TEXT)
    if isinstance(cells, pa.DictionaryArray):
        changes = _changes(cells.dictionary)
        return unchanged if changes.null_count == len(changes) else changes.take(cells.indices)
    if cells.null_count == len(cells) or is_all_ascii_words(cells):
        return unchanged
    is_unplain = pc.invert(pc.match_substring_regex(cells, PLAIN_TEXT)).fill_null(False)
    texts = cells.filter(is_unplain).to_pylist()
    changes = [None if (tidy := tidy_text(text)) == text else tidy or "" for text in texts]
    return pc.replace_with_mask(unchanged, is_unplain, pa.array(changes, _TEXT))


def is_all_ascii_words(cells: pa.Array) -> bool:
    """Ids, times and URLs have no byte but printable ASCII, which is far quicker to see than a pattern."""
    codes = bytes_of(cells)
    is_printable = codes.min(initial=ord("!")) >= ord("!") and codes.max(initial=0) <= ord("~")
    return is_printable and pc.min(pc.binary_length(cells)).as_py() != 0
