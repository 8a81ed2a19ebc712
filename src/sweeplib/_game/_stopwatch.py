"""A game's time."""

from collections.abc import Callable

from sweeplib._errors import ConfigurationError


def checked_clock(clock: Callable[[], float]) -> Callable[[], float]:
    if not callable(clock):
        raise ConfigurationError(f"clock must be a function that returns seconds, not {clock!r}")
    return clock


class Stopwatch:
    """Adds up the time while it runs. It never falls, even if its clock is set back."""

    def __init__(
        self, clock: Callable[[], float], elapsed: float = 0.0, running: bool = False
    ) -> None:
        self.clock = clock
        self.running = running
        self._elapsed = elapsed
        self._last_reading = clock() if running else 0.0

    def read(self) -> float:
        """Return the time so far. A change to `running` counts from the latest reading."""
        clock, elapsed = self.clock, self._elapsed
        now = clock()
        if self.running and now > self._last_reading:
            elapsed += now - self._last_reading
        self._elapsed, self._last_reading = elapsed, now  # together, or time could count twice
        return elapsed

    def copy(self) -> "Stopwatch":
        return Stopwatch(self.clock, self.read(), self.running)

    def __reduce__(self) -> tuple[object, ...]:
        # A reading means nothing to the clock of another process.
        return Stopwatch, (self.clock, self.read(), self.running)
