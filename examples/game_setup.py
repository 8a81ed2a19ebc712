"""The command-line flags that the examples share, and the games that they describe."""

import argparse
from pathlib import Path

import attrs

from sweeplib import (
    BEGINNER,
    EXPERT,
    INTERMEDIATE,
    Game,
    MinePlacer,
    SeededPlacer,
    SweeplibError,
    plugins,
)
from sweeplib.formats import FormatError, load, parse_minefield

PRESETS = {"beginner": BEGINNER, "intermediate": INTERMEDIATE, "expert": EXPERT}
TOPOLOGIES, PLACERS = plugins.topologies(), plugins.placers()


@attrs.frozen
class Setup:
    """Everything that it takes to deal a new game."""

    rows: int = 10
    cols: int = 10
    mine_count: int = 9
    topology: str = "square"
    placer: str = "first-click-safe"
    seed: int | str | None = None
    board: Path | None = None  # a layout to play, in place of a size and a placer

    def with_preset(self, name: str) -> "Setup":
        size, mine_count = PRESETS[name]
        return attrs.evolve(self, rows=size.rows, cols=size.cols, mine_count=mine_count, board=None)

    def with_topology(self, name: str) -> "Setup":
        return attrs.evolve(self, topology=name)

    def with_placer(self, name: str) -> "Setup":
        return attrs.evolve(self, placer=name, board=None)

    def new_game(self) -> Game:
        make = TOPOLOGIES[self.topology]
        if self.board:
            return Game.from_minefield(parse_minefield(self.board.read_bytes(), topology=make))
        return Game(make(self.rows, self.cols), self.mine_count, placer=self._make_placer())

    def saved_game(self, path: Path) -> Game:
        try:
            return load(path)
        except FormatError:
            if self.placer == Setup().placer:
                raise
            return load(path, placer=self._make_placer())  # a save cannot hold a plugin's placer

    def _make_placer(self) -> MinePlacer:
        placer = PLACERS[self.placer]()
        return placer if self.seed is None else SeededPlacer(self.seed, placer)


def add_board_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rows", type=int, help="default: 10")
    parser.add_argument("--cols", type=int, help="default: 10")
    parser.add_argument("--mines", type=int, dest="mine_count", metavar="MINES", help="default: 9")
    parser.add_argument("--preset", choices=PRESETS, help="a classic size and mine count")
    parser.add_argument("--topology", choices=TOPOLOGIES, help="default: square")
    parser.add_argument(
        "--placer",
        choices=PLACERS,
        help="default: first-click-safe; with random, the first click can lose",
    )
    parser.add_argument(
        "--no-guess",
        action="store_const",
        dest="placer",
        const="no-guess",
        help="short for --placer no-guess: a board that logic alone clears",
    )


def setup_from(flags: argparse.Namespace) -> Setup:
    """A flag that is given wins over the preset."""
    setup = Setup().with_preset(flags.preset) if flags.preset else Setup()
    given = {name: vars(flags).get(name) for name in attrs.fields_dict(Setup)}
    return attrs.evolve(setup, **{name: v for name, v in given.items() if v is not None})


def from_command_line(description: str | None) -> tuple[Setup, Game]:
    """Return the setup and its first game, or exit with status 2 and the reason."""
    parser = argparse.ArgumentParser(description=description)
    add_board_flags(parser)
    parser.add_argument("--seed", type=_seed, help="a number or a word, for a repeatable layout")
    files = parser.add_mutually_exclusive_group()
    files.add_argument("--board", type=Path, metavar="FILE", help="play a text or MBF layout")
    files.add_argument("--load", "--open", type=Path, metavar="FILE", help="go on with a save")
    flags = parser.parse_args()
    setup = setup_from(flags)
    if flags.board and attrs.evolve(setup, topology=Setup().topology) != Setup(board=flags.board):
        parser.error("--board fixes the size and the mines, so only --topology goes with it")
    if flags.load and setup != Setup(placer=setup.placer, seed=setup.seed):
        parser.error("--load fixes the board, so only --placer and --seed go with it")
    try:
        return setup, setup.saved_game(flags.load) if flags.load else setup.new_game()
    except FormatError as error:
        parser.error(f"{flags.load or flags.board}: {error}")
    except (SweeplibError, OSError) as error:
        parser.error(str(error))


def _seed(text: str) -> int | str:
    return int(text) if text.isdecimal() else text
