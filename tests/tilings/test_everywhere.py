"""The rest of the library on boards of polygons."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sweeplib import Game, Minefield, PolygonTopology, ShapedTopology, Status, Touching, tilings
from sweeplib.formats import FormatError, dumps, from_code, loads, to_code
from sweeplib.gym import MinesweeperEnv
from sweeplib.images import replay_to_gif, to_png
from sweeplib.puzzles import generate, solve
from sweeplib.render import DARK, LIGHT, PRINT, CellNames, Layout, to_svg
from sweeplib.replay import Replay
from sweeplib.solver import NoGuessPlacer, autoplay
from sweeplib.testing import check_game
from tests.boards import Clock
from tests.images.pixels import colors_in, opened, rgb
from tests.polygons import hooks, rectangle, squares, voronoi

BOARDS = {
    "named": tilings.dodecagons(5, 6),
    "voronoi": PolygonTopology(voronoi(5, 6)),
    "concave, by sides": PolygonTopology(hooks(3, 3), neighbors=Touching.SIDE),
    "one large cell": PolygonTopology([*squares(2, 12), rectangle(0, 2, 12, 14)]),
    "holes": ShapedTopology(tilings.cairo(5, 5), [(2, 2), (0, 0)]),
}
on_each = pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)


def won_on(board):
    game = Game(board, 3, placer=NoGuessPlacer(), seed=1, clock=Clock())
    assert autoplay(game) is Status.WON
    return game


@on_each
def test_a_save_and_a_code_give_an_equal_board(board):
    game = won_on(board)
    saved, shared = loads(dumps(game)), from_code(to_code(game))
    assert saved.minefield == shared.minefield == game.minefield
    assert to_svg(saved.grid) == to_svg(game.grid)


def test_a_named_tiling_is_saved_by_its_name():
    topology = json.loads(dumps(Game(tilings.snub_square(16, 30), 1)))["topology"]
    assert topology == {"kind": "tiling", "rows": 16, "cols": 30, "name": "snub-square"}


def test_a_subclass_is_saved_with_its_polygons_and_its_holes():
    class Cut(PolygonTopology):
        def has_cell(self, position):
            return position != (0, 1)

    game = Game(Cut(hooks(2, 2)), 1)
    assert to_svg(loads(dumps(game)).grid) == to_svg(game.grid)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"kind": "tiling", "name": "hat"}, "name must be one of kagome"),
        ({"kind": "tiling", "name": "cairo", "rows": 1000, "cols": 1000}, "100,000 cells"),
        ({"polygons": []}, "no polygons"),
        ({"polygons": [[]] * 100_001}, "polygons"),
        ({"polygons": [[0, 0, 0, 0, 9, 0, 0, 9]]}, r"\(0, 1\) must be a key of both"),
        ({"polygons": [[0, 0, 0, 0, 9, 0, 0, 9, 9]]}, "pairs of numbers"),
        ({"polygons": [[0, 0, 0, 0, 10**30, 0, 0, 9]]}, "pairs of numbers up to"),
        ({"polygons": [[0, col, 0, 0, 9, 0, 0, 9] for col in (0, 1)]}, "covers the centre"),
        ({"polygons": [[0, c, 9 * c, 0, 9 * c + 9, 0, 9 * c, 9] for c in (0, 1, 1)]}, "each cell"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_or_vast_save_is_refused(change, message):
    document = json.loads(dumps(Game(PolygonTopology(squares(1, 2)), 1)))
    document["topology"] |= change
    with pytest.raises(FormatError, match=message):
        loads(json.dumps(document))


def test_a_damaged_size_is_found_before_the_board_is_made(monkeypatch):
    text = dumps(won_on(BOARDS["named"])).replace('"rows":5', '"rows":995')
    monkeypatch.setattr("sweeplib.formats._saves._topologies.patch", None)
    with pytest.raises(FormatError, match="mines must be a bitmap of 747 bytes"):
        loads(text)


@given(st.data())
def test_any_wrong_number_in_a_save_gives_a_format_error_or_a_sound_game(data):
    text = dumps(Game(PolygonTopology(hooks(1, 2)), 1))
    start, end = data.draw(st.sampled_from([found.span() for found in re.finditer(r"\d+", text)]))
    try:
        game = loads(f"{text[:start]}{data.draw(st.integers(-9, 9000))}{text[end:]}")
    except FormatError:
        return
    check_game(game)
    assert "<svg" in to_svg(game.grid)


@on_each
@pytest.mark.parametrize("theme", [LIGHT, DARK])
def test_each_cell_of_a_png_is_where_the_layout_says(board, theme):
    game = Game.from_minefield(Minefield(board, list(board)[::2]))
    for cell in list(board)[1::4]:
        game.reveal(cell)
    image, layout = opened(to_png(game.grid, cell_size=40, theme=theme)), Layout(board, 40)
    assert image.size == pytest.approx((layout.width, layout.height), abs=1)
    for cell in board:
        (x, y), radius = layout.center(cell), layout.inner_radius(cell)
        fill = theme.covered if game.grid[cell].adjacent_mines is None else theme.revealed
        assert image.convert("RGB").getpixel((x - 0.7 * radius, y)) == rgb(fill)


@on_each
def test_a_gif_ends_on_the_picture_of_the_game(board):
    game = won_on(board)
    gif, png = opened(replay_to_gif(Replay.of(game))), opened(to_png(game.grid))
    gif.seek(gif.n_frames - 1)
    last, still = gif.convert("RGB").tobytes(), png.convert("RGB").tobytes()
    assert max(abs(one - other) for one, other in zip(last, still, strict=True)) < 64


def test_labels_are_the_names_of_the_unopened_cells():
    game = Game.from_minefield(Minefield(tilings.cairo(2, 2), [(0, 0), (1, 1)]))
    game.reveal((0, 1))
    for names, shown in [
        (CellNames.LETTERS, ["A1", "A2", "B2"]),
        (CellNames.NUMBERS, ["0,0", "1,0", "1,1"]),
    ]:
        texts = re.findall(r">([^<>]{2,})</text>", to_svg(game.grid, labels=names))
        assert sorted(texts) == shown
    assert rgb(LIGHT.ink) in colors_in(opened(to_png(game.grid, labels=True, cell_size=90)))


def test_a_number_is_sized_to_its_cell_up_to_twice_the_usual():
    board = PolygonTopology({(0, 0): rectangle(0, 0), (0, 1): rectangle(1, 0, 9, 9)})
    sizes = [
        float(re.findall(r'font-size="([\d.]+)"', to_svg(Minefield(board, [mine])))[-1])
        for mine in board
    ]
    assert sizes[0] == 2 * sizes[1]


@on_each
def test_a_puzzle_is_made_solved_and_printed(board):
    puzzle = generate(board, 4, seed=1)
    assert len(solve(puzzle).mines) == 4
    assert to_svg(puzzle, theme=PRINT).count("data-row") >= len(board)


def test_an_environment_plays_and_draws_a_tiling():
    env = MinesweeperEnv(tilings.kagome(5, 6), 4, render_mode="rgb_array")
    env.reset(seed=1)
    observation, *_ = env.step(14)
    assert observation.shape[-2:] == (5, 6)
    assert env.render().shape[1] == pytest.approx(Layout(tilings.kagome(5, 6), 24).width, abs=2)
