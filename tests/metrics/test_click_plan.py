from hypothesis import given

from sweeplib import Game, Status
from sweeplib.metrics import click_plan, human_zini, zini
from tests.strategies import minefields


def checked_plan(field, **options):
    """Return the plan, once it has been seen to keep its promises."""
    plan, game = click_plan(field, **options), Game.from_minefield(field)
    assert all(game.play(move) for move in plan)
    assert game.status is Status.WON
    assert len(plan) <= min(zini(field), human_zini(field))
    return plan


@given(minefields())
def test_a_plan_wins_on_every_topology(field):
    checked_plan(field)
    checked_plan(field, budget=1)
