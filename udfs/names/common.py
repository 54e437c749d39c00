"""`parse_name` for whole columns.

Most names are a few plain words. Each distinct word is read once and each distinct run of word traits is laid out
once, and Arrow fills in the layouts. Only the other names are parsed one by one.
"""

import re
from functools import cache

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from udfs.arrays import (
    apply,
    as_columns,
    as_texts,
    concatenated,
    distinct,
    fill,
    is_among,
    mask,
    ranks,
    rotation,
    split_words,
)
from udfs.names import han
from udfs.names.alphabetic import order_free, templates
from udfs.names.parser import MAX_LENGTH, parse_name, repeats
from udfs.names.result import Name
from udfs.names.words import Word, read_word
from udfs.spelling import simplify

_PLAIN_WORD = re.compile("[A-Za-zÀ-ÖØ-öø-ž]{1,30}(?:'[A-Za-z]{1,30})?[.,]?")
_WORDS = 6
_KEY_WORDS = 8
# In place of a word's traits. A run of Chinese characters has _HAN less the bits for where it may stand.
_NO_WORD, _UNCOMMON, _HAN = -1, -2, -4
_OPENS, _ENDS = 1, 2


# Formats over the words.
_HAN_LAYOUT = Name(given="{1}", family="{0}", display="{0}{1}", kind="full", key="{0} {1}")


def parse_names(name: pa.Array, given: pa.Array, middle: pa.Array, family: pa.Array, culture: pa.Array) -> pa.Array:
    """A struct like `Name` for each row. Its `norm` is the name cell where the parser gives none."""
    is_han = mask(pc.greater_equal(name, "\u3400")) & np.isin(pc.utf8_length(name).fill_null(0), (2, 3))
    text = _as_one_text(name, given, middle, family, is_han)
    words = split_words(text, _WORDS)
    read = as_columns(list(map(_read, words.distinct)), Word)
    shapes = np.asarray(read.field("traits"), np.int32)[words.rows]
    examples, chosen = distinct(*shapes.T, is_han, culture)
    cultures = culture.take(examples).to_pylist()
    layouts = as_columns(list(map(_lay_out, shapes[examples].tolist(), is_han[examples].tolist(), cultures)), Name)

    parts = {part: fill(layouts.field(part), chosen, words.rows, read.field("shown")) for part in Name._fields[1:6]}
    parts |= {part: layouts.field(part).take(chosen) for part in ("kind", "issue")}
    key = _order_free(fill(layouts.field("key"), chosen, words.rows, read.field("folded")), is_han)
    parts["key"] = concatenated(key, pc.if_else(is_among(parts["kind"], "initial"), "|initial", ""))
    in_columns = pc.if_else(is_among(culture, "hu"), concatenated(family, " ", given), concatenated(given, " ", family))
    parts["norm"] = pc.coalesce(name, in_columns)

    is_hard = is_among(parts["kind"], "none")
    cells = [column.filter(is_hard).to_pylist() for column in (name, given, middle, family, culture)]
    hard = as_columns(list(map(_parse, *cells)), Name)
    merged = [pc.replace_with_mask(parts[part], is_hard, hard.field(part)) for part in Name._fields]
    return pa.StructArray.from_arrays(merged, Name._fields)


def _parse(name: str | None, *others: str | None) -> Name:
    parsed = parse_name(name, *others)
    return Name(parsed.norm or name, *parsed[1:])


def _as_one_text(name: pa.Array, given: pa.Array, middle: pa.Array, family: pa.Array, is_han: np.ndarray) -> pa.Array:
    """The words to lay out, or NULL. A short Chinese name is its first character and the rest."""
    has_name, has_given, has_middle, has_family = (mask(cell.is_valid()) for cell in (name, given, middle, family))
    is_split = has_given & has_family & ~has_name & ~has_middle & ~mask(pc.match_substring(family, ","))
    is_split &= ~mask(apply(repeats, bool, given, family, where=is_split & mask(pc.match_substring(given, " "))))
    short = name.filter(is_han)
    cut = concatenated(pc.utf8_slice_codeunits(short, 0, 1), " ", pc.utf8_slice_codeunits(short, 1))
    whole = pc.if_else(has_given | has_middle | has_family, None, pc.replace_with_mask(name, is_han, cut))
    text = pc.if_else(is_split, concatenated(family, ", ", given), whole)
    return pc.if_else(pc.greater(pc.binary_length(text), MAX_LENGTH), None, text)


@cache
def _read(token: str | None) -> Word:
    if token is None:
        return Word(_NO_WORD, "", "")
    if _PLAIN_WORD.fullmatch(token):
        word = read_word(token)
        return word if word.folded and word.folded != "ifj" else Word(_UNCOMMON, "", "")
    if han.RUNS.fullmatch(token):
        simple = simplify(token)
        return Word(_HAN - _OPENS * han.opens_plainly(simple) - _ENDS * han.ends_plainly(simple), token, simple)
    return Word(_UNCOMMON, "", "")


def _lay_out(padded: list[int], is_han: bool, culture: str | None) -> Name:
    """A name whose parts are formats. Its kind is none if the parser must see the words."""
    shape = tuple(traits for traits in padded if traits != _NO_WORD)
    if is_han and len(shape) == 2 and max(shape) <= _HAN and (_HAN - shape[0]) & _OPENS and (_HAN - shape[1]) & _ENDS:
        return _HAN_LAYOUT
    if min(shape) < 0:
        return Name()
    parts, key, layout = templates(shape, culture)
    if layout.kind not in ("full", "initial") or layout.particles or layout.suffix or layout.marias:
        return Name()
    title, given, middle, family, display = parts.split("\n")
    return Name(None, title, given, middle, family, display, layout.kind, key.strip(), layout.issue)


def _order_free(keys: pa.Array, is_han: np.ndarray) -> pa.Array:
    """`order_free`, which is called only where the first word in the alphabet does not settle it."""
    words = split_words(keys, _KEY_WORDS)
    spellings = as_texts(words.distinct)
    order = ranks(spellings)[words.rows]
    start, last = order.argmin(axis=1), _KEY_WORDS - 1 - order[:, ::-1].argmin(axis=1)
    is_unsettled = ~is_han & ((start != last) | (words.counts == _KEY_WORDS))
    formats = as_texts([rotation(at, count) for count in range(_KEY_WORDS + 1) for at in range(_KEY_WORDS)])
    rotated = fill(formats, words.counts * _KEY_WORDS + np.where(is_han, 0, start), words.rows, spellings)
    return pc.coalesce(apply(lambda key: order_free(key.split()), str, keys, where=is_unsettled), rotated)
