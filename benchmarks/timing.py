"""Times whole commands."""

import os
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

Command = Sequence[str | Path]


class Timing(NamedTuple):
    seconds: float
    gigabytes: float  # peak resident memory


def command(home: Path, *arguments: str | Path) -> Command:
    return [sys.executable, "-m", "leadwash", "--home", home, *arguments]


def time_once(arguments: Command, folder: Path | None = None, **variables: str) -> Timing:
    """A command's peak memory starts from that of the process that runs it, so a small one does: this file."""
    launcher = [sys.executable, "-P", __file__, *arguments]
    with tempfile.TemporaryFile() as output:
        done = subprocess.run(
            launcher, stdout=subprocess.PIPE, stderr=output, cwd=folder, env=os.environ | variables, check=False
        )
        if done.returncode:
            output.seek(0)
            raise SystemExit(output.read()[-2000:].decode(errors="replace"))
    return Timing(*map(float, done.stdout.split()))


def _launch(arguments: Command) -> int:
    started = time.perf_counter()
    status = subprocess.call(arguments, stdout=sys.stderr)
    print(time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * 1024 / 1e9)
    return status


def median(name: str, repeats: int, measure: Callable[[], Timing]) -> Timing:
    """Measure, and print a row of a Markdown table."""
    timings = [measure() for _ in range(repeats)]
    result = Timing(*map(statistics.median, zip(*timings, strict=True)))
    each = ", ".join(f"{timing.seconds:.2f}" for timing in timings)
    print(f"| {name} | {result.seconds:.2f} s | {result.gigabytes:.2f} GB | {each} |", flush=True)
    return result


def fresh_home(home: Path, inbox: Path, pattern: str = "*/*") -> Path:
    """An empty workspace whose inbox links to these files."""
    shutil.rmtree(home, ignore_errors=True)
    return link_files(home, inbox, pattern)


def link_files(home: Path, inbox: Path, pattern: str) -> Path:
    for path in inbox.glob(pattern):
        link = home / "inbox" / path.relative_to(inbox)
        link.parent.mkdir(parents=True, exist_ok=True)
        link.symlink_to(path.resolve())
    return home


if __name__ == "__main__":
    sys.exit(_launch(sys.argv[1:]))
