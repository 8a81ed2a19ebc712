"""Recovery from an interruption: a change to a game happens whole or not at all."""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, TypeVar, TypeVarTuple

if TYPE_CHECKING:
    from sweeplib._game._engine import Engine

_T = TypeVar("_T")
_Args = TypeVarTuple("_Args")


def run_atomically(engine: "Engine", step: Callable[[*_Args], _T], *args: *_Args) -> _T:
    """Run a step. If it raises, even by Ctrl-C, put the game back as it was.

    The board is not copied, since it can be rebuilt from the history. Nor is the history, since a
    step removes at most one item from each of its lists. So this costs little unless it is needed.
    """
    history, stopwatch = engine.history, engine.stopwatch
    played, played_count, last_played = history.played, len(history.played), history.played[-1:]
    undone, undone_count, last_undone = history.undone, len(history.undone), history.undone[-1:]
    undo_count, restart_count = history.undo_count, history.restart_count
    running, latest = stopwatch.running, stopwatch.latest
    setup, backlog = engine.rules.setup, len(engine.listeners.pending)
    try:
        return step(*args)
    except BaseException:
        while True:
            with suppress(KeyboardInterrupt):  # a second Ctrl-C must not cut the repair short
                engine.listeners.withdraw(backlog)
                stopwatch.reset(running, latest)
                played[played_count - len(last_played) :] = last_played
                undone[undone_count - len(last_undone) :] = last_undone
                history.reset(played, undone, undo_count, restart_count)
                engine.rules.rebuild(setup, (change for _, _, change in played))
                break
        raise
