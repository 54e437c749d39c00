"""`parse_address` for a whole column. Lines that differ only in their house number are read once."""

import re
from typing import Annotated, NamedTuple

import pyarrow as pa
import pyarrow.compute as pc

from udfs.addresses.parser import parse_address
from udfs.addresses.parts import Address
from udfs.arrays import apply, concatenated, mask
from udfs.registry import udf

# The parsers look at a number's length and the zeros at its ends, never at its other digits.
_SEVENS = bytes.maketrans(b"123456789", b"777777777")
# What follows a comma after the number is often left over, and then the line is read again, with its row's city.
_ONE_NUMBER = re.compile(r"\D*(7[07]*)[^\d,]*")


class Lead(NamedTuple):
    record_id: int
    address: str | None
    city: str | None
    postal_code: str | None
    phone_postcode: str | None
    country: str | None


class Parsed(NamedTuple):
    lead: Lead
    parts: Address


@udf
def parse_addresses(leads: Annotated[pa.Array, Lead]) -> Annotated[pa.Array, Parsed]:
    """Each lead with the parts of its address, in any order."""
    lines, cities, countries = (leads.field(name) for name in ("address", "city", "country"))
    by_shape = apply(_parse_shape, Address, _shapes(lines), countries, where=mask(lines.is_valid()))
    is_plain = mask(by_shape.is_valid())
    plain = _with_numbers(by_shape.filter(is_plain), lines.filter(is_plain))
    others = apply(parse_address, Address, lines, cities, countries, where=~is_plain).filter(~is_plain)
    groups = ([leads.filter(is_plain), plain], [leads.filter(~is_plain), others])
    return pa.concat_arrays([pa.StructArray.from_arrays(group, Parsed._fields) for group in groups])


def _shapes(lines: pa.Array) -> pa.Array:
    nulls, boundaries, letters = lines.buffers()
    letters = pa.py_buffer(letters.to_pybytes().translate(_SEVENS))
    shapes = pa.StringArray.from_buffers(len(lines), boundaries, letters, nulls, offset=lines.offset)
    return pc.replace_substring(shapes, "707", "777")


def _parse_shape(line: str, country: str | None) -> Address | None:
    """The parts of a line that is wholly understood and has no number but the house's, which they and the key lack."""
    found = _ONE_NUMBER.fullmatch(line)
    if not found:
        return None
    street, kind, number, *others, rest, key = parse_address(line, None, country)
    if number != found[1] or rest or not key or "7" in "".join(filter(None, (street, *others))):
        return None
    return Address._make((street, kind, None, *others, None, key.removeprefix(number)))


def _with_numbers(parts: pa.Array, lines: pa.Array) -> pa.Array:
    numbers = pc.extract_regex(lines, r"(?P<number>\d+)").field("number")
    columns = dict(zip(Address._fields, parts.flatten(), strict=True))
    columns |= {"number": numbers, "key": concatenated(numbers, columns["key"])}
    return pa.StructArray.from_arrays(list(columns.values()), Address._fields)
