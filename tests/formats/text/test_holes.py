"""Holes and triangles in boards that are written as text."""

import pytest

from sweeplib import Game, HexTopology, Minefield, ShapedTopology, SquareTopology, TriangleTopology
from sweeplib.formats import FormatError, minefield_to_text, parse_grid, parse_minefield
from sweeplib.render import to_text
from tests.boards import field_of, game_on
from tests.shapes import HoledHex

HEART = "-..-..-\n..*....\n.....*.\n-.....-\n--.*.--\n---.---"


@pytest.mark.parametrize("make", [SquareTopology, HexTopology, TriangleTopology])
@pytest.mark.parametrize("labels", [False, True])
def test_a_heart_reads_back_from_its_own_text(make, labels):
    field = parse_minefield(HEART, topology=make)
    holes = {(r, c) for r, row in enumerate(HEART.split()) for c in range(7) if row[c] == "-"}
    assert field == Minefield(ShapedTopology(make(6, 7), holes), [(1, 2), (2, 5), (4, 3)])
    assert minefield_to_text(field) == HEART
    game = Game.from_minefield(field, exposed=[(1, 2)])
    game.reveal((3, 1))
    grid = parse_grid(to_text(game.grid, labels=labels), mine_count=3, topology=make)
    assert list(grid) == list(game.grid)
    assert (grid.topology.base, grid.topology.holes) == (make(6, 7), holes)


def test_only_the_holes_that_a_topology_lacks_are_cut():
    assert type(parse_minefield("*..\n.-.", topology=HoledHex).topology) is HoledHex
    assert parse_minefield("*.-\n.-.", topology=HoledHex).topology.holes == {(0, 2)}


def test_a_layout_of_only_mines_may_have_the_holes_of_its_topology():
    assert parse_minefield("***\n*-*", topology=HoledHex).mine_count == 5


def test_with_named_mines_any_safe_symbol_stands_for_a_hole_of_the_topology():
    field = parse_minefield("100\n000", topology=HoledHex, mine_symbols=[1])
    assert field == field_of("*../...", HoledHex)
    with pytest.raises(FormatError, match="line 2, cell 2 is a mine, but a hole"):
        parse_minefield("000\n010", topology=HoledHex, mine_symbols=[1])


def test_a_triangle_can_show_twelve():
    game = game_on("*******/***.***/******.", TriangleTopology, revealed=[(1, 3)])
    grid = parse_grid(str(game), mine_count=19, topology=TriangleTopology)
    assert (grid[1, 3].adjacent_mines, list(grid)) == (12, list(game.grid))
    with pytest.raises(FormatError, match=r"shows 12, but it touches at most 8"):
        parse_grid(str(game), mine_count=19)
