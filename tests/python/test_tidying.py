"""The tidied cells that are stored with each row, against the function that they stand for."""

import json
import random

from homes import lead

from leadwash.ingest import rows as stored_rows
from udfs.text import tidy_text

FIELDS = ("name", "email", "company", "city", "agent_notes")
PIECES = ["Ana", "Ирина", "王", "Ｍ", "，", "e\u0301", " ", "  ", "\u3000", "\u200b", "\t", "\n", "\ncity\t", '"', "\\"]


def test_the_unicode_view_is_the_tidy_form_of_every_raw_cell(home):
    rng = random.Random(7)
    rows = [
        {"lead_id": f"L{number}"} | {field: "".join(rng.choices(PIECES, k=rng.randint(0, 4))) for field in FIELDS}
        for number in range(400)
    ]
    home.write("web/leads.jsonl", "".join(json.dumps(row) + "\n" for row in rows))
    home.configure(sources={"web": {"mapping": {field: field for field in FIELDS}}})
    home.run()
    raw, tidy = (
        home.rows(f"select {', '.join(FIELDS)} from {view} order by source_row")
        for view in ("stg_leads_raw", "stg_leads_unicode")
    )
    assert raw == [tuple(row[field] or None for field in FIELDS) for row in rows]
    assert tidy == [tuple(map(tidy_text, cells)) for cells in raw]


def test_stored_parts_that_tidy_different_fields_or_none_are_read_as_one(home, monkeypatch):
    monkeypatch.setattr(stored_rows, "_PART_ROWS", 1)
    cells = [("Ana Gil", "Lugo"), ("Tom  Hart", "York"), ("Eva Sanz", " Vigo"), ("Li Na", " ")] * 4
    written = 0
    # The third run leaves so many small parts that they are joined.
    for count, rebuild in [(1, False), (4, False), (16, False), (16, True)]:
        for number, (name, city) in enumerate(cells[written:count], start=written):
            home.write(f"web/{number:02}.csv", [lead(str(number), name, f"lead{number}@example.com", city=city)])
        written = count
        home.run(rebuild=rebuild)
        tidy = home.rows("select name, city from stg_leads_unicode order by record_id")
        assert tidy == [tuple(map(tidy_text, row)) for row in cells[:count]]
