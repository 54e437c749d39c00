"""The email and note models in plain DuckDB: the shipped word lists, and SQL's quick paths against Python."""

import random
from pathlib import Path

import duckdb
import jinja2
import pyarrow as pa
import pytest

from udfs.emails import read_email
from udfs.emails.domains import _encode, to_ascii_domain
from udfs.notes import sanitize_note
from udfs.registry import register

ROOT = Path(__file__).parents[2]
LEADS = pa.schema(
    {"record_id": pa.int64(), "check_mx": pa.bool_()}
    | dict.fromkeys(("email", "other_emails", "phone", "agent_notes"), pa.string())
    | {"kept_fields": pa.list_(pa.string())}
)


def relation(name):
    if name == "int_leads_pending":
        return name
    if not name.startswith("int_"):
        return f"(from read_csv('{ROOT}/seeds/{name}.csv', header = true, all_varchar = true))"
    files = ("macros/sql/emails.sql", "macros/sql/waits_for.sql", f"models/intermediate/cleaning/{name}.sql")
    template = jinja2.Template("".join((ROOT / file).read_text() for file in files), extensions=["jinja2.ext.do"])
    return f"({template.render(ref=relation, execute=True)})"


def run(model, leads):
    with duckdb.connect() as connection:
        register(connection)
        rows = [{"record_id": number, "check_mx": False} | lead for number, lead in enumerate(leads)]
        connection.register("int_leads_pending", pa.Table.from_pylist(rows, LEADS))
        return connection.sql(f"from {relation(model)} order by record_id").to_arrow_table().to_pylist()


CODES = {
    None: "ana@example.com|user@example.com|test@iana.org|wu@mail.example.edu|ana@ymail.com|55500128@qq.com",
    "EMAIL_PLACEHOLDER": "noemail@noemail.com|no.email@gmail.com|test@meta.com|none@none|N/A|n/a@n/a|-|无|Sin correo",
    "EMAIL_INVALID_SYNTAX": "ana ruiz@example.com|ana.example.com|ana@|@ana|612345678",
    "EMAIL_INVALID_DOMAIN": "ana@example.invalid|ana@-example.com|ana@localhost|ana@[192.0.2.1]",
    "EMAIL_INVALID_SYNTAX,EMAIL_DOMAIN_TYPO": "ana@example.com.",
    "EMAIL_OTHER_INVALID": "ana@example.con; ana@example.com",
}


def test_each_kind_of_cell_gets_its_code():
    expected = {cell: code for code, cells in CODES.items() for cell in cells.split("|")}
    rows = run("int_emails_canonicalized", [{"email": cell} for cell in expected])
    assert dict(zip(expected, (row["issue_codes"] for row in rows), strict=True)) == expected


def test_other_addresses_are_valid_distinct_and_in_order():
    several, repeated, chat_id = run(
        "int_emails_canonicalized",
        [
            {
                "email": "al@example.com, b.o+x@gmail.com",
                "other_emails": "AL@example.com; none@none.com; cy@example.es",
            },
            {"email": "al@example.com", "other_emails": "al@example.com"},
            {"phone": "34612345678@s.whatsapp.net"},
        ],
    )
    assert several["other_emails"] == ["b.o+x@gmail.com", "cy@example.es"]
    assert several["other_email_norms"] == ["bo@gmail.com", "cy@example.es"]
    assert repeated["other_emails"] is None
    assert chat_id["email_contact"] is None


def test_sql_and_python_read_addresses_alike():
    rng = random.Random(1)
    pieces = ["Li", "ruiz", "7", ".", "+", "-", "_", "_at_", "_dot_", "'", " ", "é", "w" * 30]
    domains = ["gmail.com", "GoogleMail.com", "example.co.uk", "example.con", "a-.com", "ab--c.com", "ñ.es", "x.arpa"]
    cells = [f"{''.join(rng.choices(pieces, k=3))}@{rng.choice(domains)}" for _ in range(3000)]
    for cell, row in zip(cells, run("int_emails_canonicalized", [{"email": cell} for cell in cells]), strict=True):
        if row["issue_codes"] != "EMAIL_PLACEHOLDER":
            assert (row["email_contact"], row["email_norm"]) == read_email(cell), cell


def test_a_plain_domain_is_judged_as_the_library_judges_it():
    rng = random.Random(2)
    for _ in range(2000):
        domain = "".join(rng.choices(["a", "7", "-", ".", "xn--", "b" * 31, "c" * 62], k=rng.randint(1, 8))) + ".com"
        assert to_ascii_domain(domain) == _encode(domain), domain


@pytest.mark.parametrize("joiner", [" ", ""])
def test_sql_and_python_sanitize_notes_alike(joiner):
    rng = random.Random(3)
    pieces = [
        *("13955500128", "+34 612 34 56 78", "(415) 555-0142", "07700 900123", "+8613955500128", "0086 13955500128"),
        *("(+86) 139 555 00128", "139-555-00128", "1-415-555-0142", "(+52) 5555550142", "0034612345678", "1-"),
        *("ana.ruiz@example.com", "o'b@example.co.uk", "é", "dot", "[dot]", "at", "example.com", "@", "#", "%40"),
        *("order", "$", "units", "元", "月", "2025-03-04", "15:30", "12", "125000000", "202503041530", "call", "回电"),
        *",.-/()+",
    ]
    notes = [joiner.join(rng.choices(pieces, k=4)) for _ in range(5000)]
    rows = run("int_notes_sanitized", [{"agent_notes": note} for note in notes])
    assert [row["agent_notes_sanitized"] for row in rows] == [sanitize_note(note) for note in notes]
