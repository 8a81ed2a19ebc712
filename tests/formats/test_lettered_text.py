import pytest

from sweeplib import Game, SquareTopology
from sweeplib.formats import FormatError
from sweeplib.formats._text._labels import check_not_lettered
from sweeplib.formats._text._lines import lines_of
from sweeplib.formats._text._notation import Kind, Notation
from sweeplib.render import CellNames, to_text


@pytest.mark.parametrize("size", [(1, 1), (3, 6), (2, 27), (16, 30)])
def test_lettered_labels_are_known_by_their_letters(size):
    text = to_text(Game(SquareTopology(*size), 0).grid, labels=CellNames.LETTERS)
    notation = Notation(Kind.POSITION, "#", frozenset())
    with pytest.raises(FormatError, match="line 2 has lettered labels"):
        check_not_lettered(lines_of(f"My board\n{text}", notation), notation)
