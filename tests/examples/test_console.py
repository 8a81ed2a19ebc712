"""The console's commands and flags."""

import contextlib
import io
import subprocess
import sys
from unittest import mock

import pytest

import console
from sweeplib import Game, SeededPlacer, SquareTopology, tilings
from sweeplib.formats import from_code, to_code
from sweeplib.render import to_text
from sweeplib.solver import Difficulty, NoGuessPlacer, grade, hint
from terminal.session import PROMPT_AT_THE_END
from tests.boards import ROOT

PROMPT = "Row and column to clear, or f and the cell to flag > "
CONSOLE = [sys.executable, str(ROOT / "examples" / "console.py")]


def run(*flags, typed="", cwd=".", env=None, terminal=False):
    """Call `main` in this process, which is far quicker, unless it needs its own environment."""
    flags = list(map(str, flags))
    if env:
        options = {"capture_output": True, "encoding": "utf-8", "cwd": cwd, "env": env}
        return subprocess.run([*CONSOLE, *flags], input=typed, **options)
    stdin, stdout, stderr, status = io.StringIO(typed), io.StringIO(), io.StringIO(), 0
    stdin.isatty = lambda: terminal
    streams = {"stdin": stdin, "stdout": stdout, "stderr": stderr}
    with mock.patch.multiple(sys, argv=["console.py", *flags], **streams), contextlib.chdir(cwd):
        try:
            console.main()
        except SystemExit as stop:
            status = stop.code
    return subprocess.CompletedProcess(flags, status, stdout.getvalue(), stderr.getvalue())


def play(*lines, flags=("--seed", 1), **options):
    result = run(*flags, typed="".join(f"{line}\n" for line in lines), **options)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


def twin(seed=1):
    """The game that the console plays, after its first click."""
    game = Game(SquareTopology(10, 10), 9, seed=seed)
    game.reveal((3, 4))
    return game


def board(game):
    return to_text(game.grid, labels=True)


def test_the_default_board_and_a_quiet_end_of_input():
    output = play(flags=())
    assert board(Game(SquareTopology(10, 10), 9)) in output
    assert "Flags left: 9" in output
    assert "\x1b" not in output


@pytest.mark.parametrize(
    "line",
    [
        "3 4",
        "r 3 4",
        "3,4",
        "  REVEAL  3 , 4 ",
        "3 4 clear",
        "(3, 4)",
        "3-4",
        "open 3 4",
        "[3;4]",
        "3r4",
        "03 ٤",
    ],
)
def test_spellings_of_a_reveal(line):
    assert board(twin()) in play(line)


def test_a_seed_that_is_not_digits_is_a_string():
    assert board(twin("daily")) in play("3 4", flags=("--seed", "daily"))


def test_flags_toggle_and_their_count_may_go_negative():
    output = play("f 0 0", "0 1 F", "flag 0,1", flags=("--mines", 1))
    counts = [line.split()[-1] for line in output.splitlines() if line.startswith("Flags left")]
    assert counts == ["1", "0", "-1", "0"]


def test_question_marks():
    assert "0 ? # #" in play("q 0 0", "0 1 q", "unmark 0 1").split("> ")[-2]


def test_chord_and_undo():
    game = twin()
    for mine in game.minefield.mines:
        game.flag(mine)
    flagged, flags = board(game), ["f {} {}".format(*mine) for mine in game.minefield.mines]
    number = next(cell for cell in game.topology if game.chord(cell))
    output = play("3 4", *flags, "c {} {}".format(*number), "undo")
    assert output.index(board(game)) < output.rindex(flagged)


def test_a_win():
    game = twin()
    safe = [f"{row} {col}" for row, col in game.topology if (row, col) not in game.minefield.mines]
    assert "You win" in play("3 4", *safe)


def test_a_loss_shows_all_the_mines():
    game = twin()
    game.reveal(mine := min(game.minefield.mines))
    output = play("3 4", "{} {}".format(*mine))
    assert board(game) in output
    assert "Game over" in output


def test_under_the_random_placer_the_first_click_can_lose():
    assert "Game over" in play("0 0", flags=("--mines", 99, "--seed", 1, "--placer", "random"))


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("10 0", "from (0, 0) to (9, 9)"),
        ("-1 0", "from (0, 0) to (9, 9)"),
        ("x 3 4", "help"),
        ("3", "help"),
        ("f r 3 4", "help"),
        ("3.5 4", "help"),
        ("9" * 5000 + " 1", "help"),
        ("undo", "Nothing to undo"),
        ("c 0 0", "A chord needs"),
        ("redo", "Nothing to redo"),
        ("save", "Name the file"),
        ("1 2 save", "help"),
        ("code", "not placed yet"),
        ("code oops", "mistyped"),
        ("1 code", "help"),
        ("open nowhere.json", "nowhere.json"),
    ],
)
def test_a_mistake_gets_one_helpful_line_and_another_turn(line, advice):
    output, baseline = play(line, "3 4"), play("3 4")
    assert advice in output
    assert board(twin()) in output
    assert output.count("\n") == baseline.count("\n") + 1


def test_save_and_open(tmp_path):
    play("3 4", "save My game 2.json", cwd=tmp_path)
    assert board(twin()) in play("OPEN My game 2.json", flags=(), cwd=tmp_path)
    assert board(twin()) in play(flags=("--load", "My game 2.json"), cwd=tmp_path)


def test_a_board_from_a_file(tmp_path):
    (path := tmp_path / "board.txt").write_text("My board\n...\n..*\n", encoding="utf-16")
    assert "You win" in play("0 0", "0 2", flags=("--board", path))


def test_a_hint_shows_its_sentence_and_its_clues():
    advice = hint(twin().grid)
    assert f"{advice.explanation}\nClues: {advice.clues[0]}" in play("3 4", "hint")


def test_a_no_guess_game_or_the_reason_why_there_is_none():
    game = Game(SquareTopology(10, 10), 30, placer=SeededPlacer(1, NoGuessPlacer()))
    game.reveal((3, 4))
    assert board(game) in play("3 4", flags=("--no-guess", "--mines", 30, "--seed", 1))
    tiny = ("--placer", "no-guess", "--rows", 2, "--cols", 3, "--mines", 1)
    assert "needs a guess" in play("0 0", flags=tiny)


def test_help_and_quit():
    output = play("help", "QUIT", "3 4")
    assert "chord" in output
    assert board(twin()) not in output


def test_a_preset_on_another_topology():
    output = play(flags=("--preset", "expert", "--topology", "hex", "--rows", 2, "--mines", 5))
    assert "\n0  #" in output
    assert "\n1   #" in output
    assert output.count("#") == 60


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--mines", 100], "at most 99"),
        (["--rows", 0], "rows must be at least 1"),
        (["--topology", "moon"], "hex"),
        (["--rows", "many"], "invalid int"),
        (["--board", "nowhere.txt"], "nowhere.txt"),
        (["--board", __file__], "test_console.py: "),
        (["--load", __file__], "not a whole save"),
        (["--board", __file__, "--mines", 3], "only --topology"),
        (["--load", __file__, "--rows", 3], "only --placer"),
        (["--load", __file__, "--lives", 3], "only --placer"),
        (["--lives", 0], "lives must be at least 1"),
        (["--code", "AQkJ"], "--code: this code is mistyped"),
        (["--code", ""], "--code: "),
        (["--code", "AQkJ", "--lives", 2], "no other flag"),
        (["--difficulty", "guess"], "two-clues"),
        (["--difficulty", "one-clue", "--placer", "random"], "no-guess placer"),
    ],
)
def test_a_bad_flag_exits_2_with_a_message(flags, message):
    result = run(*flags)
    assert result.returncode == 2
    assert message in result.stderr
    assert "Traceback" not in result.stderr


@pytest.fixture
def tiny(tmp_path):
    (path := tmp_path / "board.txt").write_text(".*.*.")
    return "--board", path


def test_piped_input_ends_with_the_game_and_its_output_is_as_released(tiny):
    assert play("0 1", "undo", flags=tiny) == (
        f"\n  0 1 2 3 4\n0 # # # # #\nFlags left: 2\n{PROMPT}"
        "\n  0 1 2 3 4\n0 # X # * #\nFlags left: 2\nGame over.\n"
    )


def test_on_a_terminal_a_fatal_move_can_be_undone_and_a_win_has_statistics(tiny):
    lines = "0 0", "0 1", "0 2", "hint", "undo", "0 2", "0 4"
    lost, after = play(*lines, flags=tiny, terminal=True).split("Game over.")
    assert "Flags left: 2   Time: 0:0" in lost
    assert after.count("This game is over.") == 2
    assert "3BV 3, 3BV/s " in after
    assert after.endswith(f"Moves 3, Undos 1\n{PROMPT_AT_THE_END}\n")


@pytest.mark.parametrize(("command", "same_layout"), [("restart", True), ("new", False)])
def test_restart_or_new_after_a_loss(command, same_layout):
    mine = "{} {}".format(*min(twin().minefield.mines))
    output = play("3 4", mine, command, mine, terminal=True)
    assert output.count("Game over.") == 1 + same_layout


def test_lives(tiny):
    output = play("0 1", "0 3", flags=(*tiny, "--lives", 2))
    assert "# @ # # #\nFlags left: 1   Lives: 1 of 2\nYou hit a mine, now shown as @" in output
    assert output.endswith("Lives: 0 of 2\nGame over.\n")


def test_a_code_is_shown_and_played():
    assert (code := to_code(twin())) in play("3 4", "code")
    assert board(twin()) in play("3 4", flags=("--code", code))
    assert board(twin()) in play(f"code {code}", "3 4", flags=())
    assert "Start at (3, 4)" in play(flags=("--code", code), terminal=True)


@pytest.mark.parametrize("name", ["one-clue", "TWO_CLUES", "many-clues", "mine-count"])
def test_a_difficulty(name):
    flags = "--preset", "beginner", "--difficulty", name, "--seed", 1
    code = play("4 4", "code", flags=flags).split("> ")[-2].split()[0]
    assert grade(from_code(code)) is Difficulty[name.upper().replace("-", "_")]


def test_triangles_with_holes():
    output = play(flags=("--topology", "triangle", "--shape", "cross"))
    assert "\n0 - - - # # # # - - -\n" in output
    assert "points up" in output


def test_a_large_board_says_that_it_has_few_mines_unless_they_were_asked_for():
    large = "--rows", 50, "--cols", 50
    assert "only 9 mines in 2,500 cells. For more, add --mines 400" in play(flags=large)
    assert "--mines" not in play(flags=(*large, "--mines", 9)) + play(flags=("--rows", 12))


def test_with_nothing_open_a_hint_gives_the_first_click():
    flags = "--preset", "beginner", "--no-guess", "--seed", 0
    assert "Start at (4, 4)" in play("4 4", "undo", "hint", flags=flags)
    assert "Take its flag off" in play("4 4", "undo", "f 4 4", "hint", flags=flags)


def test_a_hint_calls_the_first_click_safe_only_where_it_is(tmp_path):
    safe, risky = (
        hint(Game(SquareTopology(10, 10), 9)).explanation,
        ("--placer", "random", "--mines", 99, "--seed", 1),
    )
    assert safe in play("hint", "save safe.json", cwd=tmp_path)
    assert safe not in play("hint", "save risky.json", flags=risky, cwd=tmp_path)
    assert safe in play("open safe.json", "hint", flags=risky, cwd=tmp_path)
    assert safe not in play("open risky.json", "hint", cwd=tmp_path)
    after_a_loss = play("0 0", "undo", "hint", flags=risky, terminal=True)
    assert "best guess" in after_a_loss
    assert "(0, 0)" not in after_a_loss


def test_a_board_of_polygons_is_said_to_need_a_picture():
    refused = run("--topology", "cairo")
    assert (refused.returncode, "needs a picture" in refused.stderr) == (2, True)
    (game := Game(tilings.cairo(4, 4), 2)).reveal((0, 0))
    played_on = run(typed=f"code {to_code(game)}\nf 9 9\n").stdout
    assert "needs a picture" in played_on
    assert "Flags left: 8" in played_on
