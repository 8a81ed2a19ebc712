"""How a check calls a user's code, and fails. It never asserts, since `python -O` would skip it."""

import enum
import random
import reprlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import TypeAlias

from sweeplib import ConfigurationError, Position, Topology
from sweeplib._geometry._position import as_position

Fault: TypeAlias = tuple[str, str]  # the rule that was broken, and how
Example: TypeAlias = Callable[[], str]  # called only on a failure, since drawing a board is slow


class Rule(enum.Flag):
    """The rules in which games fairly differ, for a check's ``skip``. Join them with ``|``."""

    WIN = enum.auto()
    """A game is won as soon as every safe cell is open, and in no other way."""
    FLAGS_STOP_FLOOD = enum.auto()
    """A flood leaves a flagged cell closed."""
    SAFE_FIRST_CLICK = enum.auto()
    """No mine is laid on the first click."""


def broken(rule: str, example: str) -> AssertionError:
    return AssertionError(f"broken rule: {rule}. {example}")


def how_to_skip(rules: Rule) -> str:
    return f" To leave this rule out, pass skip={' | '.join(map(str, rules))}."


def expect_function(name: str, value: object) -> None:
    if not callable(value):
        raise ConfigurationError(f"{name} must be a function, not {reprlib.repr(value)}")


@contextmanager
def no_error(rule: str, example: Example) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        raise broken(rule, f"It raised {error!r}. {example()}") from error


@contextmanager
def no_global_random(rule: str, example: Example) -> Iterator[None]:
    state = random.getstate()
    yield
    if random.getstate() != state:
        raise broken(f"{rule}, not the random module", example())


def cells_from(
    noun: str, call: Callable[[], object], board: Topology, example: Example
) -> set[Position]:
    """Call a user's flood or deal, which must return different cells of the board."""
    with no_error(f"a {noun} always answers", example):
        answer = call()
        # A generator may never end. One item too many has surely repeated itself or strayed.
        items = list(islice(answer, len(board) + 1)) if isinstance(answer, Iterable) else None
    try:
        cells = Counter(map(as_position, items))  # type: ignore[arg-type]
    except TypeError:
        rule = f"a {noun} returns the (row, col) of each of its cells"
        raise broken(rule, f"It returned {reprlib.repr(items or answer)}. {example()}") from None
    for cell, times in cells.items():
        if cell not in board:
            raise broken(f"a {noun} stays on the board", f"It returned {cell}. {example()}")
        if times > 1:
            raise broken(f"a {noun} reports each cell once", f"It repeated {cell}. {example()}")
    return set(cells)
