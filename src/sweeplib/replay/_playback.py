"""From what the mouse did to a `Replay`, by way of a `Pointer` and a `Game`."""

from datetime import datetime
from itertools import pairwise

import attrs

from sweeplib._board._minefield import Minefield
from sweeplib._game._game import Game
from sweeplib._game._view import GameView
from sweeplib._geometry._position import Position
from sweeplib._moves import Action, Move, Turn
from sweeplib.controls._clicks import with_flags
from sweeplib.controls._pointer import Button, Pointer, preflag, tally_of
from sweeplib.replay._click_log import ClickLog, Entry
from sweeplib.replay._flag_flooding import FlagFloodingGame
from sweeplib.replay._mode import Mode
from sweeplib.replay._replay import Ending, Replay
from sweeplib.replay._trace import Kind, Trace

_CALLS = {
    Kind.LEFT_PRESS.value: [(Pointer.press, Button.LEFT)],
    Kind.LEFT_RELEASE.value: [(Pointer.release, Button.LEFT)],
    Kind.RIGHT_PRESS.value: [(Pointer.press, Button.RIGHT)],
    Kind.RIGHT_RELEASE.value: [(Pointer.release, Button.RIGHT)],
    Kind.MIDDLE_PRESS.value: [(Pointer.press, Button.MIDDLE)],
    Kind.MIDDLE_RELEASE.value: [(Pointer.release, Button.MIDDLE)],
    Kind.BOTH_PRESS.value: [(Pointer.press, Button.LEFT), (Pointer.press, Button.RIGHT)],
}
_NEVER_CLICKS = {Kind.LEFT_PRESS.value, Kind.MIDDLE_PRESS.value}


@attrs.frozen(kw_only=True)
class Recording:
    """What a replay file holds, less what it claims about the result."""

    minefield: Minefield
    trace: Trace
    question_marks: bool = False
    click_chords: bool = False
    floods_flags: bool = False
    player: str = ""
    program: str = ""
    started: datetime | None = None
    mode: Mode = Mode.STANDARD
    evf_mode: int | None = None


def play_back(recording: Recording) -> Replay:
    minefield, trace = recording.minefield, recording.trace
    game = (FlagFloodingGame if recording.floods_flags else Game).from_minefield(minefield)
    pointer = Pointer(
        game, question_marks=recording.question_marks, click_chords=recording.click_chords
    )
    log = ClickLog(minefield)
    causes = _play(trace, game, pointer, log)
    view = GameView(game)
    played = list(zip(causes, view.moves(), strict=True))

    last = causes[-1] if game.status.is_over else len(trace) - 1
    reveals = ((at, move.position) for at, move in played if move.action is Action.REVEAL)
    first, first_click = next(reveals, (last, None))
    if trace:
        trace = attrs.evolve(
            trace.timed(first, last),
            kinds=_with_other_rules(recording, causes, log.entries)[: last + 1],
            counted_from=_counted_from(played, first),
        )
    if first_click is not None and minefield.is_mine(first_click):
        first_click = None
    times = trace.times
    turns = tuple(Turn(move=move, elapsed=times[at] / 1000) for at, move in played)
    return Replay(
        minefield=minefield,
        turns=turns,
        status=game.status,
        duration=times[last] / 1000 if trace else 0.0,
        player=recording.player,
        program=recording.program,
        clicks=with_flags(pointer.clicks, minefield),
        started=recording.started,
        mode=recording.mode,
        _first_click=first_click,
        _trace=trace,
        _click_entries=tuple(log.entries),
        _evf_mode=recording.evf_mode,
        _ending=Ending(minefield, turns, bytes(view.looks)),
    )


def _with_other_rules(recording: Recording, causes: list[int], clicks: list[Entry]) -> bytes:
    """Return the trace's kinds, with a mark on each release that the usual rules would misplay."""
    kinds = bytearray(recording.trace.kinds)
    if recording.click_chords:
        for at, action, _, _ in clicks:
            if action is Action.CHORD and kinds[at] == Kind.LEFT_RELEASE:
                kinds[at] = Kind.LEFT_CHORD
    if recording.floods_flags:
        for at, following in pairwise(causes):
            if at == following:
                kinds[at] = Kind.FLAGS_FLOODED
    return bytes(kinds)


def _counted_from(played: list[tuple[int, Move]], first: int) -> int:
    """Until a cell opens, the counts start afresh whenever no flag stands."""
    flags: set[Position] = set()
    start = 0
    for at, move in played:
        if at > first:
            break
        start = start if flags else at
        flags.discard(move.position)
        if move.action is Action.FLAG:
            flags.add(move.position)
    return start


def _play(trace: Trace, game: Game, pointer: Pointer, log: ClickLog) -> list[int]:
    """Play until the game or the trace ends. Return the number of the sample behind each turn."""
    rows, cols, size = game.topology.rows, game.topology.cols, trace.cell_size
    kinds, xs, ys, view = trace.kinds, trace.xs, trace.ys, GameView(game)
    causes: list[int] = []
    for at in trace.clicks():
        kind, row, col = kinds[at], ys[at] // size, xs[at] // size
        cell = (row, col) if 0 <= row < rows and 0 <= col < cols else None
        if kind in _CALLS:
            for call, button in _CALLS[kind]:
                call(pointer, button, cell)
        elif kind == Kind.PREFLAG:
            preflag(pointer, cell)
        else:
            pointer.question_marks = not pointer.question_marks
        if kind not in _NEVER_CLICKS:
            log.update(tally_of(pointer), at, cell)
        if new_moves := view.move_count - len(causes):
            causes += [at] * new_moves
            if game.status.is_over:
                break
    return causes
