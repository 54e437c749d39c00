"""Tidies cells as they are stored, so that no model that reads them has to wait for Python."""

from itertools import repeat

import pyarrow as pa
import pyarrow.compute as pc

from leadwash.mapping.packing import bytes_of, join_present
from udfs.text import PLAIN_TEXT, tidy_text

_TEXT = pa.large_string()


def tidied_cells(fields: dict[str, pa.Array], rows: int) -> pa.Array:
    r"""For each row, a line for each cell that tidying changes. Tidy text has no tab or line end of its own.

    >>> tidied_cells({"name": pa.array(["Ana  Gil", "Ирина"]), "city": pa.array([" ", "Lugo"])}, 2).tolist()
    ['\nname\tAna Gil\ncity\t', None]
    """
    nothing = pa.scalar("", _TEXT)
    lines = [
        pc.binary_join_element_wise(pa.scalar(f"\n{field}\t", _TEXT), changes, nothing)
        for field, cells in fields.items()
        if (changes := _changes(cells)) is not None
    ]
    return join_present(lines, repeat(nothing)) if lines else pa.nulls(rows, _TEXT)


def _changes(cells: pa.Array) -> pa.Array | None:
    if isinstance(cells, pa.DictionaryArray):
        changes = _changes(cells.dictionary)
        return None if changes is None else changes.take(cells.indices)
    if cells.null_count == len(cells) or _is_all_ascii_words(cells):
        return None
    is_unplain = pc.invert(pc.match_substring_regex(cells, PLAIN_TEXT)).fill_null(False)
    if not is_unplain.true_count:
        return None
    texts = cells.filter(is_unplain).to_pylist()
    changes = [None if (tidy := tidy_text(text)) == text else tidy or "" for text in texts]
    return pc.replace_with_mask(pa.nulls(len(cells), _TEXT), is_unplain, pa.array(changes, _TEXT))


def _is_all_ascii_words(cells: pa.Array) -> bool:
    """Ids, times and URLs have no byte but printable ASCII, which is far quicker to see than a pattern."""
    codes = bytes_of(cells)
    is_printable = codes.min(initial=ord("!")) >= ord("!") and codes.max(initial=0) <= ord("~")
    return is_printable and pc.min(pc.binary_length(cells)).as_py() != 0
