"""`check_game`. It replays the history on plain sets, and shares no code with the rules."""

from functools import partial

from sweeplib import Action, CellState, Game, Move, Position, Status
from sweeplib._arguments import expect
from sweeplib.testing._boards import neighbors
from sweeplib.testing._verdicts import Fault, broken

_MOST_CELLS_DRAWN = 500
_FLAG_LIKE = (CellState.FLAGGED, CellState.WRONG_FLAG, CellState.EXPOSED)
_MARKS = {Action.FLAG: CellState.FLAGGED, Action.QUESTION: CellState.QUESTIONED}


def check_game(game: Game) -> None:
    """Check a game against its layout and history, or raise :exc:`AssertionError` naming the rule.

    It checks every number, flood and mark, the status, the flag count, the lives and the groups.
    The whole history must replay on the current layout, however a referee has moved the mines.
    """
    if fault := _first_fault(expect(Game, game)):
        rule, example = fault
        raise broken(rule, example + (f"\n{game}" * (len(game.topology) <= _MOST_CELLS_DRAWN)))


def _first_fault(game: Game) -> Fault | None:
    replay = _Replay(game)
    if game.minefield is not None and len(replay.mines) != game.mine_count:
        rule = "the layout has mine_count mines"
        return rule, f"It has {len(replay.mines)}, not {game.mine_count}."
    if game.history and game.history[0].joined:
        return "a joined turn follows another", "The first is joined."
    for turn in game.history:
        if not replay.play(turn.move):
            return "the history holds only moves that changed something", f"{turn.move} did not."
    cells = list(game.grid)
    if [cell.position for cell in cells] != list(game.topology):
        rule = "the grid has every cell, row by row"
        return rule, f"It has {len(cells)} of {len(game.topology)}."
    for cell in cells:
        at, due = cell.position, replay.state(cell.position)
        if cell.state is not due:
            opens = CellState.REVEALED in (cell.state, due)
            rule = "the open cells are those that the moves and their floods reach"
            return (
                rule if opens else "marks and shown mines follow from the history",
                f"{at} is {cell.state.value}, not {due.value}.",
            )
        number = replay.number(at) if due is CellState.REVEALED else None
        if cell.adjacent_mines != number:
            rule = "open cells alone show a number, which counts the mines around them"
            return rule, f"{at} shows {cell.adjacent_mines}, not {number}."
    if game.status is not replay.status:
        return "the status follows from the cells", f"It is {game.status}, not {replay.status}."
    flags = sum(cell.state in _FLAG_LIKE for cell in cells)
    if game.flags_left != game.mine_count - flags:
        rule = "flags_left is mines less flags"
        return rule, f"It is {game.flags_left}, not {game.mine_count - flags}."
    if game.lives_left != replay.lives_left:
        rule = "each mine opened costs a life"
        return rule, f"{game.lives_left} are left, not {replay.lives_left}."
    (undone := game.copy()).undo()
    latest = game.history[len(undone.history) :]
    if game.history and [turn.joined for turn in latest] != [False] + [True] * (len(latest) - 1):
        return "undo takes back the latest group, whole", f"It took back {latest}."
    return None


class _Replay:
    def __init__(self, game: Game) -> None:
        start = game.copy()
        start.restart()
        self._around = partial(neighbors, game.topology)
        self._safe_count = len(game.topology) - game.mine_count
        self.mines = frozenset() if game.minefield is None else game.minefield.mines
        self._open = {c.position for c in start.grid if c.state is CellState.REVEALED}
        self._marks: dict[Position, CellState] = {
            c.position: c.state for c in start.grid if c.state is CellState.FLAGGED
        }
        self._exposed = {c.position for c in start.grid if c.state is CellState.EXPOSED}
        self._exploded: set[Position] = set()
        self._lives = self.lives_left = game.lives

    @property
    def status(self) -> Status:
        if self._exploded:
            return Status.LOST
        if len(self._open) == self._safe_count:
            return Status.WON
        return Status.PLAYING if self._open or self.lives_left < self._lives else Status.READY

    def number(self, cell: Position) -> int:
        return len(self._around(cell) & self.mines)

    def state(self, cell: Position) -> CellState:
        mark = self._marks.get(cell, CellState.COVERED)
        if cell in self._open:
            return CellState.REVEALED
        if cell in self._exposed:
            return CellState.EXPOSED
        if cell in self._exploded:
            return CellState.EXPLODED
        if self.status is Status.LOST and (cell in self.mines) != (mark is CellState.FLAGGED):
            return CellState.MINE if cell in self.mines else CellState.WRONG_FLAG
        return CellState.FLAGGED if self.status is Status.WON else mark

    def play(self, move: Move) -> bool:
        """Say whether the move changed something."""
        cell = move.position
        if self.status.is_over:
            return False
        if move.action is Action.REVEAL:
            return self._reveal({cell})
        if move.action is Action.CHORD:
            flags = sum(self.state(n) in _FLAG_LIKE for n in self._around(cell))
            ready = cell in self._open and flags == self.number(cell)
            return ready and self._reveal(self._around(cell))
        mark = _MARKS.get(move.action, CellState.COVERED)
        if self.state(cell) in (mark, CellState.REVEALED, CellState.EXPOSED):
            return False
        self._marks[cell] = mark
        return True

    def _reveal(self, cells: set[Position]) -> bool:
        wave = self._openable(cells)
        changed = bool(wave)
        self.lives_left = max(self.lives_left - len(wave & self.mines), 0)
        (self._exposed if self.lives_left else self._exploded).update(wave & self.mines)
        while wave := wave - self.mines:
            self._open |= wave
            wave = self._openable({n for c in wave if not self.number(c) for n in self._around(c)})
        return changed

    def _openable(self, cells: set[Position]) -> set[Position]:
        hidden = cells - self._open - self._exposed
        return {cell for cell in hidden if self._marks.get(cell) is not CellState.FLAGGED}
