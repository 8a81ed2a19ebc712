"""The marks that a picture can put on a cell."""

import enum


class Highlight(enum.Enum):
    """Why a cell is marked. Each has a shape of its own, as well as a colour."""

    SAFE = "safe"
    """It is certain to be safe."""
    MINE = "mine"
    """It is certain to be a mine."""
    CLUE = "clue"
    """Its number is part of the reason."""
    GUESS = "guess"
    """It is the cell to try, and may be a mine."""
