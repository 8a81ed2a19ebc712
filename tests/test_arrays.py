import subprocess
import sys
import tracemalloc

import numpy as np
import pytest
from hypothesis import given

from sweeplib import ConfigurationError, HexTopology, ShapedTopology, SquareTopology, SweeplibError
from sweeplib.arrays import (
    Code,
    grid_from_array,
    grid_to_array,
    minefield_to_array,
    neighbor_table,
    probabilities_to_array,
)
from sweeplib.formats import parse_minefield
from sweeplib.solver import analyze
from sweeplib.testing import minefields, topologies
from tests.boards import game_on
from tests.shapes import HoledHex
from tests.solver.positions import OwnGrid
from tests.strategies import games


def by_rows(topology, values, default):
    rows, cols = range(topology.rows), range(topology.cols)
    return [[values.get((row, col), default) for col in cols] for row in rows]


def test_the_codes():
    assert [(code.name, code.value) for code in Code] == [
        ("COVERED", -1),
        ("FLAGGED", -2),
        ("QUESTIONED", -3),
        ("EXPOSED", -4),
        ("MINE", -5),
        ("EXPLODED", -6),
        ("WRONG_FLAG", -7),
        ("HOLE", -8),
    ]


@given(games())
def test_a_grid_becomes_its_numbers_and_codes_and_reads_back(game):
    values = {
        c.position: Code[c.state.name] if c.adjacent_mines is None else c.adjacent_mines
        for c in game.grid
    }
    array = grid_to_array(game.grid)
    assert array.tolist() == by_rows(game.topology, values, Code.HOLE)
    assert grid_to_array(OwnGrid(game.topology, game.mine_count, game.grid)) == array
    for rows in (
        array,
        array.tolist(),
        np.asarray(array).astype(np.int64),
        map(iter, array.tolist()),
    ):
        grid = grid_from_array(rows, game.mine_count, topology=lambda *_: game.topology)
        assert (list(grid), grid.topology) == (list(game.grid), game.topology)


@given(minefields())
def test_a_minefield_becomes_bools(field):
    expected = by_rows(field.topology, dict.fromkeys(field.mines, True), False)
    assert minefield_to_array(field).tolist() == expected


@given(games())
def test_probabilities_become_floats(game):
    analysis = analyze(game.grid)
    expected = by_rows(game.topology, dict(analysis.probabilities), 0.0)
    assert probabilities_to_array(analysis).tolist() == expected


@given(topologies())
def test_the_neighbor_table_is_padded_to_the_longest_row(topology):
    around = {p: sorted(r * topology.cols + c for r, c in topology.neighbors(p)) for p in topology}
    width = max(1, *map(len, around.values()))
    rows = [cell for row in by_rows(topology, around, []) for cell in row]
    assert neighbor_table(topology).tolist() == [row + [-1] * (width - len(row)) for row in rows]


def test_numpy_takes_each_without_a_copy_and_the_game_is_out_of_reach():
    game = game_on("*..")
    views = [
        grid_to_array(game.grid),
        minefield_to_array(game.minefield),
        probabilities_to_array(analyze(game.grid)),
        neighbor_table(game.topology),
    ]
    arrays = list(map(np.asarray, views))
    assert [a.dtype for a in arrays] == [np.int8, np.bool_, np.float64, np.int32]
    for view, array in zip(views, arrays, strict=True):
        array[0, 0] = 0
        assert view[0, 0] == 0
    game.reveal((0, 1))
    assert (str(game), views[0].tolist(), game.minefield.is_mine((0, 0))) == (
        "# 1 #",
        [[0, -1, -1]],
        True,
    )


def test_holes_are_cut():
    grid = grid_from_array([[1, Code.HOLE], [-1, -1]], 1, topology=HexTopology)
    assert grid.topology == ShapedTopology(HexTopology(2, 2), [(0, 1)])
    assert grid_from_array([[0]], 0).topology == SquareTopology(1, 1)


@pytest.mark.parametrize(
    ("array", "message"),
    [
        ([], "empty"),
        ([[]], "empty"),
        ([1, 2], "row 0 is 1"),
        ("12", "the array is '12'"),
        ([[1, 1], [1]], r"row 1 has 1 cell.*\(1, 1\)"),
        ([[1, -9]], r"\(0, 1\) holds -9"),
        ([[1], [10]], r"\(1, 0\) holds 10.*up to 8"),
        ([[1, None]], r"\(0, 1\) holds None"),
        (np.zeros((2, 2)), r"\(0, 0\) holds 0.0"),
        (np.zeros((2, 2), bool), r"\(0, 0\) holds False"),
        (np.zeros((2, 2, 2), int), r"\(0, 0\) holds \[0, 0\]"),
        ([[np.zeros(2, int)]], r"\(0, 0\) holds array"),
        (memoryview(np.zeros((1, 1), ">i4")), "format '>i'.*numpy.asarray"),
        ([[-8]], "every cell is a hole"),
    ],
)
def test_a_bad_array_is_refused_naming_the_cell(array, message):
    with pytest.raises(ConfigurationError, match=message):
        grid_from_array(array, 0)


def test_a_hole_of_the_topology_must_be_one_in_the_array():
    with pytest.raises(ConfigurationError, match=r"\(1, 1\) is a hole in this topology"):
        grid_from_array([[-1, -1], [-1, -1]], 1, topology=HoledHex)


def test_the_core_loads_no_new_module_and_arrays_no_numpy():
    code = (
        "import sys, sweeplib\n"
        "assert not {'arrays', 'controls', 'gym', 'replay'} & set(vars(sweeplib))\n"
        "import sweeplib.arrays, sweeplib.formats\n"
        "assert 'numpy' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize("read", [grid_from_array, lambda rows, _: parse_minefield(rows)])
@pytest.mark.parametrize(
    "vast",
    [[[0] * 40_000] * 40_000, np.broadcast_to(np.int8(0), (40_000, 40_000))],
    ids=["list", "array"],
)
def test_a_vast_array_is_refused_before_it_is_copied(read, vast):
    tracemalloc.start()
    with pytest.raises(SweeplibError, match="too large"):
        read(vast, 1)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 5_000_000
