"""Times whole commands."""

import os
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
    with tempfile.TemporaryFile() as output:
        started = time.perf_counter()
        process = subprocess.Popen(arguments, stdout=output, stderr=output, cwd=folder, env=os.environ | variables)
        _, status, usage = os.wait4(process.pid, 0)
        seconds, process.returncode = time.perf_counter() - started, status
        if status:
            output.seek(0)
            raise SystemExit(output.read()[-2000:].decode(errors="replace"))
    return Timing(seconds, usage.ru_maxrss * 1024 / 1e9)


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
