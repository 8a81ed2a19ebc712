"""How easy hard hints are to follow: python -m tests.benchmarks.proof_figures [GAMES] [FIRST_SEED]

Every hint and step is also checked, by arithmetic and against the plain difficulty.
"""

import statistics
import sys

from sweeplib.puzzles import generate, steps
from sweeplib.solver import Difficulty, analyze, grade
from tests.benchmarks.measuring import percentile
from tests.logic.checker import check_hint, check_steps, known_of_puzzle
from tests.logic.games import boards, hints_of, plain_difficulty, started

HARD = Difficulty.MANY_CLUES, Difficulty.MINE_COUNT


def hard_hints(board, mine_count, seeds, flagging):
    """Yield the last step of each, and its words."""
    for difficulty in HARD:
        for seed in seeds:
            game, met = started(board, mine_count, difficulty, seed), set()
            assert grade(game) is difficulty
            for advice in hints_of(game, flagging=flagging):
                check_hint(game.grid, advice, analyze(game.grid).mines)
                assert advice.difficulty is plain_difficulty(game.grid)
                met.add(advice.difficulty)
                if advice.difficulty in HARD:
                    yield advice.steps[-1], advice.explanation
            assert max(met) is difficulty


def hard_steps(board, seeds):
    for difficulty in HARD:
        for seed in seeds:
            puzzle = generate(board, len(board) // 4, difficulty=difficulty, seed=seed)
            check_steps(known_of_puzzle(puzzle), worked := steps(puzzle))
            yield from ((step, step.explanation) for step in worked if step.difficulty in HARD)


def report(name, found):
    reasons = sum(step.reason is not None for step, _ in found)
    clues = statistics.median(len(step.clues) for step, _ in found)
    words = [len(text.split()) for _, text in found]
    print(
        f"{name}: {reasons} of {len(found)} have a reason; median {clues:g} clues; words: "
        f"median {statistics.median(words):g}, p90 {percentile(words, 0.9)}, most {max(words)}"
    )


def main(games=20, first_seed=1000):
    seeds = range(first_seed, first_seed + games)
    jobs = {
        "hints without flags": lambda board, mines: hard_hints(board, mines, seeds, False),
        "hints with flags": lambda board, mines: hard_hints(board, mines, seeds, True),
        "steps of puzzles": lambda board, _: hard_steps(board, seeds),
    }
    for job, run in jobs.items():
        everything = []
        for kind, board in boards(8 if "puzzles" in job else 14).items():
            report(f"  {kind}", found := list(run(*board)))
            everything += found
        report(job, everything)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
