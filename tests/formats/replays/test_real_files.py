"""Files that other programs recorded, against the figures that are known for them."""

import json

import pytest

from sweeplib import Action, Minefield, SquareTopology, Status
from sweeplib.controls import Clicks
from sweeplib.formats import parse_replay, replay_to_evf
from sweeplib.metrics import human_zini, summarize, zini
from tests.boards import outside_data, outside_path
from tests.formats.replays.fuzz import check, check_log
from tests.formats.replays.peer import outcome, peer_outcomes

RESULTS = {"won": Status.WON, "lost": Status.LOST, "unfinished": Status.PLAYING}


def read(data, player):
    """The old files with Chinese names are in GB18030, and do not say so."""
    is_utf_8 = player.encode() in data
    return parse_replay(data, encoding=None if is_utf_8 else "gb18030")


@pytest.fixture(scope="module")
def real_files():
    return [
        (name, read(outside_path(f"{folder}/{name}").read_bytes(), expected["player"]), expected)
        for folder in ("replays", "more_replays")
        for name, expected in json.loads(outside_data(f"{folder}/expected.json"))["files"].items()
    ]


def test_every_file_gives_every_figure(real_files):
    for name, replay, expected in real_files:
        board = SquareTopology(expected["rows"], expected["cols"])
        counts = {key: expected[key] for key in ("left", "right", "double", "effective")}
        assert replay.minefield == Minefield(board, expected["mines"]), name
        assert replay.status is RESULTS[expected["result"]], name
        assert (replay.duration, replay.player) == (expected["seconds"], expected["player"]), name
        assert replay.clicks == Clicks(**counts), name
        check_log(replay)
        assert replay.path_length == pytest.approx(expected["path"], abs=0.001), name
        summary = summarize(replay)
        assert (summary.bbbv, summary.solved_bbbv) == (expected["bbbv"], expected["solved_bbbv"])
        last_actions = {turn.move.position: turn.move.action for turn in replay.turns}
        assert list(last_actions.values()).count(Action.FLAG) == expected["flags"], name
        field = replay.minefield
        assert (zini(field), human_zini(field)) == (expected["zini"], expected["human_zini"]), name


def test_every_file_can_be_written_for_us_and_for_the_peer(real_files, tmp_path):
    files = [replay_to_evf(replay) for _, replay, _ in real_files]
    ours = [outcome(parse_replay(data)) for data in files]
    for (name, replay, _), again in zip(real_files, ours, strict=True):
        kept = 2 if any(turn.move.action is Action.QUESTION for turn in replay.turns) else None
        assert again[:kept] == outcome(replay)[:kept], name
    assert peer_outcomes(files, tmp_path) == ours


@pytest.mark.parametrize(
    "name", ["llama_flood", "llama_superclick", "parser_raw-minimal", "wom_superclick"]
)
def test_the_exports_of_other_programs_are_won(name):
    data = outside_path(f"exports/{name}.rawvf").read_bytes()
    assert parse_replay(data).status is Status.WON
    check(data)
