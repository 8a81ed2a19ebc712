"""The solver's work."""

from functools import partial

import ms_toollib as ms

from sweeplib import (
    EXPERT,
    Game,
    Minefield,
    PlacementRequest,
    SquareTopology,
)
from sweeplib.formats import parse_grid
from sweeplib.solver import NoGuessPlacer, analyze, is_solvable
from tests.benchmarks.boards import COVERED, PEER, middle, our_clicks, seeded_field
from tests.benchmarks.measuring import Entry, Job


def expert_positions(count):
    """Play some way into seeded games."""
    positions = []
    for seed in range(count):
        game = our_clicks(
            partial(Game.from_minefield, seeded_field(*EXPERT, seed)), [middle(EXPERT.topology)]
        )
        for _ in range(6):
            our_clicks(lambda game=game: game, analyze(game.grid).safe)
        positions.append(str(game).replace(" ", "").replace(".", "0").replace("F", "#"))
    return positions


def probabilities(positions):
    def peer(text):
        view = [[COVERED if cell == "#" else int(cell) for cell in row] for row in text.split()]
        return partial(ms.cal_probability_onboard, view, 99)

    def ours(text):
        grid = parse_grid(text, mine_count=99)
        return lambda: (found := analyze(grid).probabilities, list(found.values()))[0]

    def agree(_, ours, peer):
        return all(abs(risk - peer[0][row][col]) < 1e-9 for (row, col), risk in ours.items())

    return Job({"sweeplib": ours, PEER: peer}, positions, agree)


def no_guess(board, mine_count, runs, generators):
    click = middle(board)

    def agree(_, ours, *theirs):
        layouts = [layout for layout, found in theirs if found]
        fields = [
            Minefield(board, [p for p in board if rows[p.row][p.col] < 0]) for rows in layouts
        ]
        return all(is_solvable(field, click) for field in [ours, *fields])

    sides = {
        "sweeplib": lambda _: (
            lambda: NoGuessPlacer().place(PlacementRequest(board, mine_count, click))
        )
    }
    for name in generators:
        run = partial(getattr(ms, name), board.rows, board.cols, mine_count, *click)
        sides[f"{PEER}.{name}"] = lambda _, run=run: run
    return Job(sides, range(runs), agree)


def catalogue(tiny):
    many, few = (3, 1) if tiny else (700, 5)
    wide = SquareTopology(*[20 if tiny else 100] * 2)
    both = ["laymine_solvable", "laymine_solvable_adjust"]
    return {
        "expert: all probabilities": Entry(lambda: probabilities(expert_positions(many))),
        "expert: no-guess layout": Entry(lambda: no_guess(*EXPERT, many, both)),
        "100×100, 20% mines: no-guess layout": Entry(
            lambda: no_guess(wide, len(wide) // 5, few, both[1:])
        ),
    }
