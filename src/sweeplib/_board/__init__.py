"""Where the mines are, and what a player sees of the board."""
