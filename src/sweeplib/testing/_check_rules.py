"""`check_rules`."""

import reprlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import product
from typing import Any, TypeAlias

from hypothesis import strategies as st

from sweeplib import Action, ConfigurationError, Game, Minefield, Move, Position, Status, Topology
from sweeplib._arguments import expect
from sweeplib._geometry._position import as_position
from sweeplib.testing._boards import boards_to_try, neighbors
from sweeplib.testing._drawing import draw, draw_symbols
from sweeplib.testing._scripts import Script, scripts, settled, simpler
from sweeplib.testing._verdicts import Fault, Rule, broken, expect_function, how_to_skip

# The keys are `Any` because a mapping is invariant in them, and tuples and positions both serve.
_Ending: TypeAlias = tuple[Status, Mapping[Any, int]]
_Play: TypeAlias = Callable[[Minefield, Sequence[Move]], _Ending]

_SIZES = [*product(range(1, 7), repeat=2), (9, 9), (2, 12), (12, 2), (12, 12), (16, 30)][1:]
_DEEP_FLOODS = [(40, 64), (64, 40)]  # Python allows 1,000 nested calls
_MOST_ROWS_DRAWN, _MOST_COLS_DRAWN = 6, 40  # three pictures must fit on a screen
_RETRIED = 100
_FRESH = "a new game is not over, has no open cell, and shares nothing with the last"
_RULES = {
    Action.REVEAL: "a reveal opens a closed cell with no flag, and no other; only a mine loses",
    Action.CHORD: "a chord on an open number with exactly that many flags around it opens all "
    "its unflagged neighbours, and loses on a mine; any other chord does nothing",
}


def check_rules(
    play: _Play,
    *,
    skip: Rule = Rule(0),  # noqa: B008
    actions: Iterable[Action] = (Action.REVEAL, Action.FLAG, Action.CHORD),
    topologies: st.SearchStrategy[Topology] | None = None,
) -> None:
    """Check another Minesweeper against this one, or raise :exc:`AssertionError` naming the rule.

    It plays the same 2,000 or so games on every run, and shrinks the first that differs.

    :param play: starts a fresh game on a layout, and plays the moves, even those after its end.
        It returns the status, and the number of each open safe cell by its ``(row, col)``.
    :param skip: the rules to leave out. ``SAFE_FIRST_CLICK`` changes nothing here.
    :param actions: those that the game has. ``FLAG`` brings ``UNMARK`` with it.
    :param topologies: the boards to try: by default, square-celled ones from 1×2 to 64×40.
    """
    expect_function("play", play)
    expect(Rule, skip)
    allowed = {expect(Action, action) for action in actions}
    if Action.REVEAL not in allowed:
        raise ConfigurationError("actions must include Action.REVEAL, or no cell would ever open")
    if Action.FLAG in allowed:
        allowed.add(Action.UNMARK)
    boards = boards_to_try(topologies, _SIZES + _DEEP_FLOODS)
    untried, failure = scripts(boards, [a for a in Action if a in allowed], skip), None
    passed = []
    while script := next(untried, None):
        if found := _failure(play, script, skip):
            untried, failure = (settled(each, skip) for each in simpler(script, boards)), found
        else:
            passed.append(script)
    if failure:
        # If games share state, the example would not repeat, and its rule would mislead.
        for script in (each for each in passed[:_RETRIED] if _failure(play, each, skip)):
            raise _report(script, (_FRESH, "These moves gave the right result once, but not now."))
        raise failure


def _failure(play: _Play, script: Script, skip: Rule) -> AssertionError | None:
    try:
        answer = play(script.minefield, list(script.moves))
    except (Exception, SystemExit) as error:  # a game for the console may exit when it is over
        rule = "a game takes any move on its board, even one that does nothing"
        if isinstance(error, RecursionError):
            rule = "a flood of any size ends: open each cell once, in a loop, not by recursion"
        failure = _report(script, (rule, f"It raised {error!r:.200}."))
        failure.__cause__ = error
        return failure
    try:
        status, got = expect(Status, answer[0]), {as_position(c): n for c, n in answer[1].items()}
    except (AttributeError, LookupError, TypeError):
        rule = "play returns a Status, and a dict from (row, col) to number of the open safe cells"
        return _report(script, (rule, f"It returned {reprlib.repr(answer)}."))
    fault = _first_fault(script, skip, status, got)
    return _report(script, fault, (status, got)) if fault else None


def _first_fault(
    script: Script, skip: Rule, status: Status, got: dict[Position, int]
) -> Fault | None:
    """Blame the last move: in a script that cannot be cut short, all was well before it."""
    (minefield, moves), game = script, script.played()
    ends = [Status.LOST] if Rule.WIN in skip else [Status.LOST, Status.WON]
    status, due = (each if each in ends else Status.PLAYING for each in (status, game.status))
    expected = _numbers(game)
    if status is due and (got == expected or due is Status.LOST):
        return None
    for cell in sorted(got.keys() & (set(game.topology) - minefield.mines)):
        if got[cell] != (number := minefield.adjacent_mines(cell)):
            rule = "a number counts the mines among a cell's neighbours"
            return rule, f"{cell} shows {got[cell]!r}, not {number}."
    wrong = [] if Status.LOST in (status, due) else sorted(got.keys() ^ expected.keys())
    slip = f"The game is {status.value}, not {due.value}."
    if wrong:
        slip = f"{wrong[0]} should be {'closed' if wrong[0] in got else 'open'}, but is not."
    if not moves:
        return _FRESH, slip
    before, action = Script(minefield, moves[:-1]).played(), moves[-1].action
    if before.status is Status.WON or not (wrong or Status.LOST in (status, due)):
        slip += how_to_skip(skip | Rule.WIN)
    elif got.keys() - expected and settled(script, Rule.FLAGS_STOP_FLOOD) != script:
        slip += how_to_skip(skip | Rule.FLAGS_STOP_FLOOD)
    if before.status.is_over:
        return f"no move changes a game that is {before.status.value}", slip
    is_idle = len(game.history) == len(before.history)
    if action not in _RULES or is_idle or Status.LOST in (status, due):
        return _RULES.get(action, "a mark opens nothing, closes nothing, and ends no game"), slip
    if not wrong:
        return "a game is won as soon as every safe cell is open, and no sooner", slip
    at = moves[-1].position
    if wrong[0] in ({at} if action is Action.REVEAL else neighbors(game.topology, at)):
        return _RULES[action], slip
    return "a flood opens the unflagged neighbours of each zero that opens, and no more", slip


def _numbers(game: Game) -> dict[Position, int]:
    return {c.position: c.adjacent_mines for c in game.grid if c.adjacent_mines is not None}


def _report(script: Script, fault: Fault, got: _Ending | None = None) -> AssertionError:
    (rule, slip), (minefield, moves), game = fault, script, script.played()
    listed = ", ".join(f"{move.action.value} {move.position}" for move in moves) or "none"
    board, pictures = minefield.topology, reprlib.repr(sorted(map(tuple, minefield.mines)))
    # `play` reports no flags, so both pictures show those that the moves set.
    last_moves = {turn.move.position: turn.move.action for turn in game.history}
    flags = {cell: "F" for cell, action in last_moves.items() if action is Action.FLAG}
    if board.rows <= _MOST_ROWS_DRAWN and board.cols <= _MOST_COLS_DRAWN:
        pictures = draw(minefield)
        for title, ending in ("Expected", (game.status, _numbers(game))), ("Got", got):
            if ending:
                status = ending[0].value if ending[0].is_over else "playing"
                pictures += f"\n{title}: {status}\n{draw_symbols(board, {**flags, **ending[1]})}"
    return broken(rule, f"{slip}\nThe moves: {listed}\nThe mines, on {board!r}:\n{pictures}")
