"""The numbers that EVF and RMV give to modes."""

from sweeplib.replay import Mode
from sweeplib.solver import CruelReferee, FairReferee, ForgivingReferee

NO_RULE_STATED = 65535
EVF_NUMBERS = {
    Mode.STANDARD: 0,
    Mode.KNOWN_LAYOUT: 1,
    Mode.CHEAT: 2,
    Mode.DENSITY: 3,
    Mode.NO_GUESS: 5,
}
# Each number for moving mines names one rule, so a user's referee has none.
REFEREE_NUMBERS: dict[type | None, int] = {CruelReferee: 7, FairReferee: 8, ForgivingReferee: 10}
RECURSIVE_CHORDS = range(11, 17)

_MODES = {number: mode for mode, number in EVF_NUMBERS.items()}
_MODES |= dict.fromkeys(range(6, 11), Mode.MOVING_MINES)


def mode_of(number: int) -> Mode:
    return _MODES.get(number, Mode.OTHER)
