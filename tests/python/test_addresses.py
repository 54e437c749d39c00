import random

import pytest
from homes import lead

from udfs.addresses import check_place, parse_address, parse_addresses
from udfs.addresses.columns import Lead
from udfs.addresses.english import read_plain, read_tagged
from udfs.arrays import as_columns
from udfs.text import tidy_text


def parse(line, country=None):
    return parse_address(tidy_text(line), None, country)


@pytest.mark.parametrize(
    ("line", "country", "parts"),
    [
        ("Nádor u. 23. V. emelet", "HU", "Nádor|utca|23||5||||"),
        ("1051 Budapest, V. ker. Nádor utca 23/a II/4", "HU", "Nádor|utca|23/A||2|4|5|Budapest|1051"),
        ("Október 6. utca 12. fszt. 2.", "HU", "Október 6.|utca|12||0|2|||"),
        ("C/ Mayor 5, 3º B", "ES", "Mayor|Calle|5||3|B|||"),
        ("Avda. de América, nº 12, bajo izq., 28002 Madrid", "ES", "de América|Avenida|12||0|IZQUIERDA||Madrid|28002"),
        ("Av. 5 de Mayo #20 Int. 4, Col. Centro, C.P. 06000, CDMX", "MX", "5 de Mayo|Avenida|20|||4|Centro|CDMX|06000"),
        ("Calle 60 #491, Centro, 97000 Mérida, Yuc.", "MX", "60|Calle|491||||Centro|Mérida|97000"),
        ("Calle Mayor 5 3er piso, Madrid", "ES", "Mayor|Calle|5||3|||Madrid|"),
        ("北京市朝阳区建国路88号", "CN", "建国路|路|88||||朝阳区|北京市|"),
        ("广东省深圳市南山区深南大道八十八号3栋2单元十二层1201室", "CN", "深南大道|大道|88|3-2|12|1201|南山区|深圳市|"),
        ("12 North Main St., Apt. 4", "US", "N Main|Street|12|||4|||"),
        ("233 S Wacker Dr, 3rd Floor, Chicago, IL 60606", "US", "S Wacker|Drive|233||3|||Chicago|60606"),
    ],
)
def test_parts_are_read_with_or_without_a_country(line, country, parts):
    for hint in (country, None):
        assert "|".join(part or "" for part in parse(line, hint)[:9]) == parts


@pytest.mark.parametrize(
    ("one", "same", "next_door"),
    [
        ("12 North Main Street, Apt. 4", "12 N MAIN ST #4, Chicago, IL 60601", "12 N Main St #5"),
        ("C/ Mayor 5, 3º B", "Calle Mayor, nº 5, piso 3, puerta B", "C/ Mayor 5, 3º A"),
        ("Avda. de la Constitución, 5", "AVENIDA CONSTITUCION 5", "Av. Constitución 5 bis"),
        ("Nádor u. 23. V. em. 2.", "1051 Budapest, Nador utca 23 5/2", "Nádor u. 23. IV. em. 2."),
        ("北京市朝阳区建国路88号301室", "建國路八十八號301室", "建国路88号302室"),
        ("PO Box 12", "po box 12", "PO Box 13"),
    ],
)
def test_the_key_joins_spellings_and_keeps_flats_apart(one, same, next_door):
    assert parse(one).key == parse(same).key != parse(next_door).key


def test_the_quick_path_agrees_with_the_tagger():
    pick = random.Random(1).choice
    for _ in range(200):
        street = f"{pick(['', 'N ', 'West '])}{pick(['Oak', 'Lincoln', '5th'])} {pick(['St', 'Avenue', 'Rd.'])}"
        line = f"{pick(range(1, 9999))} {street}{pick(['', ' Apt 4', ', Suite 200', ' #12B'])}"
        assert read_plain(line) == read_tagged(line)


def test_any_text_is_read_without_failing():
    rng = random.Random(2)
    pieces = [
        *"C/,.#-()0十百号路市²٣",
        " ",
        " ",
        "u.",
        "utca",
        "1051",
        "60601",
        "V.",
        "ker",
        "piso",
        "St",
        "Calle ",
        "Bp",
    ]
    for _ in range(3000):
        text = tidy_text("".join(rng.choices(pieces, k=rng.randint(1, 7))))
        country = rng.choice([None, "US", "ES", "HU", "CN", "DE"])
        assert parse(text, country).key != ""
        assert check_place(text, text, country, None, None).postal_code != ""


@pytest.mark.parametrize(
    ("city", "postcode", "country", "expected"),
    [
        (None, "60601", "US", ("Chicago", "60601", "postcode", None, None)),
        ("Boston", "60601", "US", ("Boston", "60601", "none", None, "CITY_POSTCODE_MISMATCH")),
        ("Chicgao", "60601", "US", ("Chicgao", "60601", "postcode", "Chicago", "CITY_MISSPELT")),
        ("Boston, MA", "2134.0", "US", ("Boston, MA", "02134", "city_and_postcode", None, None)),
        ("Nueva York", "100011234", "US", ("Nueva York", "10001-1234", "city_and_postcode", None, None)),
        ("丹佛", "80202", "US", ("丹佛", "80202", "postcode", None, None)),
        ("Anchor Point", None, "US", ("Anchor Point", "99556", "city", None, None)),
        ("Chicago", "00000", "US", ("Chicago", None, "city", None, None)),
        ("N/A", "28001", None, (None, "28001", None, None, None)),
    ],
)
def test_city_against_postcode(city, postcode, country, expected):
    assert check_place(city, postcode, country, None, None)[:5] == expected


def test_a_run_uses_the_workspace_lookups_and_moves_a_postcode_from_the_phone(home):
    lookups = home.path / "lookups"
    (lookups / "geonames").mkdir(parents=True)
    (lookups / "geonames/HU.txt").write_text(
        "".join(f"HU\t{code}\tBudapest" + "\t" * 9 + "\n" for code in (1051, 1221))
    )
    (lookups / "streets.csv").write_text("street,city\nNádor utca,Budapest\n", encoding="utf-8")
    rows = [
        lead("a", "Kiss Anna", "a@mito.hu", "1221", country="HU"),
        lead("b", "Nagy Béla", "b@mito.hu", "1221", country="HU", zip="1051", address="Nádor u. 23. V. emelet"),
        lead("c", "Tóth Ede", "c@mito.hu", country="HU", zip="1051", address="Nádro u. 2."),
    ]
    home.write("web/leads.csv", rows)
    columns = "city, postal_code, address_floor, address_match_level"
    assert home.run().rows(f"select {columns} from cur_leads_master order by email_norm") == [
        ("Budapest", "1221", None, "postcode"),
        ("Budapest", "1051", "5", "street"),
        ("Budapest", "1051", None, "postcode"),
    ]
    marks = "street_suggestion, contains(quality_issue_flags, 'PHONE_MISPLACED'), is_quarantined"
    assert home.rows(f"select {marks} from cur_leads_records order by lead_id") == [
        (None, True, False),
        (None, True, False),
        ("Nádor utca", False, False),
    ]


def test_a_column_is_read_as_its_lines_are_one_by_one():
    rng = random.Random(11)
    forms = [
        "{} Main St",
        "{} Oak",
        "Calle Mayor {}",
        "Av. Sol, {}",
        "中山路{}号",
        "{} 路七号",
        "Nádor utca {}",
        "{} Budapest",
        "{} Elm Road Apt {}",
        "PO Box {}",
        "Seventh floor {}",
        "Via Roma {}",
        "{}",
        "{}th Ave",
        "Rue {} Lugo",
        "北京市朝阳区中山路{}号三层",
        "{} Main St Chicago IL",
        "Calle Mayor {} bajo B",
        "Calle Mayor {} Madrid",
        "Budapest Nádor utca {} II. em.",
        "n/a",
    ]
    leads = [
        Lead(
            number,
            rng.choice([*forms, ""]).format(*(rng.randrange(10 ** rng.randint(1, 6)) for _ in "ab")) or None,
            rng.choice([None, "Lugo", "Oak"]),
            None,
            None,
            rng.choice([None, "US", "ES", "HU", "CN", "DE"]),
        )
        for number in range(3000)
    ]
    found = parse_addresses(as_columns(leads, Lead)).to_pylist()
    assert {row["lead"]["record_id"]: row["parts"] for row in found} == {
        row.record_id: parse_address(row.address, row.city, row.country)._asdict() for row in leads
    }
