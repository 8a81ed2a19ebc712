"""The rules again, as plainly as they can be written: sets, and a full copy for every undo."""

from contextlib import contextmanager
from typing import NamedTuple

from sweeplib import Action, CellState, Move, Status, Turn


class State(NamedTuple):
    opened: frozenset = frozenset()
    flags: frozenset = frozenset()
    questions: frozenset = frozenset()
    exploded: frozenset = frozenset()
    exposed: frozenset = frozenset()


class Model:
    def __init__(self, topology, mines, start, lives):
        self.cells = frozenset(topology)
        self.around = {cell: set(topology.neighbors(cell)) for cell in topology}
        self.mines, self.start, self.lives, self.restart_count = mines, start, lives, 0
        self.open_group = None
        self._begin()

    @contextmanager
    def group(self):
        outer = self.open_group
        self.open_group = outer or object()
        yield
        self.open_group = outer and self.open_group

    @property
    def turns(self):
        groups = [group for *_, group in self.past]
        return [
            Turn(move=move, elapsed=elapsed, joined=group in groups[:number])
            for number, (move, elapsed, _, group) in enumerate(self.past)
        ]

    def restart(self):
        running = self.status is Status.PLAYING and not self.paused
        self.restart_count += bool(self.past or self.undo_count or self.elapsed or running)
        self._begin()

    def _begin(self):
        self.state, self.past, self.future = self.start, [], []
        self.elapsed, self.undo_count = 0, 0
        self.paused, self.open_group = bool(self.start.opened), self.open_group and object()

    @property
    def status(self):
        if self.state.exploded:
            return Status.LOST
        if self.state.opened == self.cells - self.mines:
            return Status.WON
        return Status.PLAYING if self.state.opened or self.lives_left < self.lives else Status.READY

    @property
    def lives_left(self):
        return (
            0 if self.state.exploded else self.lives - len(self.state.exposed - self.start.exposed)
        )

    def number(self, cell):
        return len(self.around[cell] & self.mines)

    def look(self, cell):
        opened, flags, questions, exploded, exposed = self.state
        lost, mine = self.status is Status.LOST, cell in self.mines
        if cell in opened:
            return CellState.REVEALED, self.number(cell)
        if cell in exposed:
            return CellState.EXPOSED, None
        if cell in exploded:
            return CellState.EXPLODED, None
        if cell in flags or self.status is Status.WON:
            return CellState.WRONG_FLAG if lost and not mine else CellState.FLAGGED, None
        if lost and mine:
            return CellState.MINE, None
        return CellState.QUESTIONED if cell in questions else CellState.COVERED, None

    def targets(self, move):
        """Return the cells that a move would open, before any flood."""
        (opened, flags, _, _, exposed), cell = self.state, move.position
        reached = {cell} if move.action is Action.REVEAL else set()
        marked = len(self.around[cell] & (flags | exposed))
        if move.action is Action.CHORD and cell in opened and marked == self.number(cell):
            reached = self.around[cell]
        return set() if self.status.is_over else reached - opened - flags - exposed

    def play(self, move, group=None):
        after = self.state if self.status.is_over else self._after(move.action, move.position)
        if after != self.state:
            self.past.append((move, self.elapsed, self.state, group or self.open_group or object()))
            self.state, self.future, self.paused = after, [], False

    def undo(self):
        if self.past:
            latest = [turn for turn in self.past if turn[-1] is self.past[-1][-1]]
            self.past, self.state = self.past[: -len(latest)], latest[0][2]
            self.future.append([move for move, *_ in latest])
            self.undo_count += 1
            self.paused, self.open_group = False, self.open_group and object()

    def redo(self):
        if self.future:
            *rest, moves = self.future
            group = object()
            for move in moves:
                self.play(move, group)
            self.future = rest

    def pause(self):
        self.paused = self.status is Status.PLAYING

    def resume(self):
        self.paused = False

    def wait(self, seconds):
        if self.status is Status.PLAYING and not self.paused:
            self.elapsed += seconds

    def _after(self, action, cell):
        opened, flags, questions, _, exposed = state = self.state
        if action in (Action.REVEAL, Action.CHORD):
            return self._opening(self.targets(Move(action, cell)))
        if cell in opened | exposed:
            return state
        return state._replace(
            flags=flags | {cell} if action is Action.FLAG else flags - {cell},
            questions=questions | {cell} if action is Action.QUESTION else questions - {cell},
        )

    def _opening(self, targets):
        opened, flags, _, _, exposed = self.state
        wave = targets - self.mines
        while wave:
            opened |= wave
            wave = {n for c in wave if not self.number(c) for n in self.around[c]} - opened - flags
        if len(hit := targets & self.mines) < self.lives_left:
            return self.state._replace(opened=opened, exposed=exposed | hit)
        return self.state._replace(opened=opened, exploded=frozenset(hit))
