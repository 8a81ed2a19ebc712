"""`check_deal`."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeAlias

from hypothesis import strategies as st

from sweeplib import Position, PositionLike, Topology
from sweeplib._arguments import expect
from sweeplib.testing._boards import boards_to_try, neighbors
from sweeplib.testing._verdicts import Rule, broken, cells_from, expect_function, how_to_skip

_Deal: TypeAlias = Callable[[Topology, int, Position], Iterable[PositionLike]]

_SIZES = [(4, 4), (4, 7), (7, 4), (9, 9), (16, 30)]
# A right dealer makes a cell a mine, and leaves it free, each with a chance of at least
# mines / cells. So in 100 * cells / mines deals, it misses either with a chance below e ** -100.
_MINES_A_CELL = 100


def check_deal(
    deal: _Deal,
    *,
    skip: Rule = Rule(0),  # noqa: B008
    topologies: st.SearchStrategy[Topology] | None = None,
) -> None:
    """Check how a game lays its mines, or raise :exc:`AssertionError` naming the rule.

    :param deal: takes a board, a mine count and the first click, and returns the positions of
        the mines. It may use the global ``random``.
    :param skip: the rules to leave out, of which only ``SAFE_FIRST_CLICK`` matters here.
    :param topologies: the boards to try: by default, five square-celled ones from 4×4 to 30×16.
    """
    expect_function("deal", deal)
    expect(Rule, skip)
    for board in boards_to_try(topologies, _SIZES):
        cells = list(board)
        for click in cells[0], cells[len(cells) // 2], cells[-1]:
            _check_click(deal, board, click, skip)


def _check_click(deal: _Deal, board: Topology, click: Position, skip: Rule) -> None:
    away = set(board) - neighbors(board, click) - {click}
    count = (len(away) + 2) // 4  # few enough for a game that deals again until it has an opening
    example = f"It was asked for mine_count={count} on {board!r}, with the click at {click}."
    deals = _MINES_A_CELL * len(board) // count + 1 if count else 1
    never = always = away if count else set()
    for _ in range(deals):
        mines = cells_from("deal", partial(deal, board, count, click), board, lambda: example)
        if len(mines) != count:
            raise broken("a deal lays mine_count mines", f"It laid {len(mines)}. {example}")
        if click in mines and Rule.SAFE_FIRST_CLICK not in skip:
            raise broken("the first click is safe", example + how_to_skip(Rule.SAFE_FIRST_CLICK))
        never, always = never - mines, always & mines
    for how_often, cells in ("never", never), ("always", always):
        if cells:
            rule = "each cell away from the click is sometimes a mine, and sometimes not"
            raise broken(rule, f"In {deals} deals, {min(cells)} was {how_often} one. {example}")
