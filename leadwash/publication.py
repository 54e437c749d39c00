"""Writes published/analytics.duckdb.

Each run writes a new file in a folder of its own, and `published` is a link to the current folder. So an analyst who
has the file open keeps a whole database, and blocks nothing.
"""

import shutil
import zlib
from pathlib import Path
from typing import TYPE_CHECKING

from leadwash.database import identifier, literal
from leadwash.files import sync
from leadwash.manifest import Manifest
from leadwash.workspace import Workspace

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection, DuckDBPyRelation

    from leadwash.session import Session

# These are left uncompressed, which saves a seventh of the time that publishing takes.
_IDS = ("master_lead_id", "lead_id", "session_id")
_COMPRESSION = {"varchar": "dict_fsst", "bigint": "bitpacking", "timestamp": "bitpacking", "boolean": "bitpacking"}
# An hourly run may rewrite the last row groups of each table, so they are half the usual size.
_GROUP_ROWS = 61_440


def publication_file(workspace: Workspace, manifest: Manifest) -> Path:
    return workspace.home / ".publications" / manifest.run_id / workspace.published.name


def is_intact(workspace: Workspace, manifest: Manifest) -> bool:
    """Whether the run's file is as the run left it. One that an analyst wrote to is no base for the next."""
    path = publication_file(workspace, manifest)
    return path.is_file() and _checksum(path) == manifest.publication_digest


def write_publication(
    session: "Session",
    cursor: "DuckDBPyConnection",
    by_master: dict[str, "DuckDBPyRelation"],
    whole: dict[str, "DuckDBPyRelation"],
    changed_masters: "DuckDBPyRelation",
) -> "DuckDBPyRelation":
    """Write the next file: the last one, with the rows of changed masters and the small tables replaced."""
    path = publication_file(session.workspace, session.store.manifest)
    path.parent.mkdir(parents=True)
    if not session.is_full:
        shutil.copyfile(publication_file(session.workspace, session.store.committed), path)
    with cursor.cursor() as writer:
        writer.execute(f"attach {literal(path)} as analytics (row_group_size {_GROUP_ROWS}); begin")
        for name, rows in (by_master | whole).items():
            if name in whole or session.is_full:
                writer.execute(f"create or replace table analytics.{name} ({_columns(rows)})")
            else:
                stale = f"select master_lead_id from ({changed_masters.sql_query()})"
                writer.execute(f"delete from analytics.{name} where master_lead_id in ({stale})")
            writer.execute(f"insert into analytics.{name} {rows.sql_query()}")
        writer.execute("commit")
        counts = " union all ".join(
            f"select {literal(name)} as table_name, count(*) as row_count from analytics.{name}"
            for name in by_master | whole
        )
        contents = writer.sql(counts).to_arrow_table()
        writer.execute("detach analytics")
    sync(path)
    session.store.manifest.publication_digest = _checksum(path)
    return cursor.from_arrow(contents)


def point_to(workspace: Workspace, manifest: Manifest) -> None:
    """Make `published` show this run's file, in one step, and remove the others."""
    folder, link = publication_file(workspace, manifest).parent, workspace.published.parent
    if manifest.run_number and folder.is_dir() and link.resolve() != folder:
        sync(folder)
        sync(folder.parent)
        if link.is_dir() and not link.is_symlink():
            # Copying a workspace can turn the link into a folder. Anything else in it is the user's, and stays.
            for name in (workspace.published.name, f"{workspace.published.name}.wal"):
                (link / name).unlink(missing_ok=True)
            _move_contents(link, folder)
            link.rmdir()
        draft = link.with_name(".published.draft")
        draft.unlink(missing_ok=True)
        draft.symlink_to(folder.relative_to(workspace.home))
        draft.replace(link)
        sync(workspace.home)
    for other in (workspace.home / ".publications").glob("*"):
        if other != folder:
            for ours in other.glob(f"{workspace.published.name}*"):
                shutil.rmtree(ours) if ours.is_dir() else ours.unlink()
            _move_contents(other, folder)
            other.rmdir()


def _columns(rows: "DuckDBPyRelation") -> str:
    """DuckDB would try every compression on every column, which is slow, above all for ids."""
    return ", ".join(
        f"{identifier(name)} {kind} using compression "
        + ("uncompressed" if name in _IDS else _COMPRESSION.get(kind.id, "rle"))
        for name, kind in zip(rows.columns, rows.types, strict=True)
    )


def _move_contents(source: Path, target: Path) -> None:
    for path in source.iterdir():
        path.replace(target / path.name)


def _checksum(path: Path) -> str:
    checksum = 0
    with path.open("rb") as file:
        while chunk := file.read(1 << 22):
            checksum = zlib.crc32(chunk, checksum)
    return f"{checksum:08x}"
