"""A text file as UTF-8, in blocks of whole lines."""

import codecs
import re
from collections.abc import Iterator
from functools import partial

import chardet
import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from leadwash.errors import FileRefusedError
from leadwash.readers import limits
from leadwash.readers.sheet import Opener

ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "cp1252"]
BLOCK_BYTES = 8 * limits.MIB
HEAD_BYTES = limits.MIB
ASCII_RUN = re.compile(rb"[\t-~]{18,}")


class Text:
    def __init__(self, opener: Opener) -> None:
        self._opener = opener
        encoding = chardet.detect(self._sample(), include_encodings=ENCODINGS, compat_names=False)["encoding"]
        if encoding is None:
            raise FileRefusedError("the file is not UTF-8, UTF-16, GB18030 or Windows-1252 text; save it as UTF-8")
        self._encoding = encoding
        with opener() as stream:
            self.head = codecs.getincrementaldecoder(self._encoding)().decode(stream.read(HEAD_BYTES)).lstrip("\ufeff")

    def blocks(self, line_limit: int) -> Iterator[bytes]:
        """Yield blocks that end with a line end."""
        rest = bytearray()
        for data in self._pieces():
            # A CR at the very end may be half of a CRLF.
            end = data.rfind(b"\n") + 1 or data.rfind(b"\r", 0, -1) + 1
            if end:
                yield _checked(b"".join((rest, memoryview(data)[:end])))
                rest.clear()
            rest += data[end:]
            if len(rest) > line_limit:
                raise limits.over_limit("a line", line_limit)
        # DOS programs end a file with Ctrl-Z, and some others pad it with zeros.
        if last := bytes(rest).rstrip(b"\x1a\0"):
            yield _checked(last + b"\n")

    def _pieces(self) -> Iterator[bytes]:
        with self._opener() as stream:
            pieces = iter(partial(stream.read, BLOCK_BYTES), b"")
            if self._encoding in ("ascii", "utf-8"):
                yield from pieces
            else:
                yield from map(str.encode, codecs.iterdecode(pieces, self._encoding))

    def _sample(self) -> bytes:
        """The first stretch that is not all ASCII, with long runs of that shortened: it is alike in each encoding."""
        with self._opener() as stream:
            sample = bytearray()
            while sample.isascii() and (stretch := stream.read(HEAD_BYTES)):
                sample = bytearray(stretch)
            # Two ASCII bytes cannot be the start of a longer character.
            while not sample[-2:].isascii() and len(sample) < 2 * HEAD_BYTES and (pair := stream.read(2)):
                sample += pair
        return ASCII_RUN.sub(_shortened, bytes(sample).removesuffix(b"\x1a"))


def _shortened(match: re.Match[bytes]) -> bytes:
    """Bytes go in pairs, which keeps UTF-16 aligned."""
    run = match[0]
    return run[:8] + run[-8 - len(run) % 2 :]


def _checked(block: bytes) -> bytes:
    bounds = pa.py_buffer(np.array([0, len(block)], np.int64))
    text = pa.LargeStringArray.from_buffers(1, bounds, pa.py_buffer(block))
    try:
        text.validate(full=True)
    except pa.ArrowInvalid:
        raise UnicodeError from None
    # Files that were joined together have a byte order mark at each seam.
    return block.replace(codecs.BOM_UTF8, b"") if pc.match_substring_regex(text, "\ufeff").true_count else block
