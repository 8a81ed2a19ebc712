import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from game_setup import Setup
from simulate import PLAYERS, Start, Tally, play_batch, simulate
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
    by_guesser = play_batch(SETUP, "autoplay", range(60), guesser="safest")
    assert by_guesser == play_batch(SETUP, "safest", range(60))
    assert by_guesser != play_batch(SETUP, "autoplay", range(60))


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
    assert tally == Tally(10, 10, forced_guesses=20)


def test_the_interval_is_wilsons():
    assert Tally(games=100, wins=40).interval() == pytest.approx((0.3094, 0.4980), abs=1e-4)


@pytest.mark.parametrize(
    ("flags", "status", "output"),
    [
        (["--games=5"], 0, "of 5: "),
        (["--games=5", "--guesser=safest", "--opening"], 0, "safest won "),
        (["--guesser=lookahead", "--player=safest"], 2, "leave --guesser out"),
        (["--games=2", "--referee=fair", "--mines=0"], 0, "0 forced guesses, 0.00 a game"),
        (["--games=0"], 2, "at least 1"),
        (["--mines=100"], 2, "at most 99"),
    ],
)
def test_the_command(flags, status, output):
    command = [sys.executable, ROOT / "examples" / "simulate.py", *flags]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, output in result.stdout + result.stderr) == (status, True)
