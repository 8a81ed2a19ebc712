"""Delivering events. All listeners get them in the same order, even if one plays or raises."""

import inspect
import reprlib
from collections import deque
from collections.abc import Callable, Sequence
from typing import Any, Self, TypeAlias

from sweeplib._errors import SweeplibError
from sweeplib._events import Event

EventTypes: TypeAlias = type[Event] | tuple[type[Event], ...]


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
    def __init__(self, listener: Callable[[Any], object], event_type: EventTypes) -> None:
        if not callable(listener):
            raise TypeError(f"a listener must be callable, not {reprlib.repr(listener)}")
        if inspect.iscoroutinefunction(listener):
            raise TypeError(
                "a listener must be a plain function, since nothing awaits it: "
                "subscribe the put_nowait of an asyncio.Queue"
            )
        types = event_type if isinstance(event_type, tuple) else (event_type,)
        if not all(isinstance(each, type) and issubclass(each, Event) for each in types):
            raise TypeError(
                f"event_type must be Event or a subclass, or a tuple of them, not {event_type!r}"
            )
        self.listener = listener
        self.event_type = event_type
        self.active = True


class Listeners:
    def __init__(self) -> None:
        self._subscriptions: tuple[_Subscription, ...] = ()
        # An event is queued once for each listener that was subscribed when it happened.
        self._pending: deque[tuple[_Subscription, Event]] = deque()
        self._delivering = False

    def __reduce__(self) -> tuple[object, ...]:
        return Listeners, ()  # listeners are not pickled with a game

    def add(self, listener: Callable[[Any], object], event_type: EventTypes) -> Callable[[], None]:
        subscription = _Subscription(listener, event_type)
        self._subscriptions += (subscription,)

        def unsubscribe() -> None:
            subscription.active = False
            self._subscriptions = tuple(each for each in self._subscriptions if each.active)

        return unsubscribe

    def queue(self, events: tuple[Event, ...]) -> None:
        if not self._subscriptions:
            return
        for event in events:
            for subscription in self._subscriptions:
                if isinstance(event, subscription.event_type):
                    self._pending.append((subscription, event))

    def checkpoint(self) -> int:
        return len(self._pending)

    def roll_back(self, backlog: int) -> None:
        """Drop the events that were queued since a checkpoint."""
        while len(self._pending) > backlog:
            self._pending.pop()

    def deliver(self, latest: tuple[Event, ...]) -> tuple[Event, ...]:
        """Deliver all that is pending, unless the caller is a listener. Return `latest`.

        Events that an interrupt leaves pending are delivered with the next move, so none is lost.
        """
        if self._delivering or not (self._pending and latest):
            return latest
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
        return latest

    def _drain(self) -> list[Exception]:
        pending, failures = self._pending, []
        while pending:
            subscription, _ = pending[0]
            if not subscription.active:
                pending.popleft()
                continue
            try:
                subscription.listener(pending.popleft()[1])  # dequeued only when delivered
            except Exception as failure:
                failures.append(failure)
        return failures
