"""Run it in this folder: `pip install pytest pytest-timeout`, then `pytest --timeout=60`."""

from adapter import deal, play
from sweeplib import Action
from sweeplib.testing import check_deal, check_rules


def test_laying_mines() -> None:
    check_deal(deal)


def test_clicks() -> None:
    check_rules(play, actions=[Action.REVEAL])


def test_clicks_flags_and_chords() -> None:
    check_rules(play)
