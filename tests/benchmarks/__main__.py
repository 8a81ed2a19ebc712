"""Run the benchmarks: python -m tests.benchmarks [WORD ...]

Each library is called through its public names, as a user would.
Each line gives a side's median, and its time over that of the job's first side.
"""

import argparse
import importlib
import pkgutil
import platform
import re
import tempfile
from pathlib import Path

from tests.benchmarks.measuring import (
    duration,
    import_seconds,
    own_peak_memory,
    peak_memory,
    percentile,
    time_job,
)

ENOUGH_FOR_A_TAIL = 100


def catalogue(tiny):
    """Gather the jobs of every module here whose name ends in _jobs."""
    jobs = {}
    for module in pkgutil.iter_modules([str(Path(__file__).parent)]):
        if module.name.endswith("_jobs"):
            jobs |= importlib.import_module(f"{__package__}.{module.name}").catalogue(tiny)
    return jobs


def report(name, times, memory):
    print(name)
    first = next(iter(times.values()))
    for side, taken in times.items():
        line = f"  {side:36}"
        for share in (0.5, 0.99) if len(taken) >= ENOUGH_FOR_A_TAIL else (0.5,):
            ours, theirs = percentile(first, share), percentile(taken, share)
            line += f"{'p99' if share > 0.5 else '':>5}{duration(theirs):>9}{theirs / ours:7.2f}×"
        if (megabytes := memory(side)) is not None:
            line += f"{megabytes:8.1f} MB"
        print(line, flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "words", nargs="*", help="run only the jobs with one of these patterns in their name"
    )
    parser.add_argument("--tiny", action="store_true", help="only show that it all still runs")
    parser.add_argument("--memory-of", nargs=2, help=argparse.SUPPRESS)
    flags = parser.parse_args()
    jobs = catalogue(flags.tiny)
    if flags.memory_of:
        name, side = flags.memory_of
        job = jobs[name].make()
        print(own_peak_memory(job.sides[side](job.cases[0])))
        return

    def wanted(name):
        return not flags.words or any(re.search(word, name) for word in flags.words)

    print(f"Python {platform.python_version()} on {platform.platform()}")
    for name in filter(wanted, jobs):
        make, weighed = jobs[name]

        def memory(side, name=name, weighed=weighed):
            return peak_memory(name, side, flags.tiny) if weighed else None

        report(name, time_job(make()), memory)
    if wanted("import"):
        modules = ["attrs", "sweeplib"]
        with tempfile.TemporaryDirectory() as cache:
            count = 2 if flags.tiny else 22
            _, *runs = ([import_seconds(name, cache) for name in modules] for _ in range(count))
        report("import", dict(zip(modules, zip(*runs, strict=True), strict=True)), lambda _: None)


main()
