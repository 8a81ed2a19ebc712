"""Timing rivals in turn on the same work, and the peak memory of each in a fresh process."""

import gc
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

PEAK_RESET = Path("/proc/self/clear_refs")


class Job(NamedTuple):
    """Each side takes a case, prepares it untimed, and returns the function to time."""

    sides: dict[str, Callable]
    cases: list
    agree: Callable  # says whether the sides' results for one case, in order, fit each other


class Entry(NamedTuple):
    """What a module's `catalogue(tiny)` maps the name of a job to."""

    make: Callable[[], Job]
    weighed: bool = False  # whether its memory is measured too


def time_job(job):
    """Return each side's times, one for each case."""
    times = {name: [] for name in job.sides}
    for number, case in enumerate(job.cases):
        results = {}
        for name in list(job.sides)[:: -1 if number % 2 else 1]:
            run = job.sides[name](case)
            start = time.perf_counter()
            results[name] = run()
            times[name].append(time.perf_counter() - start)
        if not job.agree(case, *map(results.get, job.sides)):
            raise AssertionError(f"the sides disagree on case {number}")
        del results, run
    return times


def percentile(times, share):
    return statistics.median(times) if share == 0.5 else sorted(times)[int(share * len(times))]


def peak_memory(name, side, tiny):
    """Return `own_peak_memory` of one side of a job, in a fresh process."""
    if not PEAK_RESET.exists():
        return None
    command = [sys.executable, "-m", __package__, "--memory-of", name, side, *["--tiny"] * tiny]
    return float(subprocess.run(command, capture_output=True, check=True).stdout)


def own_peak_memory(run):
    """Return the megabytes by which a run raises the resident memory, or None off Linux."""

    def kilobytes(field):
        return int(Path("/proc/self/status").read_text().split(field)[1].split()[0])

    if not PEAK_RESET.exists():
        run()
        return None
    gc.collect()
    PEAK_RESET.write_text("5")  # forget the peak so far
    before = kilobytes("VmRSS:")
    run()
    return (kilobytes("VmHWM:") - before) / 1000


def import_seconds(module, cache):
    """Time an import from bytecode, as an installed package has it, once `cache` holds that."""
    code = f"import time; t = time.perf_counter(); import {module}; print(time.perf_counter() - t)"
    command = [sys.executable, "-I", "-X", f"pycache_prefix={cache}", "-c", code]
    return float(subprocess.run(command, capture_output=True, check=True).stdout)


def duration(seconds):
    scale, unit = (1e6, "µs") if seconds < 1e-3 else (1e3, "ms") if seconds < 1 else (1, "s")
    return f"{float(f'{seconds * scale:.3g}'):g} {unit}"
