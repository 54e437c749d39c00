"""Reads the inbox in a second process while dbt starts, which takes two seconds and only one core.

That process plans the run as dbt's will, and its work counts only if the two plans are equal. Otherwise, and if it
fails, the model stg_files_read reads the inbox itself, as it does under plain `dbt build`.
"""

import copy
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING

from leadwash.runs import RunOptions, this_second
from leadwash.workspace import Workspace

if TYPE_CHECKING:
    import pyarrow as pa

    from leadwash.session import Session


@dataclass
class HeadStart:
    started_at: datetime
    process: "subprocess.Popen[bytes]"

    def finish(self, session: "Session") -> "pa.Table | None":
        """Wait for the process, give the session the rows that it stored, and return the list of files."""
        reply = self.process.stdout and self.process.stdout.read()
        if self.process.wait() or not reply:
            return None
        plan, manifest, files = pickle.loads(reply)
        if plan != (session.store.manifest, session.is_full):
            return None
        session.store.manifest.next_record_id = manifest.next_record_id
        for name, table in manifest.tables.items():
            if name.startswith("inbox."):
                session.store.put(name, table)
        return files


_begun: list[HeadStart] = []


def begun() -> HeadStart | None:
    return _begun[-1] if _begun else None


@contextmanager
def head_start(workspace: Workspace, options: RunOptions) -> Iterator[None]:
    """The caller holds the run lock. Decrypted files belong to one process, so with a key there is no second."""
    if workspace.vault().is_on:
        yield
        return
    workspace.hash_key()  # or each process might make its own
    pipe, started_at = subprocess.PIPE, this_second()
    # Its errors may quote a cell, and are raised again when dbt's process reads the inbox.
    with subprocess.Popen(
        [sys.executable, "-Pm", __name__], 0, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL
    ) as process:
        assert process.stdin
        pickle.dump((workspace, options, started_at), process.stdin)
        _begun.append(HeadStart(started_at, process))
        try:
            yield
        finally:
            _begun.pop()
            process.kill()


def _end_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


def _main() -> None:
    workspace, options, started_at = pickle.load(sys.stdin.buffer)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    from leadwash.garbage import collect_seldom

    collect_seldom()
    from leadwash.database import connect
    from leadwash.ingest.loader import read_inbox
    from leadwash.session import Session

    session = Session(workspace, connect())
    session.draft_manifest(options, started_at)
    session.store.remove_all_but(session.store.committed.files)
    plan = copy.deepcopy(session.store.manifest), session.is_full
    session.connection.execute("create schema inbox")
    files = read_inbox(session)
    pickle.dump((plan, session.store.manifest, files), sys.stdout.buffer)
    sys.stdout.flush()
    os._exit(0)


if __name__ == "__main__":
    _main()
