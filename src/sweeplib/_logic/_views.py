"""From what a player sees to clues: statements that some cells hold so many mines."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Self

from sweeplib._arguments import whole_number
from sweeplib._board._grid import Grid, flatten
from sweeplib._board._looks import (
    EXPLODED,
    IS_OPEN,
    IS_POSSIBLE_MINE,
    IS_SHOWN_MINE,
    MINE,
    OPEN,
    WRONG_FLAG,
)
from sweeplib._board._puzzle import Count
from sweeplib._geometry._masks import Bytes, members, only, pack, unpack
from sweeplib._geometry._mesh import Mesh
from sweeplib._geometry._position import Position
from sweeplib._geometry._topology import Topology
from sweeplib._logic._clues import TOTAL, Clue, Clues, Unsatisfiable
from sweeplib._logic._errors import ContradictionError
from sweeplib._logic._templates import fill, placeholder
from sweeplib._wording import counted


class BaseView(ABC):
    """What counting and proving need of a board, be it a game's or a puzzle's."""

    unopened_word = "unopened"  # what an explanation calls a cell that may be a mine
    has_total = True  # if not, as in a puzzle, `mine_count` and `mines_left` are upper bounds
    known_mines: bytes
    unknown: bytes  # the mask of the unopened cells that are not known mines
    unknown_count: int
    unopened_count: int
    mines_left: int

    def __init__(self, mesh: Mesh, looks: bytes, mine_count: int, topology: Topology) -> None:
        self.mesh, self.looks, self.mine_count, self.topology = mesh, looks, mine_count, topology
        self.unopened = looks.translate(IS_POSSIBLE_MINE)
        self._stated: Clues = {}

    @abstractmethod
    def clues(self) -> Clues:
        """Return what is known about the unknown cells."""

    @abstractmethod
    def showing(self, cell: int, number: int) -> "BaseView":
        """Return the board with one more cell open."""

    def stated(self, key: int) -> Clue:
        """Return what a clue says about its unopened cells, before anything is deduced."""
        if key not in self._stated:
            if count := self.count_at(key):
                cols, mines = self.mesh.cols, count.mines
                cells = [row * cols + col for row, col in count.cells]
            else:
                cells, mines = self.mesh.neighbors(key), self.looks[key]
            self._stated[key] = Clue(frozenset(filter(self.unopened.__getitem__, cells)), mines)
        return self._stated[key]

    def count_at(self, key: int) -> Count | None:
        """Return the `Count` with some key, or `None` if that is a number's."""
        return self._total if key == TOTAL else None

    def name(self, key: int) -> str:
        """Return what a clue is called, as a template."""
        if key == TOTAL:
            return "the board"
        return f"the {self.looks[key]} at {placeholder(self.mesh.position(key))}"

    @cached_property
    def _total(self) -> Count:
        return Count(self.positions(self.mesh.present), self.mine_count, "the whole board")

    @property
    def game_is_lost(self) -> bool:
        return any(look in self.looks for look in (EXPLODED, MINE, WRONG_FLAG))

    @property
    def game_is_over(self) -> bool:
        return self.game_is_lost or self.unopened_count == self.mine_count

    @contextmanager
    def naming_contradictions(self) -> Iterator[None]:
        try:
            yield
        except Unsatisfiable as failure:
            raise self._contradiction(failure) from None

    def positions(self, mask: bytes) -> Iterator[Position]:
        return map(self.mesh.position, members(mask))

    def _contradiction(self, failure: Unsatisfiable) -> ContradictionError:
        if failure.cell is None:
            return ContradictionError(
                f"no layout with a total of {counted(self.mine_count, 'mine')} fits this board: "
                "check the mine count and the numbers"
            )
        return ContradictionError(
            f"the numbers around {self.mesh.position(failure.cell)} contradict each other: "
            "check them"
        )


class View(BaseView):
    """What a player sees of a board, with the mines that a single number proves already found.

    Most numbers of a game in progress touch only such mines. Finding those for the whole
    board at once leaves few numbers that have to be read one by one.
    """

    def __init__(self, mesh: Mesh, looks: Bytes, mine_count: int, topology: Topology) -> None:
        super().__init__(mesh, bytes(looks), mine_count, topology)
        size, count = mesh.size, mesh.count_neighbors

        def subtract(counts: int, others: int, fault: str) -> int:
            difference, short = mesh.subtract(counts, others)
            if short:
                clue = fill(self.name(unpack(short, size).index(1)))
                raise ContradictionError(f"{clue} {fault}: check the numbers there")
            return difference

        is_open, closed = pack(looks.translate(IS_OPEN)), pack(self.unopened)
        numbers = only(pack(looks), is_open)
        closed_near = only(count(closed), is_open)
        has_safe = mesh.nonzero(subtract(closed_near, numbers, "has too few unopened neighbours"))
        mines = closed & mesh.touching(is_open ^ has_safe) | pack(looks.translate(IS_SHOWN_MINE))
        needs = subtract(numbers, only(count(mines), is_open), "touches too many certain mines")
        self._needs = unpack(needs, size)
        self._frontier = unpack(has_safe, size)
        self.known_mines = unpack(mines, size)
        self.unknown = unpack(closed ^ mines, size)
        self.unknown_count = self.unknown.count(1)
        self.mines_left = mine_count - mines.bit_count()
        self.unopened_count = mesh.cell_count - is_open.bit_count()
        # If some number has more closed neighbours than mines, an unknown cell is safe.
        if not 0 <= self.mines_left <= self.unknown_count - bool(has_safe):
            raise self._contradiction(Unsatisfiable())

    @classmethod
    def of(cls, grid: Grid) -> Self:
        mesh, looks = flatten(grid)
        return cls(mesh, looks, whole_number("mine_count", grid.mine_count, 0), grid.topology)

    def showing(self, cell: int, number: int) -> "View":
        looks = bytearray(self.looks)
        looks[cell] = number
        return View(self.mesh, looks, self.mine_count, self.topology)

    def clues(self) -> Clues:
        """Return what the numbers that touch an unknown cell say about those."""
        steps, unknown, needs = self.mesh.steps, self.unknown, self._needs
        return {
            at: Clue(frozenset([at + step for step in steps[at] if unknown[at + step]]), needs[at])
            for at in members(self._frontier)
        }

    def full_clues_on(self, cell: int) -> list[int]:
        """Return the numbers beside a cell whose unopened neighbours are all mines."""
        near = self.mesh.neighbors(cell)
        return [at for at in near if self.looks[at] in OPEN and not self._frontier[at]]
