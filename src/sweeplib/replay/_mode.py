"""The kinds of game that a replay can be of."""

import enum


class Mode(enum.Enum):
    """How a recorded game was set up. Rankings usually take only ``STANDARD`` games."""

    STANDARD = "standard"
    """An ordinary game, or one whose file states no mode."""
    KNOWN_LAYOUT = "known_layout"
    """The player could have seen the layout before: UPK, or unfair prior knowledge."""
    CHEAT = "cheat"
    """The program helped the player."""
    DENSITY = "density"
    """A custom board, played for its share of mines."""
    NO_GUESS = "no_guess"
    """The layout was made to need no guess."""
    MOVING_MINES = "moving_mines"
    """Hidden mines could move during the game. The replay has the last layout."""
    OTHER = "other"
    """A mode that is none of these."""
