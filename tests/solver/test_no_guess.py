import math
import random
from collections import Counter
from itertools import combinations, islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sweeplib import (
    EXPERT,
    ConfigurationError,
    FirstClickSafePlacer,
    Game,
    HexTopology,
    Minefield,
    OffsetTopology,
    OutOfBoundsError,
    PlacementError,
    PlacementRequest,
    SeededPlacer,
    ShapedTopology,
    SquareTopology,
    Status,
    ToroidalTopology,
    TriangleTopology,
)
from sweeplib.formats import parse_minefield
from sweeplib.solver import Difficulty, NoGuessPlacer, analyze, grade, is_solvable
from sweeplib.testing import minefields
from tests.boards import field_of
from tests.placement.test_placers import assert_uniform
from tests.shapes import KNIGHT, HoledHex


def logic_clears(field, start):
    """Play with `analyze` alone, which shares no deduction with the generator."""
    game = Game.from_minefield(field)
    game.reveal(start)
    while not game.status.is_over and (safe := analyze(game.grid).safe):
        for cell in safe:
            game.reveal(cell)
    return game.status is Status.WON


def generate(topology, mine_count, click, seed=0, keep_clear=(), **options):
    request = PlacementRequest(topology, mine_count, click, keep_clear)
    return SeededPlacer(seed, NoGuessPlacer(**options)).place(request)


@given(minefields(), st.data())
def test_is_solvable_agrees_with_playing_by_analysis(field, data):
    start = data.draw(st.sampled_from(list(field.topology)))
    assert is_solvable(field, start) == logic_clears(field, start)


def test_is_solvable_agrees_on_larger_boards():
    request = PlacementRequest(SquareTopology(12, 12), 28, (0, 0))
    fields = [SeededPlacer(seed, FirstClickSafePlacer()).place(request) for seed in range(150)]
    verdicts = [is_solvable(field, (0, 0)) for field in fields]
    assert verdicts == [logic_clears(field, (0, 0)) for field in fields]
    assert set(verdicts) == {True, False}


def test_is_solvable_uses_the_mine_count():
    assert is_solvable(field_of("..*.."), (0, 0))
    assert not is_solvable(field_of("..*.*"), (0, 0))
    with pytest.raises(OutOfBoundsError):
        is_solvable(field_of("..*"), (1, 0))


@pytest.mark.parametrize(
    ("topology", "mine_count", "click"),
    [
        (*EXPERT, (0, 0)),
        (*EXPERT, (8, 15)),
        (EXPERT.topology, 130, (15, 29)),
        (EXPERT.topology, 170, (0, 0)),
        (EXPERT.topology, 170, (8, 15)),
        (SquareTopology(9, 9), 35, (4, 4)),
        (SquareTopology(1, 30), 5, (0, 0)),
        (ToroidalTopology(16, 30), 99, (0, 0)),
        (HexTopology(16, 30), 99, (0, 0)),
        (TriangleTopology(12, 20), 40, (0, 0)),
        (ShapedTopology(SquareTopology(12, 12), [(5, col) for col in range(2, 10)]), 25, (0, 0)),
        (HoledHex(12, 12), 20, (0, 0)),
        (OffsetTopology(12, 12, KNIGHT), 25, (0, 0)),
    ],
)
@pytest.mark.parametrize("seed", range(3))
def test_logic_clears_the_board_from_a_zero(topology, mine_count, click, seed):
    field = generate(topology, mine_count, click, seed)
    assert (field.mine_count, field.adjacent_mines(click)) == (mine_count, 0)
    assert logic_clears(field, click)


def test_a_large_board():
    assert logic_clears(generate(SquareTopology(100, 100), 2000, (0, 0)), (0, 0))


@given(minefields(), st.booleans(), st.data())
def test_any_request_gets_a_solvable_board_or_an_error(like, uniform, data):
    cells = st.sampled_from(list(like.topology))
    click, keep_clear = data.draw(cells), data.draw(st.sets(cells, max_size=4))
    try:
        field = generate(
            like.topology, like.mine_count, click, 0, keep_clear, uniform=uniform, budget=9999
        )
    except PlacementError:
        return
    assert (field.mine_count, field.adjacent_mines(click)) == (like.mine_count, 0)
    assert field.mines.isdisjoint(keep_clear)
    assert logic_clears(field, click)


def test_repairs_respect_keep_clear():
    keep_clear = {cell for cell in EXPERT.topology if cell.col % 5 == 0}
    assert generate(EXPERT.topology, 110, (8, 15), 0, keep_clear).mines.isdisjoint(keep_clear)


def test_a_seed_repeats():
    assert (
        generate(*EXPERT, (0, 0), 1) == generate(*EXPERT, (0, 0), 1) != generate(*EXPERT, (0, 0), 2)
    )


def test_uniform_draws_every_solvable_layout_equally_often():
    board, rng = SquareTopology(3, 4), random.Random(1)
    request = PlacementRequest(board, 2, (0, 0), [(0, 0), *board.neighbors((0, 0))], rng)
    fields = [Minefield(board, mines) for mines in combinations(request.candidates(), 2)]
    solvable = {field for field in fields if logic_clears(field, (0, 0))}
    counts = Counter(NoGuessPlacer(uniform=True).place(request) for _ in range(40 * len(solvable)))
    assert set(counts) == solvable
    assert_uniform(counts, len(solvable))


@pytest.mark.volume
def test_uniform_is_unbiased_on_a_board_with_too_many_layouts_to_list():
    """Each cell is mined as often as by plain rejection, which a repair does not manage."""
    board, rng, count = SquareTopology(5, 6), random.Random(1), 300
    request = PlacementRequest(board, 8, (0, 0), [(0, 0), *board.neighbors((0, 0))], rng)
    cells = request.candidates()
    drawn = iter(lambda: Minefield(board, rng.sample(cells, 8)), None)
    fair = islice((field for field in drawn if is_solvable(field, (0, 0))), count)
    expected = Counter(mine for field in fair for mine in field.mines)

    def distance(placer):
        seen = Counter(mine for _ in range(count) for mine in placer.place(request).mines)
        return sum((seen[c] - expected[c]) ** 2 / (seen[c] + expected[c]) for c in seen + expected)

    limit = len(cells) + 4 * math.sqrt(2 * len(cells))
    assert distance(NoGuessPlacer(uniform=True)) < limit < distance(NoGuessPlacer())


@pytest.mark.parametrize(
    ("topology", "mine_count", "options", "message"),
    [
        (SquareTopology(2, 3), 1, {}, "every layout .* needs a guess"),
        (SquareTopology(3, 3), 6, {}, "6 mines do not fit: .* at most 5"),
        (EXPERT.topology, 170, {"uniform": True, "budget": 20_000}, "budget of 20,000"),
        (EXPERT.topology, 99, {"budget": 10}, "budget of 10"),
    ],
)
def test_what_cannot_be_had_is_refused(topology, mine_count, options, message):
    with pytest.raises(PlacementError, match=message):
        generate(topology, mine_count, (0, 0), **options)


def islands(row, rows=5):
    return parse_minefield("\n".join([row] * rows)).topology


@pytest.mark.parametrize("uniform", [False, True])
@pytest.mark.parametrize(("mine_count", "on_the_other"), [(8, 0), (25, 25), (30, 25)])
def test_another_island_has_no_mine_or_nothing_else(mine_count, on_the_other, uniform):
    for seed in range(5):
        board = islands(".....-.....")
        field = generate(board, mine_count, (0, 0), seed, uniform=uniform, budget=200_000)
        assert sum(mine.col > 5 for mine in field.mines) == on_the_other
        assert logic_clears(field, (0, 0))


def test_mines_that_would_fill_the_first_island_go_to_the_others():
    assert logic_clears(generate(islands(".....-..."), 21, (0, 0)), (0, 0))


@pytest.mark.parametrize("difficulty", [Difficulty.TWO_CLUES, Difficulty.MINE_COUNT])
def test_islands_keep_the_difficulty(difficulty):
    game = Game(islands("........-."), 9, placer=NoGuessPlacer(difficulty=difficulty), seed=0)
    game.reveal((0, 0))
    assert grade(game) is difficulty


def test_uniform_fills_an_island_as_often_as_plain_rejection_does():
    board, rng = parse_minefield("......-.\n......--\n......--").topology, random.Random(1)
    request = PlacementRequest(board, 4, (0, 0), [(0, 0), *board.neighbors((0, 0))], rng)
    fields = (Minefield(board, mines) for mines in combinations(request.candidates(), 4))
    fair = [field.is_mine((0, 7)) for field in fields if is_solvable(field, (0, 0))]
    drawn = [NoGuessPlacer(uniform=True).place(request).is_mine((0, 7)) for _ in range(300)]
    assert sum(drawn) / 300 == pytest.approx(sum(fair) / len(fair), abs=0.07)


@pytest.mark.parametrize(
    ("mine_count", "options"),
    [(18, {}), (23, {}), (30, {"keep_clear": [(0, 7)]}), (8, {"difficulty": Difficulty.TWO_CLUES})],
)
def test_islands_that_no_layout_suits_are_named_at_once(mine_count, options):
    with pytest.raises(PlacementError, match=r"this board .* 25 cells on other islands"):
        generate(islands(".....-....."), mine_count, (0, 0), budget=500_000, **options)


@pytest.mark.parametrize("options", [{"uniform": 1}, {"budget": 0}])
def test_bad_options_are_refused(options):
    with pytest.raises(ConfigurationError):
        NoGuessPlacer(**options)
