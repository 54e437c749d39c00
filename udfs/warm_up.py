"""Loads the libraries, word lists and patterns that nearly every run needs, and that would load on first use."""

from collections.abc import Callable
from functools import partial
from importlib import import_module

from udfs.addresses.places import check_place
from udfs.companies import parse_company
from udfs.countries import read_country
from udfs.emails.addresses import read_email
from udfs.names.comparison import key_word
from udfs.names.suggestions import respell_name
from udfs.notes import sanitize_note
from udfs.phones.cells import read_phone
from udfs.phones.numbers import long_national_numbers

# Short steps, so that a caller with time to spare can stop between any two.
STEPS: list[Callable[[], object]] = [
    long_national_numbers,
    partial(read_phone, "+1 312 555 0147", None),
    partial(read_country, "Spain"),
    partial(read_email, "Ana <ana@example.com>"),
    partial(sanitize_note, "call 555 0147 1234 or ana [at] example [dot] com"),
    partial(check_place, "Boston", "02108", "US", None, None),
    partial(parse_company, "Example Ltd"),
    partial(key_word, "王", True),
    partial(respell_name, "Garcia", True, "es"),
    partial(import_module, "udfs.matching.scoring"),
    partial(import_module, "sqlglot.dialects.duckdb"),
    partial(import_module, "udfs.matching.clustering"),
]
