"""The rules again, as plainly as they can be written: sets, and a full copy for every undo."""

from typing import NamedTuple

from sweeplib import Action, CellState, Move, Status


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
        self._begin()

    def restart(self):
        running = self.status is Status.PLAYING and not self.paused
        self.restart_count += bool(self.past or self.undo_count or self.elapsed or running)
        self._begin()

    def _begin(self):
        self.state, self.past, self.future = self.start, [], []
        self.elapsed, self.undo_count = 0, 0
        self.paused = bool(self.start.opened)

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

    def play(self, move):
        after = self.state if self.status.is_over else self._after(move.action, move.position)
        if after != self.state:
            self.past.append((move, self.elapsed, self.state))
            self.state, self.future, self.paused = after, [], False

    def undo(self):
        if self.past:
            move, _, self.state = self.past.pop()
            self.future.append(move)
            self.undo_count += 1
            self.paused = False

    def redo(self):
        if self.future:
            *rest, move = self.future
            self.play(move)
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
