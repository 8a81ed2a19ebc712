"""The clicks of a replay that achieved nothing, in words."""

from sweeplib import Action
from sweeplib.replay import LoggedClick, Replay

COLOR = "#0b7285"
REASONS = {
    Action.REVEAL: "A left click that opened no safe cell.",
    Action.FLAG: "A right click that put no first flag on a mine.",
    Action.CHORD: "A chord that opened nothing.",
}


def of(replay: Replay) -> list[LoggedClick]:
    """Only a replay with a recorded pointer has any."""
    return [click for click in replay.click_log or () if not click.effective]


def reason(click: LoggedClick) -> str:
    return "A click off the board." if click.position is None else REASONS[click.action]
