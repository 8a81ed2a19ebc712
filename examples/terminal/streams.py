"""What differs between terminals: colour, encodings and line editing."""

import codecs
import contextlib
import ctypes
import io
import os
import sys

PLAIN = {"×": "x", "…": "..."}
STD_OUTPUT_HANDLE, ENABLE_VIRTUAL_TERMINAL_PROCESSING = -11, 4


def prepare_streams() -> None:
    """Let no character stop the game, whatever the encoding."""
    codecs.register_error("plain", _plainly)
    for stream, errors in (
        (sys.stdin, "surrogateescape"),
        (sys.stdout, "plain"),
        (sys.stderr, "plain"),
    ):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)
    if sys.stdin.isatty():
        with contextlib.suppress(ImportError):
            import readline  # noqa: F401  (importing it gives input() its arrow keys)


def switch_on_color() -> bool:
    """Return whether ANSI codes will show as colours. The classic Windows console must be asked."""
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR") or os.getenv("TERM") == "dumb":
        return False
    if sys.platform == "win32":
        kernel, mode = ctypes.windll.kernel32, ctypes.c_ulong()
        handle = kernel.GetStdHandle(STD_OUTPUT_HANDLE)
        return bool(
            kernel.GetConsoleMode(handle, ctypes.byref(mode))
            and kernel.SetConsoleMode(handle, mode.value | ENABLE_VIRTUAL_TERMINAL_PROCESSING)
        )
    return True


def _plainly(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(PLAIN.get(c, "?") for c in error.object[error.start : error.end]), error.end
