"""Python's garbage collector, its lock and its libraries, set for a process that runs dbt."""

import atexit
import gc
import os
import sys


def tune_interpreter() -> None:
    # dbt makes millions of objects that live to the end, and collecting after every 700 costs a second.
    gc.set_threshold(2_000_000)
    # Collecting them one by one at exit would take most of another.
    atexit.register(gc.freeze)
    # After each call into Arrow or DuckDB, a thread would wait 5 ms for another that is running Python.
    sys.setswitchinterval(0.0003)
    # Nothing here multiplies matrices, and the threads for that spin while NumPy and SciPy load.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def hide_pandas_from_arrow() -> None:
    """Wherever pandas is installed, Arrow spends a fifth of a second importing it, to ask if a list is a Series.

    Arrow remembers that it found none, and looks again only when it is asked to convert to or from pandas.
    """
    import pyarrow as pa

    finder = _WithoutPandas()
    sys.meta_path.insert(0, finder)
    try:
        pa.array([])
    finally:
        sys.meta_path.remove(finder)


class _WithoutPandas:
    def find_spec(self, name: str, *_: object) -> None:
        if name == "pandas":
            raise ModuleNotFoundError(name)
