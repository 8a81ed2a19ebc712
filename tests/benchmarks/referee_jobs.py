"""What a referee adds to a game."""

from functools import partial

from sweeplib import EXPERT, Game, Minefield, Status
from sweeplib.solver import CruelReferee, FairReferee, NoGuessPlacer, autoplay
from tests.benchmarks.boards import middle
from tests.benchmarks.game_jobs import played
from tests.benchmarks.measuring import Entry, Job


def won_game(seed):
    game = Game(*EXPERT, placer=NoGuessPlacer(), seed=seed)
    game.reveal(middle(game.topology))
    autoplay(game)
    return game


def refereed(runs):
    def side(referee, game):
        field = Minefield(game.topology, game.minefield.mines)
        make = partial(Game.from_minefield, field, referee=referee)
        return partial(played, make, [turn.move for turn in game.history])

    def agree(game, *replayed):
        return all((g.status, g.minefield) == (Status.WON, game.minefield) for g in replayed)

    referees = {"no referee": None, "fair": FairReferee(), "cruel": CruelReferee()}
    sides = {name: partial(side, referee) for name, referee in referees.items()}
    return Job(sides, list(map(won_game, range(runs))), agree)


def catalogue(tiny):
    runs = 1 if tiny else 60
    return {"expert: the moves of a won game, by referee": Entry(lambda: refereed(runs))}
