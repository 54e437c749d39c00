"""How the benchmarks measure a command."""

import sys

import pytest

from benchmarks.timing import time_once


def test_a_commands_peak_memory_is_its_own():
    held = b"x" * 300_000_000
    small, large = (time_once([sys.executable, "-c", f"print(len(b'x' * {size}))"]) for size in (1, len(held)))
    assert small.gigabytes < 0.1
    assert 0.3 < large.gigabytes < 0.4


def test_a_command_that_fails_stops_the_benchmark_with_its_output():
    with pytest.raises(SystemExit, match="went wrong"):
        time_once([sys.executable, "-c", "print('went wrong'); raise SystemExit(3)"])
