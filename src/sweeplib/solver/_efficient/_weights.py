"""The efficient player's constants. The manual says where they came from."""

from typing import NamedTuple


class Weights(NamedTuple):
    # The plan, in clicks unless said otherwise.
    doubtful_flag: float = 2.0  # the cost of a cell that may need a flag, per unit of its risk
    gain_error: float = 0.4  # how far off any chord's estimated gain may be
    gain_error_per_mine: float = 0.75  # and more, per standard deviation of the mines around it
    # The score of a reveal.
    opening: float = 2.4  # for its chance of being a zero, whose flood is free
    new_clue: float = 0.75  # for a number that tells something about cells in doubt
    clue_width: float = 0.15  # against each of those cells, as a wide clue settles less
    follow_up: float = 0.5  # for the expected gain of chording it at once
    # The score of a chord, on the same scale.
    break_even_chord: float = 2.55  # for one that neither saves nor wastes a click
    wasted_click: float = 3.0  # against each click that it wastes, where a saved one counts 1
    chord_clue: float = 0.5  # for each new clue that it opens


WEIGHTS = Weights()
