"""`ChordSet`: a choice of numbers to chord, and the clicks that it takes to clear the board.

The order of the moves does not matter. The clicks are one for each chord, one for each mine beside
a chord, one for each *chain*, and one for each lone number that no chord reaches. A chain is a
connected group of chords and openings: one reveal starts it, and then each opens the next.
"""

from sweeplib.metrics._chord_graph import ChordGraph

_WORK_OF_A_CHANGE = 8


class _Chain:
    """Its members all refer to the one object, so chains compare by identity."""

    def __init__(self, members: set[int]) -> None:
        self.members = members


class ChordSet:
    """Keeps `clicks` up to date as chords come and go, looking only at what each one touches."""

    def __init__(self, graph: ChordGraph) -> None:
        self.chords: set[int] = set()
        self.clicks = len(graph.openings) + graph.lone_count
        self.work = 0  # about a microsecond a unit, where a cell has eight neighbours
        self._candidates = graph.candidates
        self._uses = [0] * graph.size  # how many chords reach each mine and lone number
        self._chain_of = {opening: _Chain({opening}) for opening in graph.openings}
        # For each chord and opening, the chords and openings that it touches.
        self._joined: dict[int, set[int]] = {opening: set() for opening in graph.openings}

    def price(self, cell: int) -> int:
        """Return what adding a chord would add to `clicks`, which may be negative."""
        (mines, lone, links), uses, chain_of = self._candidates[cell], self._uses, self._chain_of
        self.work += 1
        # The chord and the reveal that starts its chain, less the reveals of the chains it joins.
        price = 2 - len({chain_of[other] for other in links if other in chain_of})
        for mine in mines:
            if not uses[mine]:
                price += 1
        for number in lone:
            if not uses[number]:
                price -= 1
        return price

    def add(self, cell: int) -> None:
        mines, lone, links = self._candidates[cell]
        self.clicks += self.price(cell)
        self.work += _WORK_OF_A_CHANGE
        self.chords.add(cell)
        for target in mines + lone:
            self._uses[target] += 1
        self._joined[cell], self._chain_of[cell] = set(), _Chain({cell})
        for other in links:
            if other in self._joined:
                self._joined[cell].add(other)
                self._joined[other].add(cell)
                self._merge(self._chain_of[cell], self._chain_of[other])

    def drop(self, cell: int) -> None:
        mines, lone, _ = self._candidates[cell]
        self.work += _WORK_OF_A_CHANGE
        self.chords.remove(cell)
        for target in mines + lone:
            self._uses[target] -= 1
        chain, ends = self._chain_of.pop(cell), sorted(self._joined.pop(cell))
        chain.members.remove(cell)
        for end in ends:
            self._joined[end].remove(cell)
        self._split(chain, ends)
        self.clicks -= self.price(cell)

    def _merge(self, small: _Chain, large: _Chain) -> None:
        if small is not large:
            if len(small.members) > len(large.members):
                small, large = large, small
            large.members |= small.members
            self._assign(small.members, large)

    def _split(self, chain: _Chain, ends: list[int]) -> None:
        """Make new chains of the parts that only a dropped chord, beside these `ends`, joined."""
        while len(ends) > 1:
            if part := self._part_cut_off(ends[-1], ends[-2]):
                chain.members -= part
                self._assign(part, _Chain(part))
                ends = [end for end in ends if end not in part]
            else:
                ends.pop()

    def _part_cut_off(self, one: int, other: int) -> set[int] | None:
        """Return all that is connected to one of two members, or `None` if they are connected.

        It searches from both, always on the smaller side, so a long chain is seldom walked.
        """
        seen, edge, far_seen, far_edge = {one}, {one}, {other}, {other}
        while edge:
            if len(seen) > len(far_seen):
                seen, edge, far_seen, far_edge = far_seen, far_edge, seen, edge
            edge = {near for member in edge for near in self._joined[member]} - seen
            self.work += 1 + len(edge) // 3
            if not edge.isdisjoint(far_seen):
                return None
            seen |= edge
        return seen

    def _assign(self, members: set[int], chain: _Chain) -> None:
        self.work += 1 + len(members) // 8
        for member in members:
            self._chain_of[member] = chain
