"""The base of sequences that make their items on demand, and compare and add as tuples do."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import total_ordering
from typing import TypeVar, overload

_T = TypeVar("_T")


@total_ordering
class TupleLike(Sequence[_T]):
    __slots__ = ()

    @abstractmethod
    def _item(self, at: int) -> _T:
        """Make one item. `at` is in range, and not negative."""

    @overload
    def __getitem__(self, at: int) -> _T: ...
    @overload
    def __getitem__(self, at: slice) -> tuple[_T, ...]: ...
    def __getitem__(self, at: int | slice) -> _T | tuple[_T, ...]:
        try:
            chosen = range(len(self))[at]
        except IndexError:
            raise IndexError(f"index {at} is out of range for {len(self):,} items") from None
        return tuple(map(self._item, chosen)) if isinstance(chosen, range) else self._item(chosen)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, TupleLike | tuple):
            return NotImplemented
        return len(self) == len(other) and tuple(self) == tuple(other)

    def __lt__(self, other: object) -> bool:
        if not isinstance(other, TupleLike | tuple):
            return NotImplemented
        return tuple(self) < tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __add__(self, other: object) -> tuple[_T, ...]:
        return (*self, *other) if isinstance(other, TupleLike | tuple) else NotImplemented

    def __radd__(self, other: object) -> tuple[_T, ...]:
        return (*other, *self) if isinstance(other, tuple) else NotImplemented

    def __mul__(self, times: int) -> tuple[_T, ...]:
        return tuple(self) * times

    __rmul__ = __mul__

    def __reduce__(self) -> tuple[object, ...]:
        return tuple, (tuple(self),)  # their source may be large, or hold the mines

    def __repr__(self) -> str:
        return repr(tuple(self))
