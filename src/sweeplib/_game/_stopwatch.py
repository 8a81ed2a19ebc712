"""A game's time."""

from collections.abc import Callable

from sweeplib._errors import ConfigurationError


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
        # The time so far and the clock's reading then: set together, or time could count twice.
        self.latest = elapsed, clock() if running else 0.0

    def read(self) -> float:
        """Return the time so far. A change to `running` counts from the latest reading."""
        (elapsed, before), now = self.latest, self.clock()
        if self.running and now > before:
            elapsed += now - before
        self.latest = elapsed, now
        return elapsed

    def set_to(self, elapsed: float) -> None:
        self.latest = elapsed, self.clock() if self.running else 0.0

    def reset(self, running: bool, latest: tuple[float, float]) -> None:
        self.running, self.latest = running, latest

    def copy(self) -> "Stopwatch":
        return Stopwatch(self.clock, self.read(), self.running)

    def __reduce__(self) -> tuple[object, ...]:
        # A reading means nothing to the clock of another process.
        return Stopwatch, (self.clock, self.read(), self.running)
