"""The figures of examples/web/README.md: python -m tests.examples.web.figures [FOLDER]

FOLDER is on the disk to measure. The games are played in this process, with no network.
"""

import asyncio
import random
import statistics
import sys
import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path

from tests.boards import ROOT

sys.path += [str(ROOT / "examples"), str(ROOT / "examples" / "web")]

from game_setup import TOPOLOGIES, preset_mines
from stand_in import NotReadyError, StandIn
from store import Store
from sweeplib import EXPERT, CellState, Game
from sweeplib.controls import Button
from tests.examples.web.rooms import add, click, seated

MOVES = 6_000  # enough for several checkpoints


def report(name, seconds):
    median, most = 1000 * statistics.median(seconds), 1000 * max(seconds)
    high = 1000 * statistics.quantiles(seconds, n=100)[-1]
    print(f"{name}: median {median:.1f} ms, 99% {high:.1f}, most {most:.1f}, of {len(seconds)}")


async def move_times(store, at_once):
    """Open safe cells of expert games, one after another, as fast as they are answered."""
    times = []

    async def play():
        while len(times) < MOVES:
            game = Game(*EXPERT, seed=len(times))
            game.reveal((8, 15))
            room, player = await seated(store, await asyncio.to_thread(add, store, game))
            for cell in [at for at in game.topology if not game.minefield.is_mine(at)][:300]:
                if game.reveal(cell):
                    start = time.perf_counter()
                    await click(room, player, cell, Button.LEFT)
                    times.append(time.perf_counter() - start)

    await asyncio.gather(*(play() for _ in range(at_once)))
    return times


def referee_times():
    """Time the part of a referee's work that other games wait for, on scattered clicks."""
    times, rng = [], random.Random(1)
    for name, make in TOPOLOGIES.items():
        dealt = Game(make(16, 30), preset_mines("expert", name), seed=1)
        dealt.reveal((8, 15))
        for referee in "fair", "forgiving", "cruel":
            stand_in = StandIn(referee)
            game = Game.from_minefield(dealt.minefield, lives=99, referee=stand_in)
            for cell in [(8, 15), *rng.sample(list(game.topology), 60)]:
                if game.grid[cell].state is CellState.COVERED and not game.status.is_over:
                    start = time.thread_time()
                    with suppress(NotReadyError):
                        game.reveal(cell)
                    times.append(time.thread_time() - start)
    return times


def main(folder=None):
    for at_once in 1, 20:
        for sync in "FULL", "OFF":
            with (
                tempfile.TemporaryDirectory(dir=folder) as place,
                closing(Store(Path(place, "games.sqlite3"))) as store,
            ):
                store._db.execute(f"PRAGMA synchronous = {sync}")
                report(f"{at_once} at once, sync {sync}", asyncio.run(move_times(store, at_once)))
    report("a referee, in the server's process", referee_times())


if __name__ == "__main__":
    main(*sys.argv[1:])
