"""`is_solvable` and `grade`: whether logic clears a board, and how much it takes."""

from sweeplib._arguments import expect
from sweeplib._board._grid import flatten
from sweeplib._board._looks import IS_EXPOSED, IS_OPEN
from sweeplib._board._minefield import Minefield, mine_map
from sweeplib._board._puzzle import Puzzle
from sweeplib._errors import ConfigurationError
from sweeplib._events import Status
from sweeplib._game._game import Game
from sweeplib._geometry._masks import members
from sweeplib._geometry._position import PositionLike
from sweeplib._logic import DEFAULT_BUDGET, Budget, Difficulty, LayoutPlayer, grade_puzzle


def is_solvable(minefield: Minefield, start: PositionLike, *, budget: int = DEFAULT_BUDGET) -> bool:
    """Say whether logic alone, the mine count included, clears a layout from ``start``.

    :raises BudgetExceededError: if it takes more than ``budget`` units of work.
    """
    work, mines = Budget(budget), mine_map(minefield)
    if minefield.is_mine(start):
        return False
    player = LayoutPlayer(mines.mesh, bytearray(mines.mask), [mines.mesh.index(start)], work)
    return player.clears_by(Difficulty.MINE_COUNT)


def grade(game: Game | Puzzle, *, budget: int = DEFAULT_BUDGET) -> Difficulty:
    """Return the weakest logic that clears a game from where it stands, or solves a puzzle.

    That logic uses exposed mines, and those that it finds on the way, but no flag. With nothing
    open it starts from ``game.first_click``, and if there is none the grade is ``GUESS``.

    In a puzzle it must settle every unknown cell, mines too. Several solutions are ``GUESS``.

    :raises ContradictionError: if a puzzle has no solution.
    :raises ConfigurationError: if the game is lost, or its mines are yet to be placed.
    :raises BudgetExceededError: if it takes more than ``budget`` units of work.
    """
    if isinstance(game, Puzzle):
        return grade_puzzle(game, Budget(budget))
    game, work = expect(Game, game), Budget(budget)
    if game.minefield is None:
        raise ConfigurationError("a game has no grade until its mines are placed: reveal a cell")
    if game.status is Status.LOST:
        raise ConfigurationError("a lost game has no grade: undo the last move, or restart it")
    mesh, looks = flatten(game.grid)
    given = list(members(looks.translate(IS_OPEN)))
    if not given:
        if game.first_click is None or game.minefield.is_mine(game.first_click):
            return Difficulty.GUESS
        given = [mesh.index(game.first_click)]
    given += members(looks.translate(IS_EXPOSED))
    return LayoutPlayer(mesh, bytearray(mine_map(game.minefield).mask), given, work).grade()
