import numpy as np
import pytest

from sweeplib import BEGINNER, HexTopology, SquareTopology, TriangleTopology
from sweeplib.arrays import Code
from sweeplib.gym import MinesweeperEnv
from sweeplib.gym._painter import Painter
from sweeplib.render import Layout
from tests.gym.boards import on_each_board

WHITE = [255] * 3


@on_each_board
def test_a_cell_is_painted_where_the_layout_has_it(board):
    env, layout = MinesweeperEnv(board, 4, render_mode="rgb_array"), Layout(board, 24)
    env.reset(seed=0)
    before = env.render()
    assert [side % 2 for side in before.shape[:2]] == [0, 0]
    for y, x in np.random.default_rng(0).integers(before.shape[:2], size=(300, 2)).tolist():
        assert (before[y, x].tolist() == WHITE) == (layout.position_at(x + 0.5, y + 0.5) is None)
    observation = env.step(2)[0]
    changed = np.argwhere((env.render() != before).any(axis=2))[::7].tolist()
    opened = np.argwhere((observation != Code.COVERED) & (observation != Code.HOLE)).tolist()
    assert {layout.position_at(x + 0.5, y + 0.5) for y, x in changed} == set(map(tuple, opened))


@pytest.mark.parametrize("topology", [SquareTopology, HexTopology, TriangleTopology])
def test_every_code_has_a_face_of_its_own_that_fits_in_the_cell(topology):
    painter, codes = Painter(topology(1, 1)), [*set(Code) - {Code.HOLE}, *range(101)]
    frames = [painter.paint(np.full((1, 1), code, np.int8)) for code in codes]
    assert len({frame.tobytes() for frame in frames}) == len(codes)
    assert len({frame[painter._owners < 0].tobytes() for frame in frames}) == 1


def test_text_or_nothing():
    env = MinesweeperEnv(SquareTopology(1, 3), 0, render_mode="ansi")
    env.reset()
    assert (env.render(), env.step(0)[1], env.render()) == ("# # #", 1, ". . .")
    assert MinesweeperEnv(*BEGINNER).render() is None
