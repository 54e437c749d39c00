"""Python's garbage collector, set for a process that runs dbt."""

import atexit
import gc


def collect_seldom() -> None:
    """dbt makes millions of objects that live to the end, and collecting after every 700 costs a second."""
    gc.set_threshold(2_000_000)
    # Collecting them one by one at exit would take most of another.
    atexit.register(gc.freeze)
