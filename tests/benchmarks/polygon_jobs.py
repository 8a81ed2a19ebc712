"""Boards of polygons, each against the same job without them."""

import random
from functools import partial

from sweeplib import EXPERT, Game, GraphTopology, PolygonTopology, SquareTopology, Status, tilings
from sweeplib.images import to_png
from sweeplib.render import Layout
from tests.benchmarks.boards import seeded_field
from tests.benchmarks.measuring import Entry, Job
from tests.benchmarks.picture_jobs import half_played
from tests.polygons import voronoi

NAMED = {name: getattr(tilings, name) for name in tilings.__all__}


def maker(name, rows, cols, seed=0):
    if name == "voronoi":
        return partial(PolygonTopology, voronoi(rows, cols, seed))
    return partial({**NAMED, "square": SquareTopology}[name], rows, cols)


def making(name, side, count):
    def graph(seed):
        board = maker(name, side, side, seed)()
        return partial(GraphTopology, {cell: board.neighbors(cell) for cell in board})

    def agree(_, graph, board):
        return all(graph.neighbors(cell) == board.neighbors(cell) for cell in board)

    return Job(
        {"GraphTopology": graph, name: partial(maker, name, side, side)}, range(count), agree
    )


def growth(name, side, count):
    sides = {f"{n}×{n}": partial(maker, name, n, n) for n in (side, round(side * 10**0.5))}
    return Job(sides, range(count), lambda _, small, large: 9 <= len(large) / len(small) < 11)


def on_each(names, rows, cols, prepare, count, check):
    sides = {name: partial(prepare, maker(name, rows, cols)()) for name in ["square", *names]}
    return Job(sides, range(count), lambda _, *results: all(map(check, results)))


def reveals(board, seed):
    """Open one cell at a time. No cell is a zero, or the boards' floods would differ in size."""
    field = seeded_field(board, len(board) // 2, seed)
    cells = [cell for cell in board if not field.is_mine(cell) and field.adjacent_mines(cell)]
    game, cells = Game.from_minefield(field), random.Random(seed).sample(cells, len(board) // 4)

    def run():
        for cell in cells:
            game.reveal(cell)
        return game.status

    return run


def pointing(board, seed):
    layout, rng = Layout(board, 24), random.Random(seed)
    points = [(rng.uniform(0, layout.width), rng.uniform(0, layout.height)) for _ in range(1000)]
    return lambda: [layout.position_at(x, y) for x, y in points]


def picture(board, seed):
    return partial(to_png, half_played(board, EXPERT.mine_count, seed))


def catalogue(tiny):
    side, few, many = (6, 1, 1) if tiny else (100, 3, 15)
    some = ["cairo", "dodecagons", "penrose", "voronoi"]
    every = some if tiny else [*NAMED, "voronoi"]
    return {
        **{
            f"polygons: making a board, {name}": Entry(partial(making, name, side, few))
            for name in every
        },
        "polygons: moves": Entry(
            lambda: on_each(some, side, side, reveals, many, lambda end: end is Status.PLAYING)
        ),
        "polygons: position_at": Entry(lambda: on_each(some, side, side, pointing, many, any)),
        "polygons: an expert picture": Entry(
            lambda: on_each(every, 16, 30, picture, many, lambda png: png[1:4] == b"PNG")
        ),
        **{
            f"growth: a board of polygons, {name}": Entry(
                partial(growth, name, side // 2, few), weighed=True
            )
            for name in ("penrose", "voronoi")
        },
    }
