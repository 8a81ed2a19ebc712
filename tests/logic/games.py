"""Games that are played by hints, and the plainest way to tell how hard a position is."""

from itertools import permutations

from sweeplib import (
    CellState,
    Game,
    HexTopology,
    SquareTopology,
    ToroidalTopology,
    TriangleTopology,
    tilings,
)
from sweeplib.puzzles import Puzzle
from sweeplib.solver import Difficulty, NoGuessPlacer, analyze, hint


def boards(side):
    """Six kinds of board, each with a number of mines that makes for hard hints."""
    kinds = {
        "squares": (SquareTopology, 0.2),
        "hexagons": (HexTopology, 0.16),
        "triangles": (TriangleTopology, 0.18),
        "torus": (ToroidalTopology, 0.2),
        "cairo": (tilings.cairo, 0.2),
        "penrose": (tilings.penrose, 0.17),
    }
    return {
        name: (board := kind(side, side), round(share * len(board)))
        for name, (kind, share) in kinds.items()
    }


def started(board, mine_count, difficulty, seed):
    game = Game(board, mine_count, placer=NoGuessPlacer(difficulty=difficulty), seed=seed)
    game.reveal(list(board)[len(board) // 2 + board.cols // 2])
    return game


def hints_of(game, *, flagging):
    """Yield each hint before it is played. A flagging player flags the mines that it shows."""
    while advice := hint(game):
        yield advice
        for step in advice.steps if flagging else ():
            for mine in step.mines:
                game.flag(mine)
        game.play(advice.move)


def plain_difficulty(grid):
    """Try each logic afresh, for as long as it finds mines."""
    numbers = {c.position: c.adjacent_mines for c in grid if c.state is CellState.REVEALED}
    exposed = {cell.position for cell in grid if cell.state is CellState.EXPOSED}
    around = {at: set(grid.topology.neighbors(at)).difference(numbers) for at in numbers}
    for logic in Difficulty.ONE_CLUE, Difficulty.TWO_CLUES:
        mines, before = set(exposed), None
        while mines != before:
            before = set(mines)
            clues = [
                (cells - mines, numbers[at] - len(cells & mines)) for at, cells in around.items()
            ]
            clues, nothing = [clue for clue in clues if clue[0]], (set(), 0)
            pairs = [pair for clue in clues for pair in [(clue, nothing), (nothing, clue)]]
            pairs += permutations(clues, 2) if logic is Difficulty.TWO_CLUES else ()
            for (giving, given), (taking, taken) in pairs:
                if given - taken == len(giving - taking):
                    if taking - giving:
                        return logic
                    mines |= giving - taking
    whole = Puzzle.from_grid(grid)
    if analyze(Puzzle(grid.topology, numbers, counts=whole.counts)).safe:
        return Difficulty.MANY_CLUES
    return Difficulty.MINE_COUNT if analyze(grid).safe else Difficulty.GUESS
