import pickle
import tracemalloc
from copy import deepcopy

import attrs
import pytest
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from sweeplib import (
    CellsRevealed,
    CellState,
    ConfigurationError,
    Game,
    GameWon,
    ListenerError,
    Minefield,
    OutOfBoundsError,
    RandomPlacer,
    SeededPlacer,
    SquareTopology,
    Status,
)
from sweeplib.controls import Button, Clicks, Pointer
from sweeplib.formats import dumps, loads
from sweeplib.metrics import summarize
from sweeplib.replay import Replay
from sweeplib.testing import minefields
from tests.boards import field_of, game_on, names, picture
from tests.strategies import LIVES

BUTTONS = {"l": Button.LEFT, "m": Button.MIDDLE, "r": Button.RIGHT}


def do(pointer, script):
    """`L1` presses the left button on column 1, `l1` releases it there, and `l-` off the board."""
    events = ()
    for letter, col in script.split():
        call = pointer.press if letter.isupper() else pointer.release
        events = call(BUTTONS[letter.lower()], None if col == "-" else (0, int(col)))
    return events


def counts(pointer):
    clicks = pointer.clicks
    return clicks.left, clicks.right, clicks.double, clicks.effective


def start(**options):
    """`#1###`, with mines in the first and fourth cells."""
    game = game_on("*..*.", revealed=[(0, 1)])
    return game, Pointer(game, **options)


@pytest.mark.parametrize(
    ("script", "board", "expected"),
    [
        ("L2", "#1###", (0, 0, 0, 0)),
        ("L0 l2", "#11##", (1, 0, 0, 1)),
        ("L2 l-", "#1###", (1, 0, 0, 0)),
        ("l2 r2", "#1###", (0, 0, 0, 0)),
        ("R0", "F1###", (0, 1, 0, 0)),
        ("R0 r0 R0 r0", "#1###", (0, 2, 0, 0)),
        ("R0 r0 L0 l0", "F1###", (1, 1, 0, 0)),
        ("R0 r0 L1 l1", "F1###", (1, 1, 0, 0)),
        ("R0 r0 L1 R1 l1 r1", "F11##", (0, 1, 1, 1)),
        ("R0 r0 L1 R1 r1 l4", "F11##", (0, 1, 1, 1)),
        ("R0 r0 R1 L1 l1 r1", "F11##", (0, 1, 1, 1)),  # that right press only began a chord
        ("R- L1 l1 L1 l1 r1", "#1###", (0, 0, 2, 0)),  # and is taken back once
        ("R1 L1 l- r-", "#1###", (0, 0, 0, 0)),
        ("R1 r1 L1 R1 l1", "#1###", (0, 1, 1, 0)),
        ("R0 L1 l1 r1", "F11##", (0, 1, 1, 1)),  # the 1.5-click
        ("L1 R1 r1 R1 r1 l1", "#1###", (0, 0, 2, 0)),
        ("R0 r0 M4 m1", "F11##", (0, 1, 1, 1)),
        ("M1 m-", "#1###", (0, 0, 0, 0)),
        ("L4 L2 l2", "#11##", (1, 0, 0, 1)),  # a release was lost
    ],
)
def test_presses_and_releases(script, board, expected):
    game, pointer = start()
    do(pointer, script)
    assert (picture(game), counts(pointer)) == (board, expected)


def test_the_events_are_those_of_the_move():
    _, pointer = start()
    assert do(pointer, "L2") == ()
    assert names(do(pointer, "l2")) == ["PauseChanged", "CellsRevealed"]


def test_question_marks_can_be_turned_on_and_off():
    game, pointer = start(question_marks=True)
    assert [do(pointer, "r0 R0") and picture(game)[0] for _ in range(5)] == list("F?#F?")
    pointer.question_marks = False
    assert [do(pointer, "r0 R0") and picture(game)[0] for _ in range(3)] == list("#F#")


def test_click_chords_show_and_count_as_chords():
    game, pointer = start(click_chords=True)
    do(pointer, "R0 r0 L1")
    assert pointer.depressed == {(0, 2)}
    do(pointer, "l1")
    assert (picture(game), counts(pointer)) == ("F11##", (0, 1, 1, 1))


@pytest.mark.parametrize(
    ("script", "board", "right", "effective"),
    [
        ("R1", "F2F1##", 1, 1),
        ("R1 r1 R1", "F2F1##", 2, 1),
        ("R3", "#2#1##", 1, 0),  # either neighbour could be the mine
        ("R0 r0 R1", "F2F1##", 2, 2),
        ("R0 r0 R0 r0 R1", "F2F1##", 3, 2),  # over a question mark
        ("R1 r1 R2 r2 R2 r2 R2", "F2F1##", 4, 1),  # that mine was flagged before
        ("R1 r1 R2 r2 R1", "F2F1##", 3, 1),
        ("R1 L3 l3", "F2F11F", 1, 2),  # a press that flagged did more than begin a chord
        ("R3 L3 l3", "#2#1##", 0, 0),
    ],
)
def test_a_flag_chord_is_one_click(script, board, right, effective):
    game = game_on("*.*..*", revealed=[(0, 1), (0, 3)])
    do(pointer := Pointer(game, flag_chords=True, question_marks=True), script)
    clicks = Replay.of(game, pointer.clicks).clicks
    assert (picture(game), clicks.right, clicks.effective) == (board, right, effective)


def test_a_flag_chord_is_ordinary_moves_and_counts_exposed_mines():
    game = game_on("*.*.", revealed=[(0, 1)])
    assert do(Pointer(game), "R1") == ()
    game.subscribe((heard := []).append)
    assert list(do(Pointer(game, flag_chords=True), "R1")) == heard
    assert [turn.move.position for turn in game.history] == [(0, 0), (0, 2)]
    game = game_on("*.*.", revealed=[(0, 1)], exposed=[(0, 0)])
    do(Pointer(game, flag_chords=True), "R1")
    assert picture(game) == "@2F#"


@pytest.mark.parametrize(
    ("script", "cols"),
    [
        ("L3", {3}),
        ("L1", set()),
        ("L-", set()),
        ("L3 R3", {2, 3, 4}),
        ("M1", {0, 2}),
        ("R0 L1", {2}),
        ("L3 R3 r3", set()),
        ("L3 l3 M3", set()),
    ],
)
def test_the_preview(script, cols):
    _, pointer = start()
    do(pointer, script)
    assert pointer.depressed == {(0, col) for col in cols}


@pytest.mark.parametrize("held", ["L1", "L1 R1", "M1"])
def test_after_a_cancel_the_releases_play_nothing(held):
    game, pointer = start()
    do(pointer, "R0 r0 " + held)
    pointer.cancel()
    assert not pointer.depressed
    do(pointer, held.lower())
    assert (picture(game), counts(pointer)) == ("F1###", (0, 1, 0, 0))
    assert do(pointer, "M1 m1")


def test_flags_are_effective_once_each_and_only_at_the_end():
    game, pointer = start()
    seen = []
    game.subscribe(lambda _: seen.append(pointer.clicks), GameWon)
    do(pointer, "R0 r0 R0 r0 R0 r0 R2 r2 R2 r2 L2 l2")
    assert counts(pointer) == (1, 5, 0, 1)
    do(pointer, "L4 l4 L4 l4 R1 r1 M1 m1")
    assert [pointer.clicks] == seen == [Clicks(left=2, right=5, double=0, effective=3)]
    assert pointer.clicks.total == 7
    game.restart()
    assert counts(pointer) == (0, 0, 0, 0)


def test_a_fatal_chord_is_effective_and_a_fatal_reveal_is_not():
    _, pointer = start()
    do(pointer, "R2 r2 M1 m1")
    assert counts(pointer) == (0, 1, 1, 1)
    game = Game(SquareTopology(1, 9), 8, placer=SeededPlacer(0, RandomPlacer()))
    do(pointer := Pointer(game), "L0 l0")
    assert (game.status, counts(pointer)) == (Status.LOST, (1, 0, 0, 0))


class Answers:
    """A referee that gives these layouts in turn, and refuses the move for a `None`."""

    def __init__(self, *layouts):
        self.layouts = list(layouts)

    def decide(self, request):
        if (layout := self.layouts.pop(0)) is None:
            raise TimeoutError
        return field_of(layout)


@pytest.mark.parametrize(("col", "effective"), [(3, 1), (4, 0)])
def test_a_reveal_is_judged_where_the_referee_leaves_the_mines(col, effective):
    game = game_on("*..*..", revealed=[(0, 1)], referee=Answers("*...*."), lives=2)
    pointer, seen = Pointer(game), set()
    game.subscribe(lambda _: seen.add(counts(pointer)))
    do(pointer, f"L{col} l{col}")
    assert seen == {counts(pointer)} == {(1, 0, 0, effective)}


def test_a_refused_move_is_a_wasted_click():
    game = game_on("*..*.", revealed=[(0, 1)], flagged=[(0, 0)], referee=Answers(None, None))
    pointer = Pointer(game)
    for script in "L2 l2", "M1 m1":
        with pytest.raises(TimeoutError):
            do(pointer, script)
    assert (picture(game), counts(pointer), pointer.depressed) == ("F1###", (1, 0, 1, 0), set())


@pytest.mark.parametrize("script", ["L2 l2", "M1 m1"])
def test_a_click_stays_effective_if_a_listener_undoes_it_and_raises(script):
    game = game_on("*..*.", revealed=[(0, 1)], flagged=[(0, 0)])
    game.subscribe(lambda _: (game.undo(), 1 / 0), CellsRevealed)
    with pytest.raises(ListenerError):
        do(pointer := Pointer(game), script)
    assert (picture(game), pointer.clicks.effective) == ("F1###", 1)


def test_before_the_first_cell_opens_clicks_count_only_while_a_flag_stands():
    pointer = Pointer(game_on("*..*."))
    do(pointer, "L- l- R- L1 l1 r1 R0 r0 L0 l0")
    assert counts(pointer) == (1, 1, 0, 0)
    do(pointer, "R0 r0 L1 l1 L3 l3")
    assert counts(pointer) == (2, 0, 0, 1)


def test_a_deep_copy_plays_a_game_of_its_own():
    game, pointer = start()
    twin = deepcopy(pointer)
    do(twin, "L2 l2 M1")
    assert (twin.depressed, picture(game)) == ({(0, 0)}, "#1###")


def test_wrong_arguments_change_nothing():
    game, pointer = start()
    with pytest.raises(OutOfBoundsError):
        pointer.press(Button.LEFT, (0, 5))
    with pytest.raises(TypeError, match=r"expected a Button, .* not 1"):
        pointer.press(1, (0, 2))
    assert do(pointer, "l2") == ()
    with pytest.raises(ConfigurationError, match="click_chords must be True or False"):
        Pointer(game, click_chords="no")


class PointerMachine(RuleBasedStateMachine):
    """Any calls, on a game and on a twin with other mines, for as long as the two look alike."""

    @initialize(field=minefields(), lives=LIVES, rng=st.randoms(use_true_random=True))
    def begin(self, field, lives, rng):
        self.cells = list(field.topology)
        other = Minefield(field.topology, rng.sample(self.cells, field.mine_count))
        self.games = [Game.from_minefield(each, lives=lives) for each in (field, other)]
        self.pointers = [Pointer(game) for game in self.games]
        self.game, self.pointer = self.games[0], self.pointers[0]

    def cell(self, number):
        return self.cells[number % len(self.cells)] if number % 9 else None

    @rule(button=st.sampled_from(Button), at=st.integers(0, 99))
    def press(self, button, at):
        open_before = self.open_cells()
        for pointer in self.pointers:
            pointer.press(button, self.cell(at))
        assert self.open_cells() == open_before

    @rule(button=st.sampled_from(Button), at=st.integers(0, 99))
    def release(self, button, at):
        self.pointer.move(self.cell(at))
        shown = self.pointer.depressed
        events = [pointer.release(button, self.cell(at)) for pointer in self.pointers]
        if events[0] and button is not Button.MIDDLE:  # which needs no press
            assert shown - self.closed_cells()

    @rule(at=st.integers(0, 99))
    def move(self, at):
        for pointer in self.pointers:
            pointer.move(self.cell(at))

    @rule()
    def cancel(self):
        before = str(self.game), self.pointer.clicks
        for pointer in self.pointers:
            pointer.cancel()
        assert (str(self.game), self.pointer.clicks, self.pointer.depressed) == (*before, set())

    @rule(name=st.sampled_from(["question_marks", "click_chords", "flag_chords"]))
    def switch(self, name):
        for pointer in self.pointers:
            setattr(pointer, name, not getattr(pointer, name))

    @rule(call=st.sampled_from([Game.undo, Game.restart]))
    def rewind(self, call):
        for game in self.games:
            call(game)

    def open_cells(self):
        return {cell.position for cell in self.game.grid if cell.state is CellState.REVEALED}

    def closed_cells(self):
        closed = CellState.COVERED, CellState.QUESTIONED
        return {cell.position for cell in self.game.grid if cell.state in closed}

    @invariant()
    def the_preview_shows_only_what_could_open(self):
        over = self.game.status in (Status.WON, Status.LOST)
        assert self.pointer.depressed <= (set() if over else self.closed_cells())

    @invariant()
    def the_counts_are_sane(self):
        assert min(counts(self.pointer)) >= 0
        assert self.pointer.clicks.effective <= self.pointer.clicks.total

    @invariant()
    def nothing_depends_on_hidden_mines(self):
        if len({(str(game), game.status) for game in self.games}) > 1:
            del self.games[1:], self.pointers[1:]
        if self.game.status in (Status.READY, Status.PLAYING):
            assert len({(each.depressed, each.clicks) for each in self.pointers}) == 1


TestPointerMachine = PointerMachine.TestCase


def test_a_game_that_holds_its_pointer_loads_from_a_pickle():
    game = game_on(".*.")
    game.pointer = Pointer(game)
    game.pointer.press(Button.LEFT, (0, 0))
    twin = pickle.loads(pickle.dumps(game))
    twin.pointer.release(Button.LEFT, (0, 0))
    assert (picture(twin), picture(game), twin.pointer.clicks.left) == ("1##", "###", 1)


def test_reading_the_clicks_copies_no_flags_and_later_ones_do_not_enter_it():
    pointer = Pointer(game := game_on("*" * 2001 + ".."))
    for col in range(2000):
        pointer.press(Button.RIGHT, (0, col))
        pointer.release(Button.RIGHT, (0, col))
    tracemalloc.start()
    clicks = pointer.clicks
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    pointer.press(Button.RIGHT, (0, 2000))
    assert peak < 2000
    assert Replay.of(game, clicks).clicks.effective == 2000


def test_clicks_that_are_too_few_for_a_loaded_game_give_no_ratios():
    game = game_on(".*.*.")
    game.reveal((0, 0))
    game.reveal((0, 2))
    pointer = Pointer(loaded := loads(dumps(game)))
    pointer.press(Button.LEFT, (0, 4))
    pointer.release(Button.LEFT, (0, 4))
    for played in loaded, Replay.of(loaded):
        summary = summarize(played, pointer.clicks)
        assert (summary.solved_bbbv, summary.clicks.total) == (3, 1)
        assert (summary.efficiency, summary.correctness, summary.throughput) == (None, None, None)


def test_evolved_clicks_still_know_their_flags():
    pointer = Pointer(game := game_on(".*.*."))
    game.reveal((0, 0))
    pointer.press(Button.RIGHT, (0, 1))
    assert Replay.of(game, attrs.evolve(pointer.clicks)).clicks.effective == 1
