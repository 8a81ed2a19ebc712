"""Recovery from an interruption: a change to a game happens whole or not at all."""

from contextlib import suppress
from typing import TypeVar

from sweeplib._game._history import History
from sweeplib._game._listeners import Listeners
from sweeplib._game._rules import Rules
from sweeplib._game._stopwatch import Stopwatch

_T = TypeVar("_T")


class Checkpoint:
    """Puts the parts of a game back as they were if its `with` block raises, even by Ctrl-C.

    The board is not copied, since it can be rebuilt from the history. Nor is the history: a
    change touches only the ends of its lists. So a checkpoint takes constant time.
    """

    def __init__(
        self, rules: Rules, history: History, stopwatch: Stopwatch, listeners: Listeners
    ) -> None:
        played, undone = history.played, history.undone
        self._parts = rules, history, stopwatch, listeners
        self._setup = rules.setup
        self._played = played, len(played), played[-1:]
        self._undone = undone, len(undone), undone[-1:]
        self._counts = history.undo_count, history.restart_count
        self._time = stopwatch.running, stopwatch.latest
        self._backlog = len(listeners.pending)

    def __enter__(self) -> None:
        pass

    def __exit__(self, error_type: object, _error: object, _traceback: object) -> None:
        while error_type is not None:
            with suppress(KeyboardInterrupt):  # a second Ctrl-C must not cut the repair short
                return self._restore()

    def _restore(self) -> None:
        rules, history, stopwatch, listeners = self._parts
        listeners.withdraw(self._backlog)
        stopwatch.running, stopwatch.latest = self._time
        history.reset(_as_it_was(*self._played), _as_it_was(*self._undone), *self._counts)
        rules.rebuild(self._setup, (played.change for played in history.played))


def _as_it_was(items: list[_T], length: int, last: list[_T]) -> list[_T]:
    items[length - len(last) :] = last
    return items
