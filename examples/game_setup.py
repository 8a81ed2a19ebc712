"""The games that the examples deal, and the flags that describe a board."""

import argparse
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

import attrs

from sweeplib import (
    BEGINNER,
    EXPERT,
    INTERMEDIATE,
    ConfigurationError,
    Game,
    MinePlacer,
    Referee,
    SeededPlacer,
    ShapedTopology,
    Topology,
    plugins,
    tilings,
)
from sweeplib.formats import FormatError, from_code, load, parse_minefield
from sweeplib.solver import Difficulty, NoGuessPlacer

PRESETS = {"beginner": BEGINNER, "intermediate": INTERMEDIATE, "expert": EXPERT}
TOPOLOGIES, PLACERS, REFEREES = plugins.topologies(), plugins.placers(), plugins.referees()
TILINGS = [name for name in TOPOLOGIES if name.replace("-", "_") in tilings.__all__]
DIFFICULTIES = {d.value.replace("_", "-"): d for d in Difficulty if d is not Difficulty.GUESS}
# Whether a shape covers a point, on a board that runs from -1 to 1 both ways.
SHAPES: dict[str, Callable[[float, float], bool]] = {
    "rectangle": lambda x, y: True,
    "ring": lambda x, y: 0.12 < x * x + y * y < 1.05,
    "diamond": lambda x, y: abs(x) + abs(y) < 1.15,
    "cross": lambda x, y: min(abs(x), abs(y)) < 0.45,
}


@cache
def preset_mines(preset: str, topology: str) -> int:
    if topology not in TILINGS:
        return PRESETS[preset].mine_count
    # One tile tells which tiling it is. Whole boards for every level in a menu would take seconds.
    return PRESETS[preset].on(lambda rows, cols: TOPOLOGIES[topology](1, 1)).mine_count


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
    lives: int = 1
    shape: str = "rectangle"
    difficulty: str | None = None  # of the no-guess placer
    referee: str | None = None  # it also takes over from the referee of a save or a code

    def with_size(self, rows: int, cols: int, mine_count: int) -> "Setup":
        return attrs.evolve(self, rows=rows, cols=cols, mine_count=mine_count, board=None)

    def with_preset(self, name: str) -> "Setup":
        size = PRESETS[name].topology
        return self.with_size(size.rows, size.cols, preset_mines(name, self.topology))

    def with_topology(self, name: str) -> "Setup":
        """A preset stays chosen, though its count of mines may change."""
        changed = attrs.evolve(self, topology=name)
        return next(
            (changed.with_preset(p) for p in PRESETS if self.with_preset(p) == self), changed
        )

    def with_shape(self, name: str) -> "Setup":
        return attrs.evolve(self, shape=name, board=None)

    def with_placer(self, name: str) -> "Setup":
        return attrs.evolve(self, placer=name, difficulty=None, board=None)

    def with_difficulty(self, name: str | None) -> "Setup":
        return attrs.evolve(self.with_placer("no-guess"), difficulty=name)

    def with_referee(self, name: str | None) -> "Setup":
        return attrs.evolve(self, referee=name)

    def new_game(self) -> Game:
        referee = self.make_referee()
        if self.board:
            layout = parse_minefield(self.board.read_bytes(), topology=TOPOLOGIES[self.topology])
            return Game.from_minefield(layout, lives=self.lives, referee=referee)
        return Game(
            self._make_topology(),
            self.mine_count,
            placer=self._make_placer(),
            seed=self.seed,
            lives=self.lives,
            referee=referee,
        )

    def shared_game(self, code: str) -> Game:
        return from_code(code, referee=self.make_referee())

    def saved_game(self, path: Path) -> Game:
        try:
            return load(path, referee=self.make_referee())
        except FormatError:
            if self.placer == Setup().placer:
                raise
        placer = self._make_placer()  # a save cannot hold a plugin's placer
        if self.seed is not None:
            placer = SeededPlacer(self.seed, placer)
        return load(path, placer=placer, referee=self.make_referee())

    def make_referee(self) -> Referee | None:
        return REFEREES[self.referee]() if self.referee else None

    def _make_topology(self) -> Topology:
        whole, covers = TOPOLOGIES[self.topology](self.rows, self.cols), SHAPES[self.shape]
        if self.shape == Setup().shape:
            return whole
        holes = [
            (row, col)
            for row, col in whole
            if not covers((2 * col + 1) / whole.cols - 1, (2 * row + 1) / whole.rows - 1)
        ]
        return ShapedTopology(whole, holes)

    def _make_placer(self) -> MinePlacer:
        if self.difficulty:
            return NoGuessPlacer(difficulty=DIFFICULTIES[self.difficulty])
        return PLACERS[self.placer]()


def referee_name(game: Game) -> str | None:
    """A game may have come from a save or a code, so ask the game, not its setup."""
    if game.referee is None:
        return None
    alike = []
    for name in REFEREES:
        with suppress(ConfigurationError):  # a broken plugin
            if (referee := REFEREES[name]()) == game.referee:
                return name
            if type(referee) is type(game.referee):  # it has other settings, or no __eq__
                alike.append(name)
    return alike[0] if alike else type(game.referee).__name__


def add_board_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rows", type=int, help="default: 10")
    parser.add_argument("--cols", type=int, help="default: 10")
    parser.add_argument("--mines", type=int, dest="mine_count", metavar="MINES", help="default: 9")
    parser.add_argument("--preset", choices=PRESETS, help="a classic size, with its mines")
    parser.add_argument(
        "--topology", choices=TOPOLOGIES, metavar="NAME", help="%(choices)s; default: square"
    )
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
    parser.add_argument(
        "--referee",
        choices=REFEREES,
        help="moves hidden mines: with fair, a forced guess never loses; with forgiving, no guess "
        "does; with cruel, every needless one does",
    )


def setup_from(flags: argparse.Namespace) -> Setup:
    """A flag that is given wins over the preset."""
    setup = Setup(topology=flags.topology or Setup().topology)
    if flags.preset:
        setup = setup.with_preset(flags.preset)
    given = {name: vars(flags).get(name) for name in attrs.fields_dict(Setup)}
    return attrs.evolve(setup, **{name: v for name, v in given.items() if v is not None})
