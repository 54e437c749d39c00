"""A whole column of phone cells at once. Lone numbers are settled in Arrow; `read_phone` gets the distinct rest."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Annotated, NamedTuple

import numpy as np
import phonenumbers
import pyarrow as pa
import pyarrow.compute as pc

from udfs.phones import cells, numbers, plans
from udfs.phones.numbers import Phone
from udfs.phones.plans import change, lengths, matches, replace_start
from udfs.registry import arrow_type, udf

# Labels that an export puts before every number of a column.
_LABEL = "'|p:|tel:|whatsapp:"
_PLAIN = rf"(?:{_LABEL})?\(?\+?[0-9(][0-9 ().-]*"
_PUNCTUATION = " ().-"


class Cell(NamedTuple):
    record_id: int
    phone: str
    dialling_country: str | None


class Group(NamedTuple):
    """Cells that differ only in their national digits, so that little but those has to cross into SQL."""

    phone: Phone  # its e164 holds only the plus and the calling code, and its digits nothing
    ids: list[int]
    digits: list[str | None]


class _Numbers(NamedTuple):
    """National numbers under one calling code, and the positions of their cells."""

    code: int
    international: bool
    rows: np.ndarray
    national: pa.Array


@udf
def read_phones(column: Annotated[pa.Array, Cell]) -> Annotated[pa.Array, Group]:
    """What `read_phone` gives for each text and country. Every id is in exactly one group."""
    ids, texts, countries = column.flatten()
    phones, rows, digits = map(list, zip(*_read_lone_numbers(texts, countries), strict=True))
    left = np.ones(len(ids), bool)
    left[np.concatenate(rows)] = False
    hard, hard_digits = defaultdict(list), []
    for row, *cell in zip(np.flatnonzero(left), *(c.filter(left).to_pylist() for c in (texts, countries)), strict=True):
        hard[tuple(cell)].append(row)
    for (text, country), same in hard.items():
        phone = cells.read_phone(text, country)
        phones.append(phone._replace(e164=phone.e164 and phone.e164.removesuffix(phone.digits or ""), digits=None))
        rows.append(same)
        hard_digits += [phone.digits] * len(same)
    offsets = np.cumsum([0, *map(len, rows)], dtype=np.int32)
    members = ids.take(np.concatenate(rows)), pa.concat_arrays([*digits, pa.array(hard_digits, pa.string())])
    lists = (pa.ListArray.from_arrays(offsets, values) for values in members)
    return pa.StructArray.from_arrays([pa.array(phones, arrow_type(Phone)), *lists], Group._fields)


def _read_lone_numbers(texts: pa.Array, countries: pa.Array) -> Iterator[tuple[Phone, np.ndarray, pa.Array]]:
    """Plain cells, and those in which one valid number stands among words."""
    is_worded = ~matches(texts, _PLAIN)
    worded = texts.filter(is_worded).dictionary_encode()
    lone = pa.array(list(map(cells.lone_number, worded.dictionary.to_pylist())), arrow_type(cells.LoneNumber))
    bare, extensions = lone.take(worded.indices).flatten()
    place_in_worded = np.cumsum(is_worded) - 1
    for phone, rows, digits in _read_plain(change(texts, is_worded, lambda _: bare), countries):
        has_words = is_worded[rows]
        yield phone, rows[~has_words], digits.filter(~has_words)
        if phone.e164 and has_words.any():
            rows, digits = rows[has_words], digits.filter(has_words)
            for extension, found in _positions(extensions.take(place_in_worded[rows])):
                yield phone._replace(extension=extension or None), rows[found], digits.take(found)


def _read_plain(texts: pa.Array, countries: pa.Array) -> Iterator[tuple[Phone, np.ndarray, pa.Array]]:
    dialled, plain = _dialled(texts)
    by_code: dict[tuple[int, bool], list[_Numbers]] = defaultdict(list)
    international, stateless = _international_forms(dialled, countries, plain)
    for part in _split_by_code(international, countries, plain):
        by_code[part.code, part.international].append(part)
    # Were they invalid, `read_number` would try another reading of these.
    has_second_reading = matches(dialled, r"\+?00.*")
    for (code, has_code), parts in by_code.items():
        rows, national = (
            np.concatenate([part.rows for part in parts]),
            pa.concat_arrays([part.national for part in parts]),
        )
        if code == 52:
            national = replace_start(national, numbers.OLD_MEXICAN_PREFIX, r"\1")
        unsure = matches(national, numbers.REPEATED)
        rows, national = rows[~unsure], national.filter(~unsure)
        invalid = np.ones(len(rows), bool)
        for phone, found in _valid(national, code):
            invalid[found] = False
            stateless[rows[found]] = False
            yield phone._replace(international=has_code), rows[found], national.take(found)
        size = lengths(national)
        invalid &= ~stateless[rows] & ~has_second_reading[rows] & (size > 1) & (size < cells.OVERLONG)
        yield Phone(issue="PHONE_INVALID"), rows[invalid], national.filter(invalid)
    stateless &= lengths(dialled) < cells.OVERLONG
    yield Phone(issue="PHONE_NO_COUNTRY"), np.flatnonzero(stateless), dialled.filter(stateless)


def _dialled(texts: pa.Array) -> tuple[pa.Array, np.ndarray]:
    """Each cell's plus and digits, and a mask of those that are neither a date, filler nor a scrap."""
    plain = ~matches(texts, f".*(?:{cells.DATE}).*") & (lengths(texts) < 50)
    # A spreadsheet's ".0" is not a digit.
    dialled = replace_start(texts, r"'?(\+?[0-9]{7,})\.00?$", r"\1")
    dialled = replace_start(dialled, _LABEL, "")
    for mark in _PUNCTUATION:
        dialled = pc.replace_substring(dialled, mark, "")
    filler = matches(dialled, f"{numbers.FILLER}|{numbers.FILLER_IF_INVALID}")
    return dialled, plain & ~filler & (lengths(dialled) > cells.FEWEST_DIGITS_AMONG_WORDS)


def _international_forms(dialled: pa.Array, countries: pa.Array, plain: np.ndarray) -> tuple[pa.Array, np.ndarray]:
    """Put a plus where a number with no country may have lost it, and mask the numbers that had neither."""
    nowhere = plain & countries.is_null().to_numpy(zero_copy_only=False)
    dialled = change(dialled, nowhere, lambda found: replace_start(found, "00", "+"))
    stateless = nowhere & ~pc.starts_with(dialled, "+").to_numpy(zero_copy_only=False)

    def with_plus(digits: pa.Array) -> pa.Array:
        plus = pc.binary_join_element_wise("+", digits, "")
        return pc.if_else(matches(digits, numbers.long_national_numbers()), digits, plus)

    return change(dialled, stateless & (lengths(dialled) >= numbers.SHORTEST_WITHOUT_PLUS), with_plus), stateless


def _split_by_code(dialled: pa.Array, countries: pa.Array, plain: np.ndarray) -> Iterator[_Numbers]:
    has_plus = plain & pc.starts_with(dialled, "+").to_numpy(zero_copy_only=False)
    yield from _with_calling_code(dialled.filter(has_plus), np.flatnonzero(has_plus), home=None)
    local = np.flatnonzero(plain & ~has_plus)
    for country, found in _positions(countries.take(local)):
        plan = phonenumbers.PhoneMetadata.metadata_for_region(country)
        if not (plan and plan.country_code):
            continue
        rows = local[found]
        digits = replace_start(dialled.take(rows), plan.international_prefix or "00", "+")
        abroad = pc.starts_with(digits, "+").to_numpy(zero_copy_only=False)
        yield from _with_calling_code(digits.filter(abroad), rows[abroad], home=plan.country_code)
        yield _Numbers(plan.country_code, False, rows[~abroad], plans.from_national_form(digits.filter(~abroad), plan))


def _with_calling_code(dialled: pa.Array, rows: np.ndarray, home: int | None) -> Iterator[_Numbers]:
    """No calling code is the start of another, so a number is found under at most one length."""
    for size in (1, 2, 3):
        for start, found in _positions(pc.utf8_slice_codeunits(dialled, 1, 1 + size)):
            if len(start) == size and start[0] != "0" and int(start) in phonenumbers.COUNTRY_CODE_TO_REGION_CODE:
                code, rest = int(start), pc.utf8_slice_codeunits(dialled.take(found), 1 + size)
                yield _Numbers(code, code != home, rows[found], plans.without_trunk_prefix(rest, plans.main_plan(code)))


def _valid(national: pa.Array, code: int) -> Iterator[tuple[Phone, np.ndarray]]:
    for region, line_type, found in plans.classify(national, code):
        phone = Phone(e164=f"+{code}", country=numbers.iso_country(region), line_type=line_type)
        if numbers.has_several_zones(region):
            for zone, mask in plans.by_timezone(national.take(found), code, line_type):
                yield phone._replace(timezone=zone), found[mask]
        else:
            yield phone, found


def _positions(values: pa.Array) -> Iterator[tuple[str, np.ndarray]]:
    """Each distinct value but NULL, and where it is."""
    table = pa.table({"value": values, "row": np.arange(len(values))}).drop_null()
    grouped = table.group_by("value", use_threads=False).aggregate([("row", "list")])
    for value, rows in zip(grouped["value"].to_pylist(), grouped["row_list"], strict=True):
        yield value, rows.values.to_numpy()
