"""The reasoning that the solver and the puzzles share."""
