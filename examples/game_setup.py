"""The command-line flags that the examples share, and the games that they describe."""

import argparse
from collections.abc import Callable

import attrs

from sweeplib import (
    BEGINNER,
    EXPERT,
    INTERMEDIATE,
    FirstClickSafePlacer,
    Game,
    HexTopology,
    MinePlacer,
    RandomPlacer,
    SeededPlacer,
    SquareTopology,
    SweeplibError,
    Topology,
    ToroidalTopology,
)

PRESETS = {"beginner": BEGINNER, "intermediate": INTERMEDIATE, "expert": EXPERT}
TOPOLOGIES: dict[str, Callable[[int, int], Topology]] = {
    "square": SquareTopology,
    "toroidal": ToroidalTopology,
    "hex": HexTopology,
}
PLACERS: dict[str, Callable[[], MinePlacer]] = {
    "first-click-safe": FirstClickSafePlacer,
    "random": RandomPlacer,
}


@attrs.frozen
class Setup:
    """Everything that it takes to deal a new game."""

    rows: int = 10
    cols: int = 10
    mine_count: int = 9
    topology: str = "square"
    placer: str = "first-click-safe"
    seed: int | str | None = None

    def with_preset(self, name: str) -> "Setup":
        board, mine_count = PRESETS[name]
        return attrs.evolve(self, rows=board.rows, cols=board.cols, mine_count=mine_count)

    def new_game(self) -> Game:
        placer = PLACERS[self.placer]()
        if self.seed is not None:
            placer = SeededPlacer(self.seed, placer)
        return Game(TOPOLOGIES[self.topology](self.rows, self.cols), self.mine_count, placer=placer)


def add_board_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rows", type=int, help="default: 10")
    parser.add_argument("--cols", type=int, help="default: 10")
    parser.add_argument("--mines", type=int, dest="mine_count", metavar="MINES", help="default: 9")
    parser.add_argument("--preset", choices=PRESETS, help="a classic size and mine count")
    parser.add_argument("--topology", choices=TOPOLOGIES, help="default: square")
    parser.add_argument(
        "--placer", choices=PLACERS, help="default: first-click-safe; with random, it can lose"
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
    flags = parser.parse_args()
    setup = setup_from(flags)
    try:
        return setup, setup.new_game()
    except SweeplibError as error:
        parser.error(str(error))


def _seed(text: str) -> int | str:
    return int(text) if text.isdecimal() else text
