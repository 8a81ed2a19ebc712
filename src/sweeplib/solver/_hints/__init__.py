"""Finding the next move, with a proof in a player's words."""
