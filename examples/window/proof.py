"""A hint's proof as pages to turn: the words of each, and the marks that they refer to."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count

import attrs

from sweeplib import Position
from sweeplib.solver import Balance, Hint, Step, Trial
from tkinter_board import INK
from window.marks import DOT, GREEN, ORANGE, PURPLE, RED, Mark

LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"  # beside a number, I and O would pass for digits
MOST_STEPS_FROM_THE_START = 3
DEMAND, ROOM, MINED, CLEAR = "#ffdf5e", "#e2b8ff", "#ffc4bd", "#bdeec6"
LEGEND = {DEMAND: "needs mines", ROOM: "has room for no more", MINED: "mine", CLEAR: "safe"}
SAFE, MINE = Mark(GREEN, weight=0), Mark(RED, weight=0)
NAMED = Mark(INK, weight=0, is_solid=False)
EARLIER_MINE = attrs.evolve(NAMED, color=RED, shades=(MINED,))
SUPPOSED_MINE = attrs.evolve(EARLIER_MINE, letter="?")
SUPPOSED_SAFE = attrs.evolve(SUPPOSED_MINE, color=GREEN, shades=(CLEAR,))
CellMarks = dict[Position, Mark]
Letters = Mapping[Position, str]


@attrs.frozen
class Page:
    step: int  # an index of `hint.steps`: a trial takes several pages
    text: str
    marks: CellMarks
    named: Sequence[Position]


def pages_of(hint: Hint) -> list[Page]:
    start = {hint.move.position: "A"}
    return [page for i, step in enumerate(hint.steps) for page in _pages(i, step, start, {})]


def first_page(pages: Sequence[Page]) -> int:
    """A player who never flags may get a hundred easy steps, so a long proof opens at its last."""
    steps = [page.step for page in pages]
    return steps.index(steps[-1]) if steps[-1] >= MOST_STEPS_FROM_THE_START else 0


def title_of(pages: Sequence[Page], index: int) -> str:
    steps = [page.step for page in pages]
    step = steps[index]
    part = f", part {index - steps.index(step) + 1}" if steps.count(step) > 1 else ""
    return f"Step {step + 1} of {steps[-1] + 1}{part}"


def marks_of(hint: Hint, page: Page) -> CellMarks:
    """Add the cell to open, and the mines of earlier steps, which a later step leans on."""
    marks, cell = dict(page.marks), hint.move.position
    for step in hint.steps[: page.step]:
        for mine in step.mines:
            marks[mine] = attrs.evolve(EARLIER_MINE, letter=marks.get(mine, NAMED).letter or DOT)
    return marks | {cell: attrs.evolve(SAFE, letter="A", shades=marks.get(cell, SAFE).shades)}


def _pages(
    index: int, step: Step, kept: Letters, supposed: CellMarks, premises: Sequence[str] = ()
) -> Iterator[Page]:
    """A step inside a trial has `premises`. The cells that those name keep their letters."""

    def page(text: str, marks: CellMarks, named: Sequence[Position]) -> Page:
        for cell, letter in _letters(kept, named).items():
            mark = marks.get(cell, NAMED)
            marks = marks | {cell: attrs.evolve(mark, letter=letter + mark.letter)}
        return Page(
            index, f"If {' and '.join(premises)}: {text}" if premises else text, marks, named
        )

    found = _found(step, *((SUPPOSED_SAFE, SUPPOSED_MINE) if premises else (SAFE, MINE)))
    if not isinstance(reason := step.reason, Trial):
        marks = supposed | _rings(step.clues, ORANGE) | found
        text = step.explain(_letters(kept, step.named).__getitem__)
        yield page(text, _shaded(marks, reason) if reason else marks, step.named)
        return
    kept = _letters(kept, [reason.cell])
    name = kept[reason.cell]
    wrong, right = ("a mine", "safe") if reason.is_mine else ("safe", "a mine")
    inside = supposed | {reason.cell: SUPPOSED_MINE if reason.is_mine else SUPPOSED_SAFE}
    yield page(f"Suppose that {name} is {wrong}. Each ? is only supposed.", inside, [reason.cell])
    for each in reason.steps:
        yield from _pages(index, each, kept, inside, [*premises, f"{name} is {wrong}"])
        inside = inside | _found(each, SUPPOSED_SAFE, SUPPOSED_MINE)
    broken, clue = reason.broken, "the board"
    if named := [broken.source] if isinstance(broken.source, Position) else []:
        clue = f"the number at {_letters(kept, named)[named[0]]}"
    fault, side = "too few places for its mines", Balance(demand=(broken,), room=())
    if broken.mines < 0:
        fault, side = "too many mines", Balance(demand=(), room=(broken,))
    text = f"If {name} is {wrong}, {clue} has {fault}. So {name} is {right}."
    yield page(text, _shaded(inside | found, side), [reason.cell, *named])


def _found(step: Step, safe: Mark, mine: Mark) -> CellMarks:
    return dict.fromkeys(step.safe, safe) | dict.fromkeys(step.mines, mine)


def _rings(clues: Iterable[object], color: str) -> CellMarks:
    """The total is a clue too, but it has no cell."""
    return {clue: Mark(color, weight=2, halo=0) for clue in clues if isinstance(clue, Position)}


def _shaded(marks: CellMarks, balance: Balance) -> CellMarks:
    shades: dict[Position, tuple[str, ...]] = {}
    for side, color, shade in (balance.demand, ORANGE, DEMAND), (balance.room, PURPLE, ROOM):
        marks = marks | _rings((need.source for need in side), color)
        for cell in {cell for need in side for cell in need.cells}:
            shades[cell] = (*shades.get(cell, ()), shade)
    return marks | {at: attrs.evolve(marks.get(at, NAMED), shades=s) for at, s in shades.items()}


def _letters(kept: Letters, cells: Iterable[Position]) -> Letters:
    """The board shows no coordinates, so name cells by letters."""
    names = (letter * lap for lap in count(1) for letter in LETTERS)
    return dict(zip(dict.fromkeys([*kept, *cells]), names, strict=False))
