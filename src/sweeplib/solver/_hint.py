"""`hint`: the next move, and why."""

from collections.abc import Mapping
from types import MappingProxyType

import attrs

from sweeplib._board._grid import Grid, GridView, flatten
from sweeplib._board._looks import EXPOSED, FLAGGED, IS_OPEN
from sweeplib._game._game import Game
from sweeplib._game._referee import Referee
from sweeplib._game._view import GameView
from sweeplib._geometry._position import Position
from sweeplib._geometry._topology import MAX_NEIGHBORS
from sweeplib._logic import (
    DEFAULT_BUDGET,
    GAME_NUMBER,
    Budget,
    Chances,
    Difficulty,
    NamedClue,
    Names,
    Proof,
    Total,
    View,
    Wording,
    difficulty_of,
    escaped,
    fill,
    local_proof,
    number_name,
    placeholder,
    proof_by_mine_count,
)
from sweeplib._moves import Action, Move
from sweeplib.render._highlight import Highlight
from sweeplib.solver._first_click import safe_start
from sweeplib.solver._guess._guessers import DEFAULT_GUESSER, Guesser, ask, checked_guesser
from sweeplib.solver._referees import name_of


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
    """The open cells that prove it safe, with none to spare, row by row."""
    uses_mine_count: bool
    """Whether the proof also needs the total number of mines."""
    difficulty: Difficulty
    """That of the hardest step in the proof, or ``GUESS``. A safe first click is ``ONE_CLUE``."""
    explanation: str
    """A sentence or two for the player, on one line, which can be hundreds of characters long."""
    _template: str = attrs.field(default="", alias="_template", repr=False)
    _mines_found: tuple[Position, ...] = attrs.field(default=(), alias="_mines_found", repr=False)

    def explain(self, names: Names) -> str:
        """Return the explanation, with other names for its cells.

        :param names: a :class:`~sweeplib.render.CellNames`, or a function of a position.
        """
        is_ours = fill(self._template) == self.explanation  # a user may have written another
        return fill(self._template if is_ours else escaped(self.explanation), names)

    @property
    def highlights(self) -> Mapping[Position, Highlight]:
        """What to mark in a picture: its cell, its clues, and the mines found on the way."""
        marks = dict.fromkeys(self.clues, Highlight.CLUE)
        marks.update(dict.fromkeys(self._mines_found, Highlight.MINE))
        marks[Position(*self.move.position)] = Highlight.SAFE if self.proved else Highlight.GUESS
        return MappingProxyType(marks)


def hint(
    grid: Grid | Game, *, budget: int = DEFAULT_BUDGET, guesser: Guesser = DEFAULT_GUESSER
) -> Hint | None:
    """Return the easiest safe move, or else the best guess; ``None`` once the game is over.

    Proofs are tried in this order: one clue, two, more, and then the mine count.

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
        return _hint(view, cell, _explain_start(view, cell, is_placed=is_placed), Proof(cell, []))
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
    with view.naming_contradictions():
        if proof := local_proof(view, work):
            return _proved(view, proof)
    chances = Chances.of(view, work)
    if safe := chances.safe():
        # "All the mines are accounted for" is the plainest case, so prefer a loose cell.
        loose = (cell for cell in safe if cell not in chances.risks)
        return _proved(view, proof_by_mine_count(view, next(loose, safe[0]), work))
    cell = ask(guesser, grid, chances)
    risk = chances.risk(cell)
    return _hint(view, cell, _explain_guess(view, cell, risk, referee), proof=None, risk=risk)


def _proved(view: View, proof: Proof) -> Hint:
    def clue_at(at: int) -> NamedClue:
        name = number_name(view.looks[at], view.mesh.position(at))
        return NamedClue(name, GAME_NUMBER, view.plain_clue(at), view.exposed_around(at))

    wording = Wording(view.mesh, clue_at, most_cells=MAX_NEIGHBORS)
    total = Total(view.mine_count - view.exposed_count, view.exposed_count, "exposed")
    argument = wording.by_total(proof, total) if proof.uses_mine_count else wording.by_clues(proof)
    wrong_flag = ", and its flag is wrong" if view.looks[proof.cell] == FLAGGED else ""
    template = argument.concluding(wording.finding([proof.cell], []) + wrong_flag)
    return _hint(view, proof.cell, template, proof, mines_found=argument.mines)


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
    proof: Proof | None,
    *,
    risk: float = 0.0,
    mines_found: frozenset[int] = frozenset(),
) -> Hint:
    position = view.mesh.position
    return Hint(
        move=Move(Action.UNMARK if view.looks[cell] == FLAGGED else Action.REVEAL, position(cell)),
        proved=proof is not None,
        risk=risk,
        clues=tuple(map(position, sorted(proof.clues))) if proof else (),
        uses_mine_count=proof.uses_mine_count if proof else False,
        difficulty=difficulty_of(proof, view) if proof else Difficulty.GUESS,
        explanation=fill(template),
        _template=template,
        _mines_found=tuple(map(position, sorted(mines_found))),
    )
