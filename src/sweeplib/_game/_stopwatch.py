"""A game's time."""

from collections.abc import Callable
from typing import TypeAlias

from sweeplib._errors import ConfigurationError

_Reading: TypeAlias = tuple[float, float]
"""The time so far and the clock's reading then: set together, or time could count twice."""


def checked_clock(clock: Callable[[], float]) -> Callable[[], float]:
    if not callable(clock):
        raise ConfigurationError(f"clock must be a function that returns seconds, not {clock!r}")
    return clock


class Stopwatch:
    """Adds up the time while it runs. It never runs backwards, even if its clock is set back."""

    def __init__(
        self, clock: Callable[[], float], elapsed: float = 0.0, running: bool = False
    ) -> None:
        self.clock = clock
        self.running = running
        self._latest: _Reading = elapsed, clock() if running else 0.0

    def read(self) -> float:
        """Return the time so far. A change to `running` counts from the latest reading."""
        (elapsed, before), now = self._latest, self.clock()
        if self.running and now > before:
            elapsed += now - before
        self._latest = elapsed, now
        return elapsed

    def set_to(self, elapsed: float) -> None:
        self._latest = elapsed, self.clock() if self.running else 0.0

    def checkpoint(self) -> tuple[bool, _Reading]:
        return self.running, self._latest

    def roll_back(self, checkpoint: tuple[bool, _Reading]) -> None:
        self.running, self._latest = checkpoint

    def __reduce__(self) -> tuple[object, ...]:
        # A reading means nothing to the clock of another process. `copy.copy` uses this too.
        return Stopwatch, (self.clock, self.read(), self.running)
