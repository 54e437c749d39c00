"""Times and scores 1.2M rows and ten times as many, under one memory limit.

usage: python -m benchmarks.scale FOLDER [--rows N] [--limit 8GB]

FOLDER keeps the generated leads for next time. At the default size, they and the workspace need about 25 GB.
"""

import argparse
import shutil
from functools import partial
from pathlib import Path

from benchmarks.generate import generate
from benchmarks.product import scores
from benchmarks.timing import command, fresh_home, median, time_once


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--rows", type=int, default=1_200_000)
    parser.add_argument("--limit", default="8GB")
    arguments = parser.parse_args()
    for rows in (arguments.rows, 10 * arguments.rows):
        data = arguments.folder / str(rows)
        if not data.exists():
            generate(rows, data.with_suffix(".part"), seed=81)
            data.with_suffix(".part").rename(data)
        home = fresh_home(arguments.folder / "home", data / "inbox")
        (home / "leadwash.yml").write_text(f"memory_limit: {arguments.limit}")
        median(f"{rows:,} rows", 1, partial(time_once, command(home, "run")))
        print("Accuracy:", scores(home, data / "truth.csv"), flush=True)
        shutil.rmtree(home)


if __name__ == "__main__":
    main()
