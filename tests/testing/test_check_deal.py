"""`check_deal`, on right dealers and on the slips of real games."""

import random
from collections import Counter
from math import comb

import pytest
from hypothesis import strategies as st

from sweeplib import ConfigurationError, SquareTopology, tilings
from sweeplib.testing import Rule, check_deal
from tests.strategies import IS_QUICK

SMALL = st.just(SquareTopology(4, 5))


def avoiding(clear):
    return lambda board, count, click: random.sample(sorted({*board} - clear(board, click)), count)


def moving_to_the_corner(clear):
    def deal(board, count, click):
        mines, kept_clear = anywhere(board, count, click), clear(board, click)
        free = (cell for cell in board if cell not in mines and cell not in kept_clear)
        return [next(free) if mine in kept_clear else mine for mine in mines]

    return deal


def the_click(board, click):
    return {click}


def an_opening(board, click):
    return {click, *board.neighbors(click)}


anywhere, uniform = avoiding(lambda *_: set()), avoiding(the_click)
RIGHT = [uniform, avoiding(an_opening), moving_to_the_corner(the_click)]


@pytest.mark.parametrize("deal", RIGHT)
def test_a_right_dealer_passes(deal):
    assert check_deal(deal, topologies=st.just(tilings.cairo(3, 4)) if IS_QUICK else None) is None


def chance_of_a_false_alarm(asked):
    """Add up, over all cells, the worst chances among the right dealers of `never` and `always`."""
    total = 0
    for (board, count, click), deals in asked.items():
        cells, opening = len(board), len(an_opening(board, click))
        away = cells - opening
        as_mine = [count / (cells - 1), count / away, count / cells]
        # The corner is surely free if no mine fell on it, or on a cell that is cleared.
        as_free = [1 - count / (cells - 1), 1 - count / away]
        as_free += [comb(cells - 1 - clear, count) / comb(cells, count) for clear in (1, opening)]
        total += away * ((1 - min(as_mine)) ** deals + (1 - min(as_free)) ** deals)
    return total


def test_a_right_dealer_fails_less_than_once_in_a_million_runs():
    asked, deal = Counter(), moving_to_the_corner(an_opening)
    check_deal(
        lambda *case: asked.update([case]) or deal(*case), topologies=SMALL if IS_QUICK else None
    )
    assert asked
    assert chance_of_a_false_alarm(asked) < 1e-6


@pytest.mark.parametrize("size", [(1, 1), (2, 2), (1, 3), (1, 4)])
def test_even_a_tiny_board_leaves_room_for_an_opening(size):
    assert check_deal(avoiding(an_opening), topologies=st.just(SquareTopology(*size))) is None


def colliding(extra_mines):
    def deal(board, count, click):
        mines, cells = set(), sorted({*board} - {click})
        for _ in range(count):
            if (mine := random.choice(cells)) in mines:
                mines.update(random.sample(sorted({*cells} - mines), extra_mines))
            mines.add(mine)
        return mines

    return deal


def beside_the_click(board, click):
    return {cell for cell in board if cell.row == click.row or cell.col == click.col}


SLIPS = {
    "too many after a collision": (colliding(2), "mine_count mines. It laid [4-9]"),
    "too few after a collision": (colliding(0), "mine_count mines. It laid [12]"),
    "the last cell left out": (avoiding(lambda b, c: {c, max(b)}), r"\(3, 3\) was never one"),
    "the first cell left out": (avoiding(lambda b, c: {c, min(b)}), r"\(0, 0\) was never one"),
    "`and` for `or`": (avoiding(beside_the_click), r"\(0, 2\) was never one"),
    "rows for cols": (lambda b, n, c: uniform(SquareTopology(b.rows, b.rows), n, c), "never one"),
    "a fixed mine": (
        lambda b, n, c: [max(b), *avoiding(lambda *_: {c, max(b)})(b, n - 1, c)],
        r"\(3, 3\) was always one",
    ),
    "a cell twice": (lambda b, n, c: [max(b)] * n, r"each cell once. It repeated \(3, 3\)"),
    "counting from 1": (lambda b, n, c: [(b.rows, b.cols)], "stays on the board"),
    "flat indices": (lambda b, n, c: range(n), r"the \(row, col\) of each"),
    "an error": (lambda *_: 1 / 0, "It raised ZeroDivisionError"),
}


@pytest.mark.parametrize("skip", [Rule(0), Rule.SAFE_FIRST_CLICK])
@pytest.mark.parametrize(("deal", "message"), SLIPS.values(), ids=SLIPS)
def test_a_slip_is_caught(deal, message, skip):
    with pytest.raises(AssertionError, match=f"broken rule: .*{message}.*asked for mine_count="):
        check_deal(deal, skip=skip)


def test_a_mine_on_the_click_fails_unless_that_rule_is_skipped():
    with pytest.raises(AssertionError, match=r"click is safe.*pass skip=Rule\.SAFE_FIRST_CLICK\."):
        check_deal(anywhere, skip=Rule.WIN)
    assert check_deal(anywhere, skip=Rule.SAFE_FIRST_CLICK, topologies=SMALL) is None


def test_wrong_arguments_are_refused():
    with pytest.raises(ConfigurationError, match="deal must be a function"):
        check_deal([(0, 0)])
    with pytest.raises(TypeError, match="expected a Rule"):
        check_deal(uniform, skip=[Rule.WIN])
