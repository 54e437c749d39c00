"""From the name and company cells of all rows to their cleaned columns."""

from functools import partial
from typing import Annotated, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from udfs.arrays import (
    apply,
    as_columns,
    as_texts,
    concatenated,
    distinct,
    in_order,
    is_among,
    mask,
    split_words,
)
from udfs.companies import parse_company, suggest_company
from udfs.companies.parser import Company
from udfs.names import moves
from udfs.names.common import parse_names
from udfs.names.forms import block_keys
from udfs.names.inferences import married_name_in, name_gender
from udfs.names.suggestions import BEYOND_LATIN, might_respell, suggest_name
from udfs.registry import udf
from udfs.spelling import ACCENTED_LATIN, drop_accents

_CELLS = ("name", "given_name", "middle_name", "family_name", "culture")


class Lead(NamedTuple):
    record_id: int
    sheet_id: int
    name: str | None  # this and the next three are NULL for a placeholder
    given_name: str | None
    middle_name: str | None
    family_name: str | None
    was_given: bool  # whether there was any name, placeholders included
    company: str | None
    stays_in_place: bool | None  # the user has decided that the name and the company are in the right columns
    culture: str | None


class Cleaned(NamedTuple):
    """The columns of `int_names_parsed`."""

    record_id: int
    name_norm: str | None
    name_ascii: str | None
    name_title: str | None
    given_name: str | None
    middle_name: str | None
    family_name: str | None
    display_name: str | None
    name_suggestion: str | None
    married_name: str | None
    gender: str | None
    name_kind: str
    name_key: str | None
    name_block_key: str | None
    company_name: str | None
    company_base_name: str | None
    company_legal_form: str | None
    company_legal_form_long: str | None
    company_suggestion: str | None
    company_key: str | None
    name_issue: str | None
    move_code: str | None


@udf
def read_names(
    leads: Annotated[pa.Array, Lead], infer_gender: bool | None, company_list_path: str | None
) -> Annotated[pa.Array, Cleaned]:
    """Needs whole sheets, since a company's other rows tell whether it is a person in the wrong column."""
    cells = [leads.field(cell) for cell in _CELLS]
    examples, person_of = distinct(*cells, mask(leads.field("was_given")))
    people = _people([cell.take(examples) for cell in cells], leads.field("was_given").take(examples), infer_gender)
    company = leads.field("company")
    codes = _move_codes(leads, people, person_of)

    is_moved = is_among(codes, moves.SWAPPED, moves.TO_NAME, moves.TO_COMPANY)
    if count := int(is_moved.sum()):
        nothing = pa.nulls(count, pa.string())
        names = pc.if_else(is_among(codes, moves.TO_COMPANY), None, company).filter(is_moved)
        moved = [names, nothing, nothing, nothing, leads.field("culture").filter(is_moved)]
        company = pc.replace_with_mask(company, is_moved, people["name_norm"].take(person_of[is_moved]))
        person_of = person_of.copy()
        person_of[is_moved] = len(examples) + np.arange(count)
        newcomers = _people(moved, pa.repeat(False, count), infer_gender)
        people = {column: pa.concat_arrays([values, newcomers[column]]) for column, values in people.items()}

    columns = {"record_id": leads.field("record_id"), "move_code": codes}
    columns |= _repeated(people, person_of) | _companies(company, company_list_path)
    return pa.StructArray.from_arrays([columns[column] for column in Cleaned._fields], Cleaned._fields)


def _repeated(columns: dict[str, pa.Array], positions: np.ndarray) -> dict[str, pa.Array]:
    """DuckDB looks the values up as it writes them, which saves a copy."""
    return {name: pa.DictionaryArray.from_arrays(positions, values, safe=False) for name, values in columns.items()}


def _people(cells: list[pa.Array], was_given: pa.Array, infer_gender: bool | None) -> dict[str, pa.Array]:
    culture = cells[-1]
    norm, title, given, middle, family, display, kind, key, issue = parse_names(*cells).flatten()
    is_named = ~is_among(kind, "none")
    norm = pc.if_else(is_named | is_among(issue, "NAME_IS_COMPANY"), norm, None)
    forenames = pc.if_else(middle.is_null(), given, concatenated(given, " ", middle))
    in_doubt = is_among(issue, "NAME_AMBIGUOUS")
    for part, is_family in ((forenames, False), (family, True)):
        in_doubt |= _might_respell(part, is_family, culture)
    is_married = mask(pc.match_substring(display, "né"))
    return {
        "name_norm": norm,
        "name_ascii": _in_ascii(norm),
        "name_title": title,
        "given_name": given,
        "middle_name": middle,
        "family_name": family,
        "display_name": pc.if_else(is_named, display, None),
        "name_suggestion": apply(
            suggest_name, str, given, middle, family, display, kind, issue, culture, where=in_doubt & is_named
        ),
        "married_name": apply(married_name_in, str, display, culture, where=is_married),
        "gender": apply(name_gender, str, title, forenames, display, culture, where=is_named & bool(infer_gender)),
        "name_kind": kind,
        "name_key": key,
        "name_block_key": block_keys(key),
        "name_issue": pc.coalesce(issue, pc.if_else(mask(was_given) & ~is_named, "NAME_PLACEHOLDER", None)),
    }


def _might_respell(part: pa.Array, is_family: bool, culture: pa.Array) -> np.ndarray:
    lists = pc.split_pattern(pc.if_else(pc.less(part, BEYOND_LATIN), part, None), " ")
    words, rows = lists.flatten(), np.asarray(lists.value_parent_indices())
    test = partial(might_respell, is_family=is_family)
    found = apply(test, bool, words, culture.take(rows), where=np.ones(len(words), bool))
    return np.isin(np.arange(len(part)), rows[mask(found)], kind="table")


def _in_ascii(names: pa.Array) -> pa.Array:
    has_others = ~mask(pc.string_is_ascii(names)) & mask(pc.match_substring_regex(names, ACCENTED_LATIN.pattern))
    words = split_words(names.filter(has_others), 5)
    plain = as_texts([word and drop_accents(word) for word in words.distinct])
    return pc.replace_with_mask(names, has_others, in_order(words.rows, words.counts, plain, " "))


def _move_codes(leads: pa.Array, people: dict[str, pa.Array], person_of: np.ndarray) -> pa.Array:
    is_doubtful = is_among(people["name_kind"], "none", "single")[person_of]
    company = leads.field("company")
    examples, firm_of = distinct(leads.field("sheet_id"), company)
    is_employer = np.zeros(len(examples), bool)
    is_employer[firm_of[~is_doubtful]] = True
    doubtful = pa.array(person_of, mask=~is_doubtful)
    name = (people[column].take(doubtful) for column in ("name_norm", "name_kind", "name_issue"))
    cells = (*name, company, pa.array(is_employer[firm_of]), leads.field("culture"))
    return apply(moves.move_code, str, *cells, where=is_doubtful & ~mask(leads.field("stays_in_place")))


def _companies(cells: pa.Array, list_path: str | None) -> dict[str, pa.Array]:
    examples, positions = distinct(cells)
    names = cells.take(examples)
    written = names.to_pylist()
    parts = as_columns(list(map(parse_company, written)), Company)
    columns = {f"company_{part}": parts.field(part) for part in Company._fields}
    suggestions = as_texts([suggest_company(name, list_path) if list_path else None for name in written])
    return _repeated({"company_name": names, "company_suggestion": suggestions, **columns}, positions)
