"""`Pointer`: from presses and releases to moves."""

import enum
from functools import cached_property

from sweeplib._arguments import expect, switch
from sweeplib._board._looks import COVERED, FLAGGED, MARKABLE, OPEN, OPENABLE
from sweeplib._events import Event
from sweeplib._game._game import Game
from sweeplib._game._rules import CHORD, LOST, READY, REVEAL, WON
from sweeplib._game._view import GameView
from sweeplib._geometry._mesh import MINED
from sweeplib._geometry._position import Position, PositionLike
from sweeplib._moves import Action, Move
from sweeplib.controls._assists import Assist, flag_chord, play_assisted, play_group
from sweeplib.controls._clicks import Clicks, Tally, with_flags


class Button(enum.Enum):
    """A button of the mouse."""

    LEFT = "left"
    """Opens a cell when it is released."""
    MIDDLE = "middle"
    """Chords when it is released, as left and right do together."""
    RIGHT = "right"
    """Marks a cell when it is pressed."""

    __hash__ = object.__hash__  # Enum's own is written in Python


# Which of the left and right buttons are down. SPENT is the left one, after its chord.
_UP, _LEFT, _RIGHT, _BOTH, _SPENT = "up", "left", "right", "both", "spent"
_REVEAL, _MARK, _CHORD = "reveal", "mark", "chord"
_PRESS, _RELEASE = "press", "release"
_NO_ASSIST = Assist(0)

# Every transition: (state, what a button does) -> (next state, move). The rest are ignored.
# The middle button stands apart: in any state, its release is a chord.
# fmt: off
_TRANSITIONS: dict[tuple[str, str, Button], tuple[str, str | None]] = {
    (_UP,    _PRESS,   Button.LEFT):  (_LEFT,  None),
    (_UP,    _PRESS,   Button.RIGHT): (_RIGHT, _MARK),
    (_LEFT,  _RELEASE, Button.LEFT):  (_UP,    _REVEAL),
    (_LEFT,  _PRESS,   Button.RIGHT): (_BOTH,  None),
    (_RIGHT, _PRESS,   Button.LEFT):  (_BOTH,  None),
    (_RIGHT, _RELEASE, Button.RIGHT): (_UP,    None),
    (_BOTH,  _RELEASE, Button.LEFT):  (_RIGHT, _CHORD),
    (_BOTH,  _RELEASE, Button.RIGHT): (_SPENT, _CHORD),
    (_SPENT, _RELEASE, Button.LEFT):  (_UP,    None),
    (_SPENT, _PRESS,   Button.RIGHT): (_BOTH,  None),
}
# fmt: on


class _Middle(enum.Enum):
    UP = enum.auto()
    HELD = enum.auto()
    CANCELLED = enum.auto()  # its release may still arrive, and must play nothing


class Pointer:
    """Turns presses and releases into moves on a game, as the original game does.

    A position of ``None`` is off the board. Calls may come in any order. Each option
    is the attribute of the same name, and may be set.
    """

    question_marks: bool
    """Whether the right button goes on from a flag to a question mark."""
    click_chords: bool
    """Whether a left click on an open cell is a chord."""
    flag_chords: bool
    """Whether a right press on a number flags its unopened neighbours, if all must be mines."""
    assist: Assist
    """What follows each move, as in :func:`play_assisted`."""

    def __init__(
        self,
        game: Game,
        *,
        question_marks: bool = False,
        click_chords: bool = False,
        flag_chords: bool = False,
        assist: Assist = _NO_ASSIST,
    ) -> None:
        self._game = expect(Game, game)
        self.question_marks = switch("question_marks", question_marks)
        self.click_chords = switch("click_chords", click_chords)
        self.flag_chords = switch("flag_chords", flag_chords)
        self.assist = expect(Assist, assist)
        self._state, self._middle = _UP, _Middle.UP
        self._cell: int | None = None
        self._tally = Tally(game.restart_count)

    def press(self, button: Button, position: PositionLike | None) -> tuple[Event, ...]:
        """Push a button down, and return the game's events."""
        expect(Button, button)
        self.move(position)
        if button is Button.MIDDLE:
            self._middle = _Middle.HELD
        return self._step(_PRESS, button)

    def release(self, button: Button, position: PositionLike | None) -> tuple[Event, ...]:
        """Let a button go, and return the game's events."""
        expect(Button, button)
        self.move(position)
        if button is not Button.MIDDLE:
            return self._step(_RELEASE, button)
        was, self._middle = self._middle, _Middle.UP
        return () if was is _Middle.CANCELLED or self._is_over else self._chord(self._counts())

    def move(self, position: PositionLike | None) -> None:
        """Move to a cell, or off the board. Only :attr:`depressed` changes."""
        self._cell = None if position is None else self._view.mesh.index(position)

    def cancel(self) -> None:
        """Let go of every button and play nothing, as when the window loses the mouse."""
        self._state, self._tally.idle_right = _UP, False
        if self._middle is _Middle.HELD:
            self._middle = _Middle.CANCELLED

    @property
    def depressed(self) -> frozenset[Position]:
        """The covered and questioned cells to draw pushed in."""
        cell, mesh, looks = self._cell, self._view.mesh, self._view.looks
        if cell is None or self._is_over:
            return frozenset()
        cells = [cell] if self._state == _LEFT else []
        if self._state == _BOTH or self._middle is _Middle.HELD or (cells and self._left_chords):
            cells = [cell, *mesh.neighbors(cell)]
        return frozenset(mesh.position(index) for index in cells if looks[index] in OPENABLE)

    @property
    def clicks(self) -> Clicks:
        """The counts since the start or the last restart, up to the end of the game.

        Flags enter ``effective`` only once it is over: until then that would give mines away.
        """
        minefield = self._game.minefield
        clicks = self._counts().clicks(minefield)
        return with_flags(clicks, minefield) if minefield is not None and self._is_over else clicks

    def __getstate__(self) -> dict[str, object]:
        # A copy makes its own view when it needs one: that game may be loaded after it.
        return {name: value for name, value in vars(self).items() if name != "_view"}

    @cached_property
    def _view(self) -> GameView:
        return GameView(self._game)

    @property
    def _is_over(self) -> bool:
        return self._game.status in (WON, LOST)

    @property
    def _left_chords(self) -> bool:
        cell = self._cell
        return self.click_chords and cell is not None and self._view.looks[cell] in OPEN

    def _counts(self) -> Tally:
        """Return the tally: a fresh one after a restart, and while the board is untouched."""
        game = self._game
        if game.restart_count != self._tally.restart_count or (
            game.status is READY
            and game.flags_left + len(self._view.setup.start.exposed) == game.mine_count
        ):
            self._tally = Tally(game.restart_count)
        return self._tally

    def _step(self, motion: str, button: Button) -> tuple[Event, ...]:
        self._state, move = _TRANSITIONS.get((self._state, motion, button), (self._state, None))
        if self._state == _UP:
            self._tally.idle_right = False
        if move is None or self._is_over:
            return ()
        tally = self._counts()
        if move == _MARK:
            return self._mark(tally)
        if move == _REVEAL and not self._left_chords:
            return self._reveal(tally)
        tally.right -= tally.idle_right
        tally.idle_right = False
        return self._chord(tally)

    def _reveal(self, tally: Tally) -> tuple[Event, ...]:
        tally.left += 1
        if (cell := self._cell) is None or self._view.looks[cell] not in OPENABLE:
            return ()
        tally.revealing.append(cell)
        before = self._view.progress()
        try:
            return self._play(REVEAL, cell)
        finally:
            tally.revealing.pop()
            if self._view.progress() != before:  # or a placer or a referee raised
                tally.effective += self._view.numbers[cell] < MINED

    def _mark(self, tally: Tally) -> tuple[Event, ...]:
        tally.right += 1
        if (cell := self._cell) is None or (look := self._view.looks[cell]) not in MARKABLE:
            return self._flag_chord(tally)
        if look == COVERED:
            tally.count_flags([cell])
            return self._play(Action.FLAG, cell)
        is_question = look == FLAGGED and self.question_marks
        return self._play(Action.QUESTION if is_question else Action.UNMARK, cell)

    def _flag_chord(self, tally: Tally) -> tuple[Event, ...]:
        view, cell = self._view, self._cell
        mines = flag_chord(view, cell) if self.flag_chords and cell is not None else []
        tally.idle_right = not mines
        tally.count_flags(mines)
        flags = [Move(Action.FLAG, view.mesh.position(mine)) for mine in mines]
        return play_group(self._game, flags, self.assist) if flags else ()

    def _chord(self, tally: Tally) -> tuple[Event, ...]:
        if (cell := self._cell) is None:
            return ()
        tally.double += 1
        if not self._view.targets(CHORD, cell):
            return ()
        tally.effective += 1
        before = self._view.progress()
        try:
            return self._play(CHORD, cell)
        finally:
            tally.effective -= self._view.progress() == before

    def _play(self, action: Action, cell: int) -> tuple[Event, ...]:
        position = self._view.mesh.position(cell)
        if self.assist is not _NO_ASSIST:
            return play_assisted(self._game, Move(action, position), self.assist)
        # By its own method, which a subclass of `Game` may override.
        events: tuple[Event, ...] = getattr(self._game, action._value_)(position)
        return events


def tally_of(pointer: Pointer) -> Tally:
    """Return a pointer's running counts. It is a new object whenever they start afresh."""
    return pointer._counts()  # noqa: SLF001


def preflag(pointer: Pointer, position: PositionLike | None) -> tuple[Event, ...]:
    """Right-click without changing the buttons' state, for a flag set before a recording began."""
    pointer.move(position)
    tally = tally_of(pointer)
    idle_right, events = tally.idle_right, pointer._mark(tally)  # noqa: SLF001
    tally.idle_right = idle_right
    return events
