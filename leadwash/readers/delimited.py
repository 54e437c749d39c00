"""CSV and its relatives. Arrow reads each block that is well formed; Python reads the others row by row."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from leadwash.errors import FileRefusedError
from leadwash.readers import layout, limits, tables
from leadwash.readers.blocks import count_lines, is_strictly_quoted
from leadwash.readers.sheet import IsHeader, Reject, Sheet, unique_headers
from leadwash.readers.text import Text

SEPARATORS = ",;\t|"
SEPARATOR_LINE = re.compile(r'"?sep=([\t !#-/:-@\[-`{-~])"?[,;\t]*\s*$', re.IGNORECASE)
BROKEN_QUOTE = "a quote is not closed"


def read_delimited(text: Text, name: str, is_header: IsHeader) -> Sheet:
    # The size of cells is checked later, the same way for every format.
    csv.field_size_limit(4 * limits.LINE_BYTES)
    separator, header, skipped = _find_table(text.head, is_header)
    limits.check_columns(len(header.cells))
    if len(header.cells) == 1 and layout.is_unsplit(header.cells[0] or "", is_header):
        raise FileRefusedError(layout.UNSPLIT)
    parser = _Parser(separator, unique_headers(header.cells), lines_read=skipped)
    rows = layout.data_rows(parser.tables(text), header, is_header, parser.reject_lone_cell)
    return Sheet(name, parser.headers, tables.to_batches(rows), parser.rejects)


def _find_table(head: str, is_header: IsHeader) -> tuple[str, layout.Header, int]:
    """The separator that shows the most known headers, its header, and the number of lines before the data."""
    lines = list(io.StringIO(head, newline=""))
    separators = SEPARATORS
    if stated := SEPARATOR_LINE.match(lines[0]):
        separators, lines[0] = stated[1], ""
    found = []
    for separator in separators:
        with_cells = (record for record in _records(lines, separator) if layout.filled(record[2] or []))
        records = list(islice(with_cells, layout.HEAD_ROWS))
        rows = [cells or [] for _, _, cells in records]
        if rows:
            header = layout.find_header(rows, is_header)
            fitting = sum(len(row) == len(header.cells) for row in rows[header.end :])
            splits = len(header.cells) > 1 and fitting * 2 >= len(rows) - header.end
            rank = (header.known, splits, fitting, len(header.cells))
            found.append((rank, separator, header, records[header.end - 1][1] if header.end else records[0][0]))
    if not found:
        raise FileRefusedError("no row can be read: the file is blank, or a quote is not closed")
    _, separator, header, skipped = max(found, key=lambda candidate: candidate[0])
    for start, _, cells in _records(lines[:skipped], separator):
        # That line may be the real header.
        if cells is None and not header.known:
            raise FileRefusedError(f"line {start + 1}: {BROKEN_QUOTE} above the first row")
    return separator, header, skipped


def _records(lines: list[str], separator: str, width: int = 0) -> Iterator[tuple[int, int, list[str] | None]]:
    """Yield each record's range of lines and its cells. A line with an unclosed quote has none, and costs no other."""
    start = 0
    while start < len(lines):
        line = lines[start]
        end = start + 1
        cells: list[str] | None
        if '"' not in line:
            cells = line.rstrip("\r\n").split(separator)
        else:
            following = (lines[index] for index in range(start, len(lines)))
            reader = csv.reader(following, delimiter=separator, strict=True, skipinitialspace=True)
            try:
                cells = next(reader)
            except csv.Error:
                cells = _loosely_quoted(line, separator)
            else:
                if reader.line_num > 1 and width and _swallows_rows(cells, separator, width):
                    cells = None
                else:
                    end = start + reader.line_num
        yield start, end, cells
        start = end


def _loosely_quoted(line: str, separator: str) -> list[str] | None:
    """Read a line with text after a closing quote, as in `"Bob" Smith`."""
    cells = next(csv.reader([line.rstrip("\r\n") + "\n"], delimiter=separator, skipinitialspace=True))
    return None if cells[-1].endswith("\n") or line.count('"') % 2 else cells


def _swallows_rows(cells: list[str], separator: str, width: int) -> bool:
    """Whether a record of several lines is really rows between two stray quotes."""
    if layout.filled(cells[width:]):
        return True
    for cell in cells:
        later = [line.split(separator) for line in cell.splitlines()[1:] if line]
        whole = [row for row in later if len(row) == width]
        fits = width > 1 and len(whole) >= max(1, len(later) - 1)
        # Prose has a space after its commas, and rows have none.
        if fits and all(layout.has_contact(row) and not row[1].startswith(" ") for row in whole):
            return True
    return False


@dataclass
class _Parser:
    separator: str
    headers: list[str]
    lines_read: int
    rejects: list[Reject] = field(default_factory=list)

    def tables(self, text: Text) -> Iterator[pa.Table]:
        blocks = text.blocks(limits.LINE_BYTES)
        rest, skip = b"", self.lines_read
        for block in blocks:
            if skip:
                *skipped, block = re.split(rb"\r\n?|\n", block, maxsplit=skip)
                skip -= len(skipped)
            table, rest = self._parse(rest + block, is_last=False)
            yield table
        if rest:
            yield self._parse(rest, is_last=True)[0]

    def reject_lone_cell(self, last_rows: list[layout.Row]) -> None:
        """Reject the first of the rows that end the file."""
        breaks = sum(len(re.findall(r"\r\n?|\n", cell or "")) for row in last_rows for cell in row)
        line = self.lines_read + 1 - len(last_rows) - breaks
        for reject in reversed(self.rejects):
            line -= reject.line >= line and reject.reason != layout.LONE_CELL
        self.rejects.append(Reject(line, layout.LONE_CELL))

    def _parse(self, block: bytes, *, is_last: bool) -> tuple[pa.Table, bytes]:
        """The block's rows, and its last lines if they may be a cell that goes on in the next block."""
        table = self._parse_natively(block)
        if table is not None:
            return table, b""
        lines = list(io.StringIO(block.decode(), newline=""))
        width, rows, done = len(self.headers), [], 0
        for start, end, cells in _records(lines, self.separator, width):
            if cells is None and not is_last and self._is_open(lines, start):
                break
            done = end
            if cells is None:
                self.rejects.append(Reject(self.lines_read + start + 1, BROKEN_QUOTE))
            elif len(cells) > width and layout.filled(cells[width:]):
                reason = f"the row has {len(cells)} cells and the header has {width}"
                self.rejects.append(Reject(self.lines_read + start + 1, reason))
            else:
                rows.append(cells[:width] + [""] * (width - len(cells)))
        self.lines_read += done
        return tables.from_rows(rows, self.headers), "".join(lines[done:]).encode()

    @staticmethod
    def _is_open(lines: list[str], start: int) -> bool:
        """Whether the block ends within a cell's length of this line."""
        size = 0
        for index in range(start + 1, len(lines)):
            size += len(lines[index])
            if size > 2 * limits.CELL_BYTES:
                return False
        return True

    def _parse_natively(self, block: bytes) -> pa.Table | None:
        """None unless the quoting is strictly right, because Arrow reads past a stray quote without a word."""
        if b'"' in block and not is_strictly_quoted(block, self.separator):
            return None
        try:
            table = pyarrow.csv.read_csv(
                pa.BufferReader(block),
                pyarrow.csv.ReadOptions(column_names=self.headers, block_size=len(block) + 1, use_threads=False),
                pyarrow.csv.ParseOptions(delimiter=self.separator, newlines_in_values=True, ignore_empty_lines=False),
                pyarrow.csv.ConvertOptions(
                    column_types=dict.fromkeys(self.headers, pa.string()),
                    null_values=[""],
                    strings_can_be_null=True,
                    check_utf8=False,
                ),
            )
        except pa.ArrowInvalid:
            return None
        lines = table.num_rows
        if b'"' in block and (breaks := count_lines(block) - lines):
            lines += breaks
            separator = re.escape(self.separator)
            whole_row = rf"[\r\n](?:[^{separator}\r\n]*{separator}){{{len(self.headers) - 1}}}"
            if any(pc.any(pc.match_substring_regex(column, whole_row)).as_py() for column in table.columns):
                return None
        self.lines_read += lines
        return table
