"""The example plugin, really installed, under the unchanged frontends."""

import os
import subprocess
import sys

import pytest

from tests.boards import ROOT
from tests.examples.test_console import play

PLUGIN = ROOT / "examples" / "plugin"
IN_THE_WINDOW = """
import sys, tkinter
from game_setup import Setup
from window.app import App
try:
    root = tkinter.Tk()
except tkinter.TclError:
    sys.exit(77)
app = App(root, Setup())
app.menus["Board"].invoke("Cylinder")
app.menus["Rules"].invoke("Bbbv range")
root.update()
x, y = app.board.center((0, 0))
app.board.event_generate("<Button-1>", x=round(x), y=round(y))
app.board.event_generate("<ButtonRelease-1>", x=round(x), y=round(y))
print(app.game.topology, app.setup.placer, app.game.first_click)
"""


@pytest.fixture(scope="module")
def env(tmp_path_factory):
    for module in "pip", "hatchling":
        pytest.importorskip(module, reason="installing the plugin needs pip and the dev extra")
    target = tmp_path_factory.mktemp("site")
    offline = ["--no-deps", "--no-build-isolation", "--no-index"]
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "-q", *offline, "--target", target, PLUGIN],
        check=True,
    )
    paths = [str(target), str(ROOT / "examples"), os.environ.get("PYTHONPATH", "")]
    return {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, paths))}


def python(env, *arguments, **options):
    return subprocess.run(
        [sys.executable, *arguments], env=env, capture_output=True, text=True, **options
    )


@pytest.mark.volume
def test_its_own_tests_pass(env, tmp_path):
    result = python(env, "-m", "pytest", "-p", "no:cacheprovider", PLUGIN, cwd=tmp_path)
    assert result.returncode == 0, result.stdout


@pytest.mark.parametrize("topology", ["cylinder", "honeycomb"])
def test_the_console_takes_its_names(env, tmp_path, topology):
    flags = ("--topology", topology, "--placer", "bbbv-range", "--seed", 1)
    lines = "save new.json", "open new.json", "3 4", "hint", "save game.json"
    output = play(*lines, flags=flags, env=env, cwd=tmp_path)
    *_, last_board, _ = output.split("Flags left")
    assert "is safe" in output
    assert last_board.split("> ")[-1] in play(flags=("--load", "game.json"), cwd=tmp_path)


def test_the_simulation_takes_its_guesser_and_its_referee(env):
    flags = "--guesser=zero-seeker", "--topology=honeycomb", "--opening", "--games=5", "--workers=1"
    flags += ("--referee=best-odds",)
    result = python(env, ROOT / "examples" / "simulate.py", *flags)
    assert result.stdout.startswith("zero-seeker won "), result.stderr


def test_the_window_has_them_in_its_menus(env):
    pytest.importorskip("tkinter", reason="this Python has no tkinter")
    result = python(env, "-c", IN_THE_WINDOW)
    if result.returncode == 77:
        pytest.skip("there is no display")
    assert result.stdout == "Cylinder(rows=10, cols=10) bbbv-range (0, 0)\n", result.stderr
