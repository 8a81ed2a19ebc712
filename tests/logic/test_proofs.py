"""Proofs as data: that they hold, that they are the easiest, and how they are put in words."""

import random
from collections import defaultdict

import attrs
import pytest
from hypothesis import settings

from sweeplib import (
    Game,
    GraphTopology,
    Minefield,
    SquareTopology,
    ToroidalTopology,
    puzzles,
    solver,
)
from sweeplib._logic._proofs import _reasons, _safe_cell
from sweeplib._logic._proofs._derivation import Derivation
from sweeplib.render import CellNames, Highlight
from sweeplib.solver import Balance, Difficulty, Need, analyze, grade, hint
from tests.logic.checker import check_hint
from tests.logic.games import boards, hints_of, plain_difficulty, started
from tests.solver.positions import grid_of, proved_safe
from tests.strategies import IS_QUICK

BOARDS = boards(9)
HARD_GAMES = [
    (Difficulty.MANY_CLUES, True),
    (Difficulty.MINE_COUNT, False),
    (Difficulty.MANY_CLUES, False),
    (Difficulty.MINE_COUNT, True),
]
BY_A_BALANCE = "01###/12###/#####/#####", 5
BY_A_TRIAL = "##1#/####/#1#1", 2


def checked_hint(grid, **options):
    check_hint(grid, advice := hint(grid, **options), analyze(grid).mines)
    return advice


@pytest.mark.parametrize("seed", [4] if IS_QUICK else [1, 2, 4])
@pytest.mark.parametrize(("difficulty", "flagging"), HARD_GAMES[: 2 if IS_QUICK else None])
@pytest.mark.parametrize("kind", BOARDS)
def test_the_hints_of_a_game_hold_and_the_hardest_is_its_grade(kind, difficulty, flagging, seed):
    game, met = started(*BOARDS[kind], difficulty, seed), []
    assert grade(game) is difficulty
    for advice in hints_of(game, flagging=flagging):
        check_hint(game.grid, advice, analyze(game.grid).mines)
        assert advice.difficulty is plain_difficulty(game.grid)
        assert advice.steps[-1].reason
        met.append(advice.difficulty)
    assert max(met) is difficulty


def test_a_puzzle_and_a_hint_have_the_same_kind_of_step():
    assert puzzles.Step is solver.Step


def test_a_balance_is_plain_data():
    (step,) = checked_hint(grid_of(*BY_A_BALANCE)).steps
    demand = Need((0, 1), {(0, 2), (1, 2)}, 1), Need((1, 0), {(2, 0), (2, 1)}, 1)
    room = Need((1, 1), {(0, 2), (1, 2), (2, 0), (2, 1), (2, 2)}, 2)
    assert (step.reason, step.difficulty) == (Balance(demand, (room,)), Difficulty.MANY_CLUES)


def spoiled_steps():
    (step,), (trial,) = (hint(grid_of(*each)).steps for each in (BY_A_BALANCE, BY_A_TRIAL))
    (first, second), (room,), evolve = step.reason.demand, step.reason.room, attrs.evolve
    yield BY_A_BALANCE, evolve(step, safe=step.safe | {(3, 3)})
    yield BY_A_BALANCE, evolve(step, reason=Balance((first,), (room,)))
    yield BY_A_BALANCE, evolve(step, reason=Balance((room,), (first, second)))
    yield BY_A_BALANCE, evolve(step, reason=Balance((evolve(first, mines=2),), (room,)))
    yield BY_A_BALANCE, evolve(step, difficulty=Difficulty.TWO_CLUES)
    yield BY_A_TRIAL, evolve(trial, reason=evolve(trial.reason, is_mine=False))
    yield BY_A_TRIAL, evolve(trial, reason=evolve(trial.reason, steps=trial.reason.steps[1:]))


@pytest.mark.parametrize(("position", "step"), list(spoiled_steps()))
def test_the_checker_refuses_a_step_that_is_spoiled(position, step):
    grid = grid_of(*position)
    with pytest.raises(AssertionError):
        check_hint(grid, attrs.evolve(checked_hint(grid), steps=(step,)), frozenset())


@pytest.mark.parametrize(
    ("position", "mine_count", "words"),
    [
        (
            *BY_A_TRIAL,
            "Suppose that B2 is a mine. That fills the 1 at B3 and the 1 at C1, so C2, D2 and C3 "
            "are safe. That leaves the 1 at D3 no place for its mine, so B2 is safe.",
        ),
        (
            "###F#/#13F#/##1##",
            3,
            "Suppose that A1 is a mine. That fills the 1 at B2, so B1, C1 and B3 are safe. Then "
            "the 3 at C2 must have mines at D2 and D3. That gives the 1 at C3 too many mines, so "
            "A1 is safe.",
        ),
        (
            "##2#/2F##/12FF",
            5,
            "4 mines are left. Suppose that C2 is a mine. That fills the 2 at B3 and the 2 at C1, "
            "so B1, D1, D2 and C3 are safe. That leaves the board only 2 places for its last 3 "
            "mines, so C2 is safe.",
        ),
        (
            "####3##/#11###1",
            4,
            "The 3 at E1 needs 3 mines. The 1 at C2 allows only 1 among D1 and D2, and the 1 at G2 "
            "allows only 1 among F1 and F2. With a mine at E2, that is just enough and fills those "
            "two, so E2 is a mine and B1 is safe.",
        ),
        (
            "#2##/3#2#/###1",
            4,
            "The 2 at B1 needs 2 mines among A1, C1 and B2, and the 1 at D3 needs 1 among D2 and "
            "C3. Even with a mine at A1, 2 more must touch the 2 at C2, which fills it, so A1 is a "
            "mine and D1 is safe.",
        ),
        (
            "#1##1##1##1##",
            4,
            "4 mines are left. The 1 at B1, the 1 at E1, the 1 at H1 and the 1 at K1 need 4 mines "
            "between them, and share no cell. That takes them all, so M1 is safe.",
        ),
        (
            "1##1/####/3###/###2",
            7,
            "7 mines are left. The 1 at A1, the 1 at D1, the 3 at A3 and the 2 at D4 allow only 7 "
            "between them. A mine among A2 and B2 counts for more than one of them. With no other "
            "place, that fills them all, so A2 is safe.",
        ),
    ],
)
def test_the_words_of_a_hard_hint(position, mine_count, words):
    assert checked_hint(grid_of(position, mine_count)).explain(CellNames.LETTERS) == words


def test_many_easy_steps_become_one_sentence_and_their_mines_are_marked():
    advice = checked_hint(grid_of("01#101#101#101##", 4))
    assert (
        advice.explanation
        == "4 mines follow from simpler steps. No mine is left, so (0, 15) is safe."
    )
    marks = {cell.col: mark for cell, mark in advice.highlights.items()}
    assert marks == {**dict.fromkeys([2, 6, 10, 14], Highlight.MINE), 15: Highlight.SAFE}


def test_a_flag_spares_a_step_only_where_the_numbers_prove_it():
    plain, flagged = (checked_hint(grid_of(text, 1)) for text in ("01#1#", "01F1#"))
    assert (len(plain.steps), flagged.steps) == (2, plain.steps[1:])
    assert flagged.clues == plain.clues
    assert not hint(grid_of("01F/01#", 1)).proved


def test_a_flag_that_took_hard_logic_shortens_a_hint_but_leaves_its_difficulty():
    advice = checked_hint(grid := grid_of("####3##/#11#F#1", 4))
    assert advice.difficulty is Difficulty.MANY_CLUES
    assert advice.move.position in proved_safe(grid, advice.clues, False)


def test_a_pair_is_worded_even_if_flags_have_filled_its_room():
    step = checked_hint(grid_of("2F###/F##4F/243#F/F2###", 10)).steps[1]
    assert step.explain(CellNames.LETTERS) == (
        "The 2 at A3 already touches its mines at A2 and A4, and the 4 at B3 needs 1 more mine "
        "elsewhere, so C2 is a mine."
    )


def scattered_grids(count):
    """Numbers here and there need the hardest reasons."""
    for seed in range(count):
        rng = random.Random(seed)
        cells = rng.sample(list(board := ToroidalTopology(5, 5)), 25)
        field, shown = Minefield(board, cells[:7]), cells[7 : rng.randint(12, 16)]
        symbols = {cell: rng.choice("##F") for cell in board}
        symbols |= {cell: str(field.adjacent_mines(cell)) for cell in shown}
        rows = ["".join(symbols[row, col] for col in range(5)) for row in range(5)]
        yield grid_of("/".join(rows), 7, ToroidalTopology)


def test_scattered_numbers_get_a_proof_that_may_split_into_cases():
    words = ""
    for grid in scattered_grids(max(100, 4 * settings().max_examples)):
        if (advice := hint(grid, guesser=solver.SafestGuesser())).proved:
            check_hint(grid, advice, analyze(grid).mines)
            words += advice.explanation
    assert "Now suppose that" in words


def test_the_total_has_a_reason_however_many_numbers_share_its_mines():
    (step,) = checked_hint(grid_of("#1#" * 40 + "#", 40)).steps
    assert len(step.reason.demand) == 40


def test_with_no_work_for_a_reason_a_hint_still_names_its_cell(monkeypatch):
    monkeypatch.setattr(_reasons, "_WORK_FOR_A_SEARCH", 1)
    advice = checked_hint(grid_of("#1#" * 8 + "#", 8))
    assert (advice.move.position, advice.steps[-1].reason) == ((0, 24), None)
    assert advice.explanation.startswith("8 mines are left. Every way of placing them that")
    assert advice.explanation.endswith("and 2 more numbers agrees on this, so (0, 24) is safe.")


def test_the_search_for_a_reason_is_not_paid_from_the_budget_of_the_count(monkeypatch):
    grid = grid_of(*BY_A_TRIAL)
    with monkeypatch.context() as patch:
        patch.setattr(_safe_cell, "easiest_reason", lambda counted, *_: counted)
        least = next(units for units in range(1, 999) if is_answered(grid, units))
    assert is_answered(grid, least)


def is_answered(grid, budget):
    try:
        return hint(grid, budget=budget).proved
    except solver.BudgetExceededError:
        return False


def chain_of_mines(length):
    """Each mine of row 0 follows from the one before, by two numbers. The last frees (5, 2)."""
    clues = {(5, 0): [(0, 0)], (5, 1): [(0, length), (5, 2)]}
    for at in range(length):
        clues[3, at], clues[4, at] = ([(0, at + ahead), (1, at), (2, at)] for ahead in (0, 1))
    graph = defaultdict(list, clues)
    for clue, cells in clues.items():
        for cell in cells:
            graph[cell].append(clue)
    mines = [cell for cell in graph if cell[0] < 2]
    return Game.from_minefield(Minefield(GraphTopology(graph), mines), revealed=clues)


def test_a_long_chain_of_steps_is_not_traced_to_its_start_at_each_step(monkeypatch):
    traces, trace = [], Derivation.trace
    monkeypatch.setattr(Derivation, "trace", lambda *a: traces.append(trace(*a)) or traces[-1])
    advice = hint(chain_of_mines(600))
    assert (advice.move.position, len(advice.steps)) == ((5, 2), 602)
    assert sum(len(each.steps) for each in traces) < 600 * 120


def test_a_guess_and_a_first_click_have_no_steps():
    assert hint(grid_of("01#/01#", 1)).steps == hint(Game(SquareTopology(9, 9), 10)).steps == ()
