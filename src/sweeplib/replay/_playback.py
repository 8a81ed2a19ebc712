"""From what the mouse did to a `Replay`, by way of a `Pointer` and a `Game`."""

import attrs

from sweeplib._board._minefield import Minefield
from sweeplib._game._game import Game, setup_of
from sweeplib._geometry._position import Position
from sweeplib._moves import Action, Turn
from sweeplib.controls import Button, Pointer, preflag, with_flags
from sweeplib.replay._replay import Replay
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


@attrs.frozen(kw_only=True)
class Recording:
    """What a replay file holds, less what it claims about the result."""

    minefield: Minefield
    trace: Trace
    question_marks: bool = False
    player: str = ""
    program: str = ""


def play_back(recording: Recording) -> Replay:
    minefield, trace = recording.minefield, recording.trace
    game = Game.from_minefield(minefield)
    pointer = Pointer(game, question_marks=recording.question_marks)
    played = list(zip(_play(trace, game, pointer), game.history, strict=True))

    last = played[-1][0] if game.status.is_over else len(trace) - 1
    reveals = ((at, turn.move.position) for at, turn in played if turn.move.action is Action.REVEAL)
    first, first_click = next(reveals, (last, None))
    if trace:
        trace = attrs.evolve(trace.timed(first, last), counted_from=_counted_from(played, first))
    if first_click is not None and minefield.is_mine(first_click):
        first_click = None
    return Replay(
        minefield=minefield,
        turns=tuple(Turn(move=turn.move, elapsed=trace.times[at] / 1000) for at, turn in played),
        status=game.status,
        duration=trace.times[last] / 1000 if trace else 0.0,
        player=recording.player,
        program=recording.program,
        clicks=with_flags(pointer.clicks, minefield),
        path_length=trace.path_length(first, game.topology.rows, game.topology.cols),
        _setup=setup_of(game)._replace(first_click=first_click),
        _trace=trace,
    )


def _counted_from(played: list[tuple[int, Turn]], first: int) -> int:
    """Until a cell opens, the counts start afresh whenever no flag stands."""
    flags: set[Position] = set()
    start = 0
    for at, turn in played:
        if at > first:
            break
        start = start if flags else at
        flags.discard(turn.move.position)
        if turn.move.action is Action.FLAG:
            flags.add(turn.move.position)
    return start


def _play(trace: Trace, game: Game, pointer: Pointer) -> list[int]:
    """Play until the game or the trace ends. Return the number of the sample behind each turn."""
    rows, cols, size = game.topology.rows, game.topology.cols, trace.cell_size
    causes: list[int] = []
    for at in trace.clicks():
        kind, row, col = trace.kinds[at], trace.ys[at] // size, trace.xs[at] // size
        cell = (row, col) if 0 <= row < rows and 0 <= col < cols else None
        if kind in _CALLS:
            for call, button in _CALLS[kind]:
                events = call(pointer, button, cell)
        elif kind == Kind.PREFLAG:
            events = preflag(pointer, cell)
        else:
            events, pointer.question_marks = (), not pointer.question_marks
        if events:
            causes.append(at)
            if game.status.is_over:
                break
    return causes
