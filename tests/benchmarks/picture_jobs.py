"""Pictures of boards, and animations of replays."""

import math
from functools import partial

from sweeplib import EXPERT, Game, HexTopology, SquareTopology
from sweeplib.formats import parse_replay
from sweeplib.images import replay_to_gif, to_png
from sweeplib.render import CellNames, to_svg
from sweeplib.solver import analyze
from tests.benchmarks.boards import middle, seeded_field
from tests.benchmarks.measuring import Entry, Job
from tests.benchmarks.replay_jobs import growth, recorded_game


def half_played(board, mine_count, seed):
    field = seeded_field(board, mine_count, seed)
    game = Game.from_minefield(field)
    for cell in [middle(board), *(cell for cell in board if cell.col < board.cols // 2)]:
        (game.flag if field.is_mine(cell) else game.reveal)(cell)
    return game.grid


def formats(count, board, options=lambda grid: {}):
    def side(draw):
        return lambda grid: partial(draw, grid, **options(grid))

    grids = [half_played(board, EXPERT.mine_count, seed) for seed in range(count)]
    sides = {"to_svg": side(to_svg), "to_png": side(to_png)}
    return Job(sides, grids, lambda _, svg, png: svg.startswith("<svg") and png[1:4] == b"PNG")


def with_heat(grid):
    return {"labels": CellNames.LETTERS, "probabilities": analyze(grid).probabilities}


def animation(count):
    sides = {
        "to_png of the end": lambda replay: partial(to_png, replay.at(math.inf).grid),
        "replay_to_gif": lambda replay: partial(replay_to_gif, replay),
    }
    replays = [parse_replay(recorded_game(*EXPERT, seed)) for seed in range(count)]
    return Job(sides, replays, lambda _, png, gif: len(png) < len(gif) < 1_000_000)


def png_size(board, mine_count, seed):
    grid = half_played(board, mine_count, seed)
    return lambda: len(to_png(grid))


def catalogue(tiny):
    many, few, side = (2, 1, 8) if tiny else (40, 5, 50)
    return {
        "expert: a picture": Entry(lambda: formats(many, SquareTopology(16, 30))),
        "expert: a picture of hexagons, with labels and a heat map": Entry(
            lambda: formats(many, HexTopology(16, 30), with_heat)
        ),
        "expert: a moving picture": Entry(lambda: animation(few)),
        "growth: a PNG picture": Entry(lambda: growth(png_size, side, few)),
    }
