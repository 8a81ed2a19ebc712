"""The console with --letters."""

import re

import pytest

from sweeplib.render import CellNames, to_text
from sweeplib.solver import hint
from tests.examples.test_console import play, twin

FLAGS = "--letters", "--seed", 1


def board(game):
    return to_text(game.grid, labels=CellNames.LETTERS)


@pytest.mark.parametrize("line", ["E4", "e4", "r e4", "open E4", " (E4) "])
def test_spellings_of_a_reveal(line):
    assert board(twin()) in play(line, flags=FLAGS)


def test_an_action_stands_apart_from_its_cell():
    output = play("f f4", "q a1", "q b1", "u b1", "f c1", "f c1", flags=FLAGS)
    rows = output.split("> ")[-2].splitlines()[2:]
    assert (rows[0].split()[:4], rows[3].split()[6]) == (["1", "?", "#", "#"], "F")
    assert "Flags left: 9" in play("f4", flags=FLAGS).split("> ")[1]


def test_nothing_names_a_cell_by_numbers():
    mine = CellNames.LETTERS.name_of(min(twin().minefield.mines))
    lines = "help", "hint", "e4", "hint", "e4", "3 4", "z99", mine, "restart"
    output = play(*lines, flags=(*FLAGS, "--lives", 2), terminal=True)
    assert not re.search(r"\(\d+, \d+\)|3 4 or", output)
    assert hint(twin()).explain(CellNames.LETTERS) in output
    for text in (
        "E4 is already open",
        "Z99 is off the board",
        "A1 to J10",
        f"at {mine}",
        "Start at E4",
    ):
        assert text in output


def test_open_takes_a_file_whose_name_is_like_a_cell(tmp_path):
    play("e4", "save game1", flags=FLAGS, cwd=tmp_path)
    assert board(twin()) in play("open game1", flags=["--letters"], cwd=tmp_path)
