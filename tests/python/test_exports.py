"""The export command: its files, and its deliveries to a real server on loopback."""

import csv
import hashlib
import json
import resource
import stat
from datetime import datetime
from pathlib import Path

import duckdb
import fastexcel
import pytest
from click.testing import CliRunner
from homes import lead
from servers import serving

from leadwash import remote
from leadwash.cli import cli
from leadwash.errors import LeadwashError
from leadwash.export import workbook
from leadwash.export.lists import LISTS

YES = {"consent_flag": "yes", "consent_ts": "2026-03-01T10:00:00Z"}
UNSUBSCRIBED = Path(__file__).parent / "data/exports/mailchimp_unsubscribed_email_audience_export.csv"
GONE = list(csv.DictReader(UNSUBSCRIBED.read_text(encoding="utf-8").splitlines()))
PEOPLE = [
    lead("12345678901234567890", "张伟", "Wei.Zhang+ads@gmail.com", "+8613912345670", job_title="=1+1", **YES),
    lead("2", "Ana Ruiz", "ana.ruiz+x@example.com", job_title="@SUM(A1)", **YES),
    lead("3", "Omar Haddad", "omar@example.com", **YES),
    lead("4", "Ines Costa", "ines@example.com", **YES),
    lead("5", "Tom Baker", "tom@example.com", **YES),
    lead("6", "Never Asked", "unasked@example.com"),
]
EMAILABLE = sorted(person["email"].lower() for person in PEOPLE[:5])


@pytest.fixture(scope="module")
def leads(module_home):
    earlier = {"consent_flag": "yes", "consent_ts": "2025-01-01T10:00:00Z"}
    module_home.write(
        "web/a.csv",
        PEOPLE
        + [
            lead(f"m{n}", f"{row['First Name']} {row['Last Name']}", row["Email Address"], **earlier)
            for n, row in enumerate(GONE)
        ],
    )
    module_home.write("mailchimp/" + UNSUBSCRIBED.name, UNSUBSCRIBED.read_bytes())
    return module_home.run()


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(remote, "FIRST_WAIT_SECONDS", 0)


def export(home, *arguments):
    arguments = ["export", "--home", *map(str, (home.path, *arguments))]
    return CliRunner().invoke(cli, arguments, catch_exceptions=False).output


def exported(home, folder, name, *options):
    export(home, name, "--out", folder / "list.jsonl", *options)
    return [json.loads(line) for line in (folder / "list.jsonl").read_bytes().splitlines()]


def audit_log(home):
    return [json.loads(line) for line in (home.workspace.restricted / "audit.jsonl").read_text().splitlines()]


def posted(requests):
    return [row["email_contact"] for request in requests for row in json.loads(request.body)["rows"]]


def sha(text):
    return hashlib.sha256(text.encode()).hexdigest()


def test_mailchimp_unsubscribes_are_suppressed_and_on_no_consented_list(leads, tmp_path):
    gone = {row["Email Address"] for row in GONE}
    assert len(gone) == 5
    assert {row["address"] for row in exported(leads, tmp_path, "suppress") if row["channel"] == "email"} == gone
    assert sorted(row["email_contact"] for row in exported(leads, tmp_path, "emailable")) == EMAILABLE
    assert [row["phone_e164"] for row in exported(leads, tmp_path, "callable")] == ["+8613912345670"]


@pytest.mark.parametrize(
    ("name", "header", "email", "phone"),
    [
        ("google-ads", "Email,Phone", "weizhang@gmail.com", "+8613912345670"),
        ("meta", "email,phone", "wei.zhang+ads@gmail.com", "8613912345670"),
    ],
)
def test_an_audience_is_hashed_as_its_platform_asks(leads, tmp_path, name, header, email, phone):
    export(leads, name, "--out", tmp_path / "ads.csv")
    first, *rows = (tmp_path / "ads.csv").read_text().splitlines()
    assert first == header
    assert sorted(rows) == sorted([f"{sha(email)},{sha(phone)}", *(f"{sha(other)}," for other in EMAILABLE[:4])])


def test_a_csv_is_safe_in_a_spreadsheet(leads, tmp_path):
    export(leads, "master", "--out", tmp_path / "all.csv")
    assert (tmp_path / "all.csv").read_bytes().startswith(b"\xef\xbb\xbfmaster_lead_id,")
    rows = list(csv.DictReader((tmp_path / "all.csv").read_text(encoding="utf-8-sig").splitlines()))
    (wei,) = [row for row in rows if row["display_name"] == "张伟"]
    assert (wei["phone_e164"], wei["lead_id"]) == ("\t+8613912345670", "\t12345678901234567890")
    assert wei["job_title"] == "'=1+1"
    assert not [cell for row in rows for cell in row.values() if cell.startswith(tuple("=+-@"))]


def test_a_workbook_keeps_text_and_goes_on_in_further_sheets(tmp_path, monkeypatch):
    monkeypatch.setattr(workbook, "BATCH_ROWS", 2)
    monkeypatch.setattr(workbook, "SHEET_BATCHES", 2)
    texts = ["张伟", "+8613912345670", "=1+1", "{=A1}", "<r>a & <b></r>", "a\x01b", "😀" * 20_000]
    connection = duckdb.connect()
    connection.execute("create table texts as select unnest(?) as text", [texts])
    assert workbook.write_workbook(connection, "from texts", tmp_path / "a.xlsx", "master") == 7
    book = fastexcel.read_excel(tmp_path / "a.xlsx")
    assert book.sheet_names == ["master", "master 2"]
    cells = [cell for name in book.sheet_names for cell in book.load_sheet(name).to_arrow()["text"].to_pylist()]
    assert [cell.replace("_x0001_", "\x01") for cell in cells] == [*texts[:-1], "😀" * 16_383]


@pytest.mark.parametrize(("rows", "heights"), [(0, [0]), (4, [4]), (9, [4, 4, 1])])
def test_long_rows_fill_a_sheet_sooner(tmp_path, monkeypatch, rows, heights):
    monkeypatch.setattr(workbook, "BATCH_ROWS", 2)
    monkeypatch.setattr(workbook, "SHEET_BYTES", 5_000)
    query = f"select repeat('a', 1000) as notes, null::varchar as city from range({rows})"
    assert workbook.write_workbook(duckdb.connect(), query, tmp_path / "a.xlsx", "master") == rows
    book = fastexcel.read_excel(tmp_path / "a.xlsx")
    assert [book.load_sheet(name).height for name in book.sheet_names] == heights


def test_a_workbook_keeps_old_birth_dates_and_times(tmp_path):
    query = "select date '1899-02-03' as born, timestamp '2026-03-04 09:05:00' as seen, true as agreed, 2 as records"
    workbook.write_workbook(duckdb.connect(), query, tmp_path / "a.xlsx", "master")
    rows = fastexcel.read_excel(tmp_path / "a.xlsx").load_sheet("master").to_arrow().to_pylist()
    assert rows == [{"born": "1899-02-03", "seen": datetime(2026, 3, 4, 9, 5), "agreed": True, "records": 2}]


def test_a_workbook_that_does_not_fit_on_the_disk_is_one_line_of_error(tmp_path, capfd):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, limits[1]))
    try:
        with pytest.raises(LeadwashError, match=r"could not be written.*too large"):
            workbook.write_workbook(duckdb.connect(), "from range(100000)", tmp_path / "a.xlsx", "master")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize("extension", ["csv", "xlsx", "parquet", "jsonl"])
def test_a_file_is_owner_only_and_nothing_else_is_left(leads, tmp_path, extension):
    path = tmp_path / f"it's [a] list.{extension}"
    path.write_text("old")
    assert "11 rows" in export(leads, "master", "--out", path)
    assert list(tmp_path.iterdir()) == [path]
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    assert audit_log(leads)[-1].items() >= {"list": "master", "outcome": "done", "rows": 11}.items()


@pytest.mark.parametrize("name", LISTS)
def test_an_empty_list_has_its_header(leads, tmp_path, name):
    export(leads, name, "--out", tmp_path / "none.csv", "--since", "2999-01-01")
    assert len((tmp_path / "none.csv").read_text().splitlines()) == 1


@pytest.mark.parametrize("place", ["inbox/web/a.csv", "restricted/audit.jsonl", "published/x.csv", "a.txt", "no/a.csv"])
def test_a_wrong_place_is_refused_and_logged(leads, place):
    with pytest.raises(LeadwashError):
        export(leads, "master", "--out", leads.path / place)
    assert audit_log(leads)[-1]["outcome"] == "failed"


def test_a_delivery_retries_and_resumes_under_the_same_key(leads, monkeypatch):
    monkeypatch.setenv("CRM_TOKEN", "s3cret")
    with serving() as server:
        command = ["emailable", "--to", f"{server.url}/in?k=hidden", "--batch-size", 2, "--token-env", "CRM_TOKEN"]
        server.answers = [(503, {}, ""), {}, None, (400, {}, "")]
        with pytest.raises(LeadwashError, match="resumes"):
            export(leads, *command)
        kept = "".join(path.read_text() for path in leads.workspace.restricted.rglob("*.jsonl"))
        assert not [text for text in ("s3cret", "hidden", "example.com") if text in kept]
        server.answers = [{}, {}]
        assert "Sent 3 rows" in export(leads, *command)
    by_key = {request.headers["Idempotency-Key"]: request for request in server.requests}
    assert len({(request.headers["Idempotency-Key"], request.body) for request in server.requests}) == 3
    assert sorted(posted(by_key.values())) == EMAILABLE
    assert server.requests[-1].headers["Authorization"] == "Bearer s3cret"
    assert not list((leads.workspace.restricted / "deliveries").glob("*.jsonl"))


def test_later_runs_change_a_delivery_and_show_in_since(home, tmp_path):
    def withdraw(file, email, *others):
        home.write(file, [lead(file, None, email, opt_out="yes"), *others])
        home.run()
        return {}

    home.write("web/a.csv", PEOPLE)
    first_run = home.run().value("select run_id from workspace.run")
    with serving() as server:
        command = ["emailable", "--to", server.url, "--batch-size", 2]
        server.answers = [(400, {}, "")]
        with pytest.raises(LeadwashError):
            export(home, *command)
        in_doubt = posted(server.requests)
        gone = [in_doubt[0], next(email for email in EMAILABLE if email not in in_doubt)]
        withdraw("web/b.csv", gone[0], lead("7", "Lena Vogel", "lena@example.com", **YES))
        second_run = home.value("select run_id from workspace.run")
        server.answers = [lambda: withdraw("web/c.csv", gone[1]), {}, {}]
        export(home, *command)
    failed, *accepted = server.requests
    assert accepted[0].headers["Idempotency-Key"] == failed.headers["Idempotency-Key"]
    assert sorted(posted(accepted)) == sorted({*EMAILABLE, "lena@example.com"} - {*gone})
    changed = exported(home, tmp_path, "emailable", "--since", first_run)
    assert [row["email_contact"] for row in changed] == ["lena@example.com"]
    changed = exported(home, tmp_path, "suppress", "--since", second_run)
    assert [row["address"] for row in changed if row["channel"] == "email"] == [gone[1]]
