"""`@attribute`: a member of a protocol that is read, but never set.

A plain annotation would tell type checkers that it can be set, and so shut out frozen classes. So
they see a property. A real one would stop a subclass from setting the member in `__init__`.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    attribute = property
else:

    class attribute:  # noqa: N801
        """Replaces itself with a plain annotation. What the method returns is the default."""

        def __init__(self, getter: Callable[[Any], object]) -> None:
            self._getter = getter

        def __set_name__(self, owner: type, name: str) -> None:
            declared = self._getter.__annotations__["return"]
            owner.__annotations__ = {**owner.__annotations__, name: declared}
            if (default := self._getter(None)) is None:
                delattr(owner, name)
            else:
                setattr(owner, name, default)
