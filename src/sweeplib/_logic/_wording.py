"""Proofs in a player's words, for hints and for the steps of a puzzle.

Every text here is a template, whose cells are named later: see `_templates.py`.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from sweeplib._geometry._mesh import Mesh
from sweeplib._geometry._position import Position
from sweeplib._geometry._topology import MAX_NEIGHBORS
from sweeplib._logic._clues import Clue, Unsatisfiable
from sweeplib._logic._deduction import Deducer, Step
from sweeplib._logic._proofs import Proof
from sweeplib._logic._templates import placeholder
from sweeplib._wording import counted, listed

_MOST_STEPS = 6  # more would not be followed in one sentence
_MOST_NAMED = 6


class Terms(NamedTuple):
    """The words that suit one kind of clue."""

    noun: str
    verb: str  # it "touches" its mines
    forbids: str  # what it does if it is 0
    cell: str  # one of its cells that may yet be a mine
    most_known: int  # of the mines that it has already, more are counted and not named


GAME_NUMBER = Terms("number", "touches", "touches no mine", "unopened neighbour", MAX_NEIGHBORS)
PUZZLE_NUMBER = GAME_NUMBER._replace(cell="unknown neighbour")
COUNT = Terms("clue", "has", "allows no mine", "unknown cell", _MOST_NAMED)


class NamedClue(NamedTuple):
    """A clue as the player finds it, before a proof begins."""

    name: str
    terms: Terms
    rest: Clue  # what it says about the cells that are not known
    known_mines: frozenset[int]


class Total(NamedTuple):
    """The total of mines, as the player finds it."""

    hidden: int
    known: int
    known_as: str  # what the known ones are: "exposed", or "found"


class Argument(NamedTuple):
    """The sentences that lead up to a conclusion, and the mines that they find on the way."""

    sentences: list[str]
    mines: frozenset[int] = frozenset()

    def concluding(self, conclusion: str) -> str:
        *others, last = self.sentences
        sentences = [*others, f"{last}, so {conclusion}"]
        return " ".join(f"{sentence[0].upper()}{sentence[1:]}." for sentence in sentences)


def number_name(number: int, position: Position) -> str:
    return f"the {number} at {placeholder(position)}"


class Wording:
    """`clue_at` describes the clue with some id. A list names up to `most_cells` cells."""

    def __init__(self, mesh: Mesh, clue_at: Callable[[int], NamedClue], most_cells: int) -> None:
        self._mesh, self._clue_at, self._most_cells = mesh, clue_at, most_cells

    def finding(self, safe: Collection[int], mines: Collection[int]) -> str:
        kinds = (mines, "is a mine", "are mines"), (safe, "is safe", "are safe")
        return " and ".join(
            f"{self._cells(cells)} {one if len(cells) == 1 else many}"
            for cells, one, many in kinds
            if cells
        )

    def by_step(self, step: Step) -> Argument:
        return Argument([self._reason(step, set())])

    def by_clues(self, proof: Proof) -> Argument:
        """Retrace the proof step by step, or else put it as a trial that fails."""
        deducer = Deducer({at: self._clue_at(at).rest for at in sorted(proof.clues)})
        earlier: list[str] = []
        found: set[int] = set()
        for step, reason in self._reasoned_steps(deducer, found):
            if proof.cell in (step.mines if proof.is_mine else step.safe):
                sentences = ["; ".join(earlier), reason] if earlier else [reason]
                return Argument(sentences, frozenset(found))
            earlier.append(f"{reason}, so {self.finding(step.safe, step.mines)}")
        return Argument(self._by_trial(proof))

    def by_all_of(self, clues: Sequence[int], total: Total | None) -> Argument:
        """Put a proof that is too long to follow as the result of a search."""
        search = f"that satisfies {self._clues(clues) if clues else 'the total'} agrees on this"
        if total is None:
            return Argument([f"every way of placing mines {search}"])
        return Argument([_stated(total), f"every layout of that many {search}"])

    def by_total(self, proof: Proof, total: Total) -> Argument:
        if not total.hidden:
            none = f"every mine is {total.known_as}" if total.known else "the board has no mines"
            return Argument([none])
        stated, clues = _stated(total), proof.clues
        if not clues:
            return Argument([f"{stated}, and only {counted(total.hidden, 'unknown cell')}"])
        names, one_clue = self._clues(clues), len(clues) == 1
        if any(proof.cell in self._clue_at(at).rest.cells for at in clues):
            supposed = f"with {'none' if proof.is_mine else 'one'} at {self._cells([proof.cell])}"
            return Argument([stated, f"{supposed}, no layout of that many satisfies {names}"])
        if proof.is_mine:
            leaves = "leaves" if one_clue else "leave"
            return Argument([f"{stated}, and {names} {leaves} no other room for them all"])
        needs, them = "needs" if one_clue else "need", "it" if total.hidden == 1 else "them all"
        return Argument([f"{stated}, and {names} {needs} {them} elsewhere"])

    def _by_trial(self, proof: Proof) -> list[str]:
        cell, supposed = proof.cell, set() if proof.is_mine else {proof.cell}
        clues = {}
        for at in sorted(proof.clues):
            cells, mines = self._clue_at(at).rest
            clues[at] = Clue(cells - {cell}, mines - len(cells & supposed))
        opening = f"suppose that {self.finding({cell} - supposed, supposed)}"
        deducer, consequences = Deducer(clues), [opening]
        try:
            for step, reason in self._reasoned_steps(deducer, supposed):
                consequences.append(f"then {reason}, so {self.finding(step.safe, step.mines)}")
        except Unsatisfiable:
            left = deducer.clues
            broken = min(at for at, (cells, needs) in left.items() if not 0 <= needs <= len(cells))
            amount = "many" if left[broken].mines < 0 else "few"
            outcome = f"that leaves {self._clue_at(broken).name} with too {amount} mines"
            return ["; ".join(consequences), outcome]
        names = self._clues(proof.clues)
        return [opening, f"then no way of placing mines satisfies {names} at once"]

    def _reasoned_steps(self, deducer: Deducer, mines: set[int]) -> Iterator[tuple[Step, str]]:
        """Yield each step with its reason, and then add the mines that it finds to `mines`."""
        for step in islice(deducer.steps(), _MOST_STEPS):
            yield step, self._reason(step, mines)
            mines |= step.mines

    def _reason(self, step: Step, mines: set[int]) -> str:
        def known_in(clue: NamedClue) -> frozenset[int]:
            return clue.rest.cells & mines | clue.known_mines

        def besides(clue: NamedClue) -> str:
            if len(known := known_in(clue)) > clue.terms.most_known:
                return f"besides its {len(known):,} known mines"
            return f"besides {self._cells(known)}" if known else ""

        name, terms, (cells, needs), known_before = clue = self._clue_at(step.clue)
        if step.other is not None:
            other = self._clue_at(step.other)
            shared = (
                f"{other.name} needs {'at least ' if step.mines else ''}"
                f"{counted(step.shared_mines, 'mine')} among {self._cells(step.shared)}"
            )
            room = f"which is all that {name} has room for {besides(clue)}".rstrip()
            return ", ".join(filter(None, [besides(other), shared, room]))
        number = needs + len(known_before)
        its_mines = "its mine" if number == 1 else "its mines"
        if step.mines and len(cells) == number and not known_before:
            return f"{name} has only {counted(number, terms.cell)}"
        if step.mines:
            return f"{name} has no other place left for {its_mines}"
        if number > terms.most_known:
            return f"{name} already {terms.verb} all its mines"
        if number:
            return f"{name} already {terms.verb} {its_mines} at {self._cells(known_in(clue))}"
        return f"{name} {terms.forbids}"

    def _clues(self, clues: Sequence[int]) -> str:
        names = [self._clue_at(at).name for at in clues[:_MOST_NAMED]]
        if unnamed := clues[_MOST_NAMED:]:
            nouns = {self._clue_at(at).terms.noun for at in unnamed}
            noun = nouns.pop() if len(nouns) == 1 else COUNT.noun
            names.append(counted(len(unnamed), f"more {noun}"))
        return listed(names)

    def _cells(self, cells: Collection[int]) -> str:
        named = sorted(cells)[: _MOST_NAMED if len(cells) > self._most_cells else None]
        names = [placeholder(self._mesh.position(cell)) for cell in named]
        if unnamed := len(cells) - len(named):
            names.append(counted(unnamed, "more cell"))
        return listed(names)


def _stated(total: Total) -> str:
    others = f"besides the {total.known:,} {total.known_as}" if total.known else "in all"
    return f"the board has {counted(total.hidden, 'mine')} {others}"
