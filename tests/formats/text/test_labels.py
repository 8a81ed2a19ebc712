"""What `to_text` writes reads back, under any labels."""

import pytest

from sweeplib import CellState, Game, HexTopology, Minefield, SquareTopology, tilings
from sweeplib.formats import (
    FormatError,
    minefield_to_text,
    parse_grid,
    parse_minefield,
    parse_puzzle,
)
from sweeplib.render import CellNames, to_text


@pytest.mark.parametrize("labels", [False, *CellNames])
@pytest.mark.parametrize("make", [SquareTopology, HexTopology, tilings.cairo, tilings.penrose])
@pytest.mark.parametrize("size", [(1, 3), (3, 1), (3, 6), (2, 27), (16, 30)])
def test_labels_are_no_cells(labels, make, size):
    field = Minefield(make(*size), [(0, 0)])
    game = Game.from_minefield(field, revealed=[(size[0] - 1, size[1] - 1)])
    grid = parse_grid(
        f"My first little board, as it was today\n{to_text(game.grid, labels=labels)}",
        mine_count=1,
        topology=make,
    )
    assert (grid.topology, list(grid)) == (field.topology, list(game.grid))
    assert parse_minefield(to_text(field, labels=labels), topology=make) == field
    assert parse_minefield(minefield_to_text(field), topology=make) == field


def test_labels_that_could_be_a_row_are_refused():
    with pytest.raises(FormatError, match="line 1 could be labels or a row"):
        parse_puzzle(",1,2\n1,,1", legend={"": CellState.COVERED})


def test_letters_that_a_legend_names_are_cells():
    legend = {"A": CellState.COVERED, "B": CellState.FLAGGED}
    assert to_text(parse_grid("A B\n1 1", mine_count=1, legend=legend)) == "# F\n1 1"
