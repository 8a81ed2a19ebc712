"""The built-in referees, against trying every layout."""

import random
from collections import Counter

import pytest

from sweeplib import (
    EXPERT,
    Action,
    CellState,
    Game,
    HexTopology,
    Minefield,
    Move,
    PlacementRequest,
    RandomPlacer,
    RevealRequest,
    SeededPlacer,
    ShapedTopology,
    SquareTopology,
    Status,
    ToroidalTopology,
    TriangleTopology,
)
from sweeplib.formats import dumps, loads
from sweeplib.solver import (
    BudgetExceededError,
    CruelReferee,
    FairReferee,
    ForgivingReferee,
    SafestGuesser,
    _referees,
    analyze,
    autoplay,
    hint,
)
from sweeplib.testing import check_game
from tests.boards import Clock, field_of, game_on
from tests.placement.test_placers import assert_uniform
from tests.solver.positions import clues_of, layouts, proved_safe, scattered, unopened

REFEREES = [FairReferee(), ForgivingReferee(), CruelReferee()]
BOARDS = [
    SquareTopology(3, 4),
    HexTopology(3, 4),
    ToroidalTopology(2, 6),
    TriangleTopology(2, 6),
    ShapedTopology(SquareTopology(3, 5), [(1, 1), (1, 3), (0, 2)]),
]
OPENABLE = (CellState.COVERED, CellState.QUESTIONED)


@pytest.mark.parametrize("referee", REFEREES, ids=repr)
@pytest.mark.parametrize("board", ["..*/...", ".../..*"])
@pytest.mark.parametrize("cell", [(0, 2), (1, 2)])
def test_either_side_of_a_coin_toss_wins(referee, board, cell):
    game = game_on(board, referee=referee)
    game.reveal((0, 0))
    game.reveal(cell)
    assert game.status is Status.WON


@pytest.mark.parametrize(
    ("referee", "losses"),
    [*zip(REFEREES, [[True, False], [False, False], [True, True]], strict=True)],
)
def test_they_differ_on_a_needless_guess(referee, losses):
    games = [game_on(board, revealed=[(0, 1)], referee=referee) for board in ("*...", "..*.")]
    for game in games:
        game.reveal((0, 0))
    assert [game.status is Status.LOST for game in games] == losses


def allowed(referee, grid, laid, targets):
    """Name what the referee must do, and list the layouts that it may answer with."""
    fitting = layouts(grid, clues_of(grid))
    hitting = [mines for mines in fitting if mines & targets]
    missing = [mines for mines in fitting if not mines & targets]
    is_needless = bool(set(unopened(grid)).difference(*fitting))
    if not (hitting and missing) or (is_needless and isinstance(referee, FairReferee)):
        return "as laid", [laid]
    is_punished = is_needless and isinstance(referee, CruelReferee)
    wanted = hitting if is_punished else missing
    return ("as laid", [laid]) if laid in wanted else (["spared", "punished"][is_punished], wanted)


def random_moves(game, rng):
    """Yield reveals, and chords on flags that are often wrong, each with its targets."""
    grid = game.grid
    while not game.status.is_over:
        cell = grid[rng.choice(list(game.topology))]
        if cell.state is CellState.REVEALED:
            around = [grid[near] for near in game.topology.neighbors(cell.position)]
            closed = [near.position for near in around if near.state in OPENABLE]
            needed = cell.adjacent_mines - sum(near.state is CellState.EXPOSED for near in around)
            if needed < len(closed):
                flags = rng.sample(closed, needed)
                for flag in flags:
                    game.flag(flag)
                yield Move(Action.CHORD, cell.position), set(closed) - set(flags)
                for flag in flags:
                    game.unmark(flag)
        elif cell.state in OPENABLE:
            yield Move(Action.REVEAL, cell.position), {cell.position}


@pytest.mark.parametrize("referee", REFEREES, ids=repr)
def test_every_move_is_decided_as_trying_every_layout_says(referee):
    rng, met = random.Random(0), set()
    for seed in range(100):
        placed = Game(BOARDS[seed % 5], rng.randint(2, 4), placer=RandomPlacer(), seed=seed)
        placed.reveal((0, 0))
        game = Game.from_minefield(placed.minefield, lives=rng.randint(1, 3), referee=referee)
        for move, targets in random_moves(game, rng):
            outcome, wanted = allowed(referee, game.grid, game.minefield.mines, targets)
            assert game.play(move)
            assert game.minefield.mines in wanted
            met.add((move.action, outcome))
        check_game(game)
    assert {(Action.REVEAL, "spared"), (Action.CHORD, "spared"), (Action.CHORD, "as laid")} <= met
    assert ((Action.CHORD, "punished") in met) == isinstance(referee, CruelReferee)


@pytest.mark.parametrize(
    ("referee", "board", "opened", "targets", "outcome"),
    [
        (FairReferee(), "*..*/..../.*..", [(1, 1)], [(0, 0)], "spared"),
        (ForgivingReferee(), "*..*/..../.*..", [(1, 1)], [(0, 0), (0, 1), (1, 0)], "spared"),
        (CruelReferee(), "*.../*.../*...", [(1, 1)], [(0, 1), (0, 2), (1, 2)], "punished"),
    ],
)
def test_a_redraw_is_uniform(referee, board, opened, targets, outcome):
    grid, field, rng = game_on(board, revealed=opened).grid, field_of(board), random.Random(1)
    name, wanted = allowed(referee, grid, field.mines, set(targets))
    request = RevealRequest(grid, field, targets, rng)
    drawn = Counter(referee.decide(request).mines for _ in range(20 * len(wanted)))
    assert (name, set(drawn)) == (outcome, set(map(frozenset, wanted)))
    assert_uniform(drawn, len(wanted))


@pytest.mark.parametrize("referee", REFEREES, ids=repr)
def test_autoplay_never_loses(referee):
    for seed, board in enumerate(
        [SquareTopology(8, 8), HexTopology(8, 8), TriangleTopology(6, 10)]
    ):
        game = Game(board, 22, placer=RandomPlacer(), seed=seed, referee=referee)
        assert autoplay(game, guesser=SafestGuesser()) is Status.WON


def test_a_loaded_game_goes_on_as_the_one_that_was_saved():
    game = Game(
        SquareTopology(8, 8), 24, seed=3, referee=ForgivingReferee(), clock=Clock(), lives=9
    )
    laid = set()
    for cell in list(game.topology)[::3]:
        loaded = loads(dumps(game), clock=Clock())
        assert loaded.reveal(cell) == game.reveal(cell)
        assert dumps(loaded) == dumps(game)
        laid.add(game.minefield)
    assert len(laid) > 3


@pytest.mark.parametrize("kind", [FairReferee, ForgivingReferee, CruelReferee])
def test_past_its_budget_a_move_changes_only_as_trying_every_layout_allows(kind):
    """Only the total can prove a cell safe unseen, and the player then has the benefit."""
    referee, rng, met = kind(budget=1), random.Random(0), set()
    for seed in range(60):
        cells = list(board := BOARDS[seed % 5])
        field = Minefield(board, rng.sample(cells, rng.randint(2, 4)))
        game = Game.from_minefield(field, lives=rng.randint(1, 3), referee=referee)
        for move, targets in random_moves(game, rng):
            grid, laid = game.grid, game.minefield.mines
            outcome, wanted = allowed(referee, grid, laid, targets)
            leniently = allowed(ForgivingReferee(), grid, laid, targets)[1]
            if game.play(move) and game.minefield.mines not in wanted:
                assert game.minefield.mines in leniently
                game.undo()
                assert not proved_safe(game.grid, clues_of(game.grid), use_total=False)
                game.redo()
            else:
                met.add(outcome)
        check_game(game)
    assert met == {"as laid", "spared", *["punished"] * (kind is CruelReferee)}


def wide_position(board, seed):
    """Return a grid that takes more than a budget of 100 to count, and its layout."""
    grid = scattered(board, len(board) // 4, len(board) // 4, seed)
    with pytest.raises(BudgetExceededError):
        analyze(grid, budget=100)
    return grid, SeededPlacer(seed).place(PlacementRequest(board, grid.mine_count, (0, 0)))


def played(field, grid, cell, referee):
    game = Game.from_minefield(field, revealed=clues_of(grid), referee=referee)
    game.reveal(cell)
    return game


@pytest.mark.parametrize(
    "board", [SquareTopology(9, 9), HexTopology(10, 10), TriangleTopology(7, 10)]
)
def test_past_its_budget_a_forgiving_referee_loses_exactly_the_certain_moves(board):
    grid, field = wide_position(board, seed=1)
    referee = ForgivingReferee(budget=100)
    lost = {cell for cell in field.mines if played(field, grid, cell, referee).status.is_over}
    assert lost == analyze(grid).mines != field.mines


def test_past_its_budget_a_cruel_referee_never_punishes_a_forced_guess():
    grid, field = wide_position(SquareTopology(8, 8), seed=8)
    analysis, referee = analyze(grid), CruelReferee(budget=100)
    assert not analysis.safe
    lost = {cell for cell in unopened(grid) if played(field, grid, cell, referee).status.is_over}
    assert lost == analysis.mines


def test_a_window_holds_the_far_mines_and_frees_the_cells_that_touch_no_number():
    grid = game_on(
        board := "*.." * 12 + "*...", revealed=[(0, col) for col in range(1, 36, 3)]
    ).grid
    field, referee = field_of(board), ForgivingReferee(budget=1)
    drawn = Counter(
        referee.decide(RevealRequest(grid, field, [(0, 0)], random.Random(seed))).mines
        for seed in range(80)
    )
    held = field.mines - {(0, 0), (0, 36)}
    assert set(drawn) == {held | {(0, 2), (0, col)} for col in range(36, 40)}
    assert_uniform(drawn, 4)


def test_a_move_is_played_as_laid_if_no_window_is_within_the_budget(monkeypatch):
    monkeypatch.setattr(_referees, "_LEAST_WORK_NEARBY", 1)
    game = game_on("..*/...", referee=ForgivingReferee(budget=1))
    game.reveal((0, 0))
    game.reveal((0, 2))
    assert game.status is Status.LOST


@pytest.mark.parametrize("referee", REFEREES, ids=repr)
def test_a_hint_says_that_a_guess_will_be_spared(referee):
    game = game_on("..*/...", referee=referee)
    game.reveal((0, 0))
    advice = hint(game)
    assert advice.explanation.endswith("The best guess is (0, 2), and the referee will spare it.")
    assert (advice.proved, advice.risk) == (False, 0.5)
    assert "50%" in hint(game.grid).explanation


@pytest.mark.parametrize("kind", [FairReferee, ForgivingReferee])
def test_a_move_that_is_safe_as_laid_needs_no_count(kind):
    field = Minefield(EXPERT.topology, [(5, col) for col in range(0, 30, 2)])
    game = Game.from_minefield(field, referee=kind(budget=1))
    for cell in set(field.topology) - field.mines:
        game.reveal(cell)
    assert game.status is Status.WON
