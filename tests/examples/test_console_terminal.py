"""The console as a process: pipes, signals, colour and encodings."""

import contextlib
import json
import os
import signal
import subprocess
import sys
from unittest import mock

import pytest

from sweeplib import BEGINNER, Game
from sweeplib.formats import dumps
from terminal.streams import switch_on_color
from tests.examples.test_console import CONSOLE, PROMPT

PIPES = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and terminals")


@posix_only
def test_a_reader_that_has_gone_causes_no_traceback():
    with subprocess.Popen(CONSOLE, **PIPES) as process:
        process.stdout.close()
        assert process.communicate(b"\n" * 100)[1] == b""


@posix_only
def test_ctrl_c_leaves_quietly():
    with subprocess.Popen(
        CONSOLE, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL), **PIPES
    ) as process:
        while process.stdout.read(1) not in (b">", b""):
            pass
        process.send_signal(signal.SIGINT)
        # Python overlooks a signal that comes just before it starts to read, until the read ends.
        with contextlib.suppress(BrokenPipeError):
            os.write(process.stdin.fileno(), b"\n")
        assert process.wait(timeout=60) == 0  # the input is still open, so the signal ended it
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


@posix_only
def test_a_real_terminal_stays_open_after_a_loss():
    keyboard, terminal = os.openpty()
    os.write(keyboard, b"0 0\nundo\nquit\n")
    flags = "--placer", "random", "--mines", "99", "--seed", "1"
    result = subprocess.run([*CONSOLE, *flags], stdin=terminal, capture_output=True, timeout=60)
    os.close(keyboard)
    os.close(terminal)
    assert PROMPT.encode() in result.stdout.split(b"Game over.")[1]


@pytest.mark.parametrize(("is_console", "has_ansi"), [(1, 1), (1, 0), (0, 0)])
def test_the_windows_console_gets_ansi_switched_on_or_no_color(is_console, has_ansi):
    def get_mode(_handle, mode):
        mode._obj.value = 3
        return is_console

    kernel = mock.Mock(GetConsoleMode=get_mode, **{"SetConsoleMode.return_value": has_ansi})
    with (
        mock.patch.dict(os.environ, NO_COLOR="", TERM=""),
        mock.patch("ctypes.windll", mock.Mock(kernel32=kernel), create=True),
        mock.patch.multiple(sys, platform="win32", stdout=mock.Mock(isatty=lambda: True)),
    ):
        colored = switch_on_color()
    assert colored is bool(has_ansi)
    assert kernel.SetConsoleMode.mock_calls == [mock.call(kernel.GetStdHandle(), 7)] * is_console


@pytest.mark.parametrize("encoding", ["cp1251", "ascii"])
def test_a_narrow_encoding_stops_nothing(encoding, tmp_path):
    huge = json.loads(dumps(Game(*BEGINNER)))
    huge["topology"].update(rows=9999, cols=9999)
    (tmp_path / "huge.json").write_text(json.dumps(huge))
    typed = b"open huge.json\n\x98\xff\nopen \xff\xfe\n3 4\n"
    environment = {**os.environ, "PYTHONIOENCODING": encoding}
    result = subprocess.run(
        CONSOLE, input=typed, capture_output=True, env=environment, cwd=tmp_path
    )
    assert (result.returncode, result.stderr) == (0, b"")
    assert b"9999x9999" in result.stdout
    assert result.stdout.count(b"Flags left") == 2
