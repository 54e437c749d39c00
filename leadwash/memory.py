"""How much memory a run takes, and how soon it gives it back."""

import ctypes
import sys
from contextlib import suppress

import duckdb

_LEAST_BYTES = 2 * 10**9
_ROW_BYTES = 2500
_KEEP_FREED_MS = 10_000


def limit_memory(connection: duckdb.DuckDBPyConnection, limit: str) -> None:
    """Keep the whole process within the user's limit."""
    ((most,),) = connection.execute("select parse_formatted_bytes(?)", [limit]).fetchall()
    # The rest is for Python, Arrow and what DuckDB does not count.
    connection.execute(f"set memory_limit = '{max(most * 3 // 4, min(most, 10**9))}B'")


def fit_memory(connection: duckdb.DuckDBPyConnection, rows: int, file_bytes: int, *, has_limit: bool) -> bool:
    """Take what this much data needs, unless the user has set a limit, and tell whether there is that much."""
    needed = max(_ROW_BYTES * rows, 6 * file_bytes)
    with connection.cursor() as cursor:
        ((most,),) = cursor.sql("select parse_formatted_bytes(current_setting('memory_limit'))").fetchall()
        if needed <= most and not has_limit:
            cursor.execute(f"set memory_limit = '{min(most, max(_LEAST_BYTES, needed))}B'")
            _keep_freed_pages()
    return needed <= most


def _keep_freed_pages() -> None:
    """DuckDB's allocator returns freed pages after a second, and the next model then waits for new ones.

    DuckDB has no setting for this, and only its Linux builds have that allocator.
    """
    with suppress(AttributeError):
        control = ctypes.CDLL(sys.modules["_duckdb"].__file__).duckdb_je_mallctl
        delay = ctypes.c_ssize_t(_KEEP_FREED_MS)
        for arenas in (b"arenas", b"arena.0", b"arena.1"):
            control(arenas + b".dirty_decay_ms", None, None, ctypes.byref(delay), ctypes.c_size_t(ctypes.sizeof(delay)))
