"""For properties added to `Game` after 0.1.0: a program may have an attribute of the same name."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    newer_property = property
else:

    class newer_property:  # noqa: N801
        """It has no `__set__`, so a program's own `game.lives = 3` works, and hides it."""

        def __init__(self, get: Callable[[Any], object]) -> None:
            self._get, self.__doc__ = get, get.__doc__

        def __get__(self, game: object, _: type | None = None) -> object:
            return self if game is None else self._get(game)
