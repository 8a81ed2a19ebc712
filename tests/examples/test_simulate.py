import statistics
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from game_setup import Setup
from simulate import PLAYERS, Start, Tally, play_batch, simulate
from sweeplib import Status
from sweeplib.metrics import bbbv
from sweeplib.solver import efficient_moves
from tests.boards import ROOT

SETUP = Setup(6, 6, 7, "hex")


@pytest.mark.parametrize("player", PLAYERS)
def test_the_result_does_not_depend_on_how_the_work_is_split(player):
    whole, reports = play_batch(SETUP, player, range(30)), []
    with ThreadPoolExecutor(3) as threads:
        split = simulate(
            SETUP, range(30), threads, player=player, batch_size=7, progress=reports.append
        )
    assert whole == split == reports[-1] == simulate(SETUP, range(30), player=player)
    assert (len(reports), 0 < whole.wins < whole.games) == (5, True)


def test_the_safest_guesser_plays_as_the_safest_player_does():
    by_guesser = play_batch(SETUP, "autoplay", range(60), guesser="safest").wins
    assert by_guesser == play_batch(SETUP, "safest", range(60)).wins
    assert by_guesser != play_batch(SETUP, "autoplay", range(60)).wins


@pytest.mark.parametrize(
    ("setup", "start", "click", "always_opens"),
    [
        (Setup(9, 9, 25), Start.CLASSIC, (0, 0), False),
        (Setup(9, 9, 25), Start.OPENING, (3, 3), True),
        (Setup(9, 9, 25, placer="random"), Start.OPENING, (3, 3), True),
        (Setup(2, 9, 4), Start.OPENING, (1, 3), True),
    ],
)
def test_the_starts(monkeypatch, setup, start, click, always_opens):
    games = []
    monkeypatch.setitem(PLAYERS, "idle", games.append)
    play_batch(setup, "idle", range(10), start=start)
    assert {game.first_click for game in games} == {click}
    assert all(game.grid[click].adjacent_mines == 0 for game in games) is always_opens


@pytest.mark.parametrize("referee", ["fair", "forgiving", "cruel"])
def test_under_a_referee_every_game_is_won_and_its_forced_guesses_are_counted(referee):
    tally = play_batch(Setup(2, 2, 1, referee=referee), "autoplay", range(10))
    assert (tally.games, tally.wins, tally.forced_guesses) == (10, 10, 20)


@pytest.mark.parametrize("guesser", [None, "safest"])
def test_the_efficient_player_wins_as_often_with_fewer_clicks(guesser):
    plain, efficient = (
        play_batch(SETUP, player, range(30), guesser=guesser)
        for player in ("autoplay", "efficient")
    )
    assert plain.wins == efficient.wins
    assert plain.efficiency() < efficient.efficiency()


def test_the_efficiency_is_a_mean_over_won_games_with_every_click_counted(monkeypatch):
    ratios = []

    def counting(game):
        clicks = 1
        while moves := efficient_moves(game):
            clicks += sum(bool(game.play(move)) for move in moves)
        if game.status is Status.WON:
            ratios.append(bbbv(game.minefield) / clicks)

    monkeypatch.setitem(PLAYERS, "counting", counting)
    tally = play_batch(SETUP, "counting", range(30))
    margin = 1.96 * statistics.stdev(ratios) / len(ratios) ** 0.5
    assert tally.efficiency() == pytest.approx((statistics.mean(ratios), margin))


def test_one_win_is_too_few_for_an_interval_of_the_efficiency():
    assert "efficiency" not in str(play_batch(Setup(2, 2, 0), "efficient", range(1)))


def test_the_interval_is_wilsons():
    assert Tally(games=100, wins=40).interval() == pytest.approx((0.3094, 0.4980), abs=1e-4)


@pytest.mark.parametrize(
    ("flags", "status", "output"),
    [
        (["--games=5"], 0, "of 5: "),
        (["--games=5", "--guesser=safest", "--opening"], 0, "safest won "),
        (["--guesser=lookahead", "--player=safest"], 2, "leave --guesser out"),
        (["--games=2", "--referee=fair", "--mines=0"], 0, "0 forced guesses, 0.00 a game"),
        (["--games=2", "--efficient", "--mines=0"], 0, "efficiency 100.0% ± 0.0%"),
        (["--games=0"], 2, "at least 1"),
        (["--mines=100"], 2, "at most 99"),
    ],
)
def test_the_command(flags, status, output):
    command = [sys.executable, ROOT / "examples" / "simulate.py", *flags]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, output in result.stdout + result.stderr) == (status, True)
