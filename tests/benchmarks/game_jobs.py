"""New games, moves and floods."""

import random
from dataclasses import dataclass
from functools import partial
from math import isqrt

import ms_toollib as ms
from minesweeper.core import Board

from sweeplib import (
    EXPERT,
    Action,
    CellState,
    Game,
    HexTopology,
    Minefield,
    Move,
    RandomPlacer,
    SeededPlacer,
    ShapedTopology,
    SquareTopology,
    Status,
    Topology,
    ToroidalTopology,
    TriangleTopology,
)
from sweeplib.controls import Assist, Button, Pointer, play_assisted
from sweeplib.formats import dumps, loads
from sweeplib.metrics import bbbv
from tests.benchmarks.boards import COVERED, PEER, middle, our_clicks, peer_layout, seeded_field
from tests.benchmarks.measuring import Entry, Job

PURE = "pygame-minesweeper-core"


@dataclass(frozen=True)
class Cylinder(Topology):
    rows: int
    cols: int

    def neighbors(self, position):
        row, col = position
        rows = range(max(row - 1, 0), min(row + 2, self.rows))
        return {(r, (col + step) % self.cols) for r in rows for step in (-1, 0, 1)} - {position}


def peer_clicks(layout, cells):
    game = ms.MinesweeperBoard(layout)
    for cell in cells:
        game.step("lc", cell)
        game.step("lr", cell)
    return game


def our_first_reveal(board, mine_count):
    return lambda _: partial(our_clicks, partial(Game, board, mine_count), [middle(board)])


def opened_a_zero(game):
    return game.grid[game.first_click].adjacent_mines == 0


def all_opened_a_zero(_, *games):
    return all(map(opened_a_zero, games))


def first_reveal(board, mine_count, runs, baseline=False):
    """Each side draws its own layout, so they can agree only on having opened a zero."""
    row, col = click = middle(board)

    def pure():
        game = Board(rows=board.rows, cols=board.cols, mines=mine_count)
        game.tile_open(*click)
        return game

    sides = {
        "sweeplib": our_first_reveal(board, mine_count),
        PEER: lambda _: (
            lambda: peer_clicks(ms.laymine_op(board.rows, board.cols, mine_count, *click), [click])
        ),
    }
    return Job(
        sides | ({PURE: lambda _: pure} if baseline else {}),
        range(runs),
        lambda _, ours, peer, *pure: (
            opened_a_zero(ours)
            and peer.game_board[row][col] == 0
            and not any(game.is_game_over for game in pure)
        ),
    )


def seeded_first_reveal(board, mine_count, runs):
    """This placer keeps no cell clear, so the click may lose, and seldom floods."""

    def ours(seed):
        def new_game():
            return Game(board, mine_count, placer=SeededPlacer(seed, RandomPlacer()))

        return partial(our_clicks, new_game, [middle(board)])

    sides = {"sweeplib": ours, PEER: first_reveal(board, mine_count, runs).sides[PEER]}
    return Job(sides, range(runs), lambda _, ours, peer: ours.status is not Status.READY)


def by_reveal(make_game, cells):
    return partial(our_clicks, make_game, cells)


def by_play(make_game, cells):
    return partial(played, make_game, [Move(Action.REVEAL, cell) for cell in cells])


def by_play_of_new_moves(make_game, cells):
    return partial(played, make_game, (Move(Action.REVEAL, cell) for cell in cells))


def played(make_game, moves):
    game = make_game()
    for move in moves:
        game.play(move)
    return game


def clearing(fields, clicks_on, baseline=False, spelling=by_reveal):
    """Both sides start from a ready layout, and must open the same cells."""

    def ours(field):
        fresh = Minefield(field.topology, field.mines)  # nothing counted yet
        return spelling(partial(Game.from_minefield, fresh), clicks_on(field))

    def pure(field):
        # It cannot be given a layout, so it clears one of its own.
        game = Board(rows=field.topology.rows, cols=field.topology.cols, mines=field.mine_count)
        game.tile_open(*middle(field.topology))
        solution = zip(field.topology, game.solution.split(), strict=True)
        cells = [cell for cell, symbol in solution if symbol != "x"]
        random.Random(1).shuffle(cells)
        return lambda: ([game.tile_open(*cell) for cell in cells], game)[1]

    def agree(_, ours, peer, *pure):
        theirs = [number if number < COVERED else None for row in peer.game_board for number in row]
        return theirs == [cell.adjacent_mines for cell in ours.grid] and all(
            game.is_game_finished for game in pure
        )

    sides = {
        "sweeplib": ours,
        PEER: lambda field: partial(peer_clicks, peer_layout(field), clicks_on(field)),
    }
    return Job(sides | ({PURE: pure} if baseline else {}), fields, agree)


def every_safe_cell(field):
    cells = [tuple(cell) for cell in field.topology if not field.is_mine(cell)]
    return random.Random(1).sample(cells, len(cells))


def serpentine(side):
    """Walls on every fourth row, open at alternate ends, leave one path of zeros."""
    walls = [
        (r, c)
        for r in range(3, side, 4)
        for c in (range(side - 3) if r % 8 == 3 else range(3, side))
    ]
    return Minefield(SquareTopology(side, side), walls)


def spiral(side):
    walls, row, col, (down, right) = set(), 3, -1, (0, 1)
    lengths = [side - 3, *(length for length in range(side - 7, 0, -4) for _ in range(2))]
    for length in lengths:
        for _ in range(length):
            walls.add((row := row + down, col := col + right))
        down, right = right, -down
    return Minefield(SquareTopology(side, side), walls)


def three_bv(fields):
    sides = {
        "sweeplib": lambda field: partial(bbbv, Minefield(field.topology, field.mines)),
        PEER: lambda field: partial(ms.cal_bbbv, peer_layout(field)),
    }
    return Job(sides, fields, lambda _, ours, peer: ours == peer)


def first_reveals(boards, density, runs):
    sides = {
        name: our_first_reveal(b, round(density * b.rows * b.cols)) for name, b in boards.items()
    }
    return Job(sides, range(runs), all_opened_a_zero)


def with_holes(rows, cols):
    return ShapedTopology(SquareTopology(rows, cols), [(0, col) for col in range(0, cols, 2)])


def shapes(rows, cols):
    kinds = {
        "square": SquareTopology,
        "torus": ToroidalTopology,
        "hex": HexTopology,
        "triangle": TriangleTopology,
        "square with holes": with_holes,
        "a user's cylinder": Cylinder,
    }
    return {name: make(rows, cols) for name, make in kinds.items()}


def clearing_shapes(runs):
    def side(board, seed):
        field = seeded_field(board, 99, seed)
        return partial(our_clicks, partial(Game.from_minefield, field), every_safe_cell(field))

    sides = {name: partial(side, board) for name, board in shapes(16, 30).items()}
    return Job(sides, range(runs), lambda _, *games: all(g.status is Status.WON for g in games))


def small_move(side, runs):
    def on(length):
        walls = [(2, 0), (2, 1), (2, 2), (2, 3), (1, 3), (0, 3)]
        game = Game.from_minefield(Minefield(SquareTopology(length, length), walls))
        return lambda _: lambda: (game.reveal((0, 0)), game.undo())

    return Job({"9×9": on(9), f"{side}×{side}": on(side)}, range(runs), lambda _, a, b: a == b)


def assisted_flag(side, runs):
    """The flag lets one number chord, which opens one cell."""

    def on(length):
        board, flag = SquareTopology(length, length), Move(Action.FLAG, (0, 0))
        field = Minefield(board, [(0, 0), (0, 3), (2, 0), (2, 1), (2, 2), (2, 3)])
        game = Game.from_minefield(field, revealed=[(0, 1), (1, 0), (1, 1), (1, 2)])

        def prepare(_):
            game.undo()
            return partial(play_assisted, game, flag, Assist.FLAGS | Assist.CHORDS)

        return prepare

    sides = {"30×30": on(30), f"{side}×{side}": on(side)}
    return Job(sides, range(runs), lambda _, a, b: len(a) > 1 and a == b)


def large_event(side, runs):
    def reveal(seed):
        game = Game.from_minefield(
            seeded_field(SquareTopology(side, side), side * side // 100, seed)
        )
        return lambda: game.reveal(middle(game.topology))[1].cells

    def read(seed):
        cells = reveal(seed)()
        return lambda: sum(cell.state is CellState.REVEALED for cell in cells)

    return Job(
        {"the move": reveal, "reading every cell": read}, range(runs), lambda _, a, b: len(a) == b
    )


def loading(side, runs):
    play = our_first_reveal(SquareTopology(side, side), side * side // 100)
    sides = {"playing": play, "loading": lambda case: partial(loads, dumps(play(case)()))}
    return Job(sides, range(runs), all_opened_a_zero)


def growth(cells, density, runs):
    """Every run is on a board of a new size, so that compiling it is timed at each scale."""

    def side(count, run):
        board = SquareTopology(isqrt(count), isqrt(count) + run)
        return our_first_reveal(board, round(density * len(board)))(run)

    sides = {f"{count:,} cells": partial(side, count) for count in (cells // 10, cells, cells * 10)}
    return Job(sides, range(1, runs + 1), all_opened_a_zero)


def long_game(moves):
    game = Game(*EXPERT)
    for _ in range(moves):
        game.toggle_flag((0, 0))
    return game


def growth_in_moves(prepare, moves, runs):
    counts = moves // 10, moves
    sides = {f"{count:,} moves": lambda _, count=count: prepare(count) for count in counts}
    return Job(sides, range(runs), lambda _, *games: tuple(len(g.history) for g in games) == counts)


def reading_clicks(flags):
    def run():
        pointer = Pointer(game := Game(SquareTopology(1, flags + 1), 1))
        for col in range(flags):
            pointer.press(Button.RIGHT, (0, col))
            pointer.release(Button.RIGHT, (0, col))
            assert pointer.clicks.right == col + 1
        return game

    return run


def loading_moves(moves):
    return partial(loads, dumps(long_game(moves)))


def catalogue(tiny):
    side, many, few = (40, 3, 1) if tiny else (1000, 2000, 5)
    huge, cells = SquareTopology(side, side), side * side

    def expert(count):
        return [seeded_field(*EXPERT, seed) for seed in range(count)]

    return {
        "expert: new game and first reveal": Entry(lambda: first_reveal(*EXPERT, many)),
        "expert: reveal every safe cell": Entry(
            lambda: clearing(expert(many // 5 + 1), every_safe_cell)
        ),
        "expert: new game and first reveal, seeded": Entry(
            lambda: seeded_first_reveal(*EXPERT, many)
        ),
        "expert: play every safe cell": Entry(
            lambda: clearing(expert(many // 5 + 1), every_safe_cell, spelling=by_play)
        ),
        "expert: play every safe cell, making each Move": Entry(
            lambda: clearing(expert(many // 5 + 1), every_safe_cell, spelling=by_play_of_new_moves)
        ),
        "growth, reading the clicks after each flag": Entry(
            lambda: growth_in_moves(reading_clicks, 32 * side, few), weighed=True
        ),
        "growth, loading a long game": Entry(
            lambda: growth_in_moves(loading_moves, 80 * side, few), weighed=True
        ),
        "large, 1% mines: new game and first reveal": Entry(
            lambda: first_reveal(huge, cells // 100, few), weighed=True
        ),
        "large, 15% mines: new game and first reveal": Entry(
            lambda: first_reveal(huge, cells * 15 // 100, few), weighed=True
        ),
        "large: spiral flood": Entry(lambda: clearing([spiral(side)] * few, lambda _: [(1, 1)])),
        "large: serpentine flood": Entry(
            lambda: clearing([serpentine(side)] * few, lambda _: [(1, 1)])
        ),
        "expert: 3BV, first call": Entry(lambda: three_bv(expert(many // 2))),
        "baseline, expert: new game and first reveal": Entry(
            lambda: first_reveal(*EXPERT, many // 3, True)
        ),
        "baseline, expert: reveal every safe cell": Entry(
            lambda: clearing(expert(few * 4), every_safe_cell, True)
        ),
        "shapes, expert: new game and first reveal": Entry(
            lambda: first_reveals(shapes(16, 30), 99 / 480, many)
        ),
        "shapes, expert: reveal every safe cell": Entry(lambda: clearing_shapes(many // 10 + 1)),
        "shapes, large, 1% mines": Entry(lambda: first_reveals(shapes(side, side), 0.01, few)),
        "shapes, large, 15% mines": Entry(lambda: first_reveals(shapes(side, side), 0.15, few)),
        "growth, 1% mines": Entry(lambda: growth(cells, 0.01, few), weighed=True),
        "growth, 15% mines": Entry(lambda: growth(cells, 0.15, few), weighed=True),
        "a small move and its undo": Entry(lambda: small_move(side, many)),
        "a flag with both assists": Entry(lambda: assisted_flag(side * 3 // 5, many)),
        "large, 1% mines: one event": Entry(lambda: large_event(side, few)),
        "large, 1% mines: a save": Entry(lambda: loading(side, few)),
    }
