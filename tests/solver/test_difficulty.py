import random
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sweeplib import (
    BEGINNER,
    EXPERT,
    INTERMEDIATE,
    ConfigurationError,
    Game,
    HexTopology,
    Minefield,
    PlacementError,
    PlacementRequest,
    SeededPlacer,
    ShapedTopology,
    SquareTopology,
    ToroidalTopology,
    TriangleTopology,
)
from sweeplib.solver import BudgetExceededError, Difficulty, NoGuessPlacer, grade
from sweeplib.testing import minefields
from tests.boards import game_on
from tests.placement.test_placers import assert_uniform
from tests.strategies import IS_QUICK

ONE_CLUE, TWO_CLUES, MANY_CLUES, MINE_COUNT, GUESS = Difficulty
SOLVABLE = [ONE_CLUE, TWO_CLUES, MANY_CLUES, MINE_COUNT]


def settled_by(clues, field):
    """The cells of some clues that are alike in every way of meeting them all."""
    ways, done = [frozenset()], set()
    for cells in clues:
        fresh, need = cells - done, len(cells & field.mines)
        ways = [
            way.union(more)
            for way in ways
            if len(way & cells) <= need
            for more in combinations(fresh, need - len(way & cells))
        ]
        done |= cells
    return {cell for cell in done if len({cell in way for way in ways}) == 1}


def plain_grade(field, known):
    """Try each logic afresh, on every set of clues that it may take together."""
    for logic in SOLVABLE:
        unknown = set(field.topology) - set(known)
        while unknown - field.mines:
            opened = [c for c in field.topology if c not in unknown and c not in field.mines]
            clues = [cells for c in opened if (cells := unknown & {*field.topology.neighbors(c)})]
            sets = {
                ONE_CLUE: combinations(clues, 1),
                TWO_CLUES: [*combinations(clues, 1), *combinations(clues, 2)],
                MANY_CLUES: [clues],
                MINE_COUNT: [[*clues, unknown]],
            }[logic]
            if not (settled := set().union(*(settled_by(some, field) for some in sets))):
                break
            unknown = unknown - settled
        else:
            return logic
    return GUESS


def check_grade(field, revealed, exposed, flagged):
    game = Game.from_minefield(field, revealed=revealed, exposed=exposed, flagged=flagged)
    assert grade(game) is plain_grade(field, [*revealed, *exposed])
    return grade(game)


@given(minefields().filter(lambda f: f.mine_count + 2 <= len(f.topology) <= 20), st.data())
def test_grade_agrees_with_a_plain_search(field, data):
    safe = [cell for cell in field.topology if cell not in field.mines]
    revealed = data.draw(st.sets(st.sampled_from(safe), min_size=1, max_size=len(safe) - 1))
    marked = data.draw(st.sets(st.sampled_from(list(field.topology)), max_size=3)) - revealed
    exposed = marked & field.mines if data.draw(st.booleans()) else set()
    check_grade(field, revealed, exposed, marked - exposed)


@pytest.mark.parametrize(
    "board",
    [
        SquareTopology(4, 4),
        HexTopology(4, 5),
        TriangleTopology(3, 6),
        ShapedTopology(ToroidalTopology(4, 5), [(0, 0), (1, 2), (2, 2), (3, 4)]),
    ],
    ids=lambda board: type(board).__name__,
)
def test_grade_agrees_on_puzzles_of_every_grade(board):
    rng, grades = random.Random(1), set()
    for _ in range(100):
        cells = rng.sample(list(board), 10)
        grades.add(
            check_grade(Minefield(board, cells[:5]), cells[5:], cells[: rng.randrange(2)], [])
        )
    assert grades == set(Difficulty)


def test_difficulties_are_ordered():
    assert ONE_CLUE < TWO_CLUES <= TWO_CLUES < MANY_CLUES < MINE_COUNT < GUESS
    assert max(Difficulty) is GUESS
    with pytest.raises(TypeError):
        sorted([GUESS, 1])


def test_a_game_is_graded_from_where_it_stands():
    game = game_on("..*..", lives=2)
    assert grade(game) is GUESS
    game.reveal((0, 0))
    assert grade(game) is MINE_COUNT
    game.reveal((0, 3))
    assert grade(game) is ONE_CLUE
    game.reveal((0, 4))
    assert (game.status.is_over, grade(game)) == (True, ONE_CLUE)


def test_an_exposed_mine_helps_and_a_flag_does_not():
    game = game_on("..*/...", lives=2)
    game.reveal((0, 0))
    game.flag((0, 2))
    assert grade(game) is GUESS
    game.undo()
    game.reveal((0, 2))
    assert grade(game) is ONE_CLUE


def test_with_nothing_open_the_grade_is_from_the_first_click():
    game = Game(*BEGINNER, placer=SeededPlacer(1, NoGuessPlacer(difficulty=TWO_CLUES)))
    game.reveal((4, 4))
    game.restart()
    assert grade(game) is TWO_CLUES
    unlucky = Game(*BEGINNER, placer=SeededPlacer(1))
    unlucky.reveal(min(SeededPlacer(1).place(PlacementRequest(*BEGINNER, (0, 0))).mines))
    unlucky.undo()
    assert grade(unlucky) is GUESS


def test_what_has_no_grade_is_refused():
    with pytest.raises(ConfigurationError, match="until its mines are placed"):
        grade(Game(*BEGINNER))
    game = game_on("..*..")
    with pytest.raises(TypeError, match="expected a Game"):
        grade(game.grid)
    game.reveal((0, 2))
    with pytest.raises(ConfigurationError, match="lost game"):
        grade(game)
    with pytest.raises(BudgetExceededError):
        grade(game_on("..*/...", revealed=[(0, 0)]), budget=1)


def started(board, mine_count, click, seed=0, **options):
    game = Game(board, mine_count, placer=SeededPlacer(seed, NoGuessPlacer(**options)))
    game.reveal(click)
    game.restart()
    return game


@pytest.mark.parametrize("difficulty", SOLVABLE)
@pytest.mark.parametrize(
    ("board", "mine_count", "click"),
    [
        (*BEGINNER, (0, 0)),
        (*INTERMEDIATE, (0, 7)),
        (*EXPERT, (8, 15)),
        *[(HexTopology(8, 8), 18, (3, 3))] * (not IS_QUICK),  # its hard layouts are rare
        (ToroidalTopology(10, 10), 16, (0, 0)),
        (TriangleTopology(8, 12), 18, (4, 4)),
    ],
)
def test_the_placer_gives_exactly_the_grade_asked_for(board, mine_count, click, difficulty):
    game = started(board, mine_count, click, difficulty=difficulty)
    assert (grade(game), game.minefield.adjacent_mines(click)) == (difficulty, 0)


@given(minefields(), st.sampled_from(SOLVABLE), st.booleans(), st.data())
def test_any_request_gets_its_grade_or_an_error(like, difficulty, uniform, data):
    click = data.draw(st.sampled_from(list(like.topology)))
    options = {"difficulty": difficulty, "uniform": uniform, "budget": 3000}
    try:
        game = started(like.topology, like.mine_count, click, **options)
    except PlacementError:
        return
    assert grade(game) is difficulty


def test_crowding_finds_a_rare_grade_and_respects_keep_clear():
    board = ToroidalTopology(12, 12)
    keep_clear = {cell for cell in board if cell.row == 6}
    placer = SeededPlacer(0, NoGuessPlacer(difficulty=MINE_COUNT, budget=500_000))
    field = placer.place(PlacementRequest(board, 15, (0, 0), keep_clear))
    assert (field.mine_count, field.mines & keep_clear) == (15, set())
    assert grade(Game.from_minefield(field, revealed=[(0, 0)])) is MINE_COUNT


def test_uniform_draws_every_layout_of_a_grade_equally_often():
    board, rng = SquareTopology(3, 4), random.Random(1)
    request = PlacementRequest(board, 2, (0, 0), [(0, 0), *board.neighbors((0, 0))], rng)
    fields = [Minefield(board, mines) for mines in combinations(request.candidates(), 2)]
    wanted = {field for field in fields if plain_grade(field, [(0, 0)]) is TWO_CLUES}
    placer = NoGuessPlacer(uniform=True, difficulty=TWO_CLUES)
    counts = Counter(placer.place(request) for _ in range(30 * len(wanted)))
    assert set(counts) == wanted
    assert_uniform(counts, len(wanted))


@pytest.mark.parametrize(
    ("board", "mine_count", "message"),
    [
        (SquareTopology(9, 9), 0, r"no layout of this board has the difficulty TWO_CLUES from \(0"),
        (SquareTopology(1, 60), 3, "3 mines with the difficulty TWO_CLUES .* budget of 20,000"),
    ],
)
def test_a_grade_that_cannot_be_had_is_refused(board, mine_count, message):
    with pytest.raises(PlacementError, match=message):
        started(board, mine_count, (0, 0), difficulty=TWO_CLUES, budget=20_000)


@pytest.mark.parametrize("difficulty", [GUESS, "two_clues", 1, Difficulty])
def test_a_bad_difficulty_is_refused(difficulty):
    with pytest.raises(ConfigurationError, match="difficulty"):
        NoGuessPlacer(difficulty=difficulty)
