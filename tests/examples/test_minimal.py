"""The two programs that fit on a page."""

import io
import os
import shutil
import subprocess
import sys

import pytest

import minimal_console
from sweeplib import HexTopology, SquareTopology
from sweeplib.controls import Button
from tests.boards import ROOT, game_on
from tests.examples.windows import number_of, windowing_system


@pytest.mark.parametrize(
    ("typed", "ending"),
    [
        ("0 0\n0 3\n", "You win, in 0 seconds!\n\n  0 1 2 3\n0 . 1 F 1\n"),
        ("f 0 0\nf 0 1\nu 0 1\n0 2\n", "a mine at (0, 2)\n\n  0 1 2 3\n0 ! # X #\n"),
    ],
)
def test_the_console_plays_to_the_end(monkeypatch, capsys, typed, ending):
    monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
    minimal_console.play(game_on("..*.", clock=lambda: 0))
    assert capsys.readouterr().out.endswith(ending)


def test_a_copy_of_the_console_survives_bad_input_and_ends_with_it(tmp_path):
    copy = shutil.copy(ROOT / "examples" / "minimal_console.py", tmp_path)
    bad = [b"", b"3", b"a b", b"10 0", b"-1 0", b"1 2 3", b"\xff\x00", b"9" * 5000 + b" 1"]
    result = subprocess.run(
        [sys.executable, copy],
        input=b"\n".join([*bad, b"f 3 4"]),
        capture_output=True,
        env={**os.environ, "PYTHONIOENCODING": "ascii"},
    )
    assert (result.returncode, result.stderr) == (0, b"")
    assert result.stdout.count(b"is not a move") == len(bad) - 2
    assert result.stdout.count(b"is off the board, which runs from (0, 0) to (9, 9)") == 2
    assert b"3 # # # # F # # # # #" in result.stdout


@pytest.mark.parametrize(("system", "topology"), [("x11", SquareTopology), ("aqua", HexTopology)])
def test_the_window_flags_sinks_floods_and_wins(root, system, topology):
    from minimal_tkinter import show

    with windowing_system(root, system):
        canvas = show(root, game_on("*...", topology))
    root.update()

    def looks():
        items = [canvas.find_withtag(f"cell-0-{col}") for col in range(4)]
        return [canvas.itemcget(t, "text") or canvas.itemcget(tile, "fill") for tile, t in items]

    for motion in "Press", "Release":
        canvas.event_generate(f"<Button{motion}-{number_of(Button.RIGHT, canvas)}>", x=16, y=16)
    canvas.event_generate("<ButtonPress-1>", x=48, y=16)
    assert looks() == ["F", "gray90", "silver", "silver"]
    canvas.event_generate("<B1-Motion>", x=112, y=16)
    assert looks() == ["F", "silver", "silver", "gray90"]
    canvas.event_generate("<ButtonRelease-1>", x=112, y=16)
    assert looks() == ["F", "1", "white", "white"]
    assert root.winfo_children()[-1]["text"] == "Won. Flags left: 0"
