"""The games that `check_rules` asks for, and how a failing one is made smaller."""

import random
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from sweeplib._board._cell import CellState
from sweeplib._board._minefield import Minefield
from sweeplib._game._game import Game
from sweeplib._geometry._topology import Topology
from sweeplib._moves import Action, Move
from sweeplib.testing._boards import neighbors

_GAMES, _CELLS = 2000, 320_000  # both are shared out, so a large board gets only a few games
_MOST_MOVES_A_STEP = 20
_DENSITIES = (0, 0.1, 0.15, 0.2, 0.3, 0.5, 0.9)


class Script(NamedTuple):
    """A layout, and the moves to play on it."""

    minefield: Minefield
    moves: tuple[Move, ...]

    def played(self) -> Game:
        game = Game.from_minefield(self.minefield)
        for move in self.moves:
            game.play(move)
        return game


def scripts(boards: Sequence[Topology], actions: Sequence[Action]) -> Iterator[Script]:
    """Yield the same games every time, board by board."""
    rng = random.Random(0)
    for board in boards:
        cells = list(board)
        yield _settled(Minefield(board, cells[1:][-1:]), [Move(Action.REVEAL, cells[0])])
        for _ in range(1 + min(_GAMES, _CELLS // len(cells)) // len(boards)):
            mine_count = min(1 + int(rng.choice(_DENSITIES) * len(cells)), len(cells) - 1)
            minefield = Minefield(board, rng.sample(cells, mine_count))
            moves = [move for _ in range(rng.choice([1, 1, 2])) for move in _plan(minefield, rng)]
            for _ in range(rng.choice([0, 0, 1, 2, 4])):  # any move, mostly on a cell in play
                cell = rng.choice([rng.choice(cells), *(move.position for move in moves[-6:])])
                moves.insert(rng.randint(0, len(moves)), Move(rng.choice(actions), cell))
            yield _settled(minefield, (move for move in moves if move.action in actions))


def _plan(minefield: Minefield, rng: random.Random) -> Iterator[Move]:
    """Yield a random part of one plan: a flood past flags, a chord, and the game's end."""
    cells = rng.sample(list(minefield.topology), len(minefield.topology))
    mines = [cell for cell in cells if cell in minefield.mines]
    safe = [cell for cell in cells if cell not in minefield.mines]
    number = next(filter(minefield.adjacent_mines, safe), safe[0])
    around = sorted(neighbors(minefield.topology, number), key=cells.index)
    right = [cell for cell in around if cell in minefield.mines]
    guessed = around[: len(right) + rng.choice([-1, 0, 0, 1])]
    steps = [
        (0.5, Action.FLAG, safe[-1:]),
        (0.2, Action.FLAG, rng.choice([mines, cells[:3], around])),
        (0.1, Action.QUESTION, cells[::2]),
        (0.1, Action.UNMARK, cells),
        (0.6, Action.REVEAL, [cell for cell in safe if not minefield.adjacent_mines(cell)][:1]),
        (0.6, Action.UNMARK, safe[-1:]),
        (0.3, Action.REVEAL, safe[-1:]),
        (0.3, Action.REVEAL, [cell for cell in safe if cell not in around]),
        (0.8, Action.REVEAL, [number]),
        (0.8, Action.FLAG, rng.choice([right, guessed])),
        (0.15, Action.REVEAL, mines),
        (0.8, Action.CHORD, [number]),
        (0.2, Action.CHORD, cells),
        (0.15, Action.REVEAL, safe[rng.randrange(2) :]),
        (0.1, Action.REVEAL, mines),
        (0.1, Action.FLAG, cells[:1]),
    ]
    for chance, action, targets in steps:
        if rng.random() < chance:
            yield from (Move(action, cell) for cell in targets[:_MOST_MOVES_A_STEP])


def _settled(minefield: Minefield, moves: Iterable[Move]) -> Script:
    """Make a script of those moves whose effect the classic game settles."""
    game, kept = Game.from_minefield(minefield), []
    for move in moves:
        if _is_settled(game, move):
            kept.append(move)
            game.play(move)
    return Script(minefield, tuple(kept))


def _is_settled(game: Game, move: Move) -> bool:
    grid, state = game.grid, game.grid[move.position].state
    if move.action is Action.UNMARK:
        return state is CellState.FLAGGED and not game.status.is_over
    if move.action in (Action.FLAG, Action.QUESTION):
        return state in (CellState.COVERED, CellState.REVEALED) and game.flags_left > 0
    # A flag that stopped a flood and was taken off leaves a gap. Some games' next flood fills it.
    unmarked = {turn.move.position for turn in game.history if turn.move.action is Action.UNMARK}
    for cell in unmarked - ({move.position} if move.action is Action.REVEAL else set()):
        around = (grid[other].adjacent_mines for other in neighbors(game.topology, cell))
        if grid[cell].state in (CellState.COVERED, CellState.QUESTIONED) and 0 in around:
            return False
    is_number = game.minefield and game.minefield.adjacent_mines(move.position)
    return move.action is Action.REVEAL or bool(is_number)


def simpler(script: Script, boards: Sequence[Topology]) -> Iterator[Script]:
    """Yield the script less a move, cut short, less some mines, and cropped to a smaller board."""
    minefield, moves = script
    board, mines = minefield.topology, sorted(minefield.mines)
    yield from (_settled(minefield, moves[:i] + moves[i + 1 :]) for i in range(len(moves)))
    yield from (Script(minefield, moves[:count]) for count in range(len(moves) - 1))
    for parts in 2, 4, 8, 16:
        for gone in (mines[i::parts] for i in range(parts) if i < len(mines) > 1):
            rest = Minefield(board, minefield.mines.difference(gone))
            yield _settled(rest, (move for move in moves if move.position not in gone))
    for smaller in (other for other in boards if len(other) < len(board)):
        for up, left in product({0, board.rows - smaller.rows}, {0, board.cols - smaller.cols}):
            moved = {(row + up, col + left): (row, col) for row, col in smaller}
            kept = [moved[mine] for mine in mines if mine in moved]
            if 0 < len(kept) < len(smaller) and all(move.position in moved for move in moves):
                shifted = (Move(move.action, moved[move.position]) for move in moves)
                yield _settled(Minefield(smaller, kept), shifted)
