"""Pencil puzzles: solve them, explain them step by step, and generate them by grade."""

from sweeplib._board._puzzle import Count, Puzzle
from sweeplib._logic import Step
from sweeplib.puzzles._generate import generate
from sweeplib.puzzles._solve import AmbiguousPuzzleError, solve
from sweeplib.puzzles._steps import next_step, steps

__all__ = [
    "AmbiguousPuzzleError",
    "Count",
    "Puzzle",
    "Step",
    "generate",
    "next_step",
    "solve",
    "steps",
]
