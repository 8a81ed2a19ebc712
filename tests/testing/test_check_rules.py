"""`check_rules`, on right games and on the slips that students make."""

import random
from functools import cache

import pytest
from hypothesis import strategies as st

from sweeplib import (
    Action,
    CellState,
    ConfigurationError,
    Game,
    HexTopology,
    SquareTopology,
    Status,
    tilings,
)
from sweeplib.testing import Rule, _check_rules, _scripts, check_rules
from tests.strategies import IS_QUICK
from tests.testing.plain_game import player

SLIPS_BY_RULE = {
    "a number counts the mines": [
        "cols for rows", "rows for cols", "count misses a corner", "count wraps at index -1",
        "count skips row 0", "count skips flagged mines", "count skips the last column",
        "count wraps to the next row", "count swaps row and column", "count stops at 7",
        "count keys cells by their digits",
    ],
    "a flood opens the unflagged": [
        "flood goes four ways", "flood skips column 0", "flood wraps at index -1",
        "flood gives up at a flag", "flood opens flags", "flood opens only zeros",
        "flood avoids old flags", "flood passes under flags", "flood stops at 300 cells",
        "chord never floods",
    ],
    "a flood of any size ends": ["recursive flood"],
    "a reveal opens a closed cell": [
        "an open cell counts again", "reveal chords", "a cell that a flood skipped never opens",
        "a flag protects only safe cells", "a flag protects only mines", "flood takes flags off",
        "no flag before the first click", "flags stay", "one flag too few",
        "a mine beside a mine is counted over", "the first click never loses",
    ],
    "a (reveal|chord) ": [
        "the first click clears the flags", "reveal takes a flag off", "flags on open cells",
        "flags are not given back", "a mine counts as opened",
    ],
    "a mark opens nothing": [
        "a flag covers an open cell", "flags win", "any flags win", "flags count as open",
    ],
    "a chord on an open number": [
        "chord on a closed cell", "chord counts flags four ways", "chord counts every flag",
        "chord does nothing", "chord counts no flags", "chord with too many flags",
        "chord with too few flags", "chord only up to a 4", "chord goes four ways",
        "chord when the closed cells are the mines", "chord opens one cell",
        "chord counts old flags", "chord opens flags", "chord only with right flags",
        "chord spares mines", "chord forgets a loss",
    ],
    "a game is won as soon as": [
        "no win by the first click", "no win by a flood", "no win by a chord", "wins a cell early",
        "a win needs flags", "a win needs no flags", "a win takes the board for a square",
        "a reveal wins once the mines are flagged",
    ],
    "no move changes a game that is": [
        "moves after a loss", "moves after a win", "chords after the end", "flags undo a loss",
    ],
    "a game takes any move": ["raises after the end", "exits at a loss"],
    "": ["flood counts a cell twice", "games share their flags"],  # they show in many ways
}  # fmt: skip
OF_A_RULE = {
    Rule.WIN: [
        "flags win", "a win needs flags", "a win needs no flags", "moves after a win",
        "no win by the first click", "no win by a flood", "no win by a chord",
        "a reveal wins once the mines are flagged",
    ],
    Rule.FLAGS_STOP_FLOOD: [
        "flood opens flags", "flood gives up at a flag", "flood takes flags off",
        "flood passes under flags", "a cell that a flood skipped never opens",
    ],
}  # fmt: skip
SMALL = st.just(SquareTopology(3, 4))
BOTH = Rule.WIN | Rule.FLAGS_STOP_FLOOD
FEW = slice(-1 if IS_QUICK else 0, None)
SLIPS = [(slip, rule) for rule, slips in SLIPS_BY_RULE.items() for slip in slips[FEW]]


def failure_of(play, **options):
    with pytest.raises(AssertionError) as caught:
        check_rules(play, **options)
    return caught.value


@cache
def made_once(boards, actions, skip):
    return list(_scripts.scripts(boards, actions, skip))


@pytest.fixture
def prepared(monkeypatch):
    """Make the games once, which takes longer than playing them."""

    def scripts(boards, actions, skip):
        return iter(made_once(tuple(boards), tuple(actions), skip))

    monkeypatch.setattr(_check_rules, "scripts", scripts)
    if IS_QUICK:
        monkeypatch.setattr(_scripts, "_GAMES", 400)


@pytest.mark.usefixtures("prepared")
@pytest.mark.parametrize(("slip", "rule"), SLIPS)
def test_a_slip_is_caught_and_its_rule_is_named_on_one_screen(slip, rule):
    with pytest.raises(AssertionError, match=f"^broken rule: [^.]*{rule}") as caught:
        check_rules(player(slip))
    lines = str(caught.value).splitlines()
    assert len(lines) <= 24
    assert lines[1].count("(") <= 8  # the moves


@pytest.mark.usefixtures("prepared")
@pytest.mark.parametrize("skip", [BOTH] if IS_QUICK else [*BOTH, BOTH], ids=str)
@pytest.mark.parametrize("slip", [slip for slip, _ in SLIPS])
def test_a_skip_lets_the_slips_of_its_rule_pass_and_no_other(slip, skip):
    if any(slip in OF_A_RULE[rule] for rule in skip):
        assert check_rules(player(slip), skip=skip) is None
    else:
        assert "broken rule" in str(failure_of(player(slip), skip=skip))


@pytest.mark.usefixtures("prepared")
@pytest.mark.parametrize(
    ("slip", "rule"),
    [(slip, Rule.WIN) for slip in OF_A_RULE[Rule.WIN]]
    + [(slip, Rule.FLAGS_STOP_FLOOD) for slip in ("flood opens flags", "flood takes flags off")],
)
def test_a_failure_of_a_rule_that_may_be_skipped_says_how(slip, rule):
    assert f"pass skip={rule}.\n" in str(failure_of(player(slip)))


@pytest.mark.usefixtures("prepared")
@pytest.mark.parametrize("slip", ["chord opens flags", "flood goes four ways", "flags stay"])
def test_another_failure_offers_no_skip(slip):
    assert "skip" not in str(failure_of(player(slip)))


@pytest.mark.usefixtures("briefly")
def test_a_game_with_no_win_whose_flood_opens_flags_is_led_to_both_skips():
    def play(minefield, moves):
        status, numbers = player("flood opens flags")(minefield, moves)
        return Status.PLAYING if status is Status.WON else status, numbers

    assert "pass skip=Rule.WIN." in str(failure_of(play, topologies=SMALL))
    second = str(failure_of(play, topologies=SMALL, skip=Rule.WIN))
    assert "pass skip=Rule.WIN | Rule.FLAGS_STOP_FLOOD." in second
    assert check_rules(play, topologies=SMALL, skip=BOTH) is None


@pytest.mark.usefixtures("briefly")
def test_a_game_that_is_won_by_flags_passes_without_the_win():
    assert check_rules(player("flags win"), topologies=SMALL, skip=Rule.WIN) is None


@pytest.mark.usefixtures("prepared")
def test_the_message_has_the_smallest_board_the_moves_and_both_results():
    assert str(failure_of(player("flood opens flags"))).splitlines() == [
        "broken rule: a flood opens the unflagged neighbours of each zero that opens, and no more. "
        "(0, 1) should be closed, but is not. "
        "To leave this rule out, pass skip=Rule.FLAGS_STOP_FLOOD.",
        "The moves: flag (0, 1), reveal (0, 0)",
        "The mines, on SquareTopology(rows=1, cols=3):",
        ". 1 *",
        "Expected: playing",
        ". F #",
        "Got: won",
        ". 1 #",
    ]


def test_an_exception_is_the_cause():
    failure = failure_of(player("raises after the end"))
    assert "It raised ValueError('the game is over')" in str(failure)
    assert isinstance(failure.__cause__, ValueError)


@pytest.mark.usefixtures("prepared")
def test_the_plain_game_passes():
    assert check_rules(player()) is None


def eager(minefield, moves):
    """A right game of other habits. Each of its floods spreads from every open zero."""
    board, opened, flags = minefield.topology, set(), set()
    safe = set(board) - minefield.mines
    for move in moves:
        cell, around = move.position, set(board.neighbors(move.position))
        if move.action in (Action.FLAG, Action.UNMARK):
            flags ^= {cell} - opened
            continue
        wave = {cell}
        if move.action is Action.CHORD:
            is_ready = cell in opened and len(around & flags) == minefield.adjacent_mines(cell)
            wave = around if is_ready else set()
        if (wave - flags) & minefield.mines:
            return Status.LOST, {}
        wave, seen = wave | opened, set()
        while wave := wave - flags - seen:
            seen |= wave
            wave = {n for c in wave if not minefield.adjacent_mines(c) for n in board.neighbors(c)}
        if (opened := seen) == safe:
            break
    status = Status.WON if opened == safe else Status.PLAYING
    return status, {cell: minefield.adjacent_mines(cell) for cell in opened}


@pytest.fixture
def briefly(monkeypatch):
    monkeypatch.setattr(_scripts, "_GAMES", 150 if IS_QUICK else 400)


@pytest.mark.usefixtures("briefly")
def test_a_right_game_of_other_habits_passes_and_chance_is_left_alone():
    state = random.getstate()
    check_rules(eager, topologies=st.just(HexTopology(3, 4)))
    assert random.getstate() == state


@pytest.mark.usefixtures("briefly")
@pytest.mark.parametrize(
    "actions", [[Action.REVEAL, Action.FLAG], [Action.REVEAL, Action.QUESTION, Action.CHORD]]
)
def test_it_asks_only_for_the_given_actions_and_what_the_classic_game_settles(actions):
    asked = set()

    def play(minefield, moves):
        game = Game.from_minefield(minefield)
        for move in moves:
            asked.add(move.action)
            is_flagged = game.grid[move.position].state is CellState.FLAGGED
            assert move.action is not (Action.FLAG if is_flagged else Action.UNMARK)
            assert move.action is not Action.CHORD or minefield.adjacent_mines(move.position)
            game.play(move)
            assert game.flags_left >= 0
        cells = [cell for cell in game.grid if cell.state is CellState.REVEALED]
        return game.status, {cell.position: cell.adjacent_mines for cell in cells}

    check_rules(play, actions=actions, topologies=st.just(tilings.kagome(3, 3)))
    assert asked == {*actions, *[Action.UNMARK] * (Action.FLAG in actions)}


@pytest.mark.parametrize(
    "answer", [None, ("won", {}), (Status.WON, {(0, 0)}), (Status.WON, {0: 1})]
)
def test_an_answer_of_the_wrong_form_is_explained(answer):
    assert "play returns a Status, and a dict" in str(failure_of(lambda *_: answer))


def test_a_game_that_starts_wrong_needs_no_move():
    message = str(failure_of(lambda *_: (Status.LOST, {})))
    assert "a new game is not over" in message
    assert "The moves: none" in message


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"play": "game.py"}, ConfigurationError, "play must be a function"),
        ({"actions": [Action.FLAG]}, ConfigurationError, "must include Action.REVEAL"),
        ({"actions": ["reveal"]}, TypeError, "such as Action.REVEAL"),
        ({"skip": "WIN"}, TypeError, "such as Rule.WIN"),
        ({"topologies": HexTopology(2, 2)}, ConfigurationError, "must be a strategy"),
    ],
)
def test_wrong_arguments_are_refused(options, error, message):
    with pytest.raises(error, match=message):
        check_rules(**{"play": player()} | options)


def test_a_game_that_keeps_the_last_ones_flags_is_told_so():
    flags = set()

    def play(minefield, moves):
        game = Game.from_minefield(minefield, flagged=flags & set(minefield.topology))
        for move in moves:
            game.play(move)
            flags.update([move.position] * (move.action is Action.FLAG))
        numbers = {c.position: c.adjacent_mines for c in game.grid if c.adjacent_mines is not None}
        return game.status, numbers

    with pytest.raises(AssertionError, match="shares nothing with the last"):
        check_rules(play)
