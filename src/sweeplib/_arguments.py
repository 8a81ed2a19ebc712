"""Checks on what a caller passes, which say what is wrong with it."""

import enum
import math
import operator
import reprlib
from typing import SupportsFloat, SupportsIndex, TypeVar

from sweeplib._errors import ConfigurationError

_T = TypeVar("_T")


def expect(kind: type[_T], value: _T, *, such_as: object = None) -> _T:
    if not isinstance(value, kind):
        such_as = next(iter(kind)) if isinstance(kind, enum.EnumType) else such_as
        wanted = f"{'an' if kind.__name__[0] in 'AEIOU' else 'a'} {kind.__name__}"
        example = f", such as {such_as}" if such_as else ""
        raise TypeError(f"expected {wanted}{example}, not {shown(value)}")
    return value


def whole_number(name: str, value: object, minimum: int) -> int:
    """Return the option called `name` as a plain `int`, or say what is wrong with it."""
    if type(value) is not int:
        if isinstance(value, bool) or not isinstance(value, SupportsIndex):
            raise ConfigurationError(f"{name} must be an integer, not {shown(value)}")
        value = operator.index(value)
    if value < minimum:
        raise ConfigurationError(f"{name} must be at least {minimum}, not {value}")
    return value


def switch(name: str, value: object) -> bool:
    """Return the on-or-off option called `name`, refusing look-alikes such as "no"."""
    if not isinstance(value, bool):
        raise ConfigurationError(f"{name} must be True or False, not {shown(value)}")
    return value


def is_finite(value: object) -> bool:
    """Say whether a value is a number that a float can hold."""
    try:
        return isinstance(value, SupportsFloat) and math.isfinite(value)
    except (OverflowError, TypeError, ValueError):
        return False


def positive_number(name: str, value: float) -> float:
    if not (is_finite(value) and float(value) > 0):
        raise ConfigurationError(f"{name} must be a positive number, not {shown(value)}")
    return value


def shown(value: object) -> str:
    """Return a short `repr`. Python refuses to print an integer of thousands of digits."""
    is_vast = isinstance(value, int) and not is_finite(value)
    return "an integer too large for a float" if is_vast else reprlib.repr(value)


def strategy(value: _T, noun: str, method: str, example: str) -> _T:
    """Return a placer, a referee or a guesser, if it is an object that has the right method."""
    if isinstance(value, type) or not hasattr(value, method):
        raise ConfigurationError(
            f"{shown(value)} is not a {noun}: pass an object with a {method}() method, "
            f"such as {example}() with its brackets"
        )
    return value
