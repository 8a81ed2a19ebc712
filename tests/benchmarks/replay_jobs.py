"""Replays, and the statistics of a game."""

import math
import os
import random
import tempfile
from functools import partial
from pathlib import Path

import ms_toollib as ms

from sweeplib import EXPERT, Game, SquareTopology
from sweeplib.formats import parse_replay, replay_to_evf
from sweeplib.metrics import summarize, zini
from tests.benchmarks.boards import PEER, middle, peer_layout, seeded_field
from tests.benchmarks.measuring import Entry, Job

MOVES_PER_CLICK = 25  # people's expert games have some thousands of moves of the mouse


def clicks_that_win(field, rng):
    """Yield each click's events and cell: reveals, and now and then flags and a chord."""
    game, board = Game.from_minefield(field), field.topology
    for cell in [middle(board), *board]:
        if field.is_mine(cell) or not game.reveal(cell):
            continue
        yield "lc lr", cell
        if rng.random() < 0.4:
            for mine in board.neighbors(cell):
                if field.is_mine(mine) and game.flag(mine):
                    yield "rc rr", mine
            game.chord(cell)
            yield "lc rc rr lr", cell


def recorded_game(board, mine_count, seed):
    """Return the RAWVF of a won game, with a pointer that travels from cell to cell."""
    field, rng = seeded_field(board, mine_count, seed), random.Random(seed)
    rows = ("".join("*" if number < 0 else "0" for number in row) for row in peer_layout(field))
    events, x, y = [], 0, 0
    for kinds, (row, col) in clicks_that_win(field, rng):
        for steps_left in range(MOVES_PER_CLICK, 0, -1):
            x += (16 * col + 8 - x) // steps_left
            y += (16 * row + 8 - y) // steps_left
            events.append(f"mv ({x} {y})")
        events += [f"{kind} ({x} {y})" for kind in kinds.split()]
    lines = (f"{0.008 * number:.3f} {event}" for number, event in enumerate(events))
    return "\n".join([f"Width: {board.cols}", f"Height: {board.rows}", "Board:", *rows, *lines])


def our_statistics(data):
    replay = parse_replay(data)
    summary, clicks = summarize(replay), replay.clicks
    return summary.solved_bbbv, clicks.total, clicks.effective, replay.path_length


def peer_video(kind, path):
    video = kind(str(path))
    video.parse()
    video.analyse()
    video.current_time = 1e8
    return video


def real_games(paths):
    sides = {
        "sweeplib": lambda path: lambda: summarize(parse_replay(path.read_bytes())),
        PEER: lambda path: partial(peer_video, ms.AvfVideo, path),
    }
    return Job(sides, paths, lambda _, ours, peer: ours.solved_bbbv == peer.bbbv_solved)


def statistics(count):
    folder = tempfile.TemporaryDirectory()

    def saved(seed):
        path = Path(folder.name, f"{seed}.evf")
        path.write_bytes(replay_to_evf(parse_replay(recorded_game(*EXPERT, seed))))
        return path

    def peer(path):
        video = peer_video(ms.EvfVideo, path)
        return video.bbbv_solved, video.cl, video.ce, video.path

    def agree(_, ours, peer, keep_alive=folder):
        return all(map(math.isclose, ours, peer))

    sides = {
        "sweeplib": lambda path: lambda: our_statistics(path.read_bytes()),
        PEER: lambda path: partial(peer, path),
    }
    return Job(sides, list(map(saved, range(count))), agree)


def scrubbing(count):
    def side(seconds):
        return lambda replay: partial(replay.at, seconds(replay))

    sides = {
        "the middle": side(lambda replay: replay.duration / 2),
        "the end": side(lambda _: math.inf),
    }
    replays = [parse_replay(recorded_game(*EXPERT, seed)) for seed in range(count)]
    return Job(sides, replays, lambda _, half, whole: len(half.history) < len(whole.history))


def growth(prepare, side, runs):
    """Time a job on a square board with 20% mines, and on one with ten times the cells."""

    def on(board):
        return lambda seed: prepare(board, len(board) // 5, seed)

    boards = SquareTopology(side, side), SquareTopology(*[round(side * math.sqrt(10))] * 2)
    sides = {f"{board.rows}×{board.cols}": on(board) for board in boards}
    return Job(sides, range(runs), lambda _, small, large: small < large)


def catalogue(tiny):
    many, few, side = (2, 1, 8) if tiny else (40, 5, 100)
    folder = os.environ.get("SWEEPLIB_TEST_DATA")
    paths = sorted(Path(folder).glob("*/avf-*-exp-*.avf")) if folder else []
    real = {"expert: summarize a real AVF replay": Entry(lambda: real_games(paths * few))}
    return (real if paths else {}) | {
        "expert: read a replay and give its statistics": Entry(lambda: statistics(many)),
        "expert: a replay at a time": Entry(lambda: scrubbing(many)),
        "growth: a RAWVF replay and its statistics": Entry(
            lambda: growth(
                lambda *game: partial(our_statistics, recorded_game(*game)), side // 3 + 3, few
            )
        ),
        "growth: ZiNi": Entry(
            lambda: growth(lambda *game: partial(zini, seeded_field(*game)), side, few)
        ),
    }
