import io
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from sweeplib import BEGINNER, HexTopology, SquareTopology, TriangleTopology
from sweeplib.gym import MinesweeperEnv
from sweeplib.images import to_png
from tests.gym.boards import on_each_board


@on_each_board
def test_a_frame_is_the_png_of_the_board(board):
    env = MinesweeperEnv(board, 4, render_mode="rgb_array")
    env.reset(seed=0)
    before = env.render()
    env.step(2)
    frame, png = env.render(), np.asarray(Image.open(io.BytesIO(to_png(env.game.grid))))
    assert (frame.dtype, frame.flags.writeable) == (np.uint8, True)
    assert np.array_equal(frame[: png.shape[0], : png.shape[1]], png)
    assert not np.array_equal(frame, before)


@pytest.mark.parametrize(
    ("board", "size"),
    [
        (SquareTopology(1, 1), (24, 24)),
        (SquareTopology(5, 6), (120, 144)),
        (SquareTopology(16, 30), (384, 720)),
        (HexTopology(1, 1), (28, 24)),
        (HexTopology(5, 6), (112, 156)),
        (HexTopology(16, 30), (340, 732)),
        (TriangleTopology(1, 1), (42, 48)),
        (TriangleTopology(5, 6), (208, 168)),
        (TriangleTopology(16, 30), (666, 744)),
    ],
)
def test_frames_keep_the_size_that_they_were_released_with(board, size):
    assert MinesweeperEnv(board, 0, render_mode="rgb_array").render().shape == (*size, 3)


def test_only_frames_need_pillow():
    code = """
import sys; sys.modules["PIL"] = None
from sweeplib import BEGINNER, gym
print(len(gym.MinesweeperEnv(*BEGINNER, render_mode="ansi").render().split()))
gym.MinesweeperEnv(*BEGINNER, render_mode="rgb_array").render()
"""
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert result.stdout == "81\n"
    assert result.stderr.endswith("install the extra sweeplib[images]\n")


def test_text_or_nothing():
    env = MinesweeperEnv(SquareTopology(1, 3), 0, render_mode="ansi")
    env.reset()
    assert (env.render(), env.step(0)[1], env.render()) == ("# # #", 1, ". . .")
    assert MinesweeperEnv(*BEGINNER).render() is None
