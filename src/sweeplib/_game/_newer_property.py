"""Properties that came to `Game` after programs could have put attributes of that name on it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    newer_property = property
else:

    class newer_property:  # noqa: N801
        """With no `__set__`, it gives way to a program's own `game.lives = 3`."""

        def __init__(self, get: Callable[[Any], object]) -> None:
            self._get, self.__doc__ = get, get.__doc__

        def __get__(self, game: object, _: type | None = None) -> object:
            return self if game is None else self._get(game)
