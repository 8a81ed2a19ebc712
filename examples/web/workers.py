"""Slow work, done in other processes so that every other game goes on."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable
from typing import TypeVar

import anyio.to_process

import limits
from limits import RefusedError

Job = TypeVar("Job")
Result = TypeVar("Result")

# Work with no time limit queues apart, so that it makes no other work late.
_TIMED, _UNTIMED = (anyio.CapacityLimiter(limits.MAX_WORKERS) for _ in range(2))


async def in_worker(work: Callable[[Job], Result], job: Job, *, timed: bool = True) -> Result:
    """Processes start as they are needed, are used again, and are killed if they take too long."""
    try:
        async with asyncio.timeout(limits.WORKER_SECONDS if timed else None):
            return await anyio.to_process.run_sync(
                _politely, work, job, cancellable=True, limiter=_TIMED if timed else _UNTIMED
            )
    except (TimeoutError, anyio.BrokenWorkerProcess):
        raise RefusedError("The server could not work that out in time: try again.", 503) from None


def _politely(work: Callable[[Job], Result], job: Job) -> Result:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which ends this too
    if sys.platform != "win32":
        os.nice(max(0, 5 - os.nice(0)))  # when cores are short, moves come first
    return work(job)
