from hypothesis import given

from sweeplib import BEGINNER, Game, Status
from sweeplib.controls import Clicks
from sweeplib.metrics import Summary, bbbv, islands, openings, summarize
from sweeplib.testing import minefields
from tests.boards import Clock, field_of, game_on, human_games


def test_metrics_agree_with_games_that_people_played():
    for record, field in human_games():
        expected = record["bbbv"], record["openings"], record["islands"]
        assert (bbbv(field), openings(field), islands(field)) == expected


@given(minefields())
def test_bbbv_is_the_number_of_reveals_with_zeros_first(field):
    game = Game.from_minefield(field)
    for cell in sorted(set(field.topology) - field.mines, key=field.adjacent_mines):
        game.reveal(cell)
        assert summarize(game).solved_bbbv == len(game.history)
    clicks = [turn.move.position for turn in game.history]
    lone = [{cell} for cell in clicks if field.adjacent_mines(cell)]
    assert (game.status, bbbv(field)) == (Status.WON, len(clicks))
    assert openings(field) == len(clicks) - len(lone)
    for (cell,) in list(lone):
        joined = [a for a in lone if a & {cell, *field.topology.neighbors(cell)}]
        lone = [area for area in lone if area not in joined] + [set().union(*joined)]
    assert islands(field) == len(lone)


def test_a_board_too_large_for_bitboards():
    field = field_of("...*.*" * 300)
    assert (bbbv(field), openings(field), islands(field)) == (600, 300, 300)


def test_a_summary_of_a_game_in_progress():
    clock = Clock()
    game = game_on("....*.*..", flagged=[(0, 1)], clock=clock)
    for col in (0, 3, 5):  # part of an opening, its edge, and a lone number
        game.reveal((0, col))
    clock.now += 4
    assert summarize(game) == Summary(bbbv=3, solved_bbbv=1, bbbv_per_second=0.25, moves=3)


def test_a_summary_before_the_first_click():
    assert summarize(Game(*BEGINNER)) == Summary(
        bbbv=0, solved_bbbv=0, bbbv_per_second=None, moves=0
    )


def test_a_summary_with_clicks():
    game = game_on(".*.*.")
    game.reveal((0, 0))
    game.reveal((0, 2))
    clicks = Clicks(left=5, right=2, double=1, effective=4)
    summary = summarize(game, clicks)
    ratios = summary.efficiency, summary.correctness, summary.throughput
    assert (summary.clicks, *ratios) == (clicks, 0.25, 0.5, 0.5)
    assert repr(summary).endswith("efficiency=0.25, correctness=0.5, throughput=0.5)")
    idle = summarize(game_on(".*"), Clicks(left=0, right=0, double=0, effective=0))
    assert (idle.efficiency, idle.correctness, idle.throughput) == (0, 0, 0)
