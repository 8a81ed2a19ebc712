import pickle

import pytest

from sweeplib import Action, Position
from sweeplib.formats import parse_replay
from sweeplib.replay import LoggedClick
from tests.formats.replays.builders import Script, clicks, rawvf


def replay_of(text):
    return parse_replay(rawvf(Script(clicks(text), "*..*.")))


def described(click):
    """`reveal1+` is an effective left click on column 1, and `flag-` a right one off the board."""
    col = "-" if click.position is None else click.position.col
    return f"{click.action.value}{col}{'+' * click.effective}"


@pytest.mark.parametrize(
    ("text", "log"),
    [
        ("", ""),
        ("lc01 lr01 lc01 lr01 lc-- lr-- lc00 lr00 lc02 lr02", "reveal1+ reveal1 reveal- reveal0"),
        ("lc01 lr01 rc00 rr00 rc00 rr00 rc00 rr00 rc02", "reveal1+ flag0+ flag0 flag0 flag2"),
        ("lc01 lr01 rc01 rr01 rc--", "reveal1+ flag1 flag-"),
        ("lc01 lr01 mc01 mr01 mc-- mr-- rc00 lc01 lr01", "reveal1+ chord1 flag0+ chord1+"),
        # A right press that only begins a chord is no click, whatever comes between.
        ("lc01 lr01 rc-- rr-- rc01 lc01 lr01", "reveal1+ flag- chord1"),
        ("lc01 lr01 rc01 mc04 mr04 pf03 lc01 lr--", "reveal1+ chord4 flag3+"),
        # Before the start, clicks are forgotten whenever no flag stands.
        ("lc-- lr-- rc00 rr00 rc00 rr00 rc03 rr03 lc03 lr03 lc01 lr01", "flag3+ reveal3 reveal1+"),
        ("rc00 rr00 rc00 rr00", ""),
    ],
)
def test_each_click_that_is_counted_is_logged(text, log):
    assert list(map(described, replay_of(text).click_log)) == log.split()


def test_a_click_has_the_games_time_and_survives_a_pickle():
    replay = pickle.loads(pickle.dumps(replay_of("rc00 rr00 lc01 lr01 mv02 lc-- lr--")))
    assert list(replay.click_log) == [
        LoggedClick(elapsed=0, action=Action.FLAG, position=(0, 0), effective=True),
        LoggedClick(elapsed=0, action=Action.REVEAL, position=(0, 1), effective=True),
        LoggedClick(elapsed=0.3, action=Action.REVEAL, position=None, effective=False),
    ]
    assert type(replay.click_log[0].position) is Position
