"""The compiled form, against the topology's own plain answers."""

import pickle
import tracemalloc
import weakref
from typing import NamedTuple

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sweeplib import ConfigurationError, OffsetTopology, SquareTopology
from sweeplib._geometry._compiler import compile_topology, recompile_if_mutable
from sweeplib._geometry._fill import RunFiller, fill_by_cells
from sweeplib._geometry._masks import pack, to_bits, unpack
from sweeplib.metrics._bbbv import _count_areas
from sweeplib.metrics._bitboards import bitboards_of
from sweeplib.testing import topologies
from tests.shapes import CLASS_STYLES, DataclassRows, PlainRows, beside


def draw_mask(data, mesh):
    return bytes(present and data.draw(st.booleans()) for present in mesh.present)


@given(topologies())
def test_mesh_has_the_cells_and_neighbors_of_its_topology(topology):
    mesh = pickle.loads(pickle.dumps(compile_topology(topology)))
    assert [mesh.position(i) for i in mesh.cells()] == list(topology)
    for position in topology:
        found = map(mesh.position, mesh.neighbors(mesh.index(position)))
        assert list(found) == sorted(topology.neighbors(position))


@given(topologies(), st.data())
def test_counting_all_at_once_equals_counting_one_by_one(topology, data):
    mesh = compile_topology(topology)
    mask = draw_mask(data, mesh)
    plain = bytes(sum(mask[n] for n in mesh.neighbors(i)) for i in range(mesh.size))
    assert unpack(mesh.count_neighbors(pack(mask)), mesh.size) == plain


@given(topologies(), st.data())
def test_filling_by_runs_equals_filling_by_cells(topology, data):
    mesh = compile_topology(topology)
    walls = data.draw(st.sets(st.sampled_from(list(mesh.cells()))))
    seeds = data.draw(st.lists(st.sampled_from(list(mesh.cells())), max_size=3))
    by_cells = bytearray(present and i not in walls for i, present in enumerate(mesh.present))
    by_runs = by_cells.copy()
    fill_by_cells(mesh.steps, by_cells, seeds)
    RunFiller(mesh.steps).fill(by_runs, seeds)
    assert by_runs == by_cells


def test_a_long_row_is_filled_in_short_stretches():
    mesh = compile_topology(SquareTopology(1, 20_000))
    filler, mask = RunFiller(mesh.steps), bytearray(mesh.present)
    assert max(map(len, filler._stretch_starts.split(b"\1"))) < 5000
    mask[15_000] = 0
    filler.fill(mask, [9_000])
    assert mask == bytes(15_001) + b"\1" * 4_999


@given(topologies(), st.data())
def test_bitboards_agree_with_bytes(topology, data):
    mesh = compile_topology(topology)
    mask = draw_mask(data, mesh)
    touching = unpack(mesh.touching(pack(mask)), mesh.size)
    assert touching == bytes(any(mask[n] for n in mesh.neighbors(i)) for i in range(mesh.size))
    assert bitboards_of(mesh).touching(to_bits(mask)) == to_bits(touching)
    assert bitboards_of(mesh).count_areas(to_bits(mask)) == _count_areas(mesh, pack(mask))


@pytest.mark.parametrize("style", CLASS_STYLES)
def test_every_class_style_compiles(style):
    assert compile_topology(style(2, 3)).neighbors(4) == [3, 5]


def test_a_subclass_of_a_built_in_keeps_its_overrides():
    class Lonely(SquareTopology):
        def neighbors(self, position):
            return []

    assert compile_topology(SquareTopology(2, 2)).neighbors(0) == [1, 2, 3]
    assert compile_topology(Lonely(2, 2)).neighbors(0) == []


def test_a_frozen_topology_is_read_once_and_a_mutable_one_again():
    frozen, mutable = DataclassRows(1, 2), PlainRows(1, 2)
    assert compile_topology(frozen) is recompile_if_mutable(frozen)
    assert compile_topology(mutable).size == 2
    mutable.cols = 3
    assert recompile_if_mutable(mutable).size == 3


def test_equal_boards_share_a_mesh_until_newer_ones_take_the_room():
    first = compile_topology(SquareTopology(7, 77))
    assert compile_topology(SquareTopology(7, 77)) is first
    for cols in range(1, 200):
        compile_topology(SquareTopology(1, cols))
    assert compile_topology(SquareTopology(7, 77)) is not first


def test_a_mesh_of_any_size_is_kept_just_as_long_as_its_topology():
    board = SquareTopology(1500, 1500)
    mesh = weakref.ref(compile_topology(board))
    assert compile_topology(board) is mesh()
    del board
    assert mesh() is None


class Slotted(NamedTuple):
    rows: int
    cols: int

    neighbors = beside


def test_a_topology_that_takes_no_weak_reference_is_still_read_once():
    board = Slotted(2, 3)
    assert compile_topology(board) is compile_topology(board)


@pytest.mark.parametrize(
    "board",
    [
        SquareTopology(300, 301),
        OffsetTopology(24, 25, [(k, k * s) for k in range(-12, 13) for s in (1, -1) if k]),
    ],
    ids=["many cells", "many kinds of cell"],
)
def test_the_memory_estimate_of_a_mesh_covers_what_it_keeps(board):
    tracemalloc.start()
    try:
        mesh = compile_topology(attrs.evolve(board))
        mesh.fill(bytearray(mesh.present), [0])
        assert tracemalloc.get_traced_memory()[0] < mesh.memory_estimate()
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("neighbors", "message"),
    [
        (lambda p: [p], r"\(0, 0\) is its own neighbour"),
        (lambda p: [(0, 1 - p.col)] * 2, r"\(0, 0\) lists its neighbour \(0, 1\) twice"),
        (lambda p: [(0, p.col - 1)], r"\(0, 0\) has the neighbour \(0, -1\), which is not on"),
        (lambda p: [(0, 1)] * (p == (0, 0)), r"\(0, 1\) is a neighbour of \(0, 0\), but"),
        (lambda p: iter(lambda: (0, 1), None), "more than 100 neighbours"),
        (lambda p: ["ab"], r"neighbours of \(0, 0\).*pair of integers"),
        (lambda p: None, r"neighbours of \(0, 0\)"),
    ],
)
def test_a_broken_topology_is_refused_naming_the_cells(neighbors, message):
    topology = PlainRows(1, 2)
    topology.neighbors = neighbors
    with pytest.raises(ConfigurationError, match=message):
        compile_topology(topology)


@pytest.mark.parametrize("junk", [(9, 9), None, SquareTopology, PlainRows(10**6, 10**6)])
def test_what_is_no_usable_topology_is_refused_at_once(junk):
    with pytest.raises(ConfigurationError):
        compile_topology(junk)
