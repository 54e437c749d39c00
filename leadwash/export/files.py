"""Writes a list to a file that appears whole or not at all, and that only its owner can ever read."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb

from leadwash.database import identifier, literal
from leadwash.errors import LeadwashError
from leadwash.export.lists import LISTS, Selection, Tally, open_list
from leadwash.files import sync
from leadwash.workspace import Workspace

_COPY_OPTIONS = {".csv": "format csv, header", ".parquet": "format parquet", ".jsonl": "format json"}
# What a spreadsheet would turn into a number or a date and so change: phones, long ids, leading zeros, 1-2, 3E5.
_LIKE_A_NUMBER = r"[+0]\d+|\d{12,}|\d+([-/:.,eE]\d+)+"
_LIKE_A_FORMULA = r"^([\s\p{Z}\p{C}]*[-=+@－＝＋＠]|[\t\r\n])"


def write_file(workspace: Workspace, selection: Selection, path: Path, tally: Tally) -> None:
    extension = path.suffix.lower()
    if extension not in (*_COPY_OPTIONS, ".xlsx"):
        raise LeadwashError("the file's name must end in .csv, .xlsx, .parquet or .jsonl")
    check_place(workspace, path)
    with open_list(workspace, selection, tally) as connection, _drafting(path.resolve()) as draft:
        query = selection.query
        if extension == ".xlsx":
            from leadwash.export.workbook import write_workbook

            rows = write_workbook(connection, query, draft, selection.name)
        else:
            if extension == ".csv" and not LISTS[selection.name].is_audience:
                query = for_spreadsheets(connection.sql(query), query)
            options = f"{_COPY_OPTIONS[extension]}, use_tmp_file false"
            ((rows,),) = connection.execute(f"copy ({query}) to {literal(draft)} ({options})").fetchall()
    tally.rows = rows


def check_place(workspace: Workspace, path: Path) -> None:
    kept = [workspace.inbox, workspace.restricted, workspace.published.parent, *workspace.configuration]
    # A source's folder may be a link to somewhere else.
    for place in (*kept, *workspace.inbox.glob("*")):
        if path.resolve().is_relative_to(place.resolve()):
            raise LeadwashError("the file cannot go in the inbox or among the workspace's own files")
    if not path.resolve().parent.is_dir():
        raise LeadwashError(f"the folder {path.parent} does not exist")
    if path.exists() and not path.is_file():
        raise LeadwashError(f"{path} is not a regular file")


@contextmanager
def _drafting(path: Path) -> Iterator[Path]:
    """The draft has an owner-only folder beside the file, which also covers what a writer keeps on the way."""
    with tempfile.TemporaryDirectory(prefix=".leadwash-export-", dir=path.parent) as folder:
        draft = Path(folder) / "draft"
        draft.touch(mode=0o600)
        yield draft
        draft.chmod(0o600)
        sync(draft)
        draft.replace(path)
    if os.access(path.parent, os.R_OK):
        sync(path.parent)


def for_spreadsheets(relation: duckdb.DuckDBPyRelation, query: str) -> str:
    """A tab keeps digits as text and is trimmed by programs; an apostrophe disarms a formula."""
    cells: list[str] = []
    for name, kind in zip(relation.columns, relation.types, strict=True):
        cell = identifier(name)
        if str(kind) == "VARCHAR":
            cell = f"""case
                when regexp_full_match({cell}, {literal(_LIKE_A_NUMBER)}) then chr(9) || {cell}
                when regexp_matches({cell}, {literal(_LIKE_A_FORMULA)}) then '''' || {cell}
                else {cell}
            end"""
        # Excel reads UTF-8 only after a byte order mark, which the first header carries.
        header = name if cells else "\ufeff" + name
        cells.append(f"{cell} as {identifier(header)}")
    return f"select {', '.join(cells)} from ({query})"
