"""The events that only some formats have, as plain presses and releases."""

import enum
from collections.abc import Iterable, Iterator

import attrs

from sweeplib.replay._trace import Kind, Trace


class Gesture(enum.IntEnum):
    """An event whose meaning depends on those around it. The first three are numbered as in EVF."""

    LEFT = 10  # the button is released if it is down, and otherwise pressed
    RIGHT = 11
    MIDDLE = 12
    SHIFTED_PRESS = 14  # the left button acts as the middle one, until it is released


BUTTONS: dict[int, tuple[int, int]] = {
    Gesture.LEFT: (Kind.LEFT_PRESS, Kind.LEFT_RELEASE),
    Gesture.RIGHT: (Kind.RIGHT_PRESS, Kind.RIGHT_RELEASE),
    Gesture.MIDDLE: (Kind.MIDDLE_PRESS, Kind.MIDDLE_RELEASE),
}
_PRESS_OF_RELEASE = {release: press for press, release in BUTTONS.values()}


def in_plain_presses(trace: Trace) -> Trace:
    if not any(gesture in trace.kinds for gesture in Gesture):
        return trace
    return attrs.evolve(trace, kinds=bytes(_plain(trace.kinds)))


def _plain(kinds: Iterable[int]) -> Iterator[int]:
    pressed: set[int] = set()
    shifted = False
    for kind in kinds:
        if kind in BUTTONS:
            press, release = BUTTONS[kind]
            kind = release if press in pressed else press
        if kind == Gesture.SHIFTED_PRESS:
            kind, shifted = Kind.MIDDLE_PRESS, True
        elif shifted and kind == Kind.LEFT_RELEASE:
            kind, shifted = Kind.MIDDLE_RELEASE, False
        note_buttons(pressed, kind)
        yield kind


def note_buttons(pressed: set[int], kind: int) -> None:
    """Keep `pressed` as the presses that have not been released."""
    if kind in _PRESS_OF_RELEASE:
        pressed.discard(_PRESS_OF_RELEASE[kind])
    elif kind == Kind.BOTH_PRESS:
        pressed.update((Kind.LEFT_PRESS, Kind.RIGHT_PRESS))
    elif kind in _PRESS_OF_RELEASE.values():
        pressed.add(kind)
