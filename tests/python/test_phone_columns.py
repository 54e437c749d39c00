"""The Arrow path must give what phonenumbers gives, for every region."""

import random

import phonenumbers
import pyarrow as pa
import pytest

from udfs.phones import Phone, columns, read_phone, read_phones
from udfs.registry import arrow_type

REGIONS = sorted(phonenumbers.SUPPORTED_REGIONS)
EXAMPLES = [
    (region, example)
    for region in REGIONS
    for kind in sorted(phonenumbers.supported_types_for_region(region))
    if (example := phonenumbers.example_number_for_type(region, kind))
] + [
    ("US", phonenumbers.example_number_for_non_geo_entity(code))
    for code in sorted(phonenumbers.COUNTRY_CODES_FOR_NON_GEO_REGIONS)
]


def read_column(cells):
    phones = {}
    column = pa.array([(row, *cell) for row, cell in enumerate(cells)], arrow_type(columns.Cell))
    for group in read_phones(column).to_pylist():
        phone = Phone(**group["phone"])
        for row, digits in zip(group["ids"], group["digits"], strict=True):
            assert row not in phones
            phones[row] = phone._replace(e164=phone.e164 and phone.e164 + digits, digits=digits)
    return [phones[row] for row in range(len(cells))]


def spelling(rng, region, number):
    """An example number in one of the ways it is written, often with digits changed, added or dropped."""
    national, code = phonenumbers.national_significant_number(number), number.country_code
    text = rng.choice(
        [
            phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.NATIONAL),
            phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.INTERNATIONAL),
            phonenumbers.format_out_of_country_calling_number(number, rng.choice(["US", "AU", "ES"])),
            rng.choice(["", "0", "1", "8", "044", "00", "+", "+00"]) + national,
            rng.choice(["", "+", "00", "011", "p:+", "'+", "(+"])
            + f"{code}{rng.choice(['', ' ', ' (0)', '1'])}{national}",
            national[rng.randrange(len(national)) :],
        ]
    )
    for _ in range(rng.choice([0, 0, 1, 1, 2, 5])):
        at = rng.randrange(len(text) + 1)
        text = text[:at] + rng.choice([*"0123456789.- ", ""]) + text[at + rng.choice([0, 1, 1, 1]) :]
    return text + rng.choice([""] * 15 + [".0"]), rng.choice([region] * 6 + [None, None, "US", "ES", "AU", "AQ"])


def spellings(seed, count):
    rng = random.Random(seed)
    busy = [example for example in EXAMPLES if example[0] in ("AR", "BR", "CN", "ES", "GB", "MX", "US")]
    return [spelling(rng, *rng.choice(rng.choice([EXAMPLES, EXAMPLES, busy]))) for _ in range(count)]


def test_a_column_reads_as_its_cells_do_one_by_one():
    cells = spellings(seed=1, count=8_000)
    assert [cell for cell, phone in zip(cells, read_column(cells), strict=True) if phone != read_phone(*cell)] == []


def test_numbers_among_words_read_as_they_do_one_by_one():
    rng = random.Random(2)
    befores = ["", "Tel: ", "电话:", "wa.me/", "sip:", "'", "=", "a@b.com ", "2026-03-04 ", "x", "**", "1-800-FLOWERS "]
    afters = [
        "",
        " ext. 12",
        "x7",
        " #204",
        "转8001",
        "-12",
        "/13",
        " (work)",
        " 10:30",
        "@c.us",
        ".0",
        "e9",
        " 555 0142",
    ]
    cells = [(rng.choice(befores) + text + rng.choice(afters), country) for text, country in spellings(2, 6_000)]
    assert [cell for cell, phone in zip(cells, read_column(cells), strict=True) if phone != read_phone(*cell)] == []


def test_every_example_number_is_kept_in_national_and_international_form():
    styles = (phonenumbers.PhoneNumberFormat.NATIONAL, phonenumbers.PhoneNumberFormat.INTERNATIONAL)
    wanted = {
        (phonenumbers.format_number(number, style), region): phonenumbers.format_number(number, 0)
        for region, number in EXAMPLES
        for style in styles
        if number.country_code == phonenumbers.country_code_for_region(region)
    }
    assert dict(zip(wanted, (phone.e164 for phone in read_column(list(wanted))), strict=True)) == wanted


@pytest.mark.parametrize(
    ("text", "country", "issue"),
    [
        ("(312) 555-0147", "US", None),
        ("(312) 155-0147", "US", "PHONE_INVALID"),
        ("011 15 5550-0163", "AR", None),
        ("p:+52 1 55 5550 0142", None, None),
        ("13955500128.0", "CN", None),
        ("Office: (312) 555-0147 ext. 12", "US", None),
        ("13955500128", None, "PHONE_NO_COUNTRY"),
    ],
)
def test_common_shapes_are_settled_without_a_call_for_each_cell(monkeypatch, text, country, issue):
    monkeypatch.delattr(columns.cells, "read_phone")
    assert read_column([(text, country)])[0].issue == issue


def test_an_empty_column_has_no_readings():
    assert read_column([]) == []
