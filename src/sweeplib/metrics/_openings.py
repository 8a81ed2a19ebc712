"""The cells of each opening, for the searches that need more than their count."""

from collections.abc import Iterator
from typing import NamedTuple

from sweeplib._board._minefield import MineMap


class Opening(NamedTuple):
    zeros: list[int]  # a connected area of them
    edge: set[int]  # the numbers that open with them


def find_openings(mines: MineMap) -> Iterator[Opening]:
    mesh, numbers, seen = mines.mesh, mines.numbers, bytearray(mines.mesh.size)
    for first in mesh.cells():
        if numbers[first] or seen[first]:
            continue
        zeros, edge, seen[first] = [first], set(), 1
        for zero in zeros:  # it grows as it is read
            for neighbor in mesh.neighbors(zero):
                if numbers[neighbor]:
                    edge.add(neighbor)
                elif not seen[neighbor]:
                    seen[neighbor] = 1
                    zeros.append(neighbor)
        yield Opening(zeros, edge)
