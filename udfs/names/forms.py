"""The forms in which matching compares names. They depend on the name key alone."""

from collections.abc import Callable
from typing import Annotated, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from udfs.arrays import (
    Words,
    as_columns,
    as_texts,
    concatenated,
    distinct,
    fill,
    in_order,
    is_among,
    mask,
    ranks,
    split_words,
)
from udfs.names.comparison import PINYIN, KeyOrder, KeyWord, key_order, key_word
from udfs.registry import udf

_WORDS = 6
_REPEAT = 16
_KINDS = {"initial": "initial", "single": "single", "family": "family_only", "mr": "family_only", "ms": "family_only"}
_NO_WORD = KeyWord("", PINYIN, "", "", "")


class NameParts(NamedTuple):
    """What the macro `name_agreement` reads."""

    kind: str  # full, initial, family_only or single
    # The likeliest given name first. Each ends in a mark: `0` plus its bits, and 16 more for a repeat, since the
    # second García of García García must find a match of its own.
    words: str
    letters: str  # the words, unmarked and unspaced
    aliases: str  # ` bob>robert ` for each name that a word stands for, ` bob~rob ` for one that it only might
    is_pinyin: bool  # whether every word can be pinyin
    han: str  # surname and given name in simplified characters, or empty
    qualifier: str  # what sets namesakes apart (jr, sr, mr, ms), or empty


class Pair(NamedTuple):
    left_name_key: str | None
    right_name_key: str | None


class PairWithParts(NamedTuple):
    left_name_key: str | None
    right_name_key: str | None
    left_parts: NameParts | None
    right_parts: NameParts | None


@udf
def with_name_parts(pairs: Annotated[pa.Array, Pair]) -> Annotated[pa.Array, PairWithParts]:
    """Few names are ever compared, so making their parts costs less than storing everyone's."""
    keys = pa.concat_arrays(pairs.flatten())
    examples, numbers = distinct(keys)
    parts = _Keys(keys.take(examples)).parts()
    sides = [pa.DictionaryArray.from_arrays(side, parts) for side in np.split(numbers, 2)]
    return pa.StructArray.from_arrays([*pairs.flatten(), *sides], PairWithParts._fields)


def block_keys(keys: pa.Array) -> pa.Array:
    """How the given name and the main surname sound, in alphabetical order. Only for kinds full and initial."""
    return _Keys(keys).blocks()


class _Keys:
    def __init__(self, keys: pa.Array) -> None:
        self.is_null = keys.is_null()
        halves = pc.split_pattern(concatenated(keys.fill_null(""), "|"), "|")
        self.text, self.tags = pc.list_element(halves, 0), pc.list_element(halves, 1).dictionary_encode()
        self.kinds = self.by_tag(lambda tag: _KINDS.get(tag, "full"))
        self.is_han = mask(pc.greater_equal(self.text, "\x80"))
        words = split_words(self.text, _WORDS)
        self.counts = words.counts
        self.entries, self.rows = _entries(words, self.is_han)
        self.read = as_columns(self.entries, KeyWord)

        is_initial = is_among(self.kinds, "initial")
        examples, self.order_of = distinct(*ranks(self.read.field("role"))[self.rows.T], is_initial)
        roles = ["".join(self.entries[at].role for at in row) for row in self.rows[examples].tolist()]
        self.orders = as_columns(list(map(key_order, roles, is_initial[examples].tolist())), KeyOrder)

    def by_tag(self, meaning: Callable[[str], str]) -> pa.Array:
        return as_texts(list(map(meaning, self.tags.dictionary.to_pylist()))).take(self.tags.indices)

    def parts(self) -> pa.Array:
        read, rows = self.read, self.rows
        marked = [word.letters + chr(ord("0") + word.known_as + more) for more in (0, _REPEAT) for word in self.entries]
        marked_rows = rows + len(read) * _repeats(read, rows)
        parts = NameParts(
            kind=self.kinds,
            words=fill(self.orders.field("words"), self.order_of, marked_rows, as_texts(marked)),
            letters=in_order(rows, self.counts, read.field("letters"), ""),
            aliases=in_order(rows, self.counts, read.field("aliases"), ""),
            is_pinyin=pa.array((np.asarray(read.field("known_as")) & PINYIN > 0)[rows].all(axis=1)),
            han=pc.if_else(self.is_han, self.text, ""),
            qualifier=self.by_tag(lambda tag: "" if tag in ("initial", "single", "family") else tag),
        )
        return pa.StructArray.from_arrays(parts, NameParts._fields, mask=self.is_null)

    def blocks(self) -> pa.Array:
        slots = np.column_stack([self.orders.field("given"), self.orders.field("surname")])[self.order_of]
        ends, sounds = np.take_along_axis(self.rows, slots, axis=1), self.read.field("sound")
        given, surname = ranks(sounds)[ends].T
        has_block = ~mask(self.is_null) & is_among(self.kinds, "full", "initial")
        return fill(as_texts(["", "{0} {1}", "{1} {0}"]), has_block * (1 + (given > surname)), ends, sounds)


def _entries(words: Words, is_han: np.ndarray) -> tuple[list[KeyWord], np.ndarray]:
    """What is known of each word, and the rows again, since a character may be read otherwise as a surname."""
    entries = [key_word(word.replace(" ", ""), False) if word else _NO_WORD for word in words.distinct]
    surnames, positions = np.unique(words.rows[is_han, 0], return_inverse=True)
    rows = words.rows.copy()
    rows[is_han, 0] = len(entries) + positions
    return entries + [key_word(words.distinct[at], True) for at in surnames], rows


def _repeats(read: pa.Array, rows: np.ndarray) -> np.ndarray:
    letters = ranks(read.field("letters"))[rows.T]
    found = np.zeros(rows.shape, np.int32)
    for slot in range(1, _WORDS):
        found[:, slot] = (letters[:slot] == letters[slot]).any(axis=0)
    return found
