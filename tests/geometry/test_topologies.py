import pickle

import attrs
import pytest

from sweeplib import (
    BEGINNER,
    EXPERT,
    INTERMEDIATE,
    ConfigurationError,
    Game,
    GraphTopology,
    HexTopology,
    OffsetTopology,
    OutOfBoundsError,
    Position,
    SquareTopology,
    Tiling,
    ToroidalTopology,
)
from tests.shapes import KNIGHT, HoledHex

PATH = {(0, 0): [(1, 2)], (1, 2): [(0, 0), (0, 1)], (0, 1): [(1, 2)]}
BUILT_INS = [
    SquareTopology(2, 3),
    ToroidalTopology(2, 3),
    HexTopology(2, 3),
    OffsetTopology(2, 3, KNIGHT),
    GraphTopology(PATH),
]


@pytest.mark.parametrize(
    ("topology", "position", "neighbors"),
    [
        (SquareTopology(3, 3), (0, 0), [(0, 1), (1, 0), (1, 1)]),
        (SquareTopology(1, 1), (0, 0), []),
        (ToroidalTopology(1, 5), (0, 0), [(0, 1), (0, 4)]),
        (ToroidalTopology(2, 2), (0, 0), [(0, 1), (1, 0), (1, 1)]),
        (ToroidalTopology(1, 1), (0, 0), []),
        (HexTopology(4, 4), (1, 1), [(0, 1), (0, 2), (1, 0), (1, 2), (2, 1), (2, 2)]),
        (HexTopology(4, 4), (2, 1), [(1, 0), (1, 1), (2, 0), (2, 2), (3, 0), (3, 1)]),
        (OffsetTopology(3, 3, KNIGHT), (0, 0), [(1, 2), (2, 1)]),
        (OffsetTopology(1, 7, [(0, 2), (0, -2)], wrap=True), (0, 0), [(0, 2), (0, 5)]),
        (GraphTopology(PATH), (1, 2), [(0, 0), (0, 1)]),
        (HoledHex(3, 3), (0, 1), [(0, 0), (0, 2), (1, 0)]),
    ],
)
def test_neighbors(topology, position, neighbors):
    found = topology.neighbors(position)
    assert list(found) == neighbors
    assert all(type(neighbor) is Position for neighbor in found)


def test_in_len_and_iteration_follow_has_cell():
    graph = GraphTopology(PATH)
    assert list(graph) == [(0, 0), (0, 1), (1, 2)]
    assert (len(graph), graph.rows, graph.cols) == (3, 2, 3)
    assert [0, 1] in graph
    assert (0, 2) not in graph
    assert len(HoledHex(3, 3)) == 8


@pytest.mark.parametrize("topology", BUILT_INS)
class TestEveryBuiltIn:
    def test_is_frozen_comparable_and_picklable(self, topology):
        twin = pickle.loads(pickle.dumps(topology))
        assert (twin, hash(twin)) == (topology, hash(topology))
        assert BUILT_INS.count(topology) == 1
        with pytest.raises(attrs.exceptions.FrozenInstanceError):
            topology.rows = 9

    @pytest.mark.parametrize("position", [(-1, 0), (0, -1), (2, 0), (0, 3)])
    def test_nothing_wraps_onto_the_board(self, topology, position):
        assert position not in topology
        with pytest.raises(OutOfBoundsError, match="rows are 0 to 1 and columns 0 to 2"):
            topology.neighbors(position)

    @pytest.mark.parametrize(
        "junk", ["00", b"\0\0", {0, 1}, {0: 0, 1: 1}, (0.0, 0), (0, "0"), (0,), (0, 0, 0), 0, None]
    )
    def test_only_a_pair_of_integers_is_a_position(self, topology, junk):
        assert junk not in topology
        with pytest.raises(TypeError, match="pair of integers"):
            topology.neighbors(junk)


def test_integers_of_other_libraries_are_integers():
    class One:
        def __index__(self):
            return 1

    assert SquareTopology(One(), 2).neighbors([0, One()]) == ((0, 0),)


def test_order_of_offsets_and_of_a_graph_does_not_matter():
    assert OffsetTopology(3, 3, KNIGHT) == OffsetTopology(3, 3, reversed(KNIGHT))
    assert GraphTopology(PATH) == GraphTopology({p: PATH[p][::-1] for p in reversed(PATH)})
    assert GraphTopology(PATH) != GraphTopology(PATH, tiling=Tiling.HEX)


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (lambda: SquareTopology(0, 3), "rows must be at least 1, not 0"),
        (lambda: HexTopology(3, 2.0), "cols must be an integer, not 2.0"),
        (lambda: SquareTopology(True, 3), "rows must be an integer, not True"),
        (lambda: ToroidalTopology(4097, 4096), "at most 16,777,216"),
        (lambda: OffsetTopology(3, 3, [(0, 1)]), r"\(0, 1\) lacks its opposite, \(0, -1\)"),
        (lambda: OffsetTopology(3, 3, [(0, 0)]), "its own neighbour"),
        (lambda: OffsetTopology(3, 3, [(0, c) for c in range(-51, 52) if c]), "at most 100"),
        (lambda: OffsetTopology(3, 3, KNIGHT, wrap="no"), "wrap must be True or False"),
        (lambda: GraphTopology({}), "no cells"),
        (lambda: GraphTopology({(0, -1): []}), r"\(0, -1\)"),
        (lambda: GraphTopology({(2, 0): []}, rows=2), r"\(2, 0\)"),
        (lambda: GraphTopology({(9999, 9999): []}), "at most 16,777,216"),
        (lambda: GraphTopology({(0, 0): [(0, 1)], (0, 1): []}), "mutual"),
        (lambda: GraphTopology(PATH, tiling="hex"), "must be a Tiling"),
    ],
)
def test_bad_configuration_names_its_cause(build, message):
    with pytest.raises(ConfigurationError, match=message):
        build()


def test_the_limits_themselves_are_allowed():
    assert len(SquareTopology(4096, 4096)) == 2**24
    wide = OffsetTopology(1, 101, [(0, c) for c in range(-50, 51) if c])
    assert len(wide.neighbors((0, 50))) == 100


def test_presets():
    assert tuple(BEGINNER) == (SquareTopology(9, 9), 10)
    assert tuple(INTERMEDIATE) == (SquareTopology(16, 16), 40)
    assert (EXPERT.topology, EXPERT.mine_count) == (SquareTopology(rows=16, cols=30), 99)


@pytest.mark.parametrize(
    ("name", "agreeing", "cutting"),
    [
        ("__iter__", lambda _: iter([(0, 1), (0, 0)]), lambda _: iter([(0, 0)])),
        ("__len__", lambda _: 2, lambda _: 1),
        ("__contains__", lambda _, cell: cell[0] == 0, lambda _, cell: cell == (0, 0)),
    ],
)
def test_an_override_that_would_cut_no_hole_is_refused(name, agreeing, cutting):
    Game(type("Whole", (SquareTopology,), {name: agreeing})(1, 2), 1)
    with pytest.raises(ConfigurationError, match=f"Cut.{name} disagrees with has_cell"):
        Game(type("Cut", (SquareTopology,), {name: cutting})(1, 2), 1)
