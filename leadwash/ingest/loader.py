"""Decides which files are new, and reads each of them whole or not at all."""

import itertools
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import numpy as np
import pyarrow as pa

from leadwash.errors import FileRefusedError
from leadwash.fingerprints import file_digest
from leadwash.inbox import InboxFile
from leadwash.ingest.ledger import FileEntry, Ledger, SheetEntry
from leadwash.ingest.remap import plan, remap_stored_rows
from leadwash.ingest.rows import ROWS, RowWriter
from leadwash.ingest.unchanged import EarlierRows
from leadwash.mapping import align, is_header
from leadwash.readers import Sheet, read_file
from leadwash.session import Session

_NO_COLUMN = (
    "no column looks like a name, an email or a phone; name them under sources.{source}.mapping in leadwash.yml"
)


def ingest(session: Session) -> pa.Table:
    """Store the rows of new and changed files, and return the list of all files read so far."""
    files = session.head_start.finish(session) if session.head_start else None
    if files is None:
        files = read_inbox(session)
    entries = files.select(["file_path", "size", "status"]).to_pylist()
    sizes = {entry["file_path"]: entry["size"] for entry in entries if entry["status"] == "loaded"}
    session.fit_memory_to(sum(session.store.manifest.tables[ROWS].parts.values()), sum(sizes.values()))
    return files


def read_inbox(session: Session) -> pa.Table:
    """Changes nothing but `next_record_id` and the tables of the schema `inbox`, so another process can do it."""
    ledger, writer = Ledger(session), RowWriter(session.store)
    _mark_retracted(session, ledger)
    if session.is_full:
        remap_stored_rows(session, ledger, writer)
    file_ids = itertools.count(max((entry.file_id for entry in ledger.files), default=0) + 1)
    refused = {entry.file_path: entry for entry in ledger.files if entry.status == "refused"}
    ledger.files = [entry for entry in ledger.files if entry.status != "refused"]
    readings = defaultdict(list)
    for entry in ledger.files:
        readings[entry.file_path].append(entry)

    for file in session.files:
        earlier = readings[file.file_path]
        if earlier and _is_same(file, earlier[-1]):
            continue
        # A refused file is tried again in every run, since the cure may be a setting or a permission.
        reading = _FileReading(session, ledger, writer, file, next(file_ids), earlier)
        if entry := reading.read():  # type: ignore[assignment]
            known = refused.get(file.file_path)
            still_refused = known and (known.sha256, known.refusal) == (entry.sha256, entry.refusal)
            ledger.files.append(known if known and still_refused else entry)
    writer.finish()
    ledger.save_sheets()
    return ledger.files_table()


def _mark_retracted(session: Session, ledger: Ledger) -> None:
    last_ids = {d["file_path"]: d["up_to_file_id"] for d in session.decisions if d["kind"] == "retract"}
    present = {file.file_path for file in session.files}
    for entry in ledger.files:
        if entry.status != "refused" and entry.file_id <= last_ids.get(entry.file_path, 0):
            entry.status = "retracted"
            entry.rows_read = entry.rows_rejected = entry.rows_unchanged = 0
            if entry.file_path not in present:
                # Once it has left the inbox, putting it back is a new import.
                entry.size = -1


def _is_same(file: InboxFile, entry: FileEntry) -> bool:
    if file.size == entry.size and file.changed_ns != entry.changed_ns:
        with suppress(OSError):
            if file_digest(file.path) == entry.sha256:
                entry.changed_ns = file.changed_ns
    return (file.size, file.changed_ns) == (entry.size, entry.changed_ns)


def _read_ahead(batches: Iterator[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
    """Parse the next batch while the caller works on this one."""
    with ThreadPoolExecutor(1) as pool:
        following = pool.submit(next, batches, None)
        while (batch := following.result()) is not None:
            following = pool.submit(next, batches, None)
            yield batch


class _FileReading:
    def __init__(
        self,
        session: Session,
        ledger: Ledger,
        writer: RowWriter,
        file: InboxFile,
        file_id: int,
        earlier: list[FileEntry],
    ) -> None:
        self._session, self._ledger, self._writer, self._file = session, ledger, writer, file
        self._earlier = EarlierRows(session, [entry.file_id for entry in earlier if entry.status == "loaded"])
        self._sheets: list[SheetEntry] = []
        run_id = session.store.manifest.run_id
        tags = [f"import-{session.started_at:%Y-%m-%d}", f"source:{file.source}", f"batch:{run_id}"]
        self._entry = FileEntry(
            file_id=file_id,
            source_system=file.source,
            source_file=file.name,
            file_path=file.file_path,
            size=file.size,
            changed_ns=file.changed_ns,
            sha256="",
            ingestion_ts=session.started_at,
            batch_id=run_id,
            tags=list(dict.fromkeys([*tags, *session.settings.tags, *session.options.tags])),
        )

    def read(self) -> FileEntry | None:
        """The file's entry, or None if it changed meanwhile and must wait for the next run."""
        entry = self._entry
        try:
            with self._fingerprinting():
                self._read_sheets()
        except (FileRefusedError, ValueError, LookupError, TypeError) as error:
            # A library's own message may quote a cell.
            cause = str(error) if isinstance(error, FileRefusedError) else f"it cannot be read ({type(error).__name__})"
            entry.status, entry.refusal = "refused", cause
            entry.rows_read = entry.rows_rejected = entry.rows_unchanged = 0
            entry.rejects, entry.notes = [], []
        if self._file.has_changed():
            self._writer.drop_file()
            return None
        if entry.status == "refused":
            self._writer.drop_file()
        else:
            self._writer.keep_file()
            for sheet in self._sheets:
                self._ledger.put_sheet(sheet)
        return entry

    @contextmanager
    def _fingerprinting(self) -> Iterator[None]:
        with ThreadPoolExecutor(1) as pool:
            digest = pool.submit(file_digest, self._file.path)
            try:
                yield
            finally:
                try:
                    self._entry.sha256 = digest.result()
                except OSError as error:
                    raise FileRefusedError(f"it cannot be opened: {error.strerror}") from None

    def _read_sheets(self) -> None:
        source = self._session.settings.source(self._file.source)
        named = {*source.mapping, source.consent.column, *self._session.settings.synonyms}
        has_columns = False
        for sheet in read_file(self._file.path, lambda cell: cell in named or is_header(cell)):
            # An API's answer with no rows has no columns either, and is no fault.
            if sheet.headers:
                has_columns = True
                self._read_sheet(sheet)
            self._count_rejects(sheet)
        if has_columns and not self._sheets:
            raise FileRefusedError(_NO_COLUMN.format(source=self._file.source))

    def _read_sheet(self, sheet: Sheet) -> None:
        session, entry = self._session, self._entry
        no_rows = pa.record_batch([pa.array([], pa.string())] * len(sheet.headers), names=sheet.headers)
        first = next(sheet.batches, no_rows)
        layout = plan(session, self._file.source, first)
        if not layout.has_leads:
            entry.notes.append(f"The sheet {sheet.name} has no lead columns and was left out.")
            return
        sheet_id = max([self._ledger.next_sheet_id(), *(known.sheet_id + 1 for known in self._sheets)])
        batches = (align(batch, layout) for batch in itertools.chain([first], _read_ahead(sheet.batches)))
        for index, cells in enumerate(batches):
            if index == 0 and (grown := self._earlier.sheet_continued_by(cells)):
                sheet_id = grown if self._ledger.sheet(grown).layout == layout else sheet_id
            self._add(cells, sheet_id)
        self._sheets.append(
            SheetEntry(sheet_id, entry.file_path, entry.source_system, sheet.name, entry.batch_id, layout)
        )
        entry.notes += layout.notes

    def _count_rejects(self, sheet: Sheet) -> None:
        entry = self._entry
        entry.rows_read += len(sheet.rejects)
        entry.rows_rejected += len(sheet.rejects)
        place = f"{sheet.name}, " if sheet.name and sheet.name != self._file.path.name else ""
        entry.rejects += [f"{place}line {reject.line}: {reject.reason}" for reject in sheet.rejects]

    def _add(self, cells: pa.RecordBatch, sheet_id: int) -> None:
        entry, manifest = self._entry, self._session.store.manifest
        is_new = self._earlier.is_new(cells)
        source_rows = np.flatnonzero(is_new) + (entry.rows_read - entry.rows_rejected + 1)
        count = len(source_rows)
        entry.rows_read += len(cells)
        entry.rows_unchanged += len(cells) - count
        if count < len(cells):
            cells = cells.filter(is_new)
        record_ids = np.arange(count) + manifest.next_record_id
        manifest.next_record_id += count
        keys = [record_ids, np.full(count, entry.file_id), np.full(count, sheet_id), source_rows]
        if count:
            self._writer.add(keys, cells)
