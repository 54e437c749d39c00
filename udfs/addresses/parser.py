"""Chooses the parser for an address line, and makes matching's key from the parts."""

from functools import cache

from udfs.addresses import hungarian
from udfs.addresses.chinese import read_chinese
from udfs.addresses.english import read_plain, read_tagged
from udfs.addresses.gazetteers import is_known_city
from udfs.addresses.parts import Address, pattern
from udfs.addresses.spanish import read_spanish, split_type
from udfs.comparison_keys import place_key
from udfs.spelling import HAN

_LONGEST_LINE = 300
_HAN = f"[{HAN}]"
_ENGLISH = {None, "US", "PR", "CA", "GB", "IE", "AU", "NZ"}
_SPANISH = {"ES", "MX"}
_NUMBER_LAST = r"[^\d,#]+,? #?\d{1,4}[a-z]?(?:$|,? \d\d?[o°]|, \d{5} )"
_NO_STREET_FIRST = r"(?:p\.? ?o\b|box|apt|apartment|suite|ste|unit|flat|r\.?r|rte?|route|hc|(?:\w+ )?(?:hwy|highway))\b"
_ALSO_ENGLISH = r"(?:ave|po box|c/o|blvd|boulevard)\b"
_words = cache(place_key)


def parse_address(line: str | None, city: str | None, country: str | None) -> Address:
    """The parts of a line. The row's city and country only help to read it.

    >>> parse_address("C/ Mayor 5, 3o B", None, None)[:6]
    ('Mayor', 'Calle', '5', None, '3', 'B')
    """
    if not line:
        return Address()
    parts = _read(line, country) if len(line) <= _LONGEST_LINE else None
    if parts is None or not (parts.number or parts.street_type or parts.building or parts.city or parts.postal_code):
        return Address(key=place_key(line))
    street, kind, number, building, floor, door, district, town, postcode, region, rest, _ = parts
    if rest and city and place_key(rest) == _words(city):
        town, rest = town or rest, None
    elif rest and not town and is_known_city(rest, country):
        town, rest = rest, None
    # "Calle" is left out as often as it is written.
    key = f"{number if number and number.isdigit() else _words(number) or ''} {_words(street) or ''}"
    if kind and kind != "Calle" and region != "CN":
        key += f" {_words(kind)}"
    if building or floor or door or rest:
        inside = (building and f"bldg {building}", floor and f"fl {floor}", door, rest)
        key += f" {place_key(' '.join(filter(None, inside))) or ''}"
    return Address(
        street, kind, number, building, floor, door, district, town, postcode, region, rest, key.strip() or None
    )


def _read(line: str, country: str | None) -> Address | None:
    if not line.isascii() and pattern(_HAN).search(line):
        return read_chinese(line) if country != "JP" else None
    number_first = line[0].isdigit()
    if number_first and (plain := read_plain(line)):
        return plain
    if country in _SPANISH and not pattern(r"\d+,? (?!de )").match(line):
        return read_spanish(line)
    if pattern(hungarian.FORM).search(line) and (country != "US" or not number_first):
        return hungarian.read_hungarian(line)
    if split_type(line)[1] and not pattern(_ALSO_ENGLISH).match(line):
        return read_spanish(line)
    if country == "HU":
        return hungarian.read_hungarian(line)
    if country not in _ENGLISH and not number_first:
        return read_spanish(line) if pattern(_NUMBER_LAST).match(line) else None
    if country is None and pattern(_NUMBER_LAST).match(line) and not pattern(_NO_STREET_FIRST).match(line):
        return read_spanish(line)
    return read_tagged(line)
