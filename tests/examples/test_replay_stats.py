import csv
import io
import os
import subprocess
import sys
from pathlib import Path

import pytest

import replay_stats
from tests.boards import ROOT
from tests.formats.replays.builders import GAME, Script, avf, clicks, evf, rawvf


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["replay_stats.py", *arguments])
        return replay_stats.main(), *capsys.readouterr()

    return run


def test_a_table_of_a_folder_with_one_bad_file(run):
    Path("games/old").mkdir(parents=True)
    Path("games/a.AVF").write_bytes(avf(Script(clicks("lc01 lr01"), "*.", "雷雷雷雷".encode())))
    Path("games/bad.avf").write_bytes(avf(GAME)[:80])
    Path("games/notes.txt").write_text("not a replay")
    Path("games/old/b.evf").write_bytes(evf(Script(clicks("lc01 lr01 mv02"), "*.*.")))
    status, out, err = run("games")
    assert out.replace("\\", "/").splitlines() == [
        "file             player    board  result       time  3bv  solved   3bv/s"
        "  left  right  double    ioe  zini  path",
        "games/a.AVF      雷雷雷雷  1x2/1  won         0.000    1       1        "
        "     1      0       0  1.000     1     0",
        "games/old/b.evf  Ada       1x4/2  unfinished  0.100    2       1  10.000"
        "     1      0       0  1.000     2    16",
    ]
    assert (status, err.count("\n"), "bad.avf: AVF, byte 77" in err) == (1, 1, True)


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("=1+1", "'=1+1"),
        ("@x", "'@x"),
        ("-2", "'-2"),
        ('a,"b"', 'a,"b"'),
        ("a\x1b[2J\n\u202eb", "a\ufffd[2J\ufffd\ufffdb"),
    ],
)
def test_a_name_is_only_text(run, name, shown):
    Path("+game").write_bytes(evf(GAME._replace(player=name.encode())))
    status, out, err = run("--csv", "+game")
    (row,) = csv.DictReader(io.StringIO(out))
    assert (status, err, row["file"], row["player"], row["time"]) == (
        0,
        "",
        "'+game",
        shown,
        "1.300",
    )


def test_paths_that_give_nothing(run):
    Path("empty").mkdir()
    status, out, err = run("empty", "missing.avf")
    assert (status, out) == (1, "")
    assert [line.split(":")[0] for line in err.splitlines()] == ["empty", "missing.avf"]


def test_progress_on_a_terminal(run, monkeypatch):
    Path("a").write_bytes(evf(GAME))
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "2 of 2 files" in run("a", "a")[2]


def test_the_command_on_a_terminal_that_lacks_a_character(tmp_path):
    (file := tmp_path / "a").write_bytes(rawvf(GAME._replace(player="雷x".encode())))
    command = [sys.executable, ROOT / "examples" / "replay_stats.py", file]
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    assert b" ?x " in subprocess.run(command, capture_output=True, env=environment).stdout
