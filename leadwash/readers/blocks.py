"""Looks at a whole block of delimited lines at once. A block ends with a line end."""

import numpy as np


def is_strictly_quoted(block: bytes, separator: str) -> bool:
    """Whether every quote opens a cell, closes one, or is doubled inside one.

    >>> is_strictly_quoted(b'a,"b ""c"" d"\\n', ","), is_strictly_quoted(b'a,"b" c\\n', ",")
    (True, False)
    """
    codes = np.frombuffer(block, np.uint8)
    quotes = np.flatnonzero(codes == ord('"'))
    # A doubled quote closes and opens again. Before the block's first byte comes its last.
    neighbours = np.concatenate([codes[quotes[::2] - 1], codes[quotes[1::2] + 1]])
    return len(quotes) % 2 == 0 and bool(np.isin(neighbours, list(f'"\r\n{separator}'.encode())).all())


def count_lines(block: bytes) -> int:
    """
    >>> count_lines(b"a\\r\\nb\\nc\\r")
    3
    """
    codes = np.frombuffer(block, np.uint8)
    controls = np.flatnonzero(codes <= ord("\r"))
    found, following = codes[controls], codes.take(controls + 1, mode="clip")
    return int(np.count_nonzero((found == ord("\n")) | ((found == ord("\r")) & (following != ord("\n")))))
