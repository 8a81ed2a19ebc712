"""A user's program. It must run, and pass `mypy --strict` and pyright.

Both report an `ignore` that is not needed, so each one is a misuse that must be flagged.
"""

# pyright: reportUnnecessaryTypeIgnoreComment=true

import dataclasses
import datetime
from collections.abc import Iterator, Sequence
from typing import assert_type

import attrs

from sweeplib import (
    BEGINNER,
    Action,
    Cell,
    CellsRevealed,
    CellState,
    Event,
    FirstClickSafePlacer,
    Game,
    GameEnded,
    GameLost,
    GameWon,
    GraphTopology,
    Grid,
    HexTopology,
    Minefield,
    MineHit,
    Move,
    PlacementRequest,
    Position,
    Referee,
    RevealRequest,
    SeededPlacer,
    ShapedTopology,
    Tiling,
    Topology,
    neighborhood,
    plugins,
)
from sweeplib.controls import Assist, Button, Pointer, play_assisted
from sweeplib.formats import (
    dumps,
    grid_to_dict,
    loads,
    move_to_text,
    parse_minefield,
    parse_move,
    parse_puzzle,
)
from sweeplib.metrics import click_plan, summarize
from sweeplib.puzzles import Count, Puzzle, generate, solve, steps
from sweeplib.render import DARK, CellNames, Highlight, to_svg, to_text
from sweeplib.replay import Mode, Replay
from sweeplib.solver import (
    Analysis,
    Difficulty,
    FairReferee,
    analyze,
    autoplay,
    grade,
    hint,
    review,
)


class Plain(Topology):
    rows: int
    cols: int

    def __init__(self, rows: int, cols: int) -> None:
        self.rows, self.cols = rows, cols

    def neighbors(self, position: Position) -> list[tuple[int, int]]:
        return []


@dataclasses.dataclass(frozen=True)
class Frozen(Topology):
    rows: int
    cols: int
    tiling: Tiling = Tiling.HEX

    def neighbors(self, position: Position) -> Iterator[Position]:
        yield from ()


@attrs.define
class Defined(Topology):
    rows: int
    cols: int
    tiling = Tiling.HEX

    def neighbors(self, position: Position) -> set[Position]:
        return set()

    def has_cell(self, position: Position) -> bool:
        return position != (0, 0)


class Computed(Topology):
    cols: int = 2

    @property
    def rows(self) -> int:
        return self.cols

    def neighbors(self, position: Position) -> list[Position]:
        return []


class Baseless:
    rows, cols, tiling = 1, 2, Tiling.SQUARE

    def neighbors(self, position: Position) -> list[tuple[int, int]]:
        return [(0, 1 - position.col)]

    def has_cell(self, position: Position) -> bool:
        return True

    def __contains__(self, position: object) -> bool:
        return position in list(self)

    def __iter__(self) -> Iterator[Position]:
        return iter([Position(0, 0), Position(0, 1)])

    def __len__(self) -> int:
        return 2


class ReadOnlyBaseless:
    """It has the members of another board, but none can be set."""

    def __init__(self, board: Topology) -> None:
        self.board = board

    @property
    def rows(self) -> int:
        return self.board.rows

    @property
    def cols(self) -> int:
        return self.board.cols

    @property
    def tiling(self) -> Tiling:
        return self.board.tiling

    def neighbors(self, position: Position) -> list[tuple[int, int]]:
        return list(self.board.neighbors(position))

    def has_cell(self, position: Position) -> bool:
        return position in self.board

    def __contains__(self, position: object) -> bool:
        return position in self.board

    def __iter__(self) -> Iterator[Position]:
        return iter(self.board)

    def __len__(self) -> int:
        return len(self.board)


class FromTheEnd:
    def place(self, request: PlacementRequest) -> Minefield:
        request = attrs.evolve(request, keep_clear=request.keep_clear | {request.first_click})
        return Minefield(request.topology, request.candidates()[-request.mine_count :])


@dataclasses.dataclass
class ScreenCell:
    position: Position
    state: CellState = CellState.COVERED
    adjacent_mines: int | None = None


class Screen:
    topology, mine_count = Baseless(), 1

    def __getitem__(self, position: Position) -> ScreenCell:
        return ScreenCell(position)

    def __iter__(self) -> Iterator[ScreenCell]:
        return map(ScreenCell, self.topology)


def describe(event: Event) -> str:
    match event:
        case CellsRevealed(move=Move(Action.REVEAL, position), cells=cells):
            return f"{len(cells)} opened from row {position.row}"
        case GameLost(exploded=exploded):
            return f"lost at column {exploded[0].col}"
        case GameWon(elapsed=elapsed):
            return f"won in {assert_type(elapsed, float)}"
    return ""


def on_end(event: GameEnded) -> None:
    print(describe(event))


graph = GraphTopology({Position(0, 0): [(0, 1)], Position(0, 1): [(0, 0)]})
boards: list[Topology] = [Plain(2, 2), Frozen(2, 2), Defined(2, 2), Baseless(), graph]
boards += [Computed(), ReadOnlyBaseless(graph)]
for board in boards:
    assert_type((board.rows, board.cols, board.tiling), tuple[int, int, Tiling])
    Game(board, 1, placer=SeededPlacer("x", FirstClickSafePlacer(FromTheEnd()))).reveal((0, 1))

game = Game(*BEGINNER)
game.subscribe(on_end, GameEnded)
game.subscribe(describe)
game.subscribe(lambda event: event.exploded, GameLost)
game.play(Move(Action.FLAG, (3, 4)))
assert_type(game.grid[3, 4], Cell)

grids: list[Grid] = [game.grid, Screen()]
for grid in grids:
    chances = analyze(grid).probabilities
    assert_type(chances[0, 1], float)
    assert_type(min(chances), Position)
    to_svg(grid, probabilities=chances)
    to_svg(grid, probabilities={(0, 0): 0.5})
    to_text(grid, symbols={CellState.COVERED: "_", 0: " "})
    grid_to_dict(grid)
    if advice := hint(grid):
        assert_type(advice.move.position.row, int)
parse_minefield("*.", topology=HexTopology)


class Corner:
    def guess(self, grid: Grid, analysis: Analysis, /) -> tuple[int, int]:
        return min(set(analysis.probabilities) - analysis.mines)


shaped = Game(ShapedTopology(HexTopology(3, 3), [(1, 1)]), 1, lives=2)
pointer = Pointer(shaped)
pointer.press(Button.LEFT, None)
assert_type(pointer.depressed, frozenset[Position])
autoplay(shaped, guesser=Corner())
assert_type(Replay.of(shaped, pointer.clicks).at(1).lives_left, int)
parse_minefield([[0, -1]], mine_symbols=-1)


class SafeStart:
    def decide(self, request: RevealRequest) -> Minefield:
        if any(cell.state is CellState.REVEALED for cell in request.grid):
            return request.minefield
        return analyze(request.grid).given(request.targets, 0).sample(request.rng)


def on_mine(event: MineHit | GameLost) -> None:
    print(event.exploded)


referees: list[Referee] = [SafeStart(), FairReferee(budget=10**6), plugins.referees()["cruel"]()]
for referee in referees:
    refereed = Game(HexTopology(3, 3), 2, seed="x", referee=referee)
    refereed.subscribe(on_mine, (MineHit, GameLost))
    refereed.subscribe(lambda event: event.elapsed, (GameWon, GameLost))
    refereed.play(parse_move("B2", names=CellNames.LETTERS))
    assert_type(loads(dumps(refereed), referee=referee).referee, Referee | None)
    if advice := hint(refereed):
        assert_type(advice.explain(CellNames.LETTERS) + advice.explain(repr), str)
        to_svg(refereed.grid, labels=CellNames.LETTERS, highlights=advice.highlights)

field = parse_minefield("*..")
to_svg(field, highlights={(0, 0): Highlight.MINE}, theme=attrs.evolve(DARK, shows_zeros=True))
assert_type(list(map(move_to_text, assert_type(click_plan(field), Sequence[Move]))), list[str])
Pointer(Game.from_minefield(field, referee=FairReferee()), flag_chords=True)

replay = Replay.of(shaped)
assert_type((replay.mode, replay.started), tuple[Mode, datetime.datetime | None])
assert_type([click.position for click in replay.click_log or ()], list[Position | None])
summarize(replay)
review(replay)

puzzle = Puzzle(graph, {(0, 0): 1}, counts=[Count([(0, 1)], 1, "right")])
to_text(parse_puzzle("1#"), labels=CellNames.LETTERS)
assert_type((solve(puzzle), grade(puzzle)), tuple[Minefield, Difficulty])
assert_type(analyze(puzzle).probabilities[0, 1], float)
for step in steps(generate(HexTopology(4, 4), 4, difficulty=Difficulty.ONE_CLUE, seed="x")):
    assert_type(step.safe | step.mines, frozenset[Position])
    assert_type([clue.name for clue in step.clues if isinstance(clue, Count)], list[str])
    to_svg(parse_minefield("....\n" * 4), highlights=step.highlights)

assisted = Game(*BEGINNER.on(HexTopology))
with assisted.group():
    play_assisted(assisted, Move(Action.REVEAL, (4, 4)), Assist.FLAGS | Assist.CHORDS)
assert_type(neighborhood(assisted.grid, (4, 4)).unmarked, tuple[Position, ...])
assert_type(analyze(loads(dumps(assisted), max_cells=81)), Analysis)


def misuse() -> None:
    Game(*BEGINNER, referee=FromTheEnd())  # type: ignore[arg-type]
    game.subscribe(on_end, (GameLost, MineHit))  # type: ignore[arg-type]
    parse_move("B2", names="letters")  # type: ignore[arg-type]
    game.subscribe(on_end)  # type: ignore[arg-type]
    game.subscribe(on_end, CellsRevealed)  # type: ignore[arg-type]
    game.reveal("a1")  # type: ignore[arg-type]
    game.grid["a1"]  # type: ignore[index]
    Move(Action.REVEAL, "a1")  # type: ignore[arg-type]
    Game((9, 9), 10)  # type: ignore[arg-type]
    Game(*BEGINNER, placer=on_end)  # type: ignore[arg-type]
    game.grid[0, 0].state = CellState.FLAGGED  # type: ignore[misc]
    game.lives = 3  # type: ignore[misc]
    game.topology.rows = 3  # type: ignore[misc]
