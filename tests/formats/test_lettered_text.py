import pytest

from sweeplib import CellState, Game, HexTopology, SquareTopology
from sweeplib.formats import FormatError, parse_grid, parse_minefield, parse_puzzle
from sweeplib.render import CellNames, to_text


@pytest.mark.parametrize("read", [parse_grid, parse_minefield, parse_puzzle])
@pytest.mark.parametrize("topology", [SquareTopology, HexTopology])
@pytest.mark.parametrize("size", [(1, 1), (3, 6), (2, 27), (16, 30)])
def test_lettered_text_is_refused_and_never_read_as_another_board(read, topology, size):
    text = to_text(Game(topology(*size), 0).grid, labels=CellNames.LETTERS)
    with pytest.raises(FormatError, match="line 2 has lettered labels"):
        read(f"My board\n{text}", topology=topology)


def test_letters_that_a_legend_names_are_cells():
    legend = {"A": CellState.COVERED, "B": CellState.FLAGGED}
    assert to_text(parse_grid("A B\n1 1", mine_count=1, legend=legend)) == "# F\n1 1"
