"""The games that `check_rules` asks for, and how a failing one is made smaller."""

import random
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from sweeplib import Action, CellState, Game, Minefield, Move, Position, Topology
from sweeplib.testing._boards import neighbors
from sweeplib.testing._verdicts import Rule

_GAMES, _CELLS = 2000, 320_000  # both are shared out, so a large board gets only a few games
_MOST_MOVES_A_STEP = 20
_DENSITIES = (0, 0.1, 0.15, 0.2, 0.3, 0.5, 0.9)


class Script(NamedTuple):
    """A layout, and the moves to play on it."""

    minefield: Minefield
    moves: list[Move]

    def played(self) -> Game:
        game = Game.from_minefield(self.minefield)
        for move in self.moves:
            game.play(move)
        return game


def scripts(boards: Sequence[Topology], actions: Sequence[Action], skip: Rule) -> Iterator[Script]:
    """Yield the same games every time, board by board."""
    rng = random.Random(0)
    for board in boards:
        cells = list(board)
        corners = Script(Minefield(board, cells[1:][-1:]), [Move(Action.REVEAL, cells[0])])
        yield settled(corners, skip)
        for _ in range(1 + min(_GAMES, _CELLS // len(cells)) // len(boards)):
            mine_count = min(1 + int(rng.choice(_DENSITIES) * len(cells)), len(cells) - 1)
            minefield = Minefield(board, rng.sample(cells, mine_count))
            moves = [move for _ in range(rng.choice([1, 1, 2])) for move in _plan(minefield, rng)]
            for _ in range(rng.choice([0, 0, 1, 2, 4])):  # any move, mostly on a cell in play
                cell = rng.choice([rng.choice(cells), *(move.position for move in moves[-6:])])
                moves.insert(rng.randint(0, len(moves)), Move(rng.choice(actions), cell))
            yield settled(Script(minefield, [m for m in moves if m.action in actions]), skip)


def _plan(minefield: Minefield, rng: random.Random) -> Iterator[Move]:
    """Yield a random part of one plan: a flood past flags, a chord, and the game's end.

    The moves of `_aims.py` would not do: each stands alone, so they miss slips that take several.
    """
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


def settled(script: Script, skip: Rule) -> Script:
    """Keep the moves whose effect the classic game settles, without the skipped rules."""
    game, mines, kept = Game.from_minefield(script.minefield), script.minefield.mines, []
    for move in script.moves:
        # A won game shows all its mines as flagged, too.
        if Rule.WIN in skip and all(game.grid[mine].state is CellState.FLAGGED for mine in mines):
            break
        if _is_settled(game, move):
            game.play(move)
            may_flood = move.action in (Action.REVEAL, Action.CHORD)
            if Rule.FLAGS_STOP_FLOOD in skip and may_flood and _gaps(game, Action.FLAG):
                game.undo()
            else:
                kept.append(move)
    return Script(script.minefield, kept)


def _is_settled(game: Game, move: Move) -> bool:
    state = game.grid[move.position].state
    if move.action is Action.UNMARK:
        return state is CellState.FLAGGED and not game.status.is_over
    if move.action in (Action.FLAG, Action.QUESTION):
        return state in (CellState.COVERED, CellState.REVEALED) and game.flags_left > 0
    gaps = _gaps(game, Action.UNMARK)  # some games' next flood fills them
    if move.action is Action.REVEAL:
        return gaps <= {move.position}
    return not gaps and bool(game.minefield and game.minefield.adjacent_mines(move.position))


def _gaps(game: Game, action: Action) -> set[Position]:
    """Of the cells that had this action, return those where a flag stopped a flood."""
    grid, cells = game.grid, {t.move.position for t in game.history if t.move.action is action}
    closed = (cell for cell in cells if grid[cell].state is not CellState.REVEALED)
    return {c for c in closed if 0 in (grid[n].adjacent_mines for n in neighbors(game.topology, c))}


def simpler(script: Script, boards: Sequence[Topology]) -> Iterator[Script]:
    """Yield the script less a move, cut short, less some mines, and cropped to a smaller board."""
    minefield, moves = script
    board, mines = minefield.topology, sorted(minefield.mines)
    yield from (Script(minefield, moves[:i] + moves[i + 1 :]) for i in range(len(moves)))
    yield from (Script(minefield, moves[:count]) for count in range(len(moves) - 1))
    for parts in 2, 4, 8, 16:
        for gone in (mines[i::parts] for i in range(parts) if i < len(mines) > 1):
            rest = Minefield(board, minefield.mines.difference(gone))
            yield Script(rest, [move for move in moves if move.position not in gone])
    for smaller in (other for other in boards if len(other) < len(board)):
        for up, left in product({0, board.rows - smaller.rows}, {0, board.cols - smaller.cols}):
            moved = {(row + up, col + left): (row, col) for row, col in smaller}
            kept = [moved[mine] for mine in mines if mine in moved]
            if 0 < len(kept) < len(smaller) and all(move.position in moved for move in moves):
                shifted = [Move(move.action, moved[move.position]) for move in moves]
                yield Script(Minefield(smaller, kept), shifted)
