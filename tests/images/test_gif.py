import math
import random

import pytest
from PIL import Image, ImageChops, ImageSequence

from sweeplib import (
    ConfigurationError,
    Game,
    HexTopology,
    Minefield,
    SquareTopology,
    TriangleTopology,
)
from sweeplib.formats import parse_replay
from sweeplib.images import replay_to_gif, to_png
from sweeplib.images._gif_writer import GifWriter
from sweeplib.render import DARK, LIGHT, PRINT
from sweeplib.replay import Replay
from tests.boards import Clock, game_on, outside_path
from tests.images.pixels import colors_in, opened, rgb
from tests.shapes import HoledHex


def frames(gif):
    """Return each frame whole, with its milliseconds."""
    return [(f.convert("RGB"), f.info["duration"]) for f in ImageSequence.Iterator(opened(gif))]


def played(*pauses):
    """Record a game with a move after each pause."""
    clock = Clock()
    game = game_on(".*.", clock=clock)
    game.reveal((0, 0))
    for pause in pauses:
        clock.now += pause
        game.toggle_flag((0, 1))
    return Replay.of(game)


@pytest.mark.parametrize(
    ("speed", "delays"), [(1, [100, 100, 400, 2000, 3000]), (5, [20, 20, 80, 400, 3000])]
)
def test_without_a_pointer_a_turn_shows_for_a_tenth_of_a_second_to_two(speed, delays):
    gif = replay_to_gif(played(0, 0.4, 86_400), speed=speed)
    assert [delay for _, delay in frames(gif)] == delays
    assert opened(gif).info["loop"] == 0


def pointed(seconds, width=3):
    """Record a pointer that opens a cell, waits, and flags another."""
    events = f"0.00 lc (8 8)\n0.00 lr (8 8)\n{seconds:.2f} rc (24 8)"
    return parse_replay(f"Width: {width}\nHeight: 1\nBoard:\n0*{'0' * (width - 2)}\n{events}")


@pytest.mark.parametrize(("turns", "count"), [(9, 10), (10, 6), (27, 10)])
def test_turns_share_a_frame_only_to_stay_within_the_limit(monkeypatch, turns, count):
    monkeypatch.setattr("sweeplib.images._schedule.MAX_FRAMES", 10)
    game = game_on("." * 30 + "*")
    for col in range(turns):
        game.flag((0, col))
    assert len(frames(replay_to_gif(Replay.of(game)))) == count


def test_a_wait_too_long_for_one_frame_takes_several():
    *waiting, (last, _) = frames(replay_to_gif(pointed(1500)))
    assert sum(delay for _, delay in waiting) == 1_500_000
    assert waiting[0][0].tobytes() == waiting[-1][0].tobytes() != last.tobytes()


@pytest.mark.parametrize(
    ("topology", "theme", "cell_size"),
    [
        (SquareTopology, LIGHT, 24),
        (HexTopology, DARK, 13.3),
        (TriangleTopology, LIGHT, 9),
        (HoledHex, PRINT, 16),
    ],
)
def test_each_frame_is_the_png_of_that_moment(topology, theme, cell_size):
    rng, clock, board = random.Random(1), Clock(), topology(5, 10)
    cells = list(board)
    game = Game.from_minefield(Minefield(board, rng.sample(cells, 9)), clock=clock, lives=3)
    while not game.status.is_over:
        rng.choice([game.reveal, game.reveal, game.flag, game.question])(rng.choice(cells))
        clock.now += 0.5
    replay = Replay.of(game)
    shown = frames(replay_to_gif(replay, theme=theme, cell_size=cell_size))
    writer = GifWriter(shown[0][0].size, theme)
    assert len(shown) == len(replay.turns) + 1 > 5
    for turn, (frame, _) in enumerate(shown):
        png = opened(to_png(replay.after(turn).grid, theme=theme, cell_size=cell_size))
        assert writer.indexed(frame) == writer.indexed(png)
        assert max(high for _, high in ImageChops.difference(frame, png).getextrema()) < 60
    assert {rgb(theme.covered), rgb(theme.revealed)} <= colors_in(shown[-1][0])


def test_the_pointer_is_drawn_where_it_was_and_leaves_no_trail():
    events = "0.00 lc (8 8)\n0.00 lr (8 8)\n0.20 mv (40 4)\n0.40 mv (900 900)\n0.60 mv (76 12)"
    replay = parse_replay(f"Width: 5\nHeight: 1\nBoard:\n0*0*0\n{events}")
    shown = frames(replay_to_gif(replay, cell_size=32))
    board = shown[2][0]  # while the pointer is off it
    boxes = [ImageChops.difference(frame, board).getbbox() for frame, _ in shown]
    assert [delay for _, delay in shown] == [200, 200, 200, 3000]
    for box, tip in zip(filter(None, boxes), [(16, 16), (80, 8), (152, 24)], strict=True):
        assert math.dist(box[:2], tip) < 4
        assert box[2] - box[0] < 22


@pytest.mark.parametrize("speed", [0, -1, math.nan, math.inf, "2", 10**400])
def test_a_bad_speed_is_refused(speed):
    with pytest.raises(ConfigurationError, match="speed must be"):
        replay_to_gif(played(), speed=speed)


def test_a_game_is_not_a_replay():
    with pytest.raises(TypeError, match="expected a Replay"):
        replay_to_gif(game_on(".*"))


def test_limits_are_checked_before_any_image_is_made(monkeypatch):
    monkeypatch.delattr(Image, "new")
    for replay, speed in (pointed(1), 1e-9), (pointed(1), 5e-324):
        with pytest.raises(ConfigurationError, match="10,000 frames: pass a higher speed"):
            replay_to_gif(replay, speed=speed)
    with pytest.raises(ConfigurationError, match="65,535 to a side"):
        replay_to_gif(Replay.of(game_on("*" + "." * 200)), cell_size=512)
    with pytest.raises(ConfigurationError, match="10,000,000,000 in all"):
        replay_to_gif(pointed(100, width=120), cell_size=512)


def test_a_real_expert_game_is_under_a_megabyte():
    replay = parse_replay(outside_path("replays/rmv-1-exp-1.rmv").read_bytes())
    assert len(replay_to_gif(replay)) < 1_000_000
