"""Floor 2: the hidden truth of a board, and what a player sees of it."""
