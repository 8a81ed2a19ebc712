"""`hint`: the next move, and why."""

from collections.abc import Iterable, Mapping
from functools import cache, partial
from types import MappingProxyType

import attrs

from sweeplib._board._grid import Grid, GridView, flatten
from sweeplib._board._looks import EXPOSED, FLAGGED, IS_OPEN
from sweeplib._game._game import Game
from sweeplib._game._referee import Referee
from sweeplib._game._view import GameView
from sweeplib._geometry._position import Position
from sweeplib._logic import (
    DEFAULT_BUDGET,
    Budget,
    Chances,
    Difficulty,
    Names,
    Proof,
    SafeCellSearch,
    Step,
    StepWriter,
    View,
    concluding,
    escaped,
    fill,
    finding,
    named_in,
    placeholder,
)
from sweeplib._moves import Action, Move
from sweeplib._wording import counted
from sweeplib.render._highlight import Highlight
from sweeplib.solver._first_click import safe_start
from sweeplib.solver._guess._guessers import DEFAULT_GUESSER, Guesser, ask, checked_guesser
from sweeplib.solver._referees import name_of

_MOST_STEPS_WORDED = 3


@attrs.frozen(kw_only=True)
class Hint:
    """A move, with the reason for it."""

    move: Move
    """What to play: ``REVEAL``, or ``UNMARK`` if the cell has a flag on it."""
    proved: bool
    """Whether the cell is certainly safe. If not, the move is the best guess."""
    risk: float
    """The exact chance of a mine in the cell."""
    clues: tuple[Position, ...]
    """The open cells that prove it safe with no help from flags, row by row."""
    uses_mine_count: bool
    """Whether the proof also needs the total number of mines."""
    difficulty: Difficulty
    """The weakest logic that proves any cell safe, whatever is flagged, or ``GUESS``. A safe
    first click is ``ONE_CLUE``."""
    explanation: str
    """A few sentences for the player, on one line, which can be hundreds of characters long."""
    steps: tuple[Step, ...] = attrs.field(default=(), repr=False)
    """The proof, whose last step finds the cell safe. It leaves out the steps that find only
    flagged mines. A guess and a first click have none."""
    _template: str = attrs.field(default="", alias="_template", repr=False)

    def explain(self, names: Names) -> str:
        """Return the explanation, with other names for its cells.

        :param names: a :class:`~sweeplib.render.CellNames`, or a function of a position.
        """
        return fill(self._words(), names)

    @property
    def named(self) -> tuple[Position, ...]:
        """The cells that the explanation names, in the order of their first mention."""
        return named_in(self._words())

    @property
    def highlights(self) -> Mapping[Position, Highlight]:
        """What to mark in a picture: its cell, the clues in its words, and the mines it finds."""
        worded = self.steps if len(self.steps) <= _MOST_STEPS_WORDED else self.steps[-1:]
        clues = [clue for step in worded for clue in step.clues] if worded else self.clues
        marks = {clue: Highlight.CLUE for clue in clues if isinstance(clue, tuple)}
        marks |= {mine: Highlight.MINE for step in self.steps for mine in sorted(step.mines)}
        marks[Position(*self.move.position)] = Highlight.SAFE if self.proved else Highlight.GUESS
        return MappingProxyType(marks)

    def _words(self) -> str:
        is_ours = fill(self._template) == self.explanation  # a user may have written another
        return self._template if is_ours else escaped(self.explanation)


def hint(
    grid: Grid | Game, *, budget: int = DEFAULT_BUDGET, guesser: Guesser = DEFAULT_GUESSER
) -> Hint | None:
    """Return the easiest safe move, or else the best guess; ``None`` once the game is over.

    It uses the weakest logic that proves any cell safe, with as many steps as that takes.

    Given a game with no cell open, it also uses what the game knows: it advises a first click
    that is certain to be safe, and never a ``first_click`` that is a mine. Under a built-in
    referee, the explanation of a guess says that it will be spared.

    :param guesser: chooses the cell when nothing can be proved.
    :raises ConfigurationError: if the guesser chooses anything but a cell that may be safe.
    :raises ContradictionError: if it meets clues that no layout fits. A local proof does
        not look at the whole board; :func:`analyze` does.
    :raises BudgetExceededError: if it takes more than ``budget`` units of work.
    """
    work, guesser = Budget(budget), checked_guesser(guesser)
    if isinstance(grid, Game):
        return _hint_for_game(grid, work, guesser)
    return _hint_for_grid(grid, work, guesser, referee=None)


def _hint_for_game(game: Game, work: Budget, guesser: Guesser) -> Hint | None:
    setup, (mesh, looks) = GameView(game).setup, flatten(game.grid)
    if game.status.is_over or 1 in looks.translate(IS_OPEN):
        return _hint_for_grid(game.grid, work, guesser, setup.referee)
    if (cell := safe_start(setup, looks)) is not None:
        view, is_placed = View.of(game.grid), setup.minefield is not None
        return _hint(
            view, cell, _explain_start(view, cell, is_placed=is_placed), Difficulty.ONE_CLUE
        )
    advice, click = _hint_for_grid(game.grid, work, guesser, setup.referee), setup.first_click
    if (
        advice
        and setup.minefield
        and advice.move.position == click
        and setup.minefield.is_mine(click)
    ):
        known = bytearray(looks)
        known[mesh.index(click)] = EXPOSED
        grid = GridView(setup.topology, setup.mine_count, mesh, known)
        return _hint_for_grid(grid, work, guesser, setup.referee)
    return advice


def _hint_for_grid(
    grid: Grid, work: Budget, guesser: Guesser, referee: Referee | None
) -> Hint | None:
    view = View.of(grid)
    if view.game_is_over:
        return None
    count_all = cache(partial(Chances.of, view, work))
    with view.naming_contradictions():
        if proof := SafeCellSearch(view, work).find(count_all):
            return _proved(view, proof)
    cell = ask(guesser, grid, count_all())
    risk = count_all().risk(cell)
    return _hint(view, cell, _explain_guess(view, cell, risk, referee), Difficulty.GUESS, risk=risk)


def _proved(view: View, proof: Proof) -> Hint:
    writer = StepWriter(view, proof.granted)
    *earlier, last = written = [writer.write(step) for step in proof.steps]
    if len(written) <= _MOST_STEPS_WORDED:
        words = [concluding(each.argument, finding((), each.step.mines)) for each in earlier]
    else:
        mines = sum(len(each.step.mines) for each in earlier)
        words = [f"{counted(mines, 'mine')} follow from simpler steps."]
    cell = min(proof.steps[-1].safe)
    conclusion = finding([view.mesh.position(cell)], last.step.mines)
    wrong_flag = ", and its flag is wrong" if view.looks[cell] == FLAGGED else ""
    template = " ".join([*words, concluding(last.argument, conclusion + wrong_flag)])
    steps = tuple(each.step for each in written)
    return _hint(view, cell, template, proof.difficulty, clues=proof.clues, steps=steps)


def _explain_guess(view: View, cell: int, risk: float, referee: Referee | None) -> str:
    chance = "under 1%" if risk < 0.01 else "over 99%" if risk > 0.99 else f"{risk:.0%}"
    outlook = f"where the chance of a mine is {chance}"
    if name_of(referee):  # every built-in one spares a forced guess
        outlook = "and the referee will spare it"
    unflag = ", so take its flag off" if view.looks[cell] == FLAGGED else ""
    return (
        f"No cell can be proved safe. The best guess is {placeholder(view.mesh.position(cell))}, "
        f"{outlook}{unflag}."
    )


def _explain_start(view: View, cell: int, *, is_placed: bool) -> str:
    name = placeholder(view.mesh.position(cell))
    unflag = " Take its flag off." if view.looks[cell] == FLAGGED else ""
    if is_placed:
        return f"Start at {name}: it is safe, as this board's first click.{unflag}"
    return f"The first click is safe wherever it is. Try {name}.{unflag}"


def _hint(
    view: View,
    cell: int,
    template: str,
    difficulty: Difficulty,
    *,
    risk: float = 0.0,
    clues: Iterable[int] = (),
    steps: tuple[Step, ...] = (),
) -> Hint:
    position = view.mesh.position
    return Hint(
        move=Move(Action.UNMARK if view.looks[cell] == FLAGGED else Action.REVEAL, position(cell)),
        proved=difficulty is not Difficulty.GUESS,
        risk=risk,
        clues=tuple(map(position, clues)),
        uses_mine_count=difficulty is Difficulty.MINE_COUNT,
        difficulty=difficulty,
        explanation=fill(template),
        steps=steps,
        _template=template,
    )
