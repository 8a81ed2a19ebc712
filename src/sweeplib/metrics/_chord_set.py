"""`ChordSet`: a choice of numbers to chord, and the clicks that it takes to clear the board.

The order of the moves does not matter. The clicks are one for each chord, one for each mine beside
a chord, one for each *chain*, and one for each lone number that no chord reaches. A chain is a
connected group of chords and openings: once one of them is open, they open each other.
"""

from sweeplib._board._minefield import MineMap
from sweeplib._geometry._mesh import MINED


class ChordGraph:
    """The numbers that may be worth chording, and what each touches.

    An opening is named by its first zero.
    """

    def __init__(self, mines: MineMap) -> None:
        mesh, numbers = mines.mesh, mines.numbers
        around = {cell: mesh.neighbors(cell) for cell in mesh.cells() if numbers[cell] < MINED}
        opening_of: dict[int, int] = {}
        for first in around:
            if not numbers[first] and first not in opening_of:
                zeros, opening_of[first] = [first], first
                for zero in zeros:
                    for cell in around[zero]:
                        if not numbers[cell] and cell not in opening_of:
                            opening_of[cell] = first
                            zeros.append(cell)
        beside = {
            cell: {opening_of[other] for other in around[cell] if other in opening_of}
            for cell in around
            if numbers[cell]
        }
        self.size = mesh.size
        self.openings = sorted(set(opening_of.values()))
        self.lone_count = sum(not openings for openings in beside.values())
        self.flags: dict[int, list[int]] = {}
        self.lone: dict[int, list[int]] = {}
        for cell, own in beside.items():
            near = [other for other in (cell, *around[cell]) if other in beside]
            lone = [other for other in near if not beside[other]]
            others = {min(beside[n]) for n in near if beside[n] and not beside[n] & own}
            if len(lone) + len(own) + len(others) > 2:
                self.lone[cell] = lone
                self.flags[cell] = [other for other in around[cell] if numbers[other] >= MINED]
        self.links = {
            cell: [*sorted(beside[cell]), *(other for other in around[cell] if other in self.lone)]
            for cell in self.lone
        }
        users: dict[int, list[int]] = {}
        for cell in self.links:
            for target in self.flags[cell] + self.lone[cell]:
                users.setdefault(target, []).append(cell)
        self.rivals = {
            cell: sorted(
                {other for t in self.flags[cell] + self.lone[cell] for other in users[t]} - {cell}
            )
            for cell in self.links
        }


class _Chain:
    def __init__(self, members: set[int]) -> None:
        self.members = members


class ChordSet:
    def __init__(self, graph: ChordGraph) -> None:
        self.graph = graph
        self.chords: set[int] = set()
        self.clicks = len(graph.openings) + graph.lone_count
        self.work = 0
        self._uses = [0] * graph.size
        self._chain = {opening: _Chain({opening}) for opening in graph.openings}
        self._joined: dict[int, set[int]] = {opening: set() for opening in graph.openings}

    def price(self, cell: int) -> int:
        """Return the clicks that adding a chord would add."""
        graph, uses, chain = self.graph, self._uses, self._chain
        self.work += 1
        price = 2 - len({chain[other] for other in graph.links[cell] if other in chain})
        for mine in graph.flags[cell]:
            if not uses[mine]:
                price += 1
        for number in graph.lone[cell]:
            if not uses[number]:
                price -= 1
        return price

    def add(self, cell: int) -> None:
        graph, chain = self.graph, self._chain
        self.clicks += self.price(cell)
        self.work += 5
        self.chords.add(cell)
        for target in graph.flags[cell] + graph.lone[cell]:
            self._uses[target] += 1
        self._joined[cell] = joined = {other for other in graph.links[cell] if other in chain}
        own = chain[cell] = _Chain({cell})
        for other in graph.links[cell]:
            if other in joined:
                self._joined[other].add(cell)
                if (small := chain[other]) is not own:
                    if len(small.members) > len(own.members):
                        small, own = own, small
                    own.members |= small.members
                    self._assign(small.members, own)

    def drop(self, cell: int) -> None:
        graph, chain = self.graph, self._chain
        self.work += 5
        self.chords.remove(cell)
        for target in graph.flags[cell] + graph.lone[cell]:
            self._uses[target] -= 1
        old = chain.pop(cell)
        old.members.remove(cell)
        ends = sorted(self._joined.pop(cell))
        for end in ends:
            self._joined[end].remove(cell)
        while len(ends) > 1:
            if part := self._cut_off(ends[-1], ends[-2]):
                old.members -= part
                self._assign(part, _Chain(part))
                ends = [end for end in ends if end not in part]
            else:
                ends.pop()
        self.clicks -= self.price(cell)

    def _assign(self, members: set[int], chain: _Chain) -> None:
        self.work += 1 + len(members) // 16
        for member in members:
            self._chain[member] = chain

    def _cut_off(self, one: int, other: int) -> set[int] | None:
        """Search from two members by turns. Return all that one reaches, or `None` if they meet."""
        seen, edge, far_seen, far_edge = {one}, {one}, {other}, {other}
        while edge:
            if len(seen) > len(far_seen):
                seen, edge, far_seen, far_edge = far_seen, far_edge, seen, edge
            edge = {near for member in edge for near in self._joined[member]} - seen
            self.work += 1 + len(edge) // 4
            if not edge.isdisjoint(far_seen):
                return None
            seen |= edge
        return seen
