"""A street against the user's list of streets."""

import csv
from collections import defaultdict
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from udfs.addresses import english, hungarian, spanish
from udfs.addresses.gazetteers import city_key
from udfs.addresses.places import nearest
from udfs.comparison_keys import place_key
from udfs.registry import udf
from udfs.spelling import fold
from udfs.text import tidy_text

_TYPES = {*english.TYPES, *spanish.TYPES, *hungarian.TYPES}


class CheckedStreet(NamedTuple):
    is_listed: bool | None = None
    suggestion: str | None = None


@udf
@lru_cache(maxsize=65_536)
def check_street(
    street: str | None, city: str | None, postcode: str | None, path: str | None, version: str | None
) -> CheckedStreet:
    """Whether the list has the street's name. Neither yes nor no for a place that the list does not cover."""
    if not street or not path:
        return CheckedStreet()
    areas = _streets(path, version)
    listed = areas.get(_area(postcode)) or areas.get(city_key(city))
    if not listed:
        return CheckedStreet()
    key = place_key(street) or ""
    return CheckedStreet(True) if key in listed else CheckedStreet(False, nearest(key, listed.items()))


def _area(postcode: str | None) -> str | None:
    return (postcode or "").upper().partition("-")[0].lstrip("0") or None


@lru_cache(maxsize=1)
def _streets(path: str, version: str | None) -> dict[str | None, dict[str, str]]:
    areas: dict[str | None, dict[str, str]] = defaultdict(dict)
    with Path(path).open(encoding="utf-8-sig", errors="replace", newline="") as file:
        for row in csv.DictReader(file):
            if street := tidy_text(row.get("street")):
                for area in filter(None, (_area(tidy_text(row.get("postal_code"))), city_key(row.get("city")))):
                    areas[area].update(dict.fromkeys(_keys(street), street))
    return areas


def _keys(street: str) -> list[str]:
    """The list may give a name with its type or without."""
    words = street.split()
    untyped = [words[:at] + words[at + 1 :] for at, word in enumerate(words) if fold(word) in _TYPES]
    return [key for name in (words, *untyped) if (key := place_key(" ".join(name)))]
