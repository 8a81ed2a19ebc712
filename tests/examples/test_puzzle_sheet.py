import re

import pytest

import puzzle_sheet
from sweeplib import HexTopology
from sweeplib.puzzles import generate, solve
from sweeplib.render import PRINT, Highlight, to_svg
from sweeplib.solver import Difficulty


@pytest.fixture
def run(tmp_path, monkeypatch):
    def run(flags):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr("sys.argv", ["puzzle_sheet.py", "--rows=4", "--cols=5", *flags.split()])
        puzzle_sheet.main()
        return (tmp_path / "puzzles.html").read_text(encoding="utf-8")

    return run


def test_a_sheet_has_its_puzzles_and_then_their_solutions(run, capsys):
    page = run("--count 2 --topology hex --difficulty MINE_COUNT --mines 6 --seed <b>")
    questions, answers = page.split('id="solutions"')
    second = generate(HexTopology(4, 5), 6, difficulty=Difficulty.MINE_COUNT, seed="<b>/2")
    assert to_svg(second, cell_size=28, theme=PRINT) in questions
    mines = dict.fromkeys(solve(second).mines, Highlight.MINE)
    assert to_svg(second, cell_size=18, theme=PRINT, highlights=mines) in answers
    assert (questions.count("Mines in all: 6"), answers.count("<svg")) == (2, 2)
    assert "Seed: &lt;b&gt;" in answers
    assert "puzzle 2 of 2" in capsys.readouterr().err


def test_the_seed_on_a_sheet_makes_it_again(run):
    page = run("--count 1 --difficulty one-clue")
    seed = re.search(r"Seed: (\d+)", page)[1]
    assert run(f"--count 1 --difficulty one-clue --seed {seed}") == page
    assert "Mines in all" not in page


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--count 0", "at least 1"),
        ("--mines 21", "21 mines do not fit"),
        ("--rows 0", "rows must be at least 1"),
        ("nowhere/sheet.html", "a folder that exists"),
    ],
)
def test_bad_flags_write_nothing(run, flags, message, capsys, tmp_path):
    with pytest.raises(SystemExit, match="2"):
        run(flags)
    assert message in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_a_failure_leaves_the_old_sheet_whole(run, capsys, tmp_path):
    page = run("--count 1")
    with pytest.raises(SystemExit):
        run("--count 1 --seed caf\udce9")
    assert "--seed must be printable text in UTF-8" in capsys.readouterr().err
    (path,) = tmp_path.iterdir()
    with pytest.raises(UnicodeEncodeError):
        puzzle_sheet.write_whole(path, "\udce9")
    assert [each.read_text(encoding="utf-8") for each in tmp_path.iterdir()] == [page]
