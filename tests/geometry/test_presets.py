import pytest

from sweeplib import BEGINNER, EXPERT, INTERMEDIATE, ConfigurationError, HexTopology, tilings


def test_on_another_board_a_preset_keeps_its_size_and_mines():
    assert EXPERT.on(HexTopology) == (HexTopology(16, 30), 99)
    assert BEGINNER._replace(mine_count=11).on(tilings.rhombille) == (tilings.rhombille(9, 9), 11)


def test_a_classic_level_has_fewer_mines_on_a_hard_tiling():
    levels = BEGINNER, INTERMEDIATE, EXPERT
    assert [level.on(tilings.rhombille).mine_count for level in levels] == [7, 13, 25]


@pytest.mark.parametrize("name", tilings.__all__)
def test_every_tiling_has_its_levels(name):
    assert BEGINNER.on(getattr(tilings, name)).mine_count == (7 if name == "rhombille" else 10)


def test_a_board_in_place_of_its_class():
    with pytest.raises(ConfigurationError, match=r"callable with \(rows, cols\)"):
        EXPERT.on(HexTopology(16, 30))
