"""Delivering events: one order for all listeners, whatever they do."""

import inspect
import reprlib
from collections import deque
from collections.abc import Callable, Sequence
from typing import Any, Self

from sweeplib._errors import SweeplibError
from sweeplib._events import Event


class ListenerError(SweeplibError, ExceptionGroup[Exception]):
    """Listeners raised the exceptions in this group. The move stands.

    :ivar events: what the call would have returned.
    """

    __module__ = "sweeplib"

    events: tuple[Event, ...] = ()

    def derive(self, excs: Sequence[Exception], /) -> Self:  # type: ignore[override]
        """Keep ``events`` when ``except*`` splits the group."""
        part = type(self)(self.message, excs)
        part.events = self.events
        return part


class _Subscription:
    def __init__(self, listener: Callable[[Any], object], event_type: type[Event]) -> None:
        if not callable(listener):
            raise TypeError(f"a listener must be callable, not {reprlib.repr(listener)}")
        if inspect.iscoroutinefunction(listener):
            raise TypeError(
                "a listener must be a plain function, since nothing awaits it: "
                "subscribe the put_nowait of an asyncio.Queue"
            )
        if not (isinstance(event_type, type) and issubclass(event_type, Event)):
            raise TypeError(f"event_type must be Event or a subclass, not {event_type!r}")
        self.listener = listener
        self.event_type = event_type
        self.active = True


class Listeners:
    def __init__(self) -> None:
        self.subscriptions: tuple[_Subscription, ...] = ()
        # Each event waits once for each of those who had subscribed when it happened.
        self.pending: deque[tuple[_Subscription, Event]] = deque()
        self._delivering = False

    def __reduce__(self) -> tuple[object, ...]:
        return Listeners, ()  # they belong to the program, not to the game

    def add(self, listener: Callable[[Any], object], event_type: type[Event]) -> Callable[[], None]:
        subscription = _Subscription(listener, event_type)
        self.subscriptions += (subscription,)

        def unsubscribe() -> None:
            subscription.active = False
            self.subscriptions = tuple(each for each in self.subscriptions if each.active)

        return unsubscribe

    def queue(self, events: tuple[Event, ...]) -> None:
        self.pending += [
            (subscription, event)
            for event in events
            for subscription in self.subscriptions
            if isinstance(event, subscription.event_type)
        ]

    def withdraw(self, backlog: int) -> None:
        """Forget all that was queued since this many were pending."""
        while len(self.pending) > backlog:
            self.pending.pop()

    def deliver(self, latest: tuple[Event, ...]) -> None:
        """Deliver all that is pending, unless a listener is the caller.

        What an interrupt leaves pending goes out with the next move: no picture goes stale.
        """
        if self._delivering:
            return
        try:
            self._delivering = True
            failures = self._drain()
            self._delivering = False
        except BaseException:  # unlike `finally`, this also covers the line above
            self._delivering = False
            raise
        if failures:
            error = ListenerError("listeners raised, but the move stands", failures)
            error.events = latest
            raise error

    def _drain(self) -> list[Exception]:
        pending, failures = self.pending, []
        while pending:
            subscription, _ = pending[0]
            if not subscription.active:
                pending.popleft()
                continue
            try:
                subscription.listener(pending.popleft()[1])  # taken off only as it is heard
            except Exception as failure:
                failures.append(failure)
        return failures
