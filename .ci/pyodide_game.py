"""Play a seeded game, and print a record that must be the same on every platform."""

import sys

from sweeplib import EXPERT, Game, SeededPlacer, Status
from sweeplib.formats import dumps, from_code, game_to_dict, loads, to_code
from sweeplib.solver import NoGuessPlacer, autoplay, hint

game = Game(*EXPERT, placer=SeededPlacer(1, NoGuessPlacer()), clock=lambda: 0.0)
game.reveal((8, 15))
print(to_code(game), hint(game.grid), game_to_dict(game), sep="\n")
assert from_code(to_code(game)).minefield == game.minefield

game = loads(dumps(game), clock=lambda: 0.0)
assert autoplay(game) is Status.WON
print(dumps(game))
print(f"Won a game on {sys.platform}, Python {sys.version.split()[0]}", file=sys.stderr)
