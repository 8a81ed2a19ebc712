"""A user's program that needs the extras. It is only type-checked, as `user_program.py` is too."""

# pyright: reportUnnecessaryTypeIgnoreComment=true

from typing import assert_type

from hypothesis import strategies as st

from sweeplib import BEGINNER, Game, HexTopology, Minefield, Position
from sweeplib.gym import MinesweeperEnv, MinesweeperVectorEnv
from sweeplib.images import replay_to_gif, to_png
from sweeplib.render import PRINT, CellNames, Highlight
from sweeplib.replay import Replay
from sweeplib.solver import FairReferee
from sweeplib.testing import check_flood, check_grid, check_referee, floods, games


def whole_board(minefield: Minefield, click: Position) -> set[tuple[int, int]]:
    return {(row, col) for row, col in minefield.topology}


def use(game: Game) -> None:
    hexes = st.builds(HexTopology, st.just(2), st.just(3))
    check_flood(whole_board, topologies=hexes)
    check_grid(game.grid)
    check_referee(FairReferee())
    assert_type(floods(hexes).example(), tuple[Minefield, Position])
    games(referees=st.none() | st.just(FairReferee()))
    to_png(game.grid, labels=CellNames.LETTERS, highlights={(0, 0): Highlight.SAFE}, theme=PRINT)
    assert_type(replay_to_gif(Replay.of(game), speed=2), bytes)
    MinesweeperEnv(*BEGINNER, referee=FairReferee())
    MinesweeperVectorEnv(2, *BEGINNER, max_episode_steps=10)


def misuse(game: Game) -> None:
    check_flood(game.reveal)  # type: ignore[arg-type]
    check_grid(game)  # type: ignore[arg-type]
    MinesweeperVectorEnv(2, *BEGINNER, referee=FairReferee())  # type: ignore[arg-type]
