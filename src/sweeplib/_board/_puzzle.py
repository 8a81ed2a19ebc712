"""`Puzzle` and `Count`: a board that gives some numbers, and never shows another."""

from collections import Counter
from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Final

import attrs

from sweeplib._arguments import expect, whole_number
from sweeplib._board._grid import Grid, flatten
from sweeplib._board._looks import (
    EXPLODED,
    EXPOSED,
    MINE,
    OPEN,
    WRONG_FLAG,
    all_covered,
)
from sweeplib._errors import ConfigurationError, OutOfBoundsError
from sweeplib._geometry._compiler import recompile_if_mutable
from sweeplib._geometry._masks import Bytes
from sweeplib._geometry._mesh import Mesh
from sweeplib._geometry._position import Position, PositionLike, as_position, as_positions
from sweeplib._geometry._topology import Topology
from sweeplib._wording import counted, one_line

SAFE: Final = 247
"""The look of a puzzle's cell that is no mine, and shows no number."""


def _indices(mesh: Mesh, cells: Iterable[PositionLike], owner: str) -> list[int]:
    try:
        return list(map(mesh.index, cells))
    except OutOfBoundsError as error:
        raise ConfigurationError(f"in {owner}, {error}") from None


def _at_most(limit: int, noun: str, name: str, value: int) -> int:
    if (number := whole_number(name, value, 0)) > limit:
        raise ConfigurationError(f"{name} cannot be {number}: it counts {counted(limit, noun)}")
    return number


@attrs.frozen(init=False)
class Count:
    """Exactly so many mines among some cells: a row, a region, a colour."""

    cells: frozenset[Position]
    """The cells. Some may be safe, or show a number."""
    mines: int
    """How many of them are mines."""
    name: str
    """What an explanation calls it, such as ``"row 3"``. It is kept as one printable line."""

    def __init__(self, cells: Iterable[PositionLike], mines: int, name: str = "") -> None:
        name, listed = one_line(expect(str, name)), Counter(map(as_position, cells))
        called = name or "a Count"
        if repeats := [cell for cell, times in listed.items() if times > 1]:
            raise ConfigurationError(
                f"{called} lists {repeats[0]} twice: a cell counts once, so leave the repeat out"
            )
        mines = _at_most(len(listed), "cell", f"the number of mines in {called}", mines)
        self.__attrs_init__(frozenset(listed), mines, name)


@attrs.frozen(init=False, slots=False, repr=False)
class Puzzle:
    """An immutable pencil puzzle. A cell that has no number and is not ``safe`` is *unknown*."""

    topology: Topology = attrs.field(hash=False)  # a user's need not be hashable
    """The board."""
    numbers: Mapping[Position, int] = attrs.field(hash=False)
    """The cells that count the mines among their neighbours, row by row. None is a mine."""
    mine_count: int | None
    """The total of mines, or ``None`` if any will do."""
    safe: frozenset[Position]
    """The cells that are no mine, and show no number."""
    counts: tuple[Count, ...] = attrs.field(eq=frozenset)
    """Further clues. Their order does not matter to ``==``."""
    _board: tuple[Mesh, bytes] = attrs.field(init=False, eq=lambda board: board[1])

    def __init__(
        self,
        topology: Topology,
        numbers: Mapping[PositionLike, int] | Mapping[Position, int],
        *,
        mine_count: int | None = None,
        safe: Iterable[PositionLike] = (),
        counts: Iterable[Count] = (),
    ) -> None:
        expect(Mapping, numbers)
        mesh, safe = recompile_if_mutable(topology), as_positions(safe)
        looks, counts = all_covered(mesh), tuple(expect(Count, count) for count in counts)
        for at in _indices(mesh, safe, "safe"):
            looks[at] = SAFE
        for count in counts:
            _indices(mesh, count.cells, count.name or "a Count")
        given = dict(zip(_indices(mesh, numbers, "numbers"), numbers.values(), strict=True))
        for at, number in given.items():
            name = f"the number at {mesh.position(at)}"
            if looks[at] == SAFE:
                raise ConfigurationError(f"{name} is also in safe, whose cells show no number")
            looks[at] = _at_most(len(mesh.steps[at]), "neighbour", name, number)
        if mine_count is not None:
            mine_count = _at_most(mesh.cell_count, "cell", "mine_count", mine_count)
        shown = MappingProxyType({mesh.position(at): looks[at] for at in sorted(given)})
        self.__attrs_init__(topology, shown, mine_count, safe, counts)
        vars(self)["_board"] = mesh, bytes(looks)  # the way past a frozen class's __setattr__

    @staticmethod
    def from_grid(grid: Grid) -> "Puzzle":
        """Take a grid's open cells and its total. The mines that it shows become a `Count`."""
        return puzzle_from(*flatten(grid), grid.topology, grid.mine_count)

    def __getstate__(self) -> dict[str, object]:
        return {**vars(self), "numbers": dict(self.numbers)}  # a mapping proxy cannot be pickled

    def __setstate__(self, state: dict[str, dict[Position, int]]) -> None:
        vars(self).update(state, numbers=MappingProxyType(state["numbers"]))

    def __repr__(self) -> str:
        clues = f"{counted(len(self.numbers), 'number')} and {counted(len(self.counts), 'count')}"
        return f"<Puzzle: {clues} on {self.topology!r}>"

    def _repr_svg_(self) -> str:
        from sweeplib.render._svg import notebook_svg

        return notebook_svg(self)


def puzzle_from(mesh: Mesh, looks: Bytes, topology: Topology, mine_count: int | None) -> Puzzle:
    cells = {mesh.position(at): looks[at] for at in mesh.cells()}
    numbers = {cell: look for cell, look in cells.items() if look in OPEN}
    safe = [cell for cell, look in cells.items() if look in (SAFE, WRONG_FLAG)]
    shown = [cell for cell, look in cells.items() if look in (EXPOSED, EXPLODED, MINE)]
    counts = [Count(shown, len(shown), "the exposed cells")] if shown else []
    return Puzzle(topology, numbers, mine_count=mine_count, safe=safe, counts=counts)


def flatten_puzzle(puzzle: Puzzle) -> tuple[Mesh, bytes]:
    """Return the mesh and the looks of a puzzle: numbers, `SAFE`, `HOLE`, or else `COVERED`."""
    return expect(Puzzle, puzzle)._board  # noqa: SLF001
