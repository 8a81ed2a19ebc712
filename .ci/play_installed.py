"""Play a game with an installed sweeplib, away from the checkout."""

import sys
from importlib.metadata import requires
from pathlib import Path

import sweeplib
from sweeplib import EXPERT, Game, SeededPlacer, Status
from sweeplib.formats import dumps, loads
from sweeplib.solver import NoGuessPlacer, autoplay

package = Path(sweeplib.__file__).parent
assert package.is_relative_to(sys.prefix)
assert (package / "py.typed").exists()
(needed,) = (line for line in requires("sweeplib") if "extra" not in line)
assert needed.startswith("attrs")

game = Game(*EXPERT, placer=SeededPlacer(1, NoGuessPlacer()))
game.reveal((8, 15))
assert autoplay(loads(dumps(game))) is Status.WON
print(f"Won a game with {package}")
