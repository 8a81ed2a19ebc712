"""Delivering events: one order for all listeners, whatever they do."""

import inspect
import reprlib
from collections import deque
from collections.abc import Callable, Iterator, Sequence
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
        self._subscriptions: tuple[_Subscription, ...] = ()
        # Each event waits with those who had subscribed when it happened and have yet to hear it.
        self._pending: deque[tuple[Event, Iterator[_Subscription]]] = deque()
        self._delivering = False

    def __reduce__(self) -> tuple[object, ...]:
        return Listeners, ()  # they belong to the program, not to the game

    def add(self, listener: Callable[[Any], object], event_type: type[Event]) -> Callable[[], None]:
        subscription = _Subscription(listener, event_type)
        self._subscriptions += (subscription,)

        def unsubscribe() -> None:
            subscription.active = False
            self._subscriptions = tuple(each for each in self._subscriptions if each.active)

        return unsubscribe

    def publish(self, events: tuple[Event, ...]) -> tuple[Event, ...]:
        """Deliver events and return them. Inside a listener, only queue them."""
        if not self._subscriptions:
            return events
        self._pending.extend((event, iter(self._subscriptions)) for event in events)
        if not self._delivering and (failures := self._deliver()):
            error = ListenerError("listeners raised, but the move stands", failures)
            error.events = events
            raise error
        return events

    def _deliver(self) -> list[Exception]:
        """What an interrupt leaves pending goes out with the next move: no picture goes stale."""
        failures = []
        try:
            self._delivering = True
            while self._pending:
                event, audience = self._pending[0]
                for subscription in audience:
                    if subscription.active and isinstance(event, subscription.event_type):
                        try:
                            subscription.listener(event)
                        except Exception as failure:
                            failures.append(failure)
                self._pending.popleft()
        finally:
            self._delivering = False
        return failures
