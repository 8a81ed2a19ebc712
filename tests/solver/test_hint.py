import pickle
import random
import re

import attrs
import pytest
from hypothesis import given, settings

from sweeplib import (
    EXPERT,
    Action,
    CellState,
    FirstClickSafePlacer,
    Game,
    Minefield,
    Move,
    SeededPlacer,
    SquareTopology,
    Status,
)
from sweeplib.render import CellNames, Highlight
from sweeplib.solver import (
    BudgetExceededError,
    ContradictionError,
    Difficulty,
    analyze,
    autoplay,
    hint,
)
from tests.boards import game_on
from tests.logic.checker import check_hint
from tests.logic.games import plain_difficulty
from tests.solver.positions import grid_of, hard_positions, proved_safe, small_positions
from tests.strategies import games


def seeded(topology, mine_count, seed):
    return Game(topology, mine_count, placer=SeededPlacer(seed, FirstClickSafePlacer()))


@pytest.mark.parametrize(
    ("position", "mine_count", "clues", "explanation"),
    [
        ("0##", 1, [(0, 0)], "The 0 at (0, 0) touches no mine, so (0, 1) is safe."),
        (
            "01#1F",
            1,
            [(0, 1), (0, 3)],
            "The 1 at (0, 1) has only 1 unopened neighbour, so (0, 2) is a mine. The 1 at (0, 3) "
            "already touches its mine at (0, 2), so (0, 4) is safe, and its flag is wrong.",
        ),
        (
            "####/11##",
            2,
            [(1, 0), (1, 1)],
            "The 1 at (1, 0) needs 1 mine among (0, 0) and (0, 1), which is all that the 1 at "
            "(1, 1) has room for, so (0, 2) is safe.",
        ),
        (
            "#1##",
            1,
            [(0, 1)],
            "1 mine is left. The 1 at (0, 1) needs 1 mine among (0, 0) and (0, 2). "
            "That is the last one, so (0, 3) is safe.",
        ),
        (
            "01@/01#",
            1,
            [(0, 1)],
            "The 1 at (0, 1) already touches its mine at (0, 2), so (1, 2) is safe.",
        ),
        (
            "@2#1##",
            3,
            [(0, 1), (0, 3)],
            "The 2 at (0, 1) needs 1 more mine and has only 1 place left, so (0, 2) is a mine. "
            "The 1 at (0, 3) already touches its mine at (0, 2), so (0, 4) is safe.",
        ),
        (
            "##@#/12##",
            3,
            [(1, 0), (1, 1)],
            "The 1 at (1, 0) needs 1 mine among (0, 0) and (0, 1), which is all that the 2 at "
            "(1, 1) still has room for, so (1, 2) is safe.",
        ),
        (
            "#1##@",
            2,
            [(0, 1)],
            "1 mine is left. The 1 at (0, 1) needs 1 mine among (0, 0) and (0, 2). "
            "That is the last one, so (0, 3) is safe.",
        ),
        ("##", 0, [], "No mine is left, so (0, 0) is safe."),
        (
            "0002#/1234#/1###3/23###/#####",
            7,
            [(1, 1), (3, 0), (3, 1)],
            "The 2 at (1, 1) has only 2 unopened neighbours, so (2, 1) and (2, 2) are mines. "
            "The 2 at (3, 0) needs 1 more mine among (4, 0) and (4, 1), which is all "
            "that the 3 at (3, 1) still has room for, so (3, 2) is safe.",
        ),
        (
            "01###/12###/#####/#####",
            5,
            [(0, 1), (1, 0), (1, 1)],
            "The 1 at (0, 1) needs 1 mine among (0, 2) and (1, 2), and the 1 at (1, 0) needs 1 "
            "among (2, 0) and (2, 1). They all touch the 2 at (1, 1), which fills it, so "
            "(2, 2) is safe.",
        ),
        (
            "01#2#/13###/###4#/12###",
            5,
            [(0, 1), (1, 1), (3, 1)],
            "The 3 at (1, 1) needs 3 mines. The 1 at (0, 1) allows only 1 among (0, 2) and (1, 2), "
            "and the 2 at (3, 1) allows only 2 among (2, 0), (2, 1) and (2, 2). With no other "
            "place, that fills those two, so (3, 2) is safe.",
        ),
    ],
)
def test_a_proof_explains_itself(position, mine_count, clues, explanation):
    advice = hint(grid_of(position, mine_count))
    assert (advice.proved, advice.risk, list(advice.clues)) == (True, 0, clues)
    assert advice.explanation == explanation
    assert advice.uses_mine_count == ("mine is left" in explanation)


@pytest.mark.parametrize(
    ("position", "mine_count", "difficulty"),
    [
        ("0##", 1, Difficulty.ONE_CLUE),
        ("01#1#", 1, Difficulty.ONE_CLUE),  # two numbers, but one at a time
        ("12#21/1#4##/12##2/01221", 5, Difficulty.ONE_CLUE),
        ("####/11##", 2, Difficulty.TWO_CLUES),
        ("0002#/1234#/1###3/23###/#####", 7, Difficulty.TWO_CLUES),
        ("01###/12###/#####/#####", 5, Difficulty.MANY_CLUES),
        ("#1##", 1, Difficulty.MINE_COUNT),
        ("01#/01#", 1, Difficulty.GUESS),
    ],
)
def test_a_hint_is_as_difficult_as_its_hardest_step(position, mine_count, difficulty):
    assert hint(grid_of(position, mine_count)).difficulty is difficulty


def test_a_safe_first_click_is_the_easiest_of_hints():
    assert hint(Game(*EXPERT)).difficulty is Difficulty.ONE_CLUE


def test_with_every_mine_exposed_any_cell_is_safe():
    advice = hint(game_on("*..", exposed=[(0, 0)]).grid)
    assert advice.explanation == "No mine is left, so (0, 1) is safe."
    assert (advice.clues, advice.uses_mine_count) == ((), True)


def test_a_mine_that_cost_a_life_is_trusted():
    game = game_on("..*/...", lives=2)
    game.reveal((0, 0))
    assert not hint(game.grid).proved
    game.reveal((0, 2))
    assert (hint(game.grid).proved, hint(game.grid).move.position) == (True, (1, 2))


def test_a_wrong_flag_is_taken_off():
    assert hint(grid_of("01#1F", 1)).move == Move(Action.UNMARK, (0, 4))


def test_with_no_proof_the_hint_is_a_guess():
    advice = hint(grid_of("01#/01#", 1))
    assert (advice.proved, advice.risk, advice.clues) == (False, 0.5, ())
    assert "50%" in advice.explanation


@pytest.mark.parametrize(
    ("position", "mine_count"), [("#1#", 0), ("#1#", 2), ("####/1312", 3), ("##12#1/2#1##1", 3)]
)
def test_no_hint_is_given_on_a_contradiction(position, mine_count):
    with pytest.raises(ContradictionError):
        hint(grid_of(position, mine_count))


@pytest.mark.parametrize("click", [(0, 0), (0, 2)])
def test_there_is_no_hint_once_the_game_is_over(click):
    game = game_on("..*")
    game.reveal(click)
    assert hint(game.grid) is None


@settings(max_examples=2 * settings().max_examples)
@given(small_positions())
def test_a_hint_is_the_easiest_and_its_clues_prove_it_without_flags(grid):
    advice, analysis = hint(grid), analyze(grid)
    cell, clues = advice.move.position, set(advice.clues)
    assert advice.proved == bool(analysis.safe)
    assert advice.risk == analysis.probabilities[cell] < 1
    assert (advice.move.action is Action.UNMARK) == (grid[cell].state is CellState.FLAGGED)
    assert cell in advice.named
    assert advice.difficulty is plain_difficulty(grid)
    assert bool(advice.steps) == advice.proved
    if advice.proved:
        assert cell in proved_safe(grid, clues, advice.uses_mine_count)
        check_hint(grid, advice, analysis.mines)


def only(grid, clues):
    """Whether these clues leave a layout with a mine in a cell, by a plain search."""
    needs = {c: (unopened(grid, c), grid[c].adjacent_mines) for c in clues}
    cells = list(dict.fromkeys(cell for around, _ in needs.values() for cell in around))

    def search(mines, safe):
        if any(not len(a & mines) <= n <= len(a - safe) for a, n in needs.values()):
            return False
        cell = next((cell for cell in cells if cell not in mines | safe), None)
        return cell is None or search(mines | {cell}, safe) or search(mines, safe | {cell})

    return lambda cell: search({cell}, set())


def unopened(grid, cell):
    return {n for n in grid.topology.neighbors(cell) if grid[n].state is not CellState.REVEALED}


def test_hints_on_hard_expert_positions():
    for grid in hard_positions():
        advice, safe = hint(grid), analyze(grid).safe
        cell, clues = advice.move.position, advice.clues
        assert advice.proved == (cell in safe) == bool(safe)
        assert advice.difficulty is plain_difficulty(grid)
        if advice.proved and not advice.uses_mine_count:
            assert not only(grid, clues)(cell)
            check_hint(grid, advice, frozenset())


@pytest.mark.parametrize("pattern", ["####/11##", "#####/#121#", "######/#1221#"])
def test_a_local_proof_needs_no_full_count(pattern):
    rng = random.Random(1)
    field = Minefield(SquareTopology(60, 60), rng.sample(list(SquareTopology(60, 60)), 900))
    lattice = {cell for cell in field.topology if cell.row % 2 and cell.col % 2}
    lattice = {c for c in lattice - field.mines if 0 < field.adjacent_mines(c) < 3}
    rows = [
        "".join(str(field.adjacent_mines((r, c))) if (r, c) in lattice else "#" for c in range(60))
        for r in range(60)
    ]
    rows += ["#" * 60, *(row.ljust(60, "#") for row in pattern.split("/"))]
    assert hint(grid_of("/".join(rows), 950), budget=20_000).proved


def test_a_proof_by_the_mine_count_on_a_large_board_stays_cheap():
    ring = [(0, 1), (1, 1), (1, 0)]
    mines = ring + [(r, c) for r in range(4, 100, 3) for c in range(4, 100, 3)]
    field = Minefield(SquareTopology(100, 100), mines)
    game = Game.from_minefield(field, revealed=set(field.topology) - {*mines, (0, 0)})
    advice = hint(game.grid, budget=300_000)
    assert (advice.move.position, advice.uses_mine_count) == ((0, 0), True)
    assert len(advice.clues) in (len(mines) - 1, len(mines))


def play_hints(game):
    """Return the guesses."""
    guesses = []
    while advice := hint(game.grid):
        assert game.play(advice.move)
        assert not (advice.proved and game.status is Status.LOST)
        guesses += [advice.move] * (not advice.proved)
    assert game.status.is_over
    return guesses


@given(games())
def test_playing_hints_ends_the_game_as_autoplay_does(game):
    twin = game.copy()
    play_hints(game)
    assert autoplay(twin) is game.status
    assert [cell.adjacent_mines for cell in twin.grid] == [c.adjacent_mines for c in game.grid]


@pytest.mark.parametrize("seed", range(4))
def test_autoplay_makes_the_guesses_of_hint_on_expert_boards(seed):
    game, twin = seeded(*EXPERT, seed), seeded(*EXPERT, seed)
    guesses = play_hints(game)
    assert autoplay(twin) is game.status
    assert set(guesses) <= {turn.move for turn in twin.history}
    assert str(twin) == str(game)


def test_a_hint_names_its_cells_as_it_is_asked_to():
    advice = hint(grid_of("01#1#", 1))
    assert advice.explain(CellNames.LETTERS) == (
        "The 1 at B1 has only 1 unopened neighbour, so C1 is a mine. "
        "The 1 at D1 already touches its mine at C1, so E1 is safe."
    )
    assert advice.explain(lambda cell: f"{{{cell.col}}}").endswith("at {2}, so {4} is safe.")
    assert hint(Game(*EXPERT)).explain(CellNames.LETTERS).endswith("Try P9.")
    assert advice.explain(str) == advice.explanation
    for wrong in "letters", CellNames:
        with pytest.raises(TypeError, match=r"such as CellNames\.LETTERS"):
            advice.explain(wrong)


@pytest.mark.parametrize(
    ("position", "mine_count", "marks"),
    [
        ("01#1#", 1, {(0, 1): "CLUE", (0, 2): "MINE", (0, 3): "CLUE", (0, 4): "SAFE"}),
        ("01#/01#", 1, {(0, 2): "GUESS"}),
        ("01@/01#", 1, {(0, 1): "CLUE", (1, 2): "SAFE"}),
        ("01F1#", 1, {(0, 3): "CLUE", (0, 4): "SAFE"}),
    ],
)
def test_what_a_hint_highlights(position, mine_count, marks):
    highlights = hint(grid_of(position, mine_count)).highlights
    assert {cell: mark.name for cell, mark in highlights.items()} == marks


@given(small_positions())
def test_highlighted_mines_are_certain_and_named(grid):
    advice = hint(grid)
    mines = {cell for cell, mark in advice.highlights.items() if mark is Highlight.MINE}
    assert mines <= analyze(grid).mines
    assert mines <= set(advice.named) or len(advice.steps) > 3
    assert list(map(str, advice.named)) == [
        *dict.fromkeys(re.findall(r"\(.*?\)", advice.explanation))
    ]
    assert advice.explain(CellNames.NUMBERS) == advice.explanation
    assert "(" not in advice.explain(CellNames.LETTERS)


def test_an_evolved_hint_is_equal_and_behaves_alike():
    advice = hint(grid_of("01#1#", 1))
    twin = attrs.evolve(advice)
    assert (twin, hash(twin), twin.highlights) == (advice, hash(advice), advice.highlights)
    assert Highlight.MINE in twin.highlights.values()
    assert "E1" in twin.explain(CellNames.LETTERS)
    assert attrs.evolve(advice, explanation="{0,4}").explain(CellNames.LETTERS) == "{0,4}"
    assert attrs.evolve(advice, explanation="{0,4}").named == ()
    assert pickle.loads(pickle.dumps(advice)).highlights == advice.highlights


def test_a_few_nearby_clues_give_a_hint_where_the_board_is_too_hard_to_count():
    rng, board = random.Random(57), SquareTopology(22, 22)
    field = Minefield(board, rng.sample(list(board), 220))
    safe = [cell for cell in board if cell not in field.mines]
    vague = [c for c in safe if 2 < field.adjacent_mines(c) < len(board.neighbors(c)) - 2]
    game = Game.from_minefield(field, revealed=rng.sample(vague, 95))
    with pytest.raises(BudgetExceededError):
        analyze(game.grid, budget=100_000)
    advice = hint(game, budget=100_000)
    assert advice.difficulty is Difficulty.MANY_CLUES
    check_hint(game.grid, advice, frozenset())
    assert advice.move.position in safe
