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

DAY = 86_400 * 10**6
WON = Script(clicks("lc01 lr01 lc-- lr-- lc02 lr02"), "*..*")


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
    Path("games/old/b.evf").write_bytes(
        evf(Script(clicks("lc01 lr01 mv02"), "*.*."), mode=2, date=DAY)
    )
    status, out, err = run("games")
    assert out.replace("\\", "/").splitlines() == [
        "file             player    board  result       time  3bv  solved   3bv/s"
        "  left  right  double    ioe  zini  path  date                 mode",
        "games/a.AVF      雷雷雷雷  1x2/1  won         0.000    1       1        "
        "     1      0       0  1.000     1     0                       standard",
        "games/old/b.evf  Ada       1x4/2  unfinished  0.100    2       1  10.000"
        "     1      0       0  1.000     2    16  1970-01-02 00:00:00  cheat",
    ]
    assert (status, err.count("\n"), "bad.avf: AVF, byte 77" in err) == (1, 1, True)


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("=1+1", "'=1+1"),
        ("@x", "'@x"),
        ("x;=1+1;", "x;'=1+1;"),
        ('x; "=1"', 'x;\' "=1"'),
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


def test_the_plan_and_the_encoding(run):
    Path("a").write_bytes(avf(Script(GAME.events, "*../.../..*", "Иван".encode("cp1251"))))
    status, out, _ = run("--csv", "--plan", "--encoding", "cp1251", "a", "a")
    rows = list(csv.DictReader(io.StringIO(out)))
    assert list(rows[0])[-4:] == ["path", "date", "mode", "plan"]
    assert (status, [(row["player"], row["plan"]) for row in rows]) == (0, [("Иван", "2")] * 2)


def test_escapes_in_names_point_to_the_encoding_once(run):
    Path("a").write_bytes(avf(GAME._replace(player="Größe".encode("cp1252"))))
    status, out, err = run("a", "a")
    assert (status, out.count(r"Gr\xf6\xdfe"), err.count("try --encoding")) == (0, 2, 1)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--encoding", "klingon"], "must name a text encoding"),
        (["--plot", "a.avf"], "a.avf must end in one of .svg"),
        (["--plot", "missing/a.svg"], "there is no folder missing"),
        (["--plot", "a.svg"], "pip install matplotlib"),
    ],
)
def test_flags_that_cannot_work(run, capsys, monkeypatch, flags, message):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    Path("a").write_bytes(evf(GAME))
    with pytest.raises(SystemExit):
        run(*flags, "a", "a")
    assert message in capsys.readouterr().err


def test_the_plot_has_the_won_games_with_a_date_by_level():
    pytest.importorskip("matplotlib")
    from stats.plot import figure_of

    won = {"result": "won", "board": "16x30/99", "mode": "standard", "ioe": "0.5", "time": "60"}
    won["date"] = "2020-01-02 00:00:00"
    changes = [
        *({}, {"date": "2020-01-01 00:00:00", "time": "70"}, {"board": "8x8/10"}),
        *({"mode": "cheat", "time": "9"}, {"result": "lost"}, {"date": ""}, {"date": "9999-12-31"}),
    ]
    axes = figure_of([won | change for change in changes]).axes
    assert [each.get_title("left") for each in axes[::2]] == [
        "Beginner, 8x8/10",
        "Expert, 16x30/99",
    ]
    drawn = [[list(line.get_ydata()) for line in each.lines] for each in axes[2:]]
    assert drawn == [[[70, 60], [9]], [[0.5, 0.5], [0.5]]]


def test_the_plot_is_saved_or_says_why_not(run):
    pytest.importorskip("matplotlib")
    Path("won").write_bytes(evf(WON, date=18_000 * DAY))
    Path("lost").write_bytes(evf(GAME, date=18_000 * DAY))
    status, out, err = run("--plot", "a.svg", "lost")
    assert (status, "lost" in out, "nothing to plot" in err) == (1, True, True)
    assert run("--plot", "a.svg", "won")[0] == 0
    assert ">Custom, 1x4/2</text>" in Path("a.svg").read_text(encoding="utf-8")


def test_progress_on_a_terminal(run, monkeypatch):
    Path("a").write_bytes(evf(GAME))
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "2 of 2 files" in run("a", "a")[2]


def test_the_command_on_a_terminal_that_lacks_a_character(tmp_path):
    (file := tmp_path / "a").write_bytes(rawvf(GAME._replace(player="雷x".encode())))
    command = [sys.executable, ROOT / "examples" / "replay_stats.py", file]
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    assert b" ?x " in subprocess.run(command, capture_output=True, env=environment).stdout


def test_a_long_name_is_cut_in_the_table_and_whole_in_csv(run):
    Path("game").write_bytes(evf(GAME._replace(player=b"n" * 1000)))
    assert max(map(len, run("game")[1].splitlines())) < 200
    assert f'"{"n" * 1000}"' in run("--csv", "game")[1]
