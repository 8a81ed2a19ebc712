import attrs
import pytest

from sweeplib import CellState, ConfigurationError, HexTopology, ShapedTopology, SquareTopology
from sweeplib.formats import FormatError, parse_puzzle, puzzle_to_url
from sweeplib.puzzles import Count, Puzzle
from sweeplib.render import CellNames, to_text
from tests.boards import game_on
from tests.puzzles.samples import SMALL_BOARDS, small_puzzle, unknown_cells

PUZZLE = Puzzle(SquareTopology(2, 3), {(0, 0): 1, (1, 1): 2, (1, 2): 0}, safe=[(0, 2)])
SPARSE = Puzzle(SquareTopology(5, 7), {(0, 1): 1, (3, 4): 8}, safe=[(0, 0)])


@pytest.mark.parametrize(
    "data",
    [
        "1#+\n#20",
        "1?+\n?20\n",
        "Puzzle of the day\n\n  1 . +\r\n  . 2 0\r\n",
        "\ufeff1;?;+\n?;2;0".encode("utf-16-le"),
        ["1.+", ".20"],
        [[1, "#", "+"], ["#", 2, 0]],
        "mines/3/2/1g.g20",
    ],
)
def test_one_puzzle_in_many_spellings(data):
    assert parse_puzzle(data) == PUZZLE
    assert parse_puzzle(data, mine_count=2) == attrs.evolve(PUZZLE, mine_count=2)


def test_a_legend():
    legend = {-1: CellState.COVERED, None: CellState.COVERED, "o": CellState.REVEALED, ".": 0}
    assert parse_puzzle([[1, -1, "o"], [None, 2, "."]], legend=legend) == PUZZLE
    assert parse_puzzle("1,,+\n,2,0", legend={"": CellState.COVERED}) == PUZZLE
    (count,) = parse_puzzle("*1#", legend={"*": CellState.EXPOSED}).counts
    assert (count.cells, count.mines) == ({(0, 0)}, 1)


def test_a_hole():
    assert parse_puzzle("-1\n##").topology == ShapedTopology(SquareTopology(2, 2), [(0, 0)])


@pytest.mark.parametrize("labels", [False, *CellNames])
def test_a_puzzle_reads_back_from_its_text(labels):
    for seed in range(10 * len(SMALL_BOARDS)):
        puzzle = attrs.evolve(small_puzzle(seed), counts=(), mine_count=None)
        text = to_text(puzzle, labels=labels)
        assert text.count("#") == len(unknown_cells(puzzle))
        unknown, board = unknown_cells(puzzle), puzzle.topology
        if all(n <= len(unknown & {*board.neighbors(cell)}) for cell, n in puzzle.numbers.items()):
            assert parse_puzzle(text, topology=lambda *_, board=board: board) == puzzle


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("110\n110", "no unknown cell.*legend="),
        ("1x\n##", "line 1, cell 2: 'x' is unknown here.*legend="),
        ("1##\n##", "line 2 has 2 cells"),
        ("4#\n##", "line 1, cell 1 shows 4, but it touches at most 3 mines"),
        ("2+\n+#", "line 1, cell 1 shows 2, but it touches at most 1 mine"),
        ("mines/2/2/4", r"the number at \(0, 0\) cannot be 4"),
        ("2x1x1\n1H", r"Puzzle\.from_grid"),
        (b"\x01\x02\x03", "not text"),
        ("?b=43&m=860", "read it with parse_minefield"),
        ("https://puzz.link/p?nurikabe/3/2/1g.g20", "link|address"),
        ("https://puzz.link/p?mines/3", "expected mines/COLS/ROWS/BODY"),
        ("mines/3/2/1g9", "'9' is no cell"),
        ("mines/3/2/m", "more cells than a 2×3 board"),
        ("mines/0/2/", "not 2×0"),
        ("mines/4000/4000/", "to 1,048,576 cells"),
        ("mines/999999999999/999999999999/", "to 1,048,576 cells"),
        ("1.+\n?20", r"\. and \? each mean unknown.*legend="),
    ],
)
def test_what_is_refused(data, message):
    with pytest.raises(FormatError, match=message):
        parse_puzzle(data)


@pytest.mark.parametrize("clicks", [[], [(0, 3)], [(1, 3)]], ids=["playing", "lost", "won"])
def test_the_text_of_a_game_is_no_puzzle(clicks):
    game = game_on("...*/....")
    for cell in [(0, 0), *clicks]:
        game.reveal(cell)
    with pytest.raises(FormatError, match="use parse_grid"):
        parse_puzzle(str(game))


@pytest.mark.parametrize(
    "row", ["#1" * 1000, "# 1 " * 500, "#,1," * 500, "#1#1" * 500_000], ids=len
)
def test_a_text_has_the_limit_of_a_link(row):
    with pytest.raises(FormatError, match="at most 1,048,576"):
        parse_puzzle(f"{row}\n" * (4_000_000 // len(row)))


def test_options_that_do_not_fit():
    with pytest.raises(FormatError, match="the total is 3, but the board has at most 2"):
        parse_puzzle("#1#", mine_count=3)
    with pytest.raises(ConfigurationError, match="mine_count"):
        parse_puzzle("#1#", mine_count=-1)
    with pytest.raises(FormatError, match="has no holes"):
        parse_puzzle("mines/2/2/1", topology=lambda *s: ShapedTopology(HexTopology(*s), [(0, 0)]))


@pytest.mark.parametrize(
    "address",
    [
        "https://puzz.link/p?mines/7/5/.1zi8o",
        " http://pzv.jp/p.html?mines_edit/7/5/.1zi8o/\n",
        "https://puzz.link/p?type=editor&mines_play/v:a/f/7/5/.1zi8",
        "https://puzz.link/p?mines%2F7%2F5%2F.1zi8o&from=chat",
    ],
)
def test_an_address(address):
    assert parse_puzzle(address) == SPARSE
    assert puzzle_to_url(SPARSE) == "https://puzz.link/p?mines/7/5/.1zi8o"


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"mine_count": 8}, "a total"),
        ({"counts": [Count([], 0)]}, "a Count"),
        ({"topology": ShapedTopology(SPARSE.topology, [(4, 0)])}, "SquareTopology"),
        ({"topology": HexTopology(5, 7), "numbers": {}}, "SquareTopology"),
    ],
)
def test_what_an_address_cannot_hold(changes, message):
    with pytest.raises(FormatError, match=message):
        puzzle_to_url(attrs.evolve(SPARSE, **changes))
