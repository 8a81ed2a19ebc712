"""What the efficient player weighs."""

from typing import NamedTuple


class Weights(NamedTuple):
    opening: float = 0.9
    opening_shared: float = 0.7
    doubtful_worth: float = 1.2
    doubtful_flag: float = 2.0
    least_worth: float = 1.2
    softness: float = 0.2
    softness_per_doubt: float = 0.75
    open_margin: float = -0.15
    covered_margin: float = 0.25
    resolved: float = 0.55
    idle: float = -0.75
    reveal_worth: float = 1.1
    reveal_zero: float = 2.4
    reveal_doubtful: float = -0.15
    reveal_follow_up: float = 0.5
    chord: float = 1.8
    chord_gain: float = 0.9
    chord_loss: float = 3.0
    chord_clues: float = 0.5
    chord_zero: float = 0.65


WEIGHTS = Weights()
