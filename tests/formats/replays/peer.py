"""What ms_toollib makes of EVF files. It can end the interpreter, so it gets one of its own."""

import json
import math
import subprocess
import sys

import pytest

from sweeplib import CellState, Status

_PROGRAM = """
import json, sys, ms_toollib
for path in sys.argv[1:]:
    video = ms_toollib.EvfVideo(path)
    video.parse()
    video.analyse()
    video.current_time = 1e8
    board = video.game_board
    cells = [[r, c] for r, row in enumerate(board) for c, look in enumerate(row) if 0 <= look <= 8]
    print(json.dumps([cells, video.is_completed, video.left, video.right, video.double, video.ce]))
"""


def outcome(replay):
    cells = replay.at(math.inf).grid
    clicks = replay.clicks
    return [
        [list(cell.position) for cell in cells if cell.state is CellState.REVEALED],
        replay.status is Status.WON,
        *(clicks.left, clicks.right, clicks.double, clicks.effective),
    ]


def peer_outcomes(files, folder):
    pytest.importorskip("ms_toollib")
    paths = [folder / f"{number}.evf" for number in range(len(files))]
    for path, data in zip(paths, files, strict=True):
        path.write_bytes(data)
    command = [sys.executable, "-c", _PROGRAM, *paths]
    output = subprocess.run(command, cwd=folder, capture_output=True, check=True).stdout
    return [json.loads(line) for line in output.splitlines()]
