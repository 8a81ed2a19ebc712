"""Pencil puzzles: solve them, explain them step by step, and generate them by grade."""

from sweeplib._board._puzzle import Count, Puzzle

__all__ = ["Count", "Puzzle"]
