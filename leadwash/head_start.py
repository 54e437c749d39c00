"""Reads the inbox in a second process while dbt starts, which takes two seconds and only one core.

That process drafts the run's manifest as dbt's does, and its work counts only if the two drafts are equal. Otherwise,
and if it fails, the model stg_files_read reads the inbox itself.
"""

import copy
import os
import pickle
import select
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from subprocess import DEVNULL, PIPE, Popen
from typing import TYPE_CHECKING

from leadwash.database import connect
from leadwash.interpreter import hide_pandas_from_arrow, tune_interpreter
from leadwash.manifest import read_manifest
from leadwash.runs import RunOptions, this_second
from leadwash.store import remove_all_but
from leadwash.workspace import Workspace

if TYPE_CHECKING:
    import pyarrow as pa

    from leadwash.session import Session


@dataclass
class HeadStart:
    started_at: datetime
    process: "Popen[bytes]"

    def finish(self, session: "Session") -> "pa.Table | None":
        """Wait for the process, give the session the rows that it stored, and return the list of files."""
        from udfs.warm_up import STEPS

        assert self.process.stdout
        # These hold Python's lock for most of a second, which costs least while no model wants it.
        for step in STEPS:
            if select.select([self.process.stdout], [], [], 0)[0]:
                break
            step()
        try:
            draft, manifest, files = pickle.load(self.process.stdout)
        except (EOFError, pickle.UnpicklingError):
            return None
        if draft != (session.store.manifest, session.is_full):
            return None
        session.store.manifest.next_record_id = manifest.next_record_id
        for name, table in manifest.tables.items():
            if name.startswith("inbox."):
                session.store.put(name, table)
        return files


_begun: list[HeadStart] = []


def begun() -> HeadStart | None:
    """The head start of the run in progress, for the plugin."""
    return _begun[-1] if _begun else None


@contextmanager
def head_start(workspace: Workspace, options: RunOptions) -> Iterator[None]:
    """The caller holds the run lock. Decrypted files belong to one process, so with a key there is no second."""
    if workspace.vault().is_on:
        yield
        return
    remove_all_but(workspace, read_manifest(workspace).files)
    workspace.hash_key()  # Each process might otherwise make its own.
    started_at = this_second()
    arguments = [str(workspace.home), started_at.isoformat(), "rebuild" if options.rebuild else ""]
    command, variables = [sys.executable, "-Pm", __name__, *arguments], os.environ | options.environment()
    # Its errors may quote a cell, and dbt's process meets them again.
    with Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, env=variables) as process:
        _begun.append(HeadStart(started_at, process))
        try:
            hide_pandas_from_arrow()
            yield
        finally:
            _begun.pop()
            process.kill()


def _read_and_reply(home: str, started_at: str, rebuild: str) -> None:
    from leadwash.ingest.loader import read_inbox
    from leadwash.session import Session

    session = Session(Workspace.at(home), connect())
    session.connection.execute("create schema inbox")
    session.draft_manifest(RunOptions.from_environment(bool(rebuild)), datetime.fromisoformat(started_at))
    draft = copy.deepcopy(session.store.manifest), session.is_full
    files = read_inbox(session)
    pickle.dump((draft, session.store.manifest, files), sys.stdout.buffer)
    sys.stdout.flush()


def _end_with_parent() -> None:
    """Nothing is ever written to this pipe, and the system closes it however the parent ends."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent would start reading anew.
    threading.Thread(target=_end_with_parent, daemon=True).start()
    tune_interpreter()
    hide_pandas_from_arrow()
    _read_and_reply(*sys.argv[1:])
    os._exit(0)  # Tidying up would only take a core from the parent.
