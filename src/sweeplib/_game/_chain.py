"""A list that never changes, so that keeping an old one costs nothing."""

from collections.abc import Iterable
from typing import Any, Generic, TypeVar

_T = TypeVar("_T")


class Chain(Generic[_T]):
    """Another chain with one more item at its end. `EMPTY` is where they all begin.

    Each link also skips back 1, 3, 7, … links, as the digits of a skew binary number
    do, so that any earlier one is a logarithmic number of steps away.
    """

    __slots__ = ("before", "last", "length", "skip")

    before: "Chain[_T]"
    last: _T
    length: int
    skip: "Chain[_T]"

    def plus(self, item: _T) -> "Chain[_T]":
        link: Chain[_T] = Chain()
        near = self.skip
        link.before, link.last, link.length = self, item, self.length + 1
        link.skip = near.skip if self.length + near.skip.length == 2 * near.length else self
        return link

    def cut_to(self, length: int) -> "Chain[_T]":
        link = self
        while link.length > length:
            link = link.skip if link.skip.length >= length else link.before
        return link

    def items(self, start: int = 0) -> list[_T]:
        link, backwards = self, []
        while link.length > start:
            backwards.append(link.last)
            link = link.before
        return backwards[::-1]

    def __reduce__(self) -> tuple[object, ...]:
        return chain_of, (self.items(),)  # link by link, pickle would run out of stack


EMPTY: Chain[Any] = Chain()
EMPTY.length, EMPTY.skip = 0, EMPTY


def chain_of(items: Iterable[_T]) -> Chain[_T]:
    chain: Chain[_T] = EMPTY
    for item in items:
        chain = chain.plus(item)
    return chain
