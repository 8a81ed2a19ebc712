"""Checks on what a caller passes, which say what is wrong with it."""

import enum
import operator
import reprlib
from typing import SupportsIndex, TypeVar

from sweeplib._errors import ConfigurationError

_T = TypeVar("_T")


def expect(kind: type[_T], value: _T) -> _T:
    if not isinstance(value, kind):
        example = f", such as {next(iter(kind))}" if isinstance(kind, enum.EnumType) else ""
        raise TypeError(f"expected a {kind.__name__}{example}, not {reprlib.repr(value)}")
    return value


def whole_number(name: str, value: object, minimum: int) -> int:
    """Return the option called `name` as a plain `int`, or say what is wrong with it."""
    if type(value) is not int:
        if isinstance(value, bool) or not isinstance(value, SupportsIndex):
            raise ConfigurationError(f"{name} must be an integer, not {reprlib.repr(value)}")
        value = operator.index(value)
    if value < minimum:
        raise ConfigurationError(f"{name} must be at least {minimum}, not {value}")
    return value


def switch(name: str, value: object) -> bool:
    """Return the on-or-off option called `name`, refusing look-alikes such as "no"."""
    if not isinstance(value, bool):
        raise ConfigurationError(f"{name} must be True or False, not {reprlib.repr(value)}")
    return value
