"""The solver's work."""

import random
from functools import cache, partial

import ms_toollib as ms

from sweeplib import (
    BEGINNER,
    EXPERT,
    INTERMEDIATE,
    Game,
    Minefield,
    PlacementRequest,
    SeededPlacer,
    SquareTopology,
)
from sweeplib.solver import (
    Difficulty,
    NoGuessPlacer,
    analyze,
    autoplay,
    grade,
    hint,
    is_solvable,
    review,
)
from tests.benchmarks.boards import PEER, middle, seeded_field
from tests.benchmarks.measuring import Entry, Job
from tests.solver.positions import expert_position, peer_view


@cache
def expert_positions(count):
    return [expert_position(seed) for seed in range(count)]


def probabilities(count, read):
    def peer(grid):
        return partial(ms.cal_probability_onboard, peer_view(grid), grid.mine_count)

    def ours(grid):
        return lambda: (analysis := analyze(grid), read(analysis))[0]

    def agree(_, ours, peer):
        risks = ours.probabilities.items()
        return all(abs(risk - peer[0][row][col]) < 1e-9 for (row, col), risk in risks)

    return Job({"sweeplib": ours, PEER: peer}, expert_positions(count), agree)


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


def by_difficulty(preset, runs):
    """Each run has another first click."""
    cells = list(preset.topology)

    def side(difficulty, seed):
        game = Game(*preset, placer=SeededPlacer(seed, NoGuessPlacer(difficulty=difficulty)))
        return lambda: (game.reveal(random.Random(seed).choice(cells)), game)[1]

    wanted = [difficulty for difficulty in Difficulty if difficulty < Difficulty.GUESS]
    sides = {difficulty.name: partial(side, difficulty) for difficulty in wanted}
    return Job(sides, range(runs), lambda _, *games: list(map(grade, games)) == wanted)


def opened_game(seed):
    game = Game.from_minefield(seeded_field(*EXPERT, seed))
    game.reveal(middle(EXPERT.topology))
    return game


def grading(runs):
    sides = {
        "grade": lambda game: partial(grade, game),
        "is_solvable": lambda game: partial(is_solvable, game.minefield, middle(game.topology)),
    }
    games = list(map(opened_game, range(runs)))
    return Job(sides, games, lambda _, graded, solvable: (graded < Difficulty.GUESS) == solvable)


def hinting(runs):
    """Every position of a no-guess game that is played by hints, with no flags."""

    def positions(seed):
        game, games = Game(*EXPERT, placer=SeededPlacer(seed, NoGuessPlacer())), []
        game.reveal(middle(EXPERT.topology))
        while advice := hint(game):
            games.append(game.copy())
            game.play(advice.move)
        return games

    def agree(_, analyses, hints):
        return all(h.move.position in a.safe for a, h in zip(analyses, hints, strict=True))

    sides = {f.__name__: lambda games, f=f: lambda: list(map(f, games)) for f in (analyze, hint)}
    return Job(sides, list(map(positions, range(runs))), agree)


def reviewing(runs):
    """The lucky player opens any safe cell beside an open one, so most moves need a count."""

    def by_logic(seed):
        game = Game(*EXPERT, placer=SeededPlacer(seed, NoGuessPlacer()))
        autoplay(game)
        return partial(review, game)

    def by_luck(seed):
        game, rng = opened_game(seed), random.Random(seed)
        board, safe = game.topology, set(game.topology) - game.minefield.mines
        while not game.status.is_over:
            opened = {cell.position for cell in game.grid if cell.adjacent_mines is not None}
            near = {cell for cell in safe - opened if opened.intersection(board.neighbors(cell))}
            game.reveal(rng.choice(sorted(near or safe - opened)))
        return partial(review, game)

    def agree(_, logical, lucky):
        return all(move.risk == 0 for move in logical[1:]) and all(m.risk < 1 for m in lucky)

    return Job({"won by logic": by_logic, "won by luck": by_luck}, range(runs), agree)


def catalogue(tiny):
    many, few = (3, 1) if tiny else (700, 5)
    wide = SquareTopology(*[20 if tiny else 100] * 2)
    both = ["laymine_solvable", "laymine_solvable_adjust"]
    presets = {"beginner": BEGINNER, "intermediate": INTERMEDIATE, "expert": EXPERT}
    return {
        "expert: all probabilities, by items": Entry(
            lambda: probabilities(many, lambda analysis: list(analysis.probabilities.items()))
        ),
        "expert: all probabilities, by values": Entry(
            lambda: probabilities(many, lambda analysis: list(analysis.probabilities.values()))
        ),
        "expert: no-guess layout": Entry(lambda: no_guess(*EXPERT, many, both)),
        "100×100, 20% mines: no-guess layout": Entry(
            lambda: no_guess(wide, len(wide) // 5, 5 * few - 4, both[1:])
        ),
        "expert: grade": Entry(lambda: grading(many)),
        "expert: all the hints of a game": Entry(lambda: hinting(4 * few - 3)),
        "expert: review of a whole game": Entry(lambda: reviewing(2 * few - 1)),
    } | {
        f"{name}: a layout of each difficulty": Entry(partial(by_difficulty, preset, 10 * few - 9))
        for name, preset in presets.items()
    }
