"""The console, driven through a pipe."""

import contextlib
import os
import signal
import subprocess
import sys

import pytest

from sweeplib import FirstClickSafePlacer, Game, SeededPlacer, SquareTopology
from sweeplib.render import to_text
from sweeplib.solver import NoGuessPlacer, hint
from tests.boards import ROOT

CONSOLE = [sys.executable, str(ROOT / "examples" / "console.py")]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and terminals")


def run(*flags, typed="", **options):
    return subprocess.run(
        [*CONSOLE, *map(str, flags)], input=typed, capture_output=True, encoding="utf-8", **options
    )


def play(*lines, flags=("--seed", 1), **options):
    result = run(*flags, typed="".join(f"{line}\n" for line in lines), **options)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


def twin(seed=1):
    """The game that the console plays, after its first click."""
    game = Game(SquareTopology(10, 10), 9, placer=SeededPlacer(seed, FirstClickSafePlacer()))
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
    "line", ["3 4", "r 3 4", "3,4", "  REVEAL  3 , 4 ", "3 4 clear", "(3, 4)", "3-4"]
)
def test_spellings_of_a_reveal(line):
    assert board(twin()) in play(line)


def test_a_seed_that_is_not_digits_is_a_string():
    assert board(twin("daily")) in play("3 4", flags=("--seed", "daily"))


def test_flags_toggle_and_their_count_may_go_negative():
    output = play("f 0 0", "0 1 F", "flag 0,1", flags=("--mines", 1))
    counts = [line.split()[-1] for line in output.splitlines() if line.startswith("Flags left")]
    assert counts == ["1", "0", "-1", "0"]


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
        ("10 0", "rows are 0 to 9"),
        ("-1 0", "rows are 0 to 9"),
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
    ],
)
def test_a_bad_flag_exits_2_with_a_message(flags, message):
    result = run(*flags)
    assert result.returncode == 2
    assert message in result.stderr
    assert "Traceback" not in result.stderr


@posix_only
def test_a_reader_that_has_gone_causes_no_traceback():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(CONSOLE, **pipes) as process:
        process.stdout.close()
        assert process.communicate(b"\n" * 100)[1] == b""


@posix_only
def test_ctrl_c_leaves_quietly():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(
        CONSOLE, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL), **pipes
    ) as process:
        while process.stdout.read(1) not in (b">", b""):
            pass
        for _ in range(5):  # Python overlooks a signal that comes just before it starts to read
            process.send_signal(signal.SIGINT)
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.wait(timeout=3)
        assert process.returncode == 0
        assert process.stderr.read() == b""


@posix_only
@pytest.mark.parametrize(("no_color", "colored"), [("", True), ("1", False)])
def test_color_on_a_terminal_unless_no_color_is_set(no_color, colored):
    screen, terminal = os.openpty()
    environment = {**os.environ, "NO_COLOR": no_color, "TERM": "xterm"}
    subprocess.run(CONSOLE, input=b"f 0 0\n", stdout=terminal, env=environment, check=True)
    shown = os.read(screen, 65536)
    os.close(screen)
    os.close(terminal)
    assert (b"\x1b[" in shown) == colored
