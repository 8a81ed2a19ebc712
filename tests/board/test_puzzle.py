import copy
import pickle

import attrs
import pytest

from sweeplib import ConfigurationError, HexTopology, Position, ShapedTopology, SquareTopology
from sweeplib.puzzles import Count, Puzzle
from tests.solver.positions import grid_of

BOARD = SquareTopology(2, 3)
TOP, LEFT = Count([(0, 0), (0, 1), (0, 2)], 1, "the top"), Count([(0, 0), (1, 0)], 1)
PUZZLE = Puzzle(BOARD, {(1, 1): 2, (0, 2): 0}, mine_count=2, safe=[[1, 2]], counts=[TOP, LEFT])


def test_cells_come_out_as_positions():
    assert list(PUZZLE.numbers.items()) == [((0, 2), 0), ((1, 1), 2)]
    assert {type(cell) for cell in [*PUZZLE.numbers, *PUZZLE.safe, *TOP.cells]} == {Position}
    assert repr(PUZZLE) == "<Puzzle: 2 numbers and 2 counts on SquareTopology(rows=2, cols=3)>"


def test_puzzles_compare_by_value():
    reordered = attrs.evolve(PUZZLE, counts=iter([LEFT, TOP]))
    assert {reordered, copy.deepcopy(PUZZLE), pickle.loads(pickle.dumps(PUZZLE))} == {PUZZLE}
    others = {"topology": HexTopology(2, 3), "numbers": {}, "mine_count": None, "safe": []}
    for name, value in {**others, "counts": [TOP]}.items():
        assert attrs.evolve(PUZZLE, **{name: value}) != PUZZLE


def test_a_puzzle_cannot_change():
    puzzle = Puzzle(BOARD, numbers := {(0, 0): 1})
    numbers[0, 0] = 2
    assert puzzle.numbers == {(0, 0): 1}
    with pytest.raises(TypeError):
        puzzle.numbers[0, 0] = 2
    with pytest.raises(AttributeError):
        puzzle.mine_count = 1


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"numbers": {(2, 0): 1}}, r"\(2, 0\) is off the board"),
        ({"safe": [(-1, 0)]}, r"\(-1, 0\) is off the board"),
        ({"counts": [Count([(0, 3)], 0)]}, r"\(0, 3\) is off the board"),
        ({"topology": ShapedTopology(BOARD, [(1, 1)])}, r"\(1, 1\) is a hole"),
        ({"numbers": {(0, 0): 4}}, r"at \(0, 0\) cannot be 4: it counts 3 neighbours"),
        ({"numbers": {(0, 0): -1}}, "at least 0"),
        ({"numbers": {(0, 0): "1"}}, "must be an integer"),
        ({"safe": [(1, 1)]}, r"at \(1, 1\) is also in safe"),
        ({"mine_count": 7}, "mine_count cannot be 7: it counts 6 cells"),
    ],
)
def test_a_bad_puzzle(changes, message):
    with pytest.raises(ConfigurationError, match=message):
        attrs.evolve(PUZZLE, **changes)


def test_a_bad_count():
    with pytest.raises(ConfigurationError, match="in row 1 cannot be 2: it counts 1 cell"):
        Count([(0, 0)], 2, "row 1")
    with pytest.raises(ConfigurationError, match=r"a Count lists \(0, 0\) twice"):
        Count([(0, 0), [0, 0], (0, 1)], 2)
    with pytest.raises(TypeError, match="expected a Count"):
        Puzzle(BOARD, {}, counts=[([(0, 0)], 1)])


@pytest.mark.parametrize(
    ("name", "kept"),
    [
        ("row\r\n 3\u2028", "row 3"),
        ("\x1b[2Jred\u202e", r"\x1b[2Jred\u202e"),
        ("红色 👩\u200d🚀", "红色 👩\u200d🚀"),
    ],
)
def test_the_name_of_a_count_is_one_printable_line(name, kept):
    count = Count([(0, 0)], 1, name)
    assert count.name == Count(count.cells, 1, count.name).name == kept


def test_a_puzzle_from_a_grid_trusts_exposed_mines_and_no_flag():
    puzzle = Puzzle.from_grid(grid_of("1@F/1!#", 2))
    assert (puzzle.numbers, puzzle.mine_count) == ({(0, 0): 1, (1, 0): 1}, 2)
    assert puzzle.safe == {(1, 1)}
    assert [(count.cells, count.mines) for count in puzzle.counts] == [({(0, 1)}, 1)]
