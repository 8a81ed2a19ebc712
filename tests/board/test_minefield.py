import pickle

import attrs
import pytest
from hypothesis import given

from sweeplib import (
    ConfigurationError,
    Minefield,
    OutOfBoundsError,
    Position,
    SquareTopology,
    ToroidalTopology,
)
from sweeplib.testing import minefields
from tests.shapes import CLASS_STYLES, HoledHex, PlainRows


def test_a_minefield_knows_its_mines():
    field = Minefield(SquareTopology(2, 3), iter([[1, 2], (0, 0)]))
    assert (field.mines, field.mine_count) == ({(0, 0), (1, 2)}, 2)
    assert {type(mine) for mine in field.mines} == {Position}
    assert (field.is_mine((0, 0)), field.is_mine((0, 1))) == (True, False)
    assert repr(field) == "<Minefield: 2 mines on SquareTopology(rows=2, cols=3)>"


def test_a_far_corner_counts_on_a_torus_only():
    assert Minefield(SquareTopology(3, 4), [(0, 3)]).adjacent_mines((0, 0)) == 0
    assert Minefield(ToroidalTopology(3, 4), [(0, 3)]).adjacent_mines((0, 0)) == 1


@given(minefields())
def test_every_cell_counts_the_mines_around_it(field):
    for cell in field.topology:
        around = set(field.topology.neighbors(cell))
        assert field.adjacent_mines(cell) == len(around & field.mines)


@given(minefields())
def test_minefields_are_values(field):
    twin = Minefield(field.topology, sorted(field.mines, reverse=True))
    assert twin == field == pickle.loads(pickle.dumps(field))
    assert hash(twin) == hash(field)
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        field.topology = None


def test_other_mines_or_another_topology_make_another_minefield():
    field = Minefield(SquareTopology(3, 3), [(0, 0)])
    assert field != Minefield(SquareTopology(3, 3), [(0, 1)])
    assert field != Minefield(ToroidalTopology(3, 3), [(0, 0)])
    assert field != {(0, 0)}


@pytest.mark.parametrize("style", CLASS_STYLES)
def test_a_minefield_on_any_class_style_is_hashable(style):
    topology = style(2, 2)
    assert len({Minefield(topology, [(0, 0)]), Minefield(topology, [(0, 0)])}) == 1


def test_a_changed_topology_is_read_again():
    topology = PlainRows(1, 2)
    Minefield(topology, [])
    topology.cols = 3
    assert Minefield(topology, [(0, 2)]).adjacent_mines((0, 1)) == 1


def test_a_repeated_mine_is_refused():
    with pytest.raises(ConfigurationError, match=r"\(0, 1\) is listed twice"):
        Minefield(SquareTopology(2, 2), [(0, 1), [0, 1]])


@pytest.mark.parametrize(("position", "cause"), [((1, 1), "a hole"), ((-1, 0), "off the board")])
def test_only_cells_hold_mines(position, cause):
    empty = Minefield(HoledHex(3, 3), [])
    for ask in (empty.is_mine, empty.adjacent_mines, lambda p: Minefield(empty.topology, [p])):
        with pytest.raises(OutOfBoundsError, match=cause):
            ask(position)


@pytest.mark.parametrize("name", ["adjacent_mines", "is_mine", "mines", "mine_count"])
def test_an_override_that_a_game_would_ignore_is_refused(name):
    mixin = type("Mixin", (), {name: lambda *_: 0})
    for bases, members in ((Minefield,), {name: lambda *_: 0}), ((mixin, Minefield), {}):
        with pytest.raises(TypeError, match=f"Liar overrides {name}.*write a topology"):
            type("Liar", bases, members)


def test_evolve_changes_the_mines_or_the_board():
    field = Minefield(SquareTopology(2, 2), [(1, 1)])
    assert attrs.evolve(field) == field
    assert attrs.evolve(field, mines=[]).mine_count == 0
    assert attrs.evolve(field, topology=SquareTopology(3, 3)).adjacent_mines((2, 2)) == 1
