"""Times a full run on the same leads in less convenient forms, and each export.

usage: python -m benchmarks.unusual [--rows N] [--only NAME,...]
"""

import argparse
import csv
import json
import tempfile
from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

import pyrage
import xlsxwriter
import yaml

from benchmarks.generate import generate
from benchmarks.timing import command, median, time_once

Rows = list[dict[str, str]]
_RULE: dict[str, object] = {"type": "ADD_PREFIX_SUFFIX", "column": "utm_campaign"}


def write_csv(rows: Rows, home: Path, encoding: str = "utf-8") -> None:
    with (home / "inbox/web/leads.csv").open("w", encoding=encoding, newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)


def write_workbook(rows: Rows, home: Path) -> None:
    with xlsxwriter.Workbook(home / "inbox/web/leads.xlsx", {"strings_to_urls": False}) as book:
        sheet = book.add_worksheet()
        for number, cells in enumerate([list(rows[0]), *(list(row.values()) for row in rows)]):
            sheet.write_row(number, 0, cells)


def write_nested(rows: Rows, home: Path) -> None:
    leads = [{"field_data": [{"name": name, "values": [value]} for name, value in row.items()]} for row in rows]
    (home / "inbox/web/leads.json").write_text(json.dumps({"data": leads}))


def write_rules(rows: Rows, home: Path) -> None:
    rules: list[dict[str, object]] = [
        _RULE | {"code": f"r{n}", "prefix": "x", "where": f"length(lead_id) + {n} > 20"} for n in range(18)
    ]
    rules.append({"code": "empty", "type": "REMOVE_EMPTY_COMBINATION", "columns": ["email", "phone"]})
    rules.append({"code": "new", "type": "KEEP_LATEST_OR_FIRST", "columns": ["email"], "keep": "latest"})
    (home / "leadwash.yml").write_text(yaml.safe_dump({"rules": rules}))
    write_csv(rows, home)


def changed(change: Callable[[dict[str, str]], dict[str, str]]) -> Callable[[Rows, Path], None]:
    return lambda rows, home: write_csv([row | change(row) for row in rows], home)


def in_words(row: dict[str, str]) -> dict[str, str]:
    when = datetime.fromisoformat(row["modified_ts"])
    return {"event_ts": f"{when:%A}, {when.day} {when:%B %Y} at {when:%I:%M:%S %p}"}


FORMS: dict[str, Callable[[Rows, Path], None]] = {
    "CSV": write_csv,
    "XLSX": write_workbook,
    "Nested JSON": write_nested,
    "UTF-16": partial(write_csv, encoding="utf-16"),
    "GB18030": partial(write_csv, encoding="gb18030"),
    "Phones with extensions": changed(lambda row: {"phone": row["phone"] and f"Tel: {row['phone']} ext. 12"}),
    "Dates in words": changed(in_words),
    "200 columns": changed(lambda row: {f"answer {n}": row["session_id"][n % 9 :][:4] for n in range(174)}),
    "Long notes": changed(lambda row: {"agent_notes": f"Spoke about the plan. Call {row['phone']} on 3 May. " * 20}),
    "Twenty rules": write_rules,
    "Encrypted": write_csv,
}
EXPORTS = ("master.csv", "master.xlsx", "emailable.csv", "callable.csv", "suppress.csv", "google-ads.csv", "meta.csv")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rows", type=int, default=100_000)
    parser.add_argument("--only", default=",".join(FORMS))
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        generate(arguments.rows * 21 // 10, work / "made", seed=79)
        with (work / "made/inbox/website_form/history.csv").open(encoding="utf-8", newline="") as file:
            rows = list(csv.DictReader(file))[: arguments.rows]
        for name in arguments.only.split(","):
            home = work / name
            (home / "inbox/web").mkdir(parents=True)
            FORMS[name](rows, home)
            key = str(pyrage.x25519.Identity.generate()) if name == "Encrypted" else ""
            median(name, 1, partial(time_once, command(home, "run"), LEADWASH_KEY=key))
        for file_name in EXPORTS if (work / "CSV").exists() else ():
            export = command(work / "CSV", "export", file_name.partition(".")[0], "--out", work / file_name)
            median(f"Export {file_name}", 1, partial(time_once, export))


if __name__ == "__main__":
    main()
