"""Print the statistics of replay files, as a table or as CSV, and plot their trend.

The pattern for files from strangers: one bad file costs one line, and a name is only ever text.
"""

import argparse
import io
import os
import re
import signal
import sys
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple, TypeAlias

from sweeplib import ConfigurationError, Status
from sweeplib.formats import FormatError, parse_replay
from sweeplib.metrics import click_plan, summarize, zini
from sweeplib.replay import Replay

SUFFIXES = {".avf", ".evf", ".mvf", ".rawvf", ".rmv"}
MAX_BYTES = 2**26  # parse_replay refuses more, so there is no need to read more
PLOT_SUFFIXES = [".svg", ".png", ".pdf"]
COLUMNS = [
    *("file", "player", "board", "result", "time", "3bv", "solved", "3bv/s"),
    *("left", "right", "double", "ioe", "zini", "path", "date", "mode"),
]
TEXT_COLUMNS = {"file", "player", "board", "result", "date", "mode"}
LONGEST_NAME = 40  # in the table, where it would pad every row
FORMULA_START = re.compile(r'(?:^|(?<=;))(?=[\s"]*[=+@-])')
ESCAPE = re.compile(r"\\x[89a-f][0-9a-f]")  # how parse_replay keeps a byte that it cannot decode

Row: TypeAlias = dict[str, str]


class Failure(NamedTuple):
    reason: str


def complain(path: object, reason: object) -> None:
    show_progress("")
    print(printable(f"{path}: {reason}"), file=sys.stderr)


def show_progress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{text:30}\r", end="", file=sys.stderr, flush=True)


def printable(text: str) -> str:
    """Disarm what would move a terminal's cursor, break a line, or reverse the text."""
    return "".join(
        char if char.isprintable() or unicodedata.category(char) == "Zs" else "\ufffd"
        for char in text
    )


def files_in(path: Path) -> list[Path]:
    """Return a file itself, whatever its name, or the replays anywhere under a folder."""
    if not os.path.isdir(path):
        return [path]
    found = sorted(p for p in path.rglob("*") if p.suffix.lower() in SUFFIXES and not p.is_dir())
    if not found:
        complain(path, f"no file in it ends in {', '.join(sorted(SUFFIXES))}")
    return found


def row_of(path: Path, replay: Replay) -> Row:
    field, clicks, summary = replay.minefield, replay.clicks, summarize(replay)
    assert clicks is not None  # a file always has them
    speed = summary.bbbv_per_second
    return {
        "file": printable(str(path)),
        "player": printable(replay.player),
        "board": f"{field.topology.rows}x{field.topology.cols}/{field.mine_count}",
        "result": {Status.WON: "won", Status.LOST: "lost"}.get(replay.status, "unfinished"),
        "time": f"{replay.duration:.3f}",
        "3bv": str(summary.bbbv),
        "solved": str(summary.solved_bbbv),
        "3bv/s": "" if speed is None else f"{speed:.3f}",
        "left": str(clicks.left),
        "right": str(clicks.right),
        "double": str(clicks.double),
        "ioe": f"{summary.efficiency:.3f}",
        "zini": str(zini(field)),
        "path": f"{replay.path_length:.0f}",
        "date": replay.started.isoformat(" ", "seconds") if replay.started else "",
        "mode": replay.mode.value,
    }


def measure(path: Path, *, encoding: str | None, plan: bool) -> Row | Failure:
    try:
        with path.open("rb") as file:
            replay = parse_replay(file.read(MAX_BYTES + 1), encoding=encoding)
    except FormatError as error:
        return Failure(str(error))
    except OSError as error:
        return Failure(str(error.strerror))
    row = row_of(path, replay)
    if plan:
        row["plan"] = str(len(click_plan(replay.minefield)))
    return row


def on_all_cores(
    job: Callable[[Path], Row | Failure], files: Sequence[Path]
) -> Iterator[Row | Failure]:
    """Yield the results in the order of the files."""
    if len(files) < 2:
        yield from map(job, files)
        return
    # Only this process hears Ctrl-C, and it then drops the files that are not yet begun.
    pool = ProcessPoolExecutor(initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN))
    try:
        yield from pool.map(job, files)
    finally:
        pool.shutdown(cancel_futures=True)


def rows_of(job: Callable[[Path], Row | Failure], files: Sequence[Path]) -> Iterator[Row]:
    for number, result in enumerate(on_all_cores(job, files)):
        show_progress(f"{number + 1:,} of {len(files):,} files")
        if isinstance(result, Failure):
            complain(files[number], result.reason)
        else:
            yield result
    show_progress("")


def print_csv(columns: Sequence[str], rows: Iterable[Row]) -> None:
    """Quote every text, and leave the numbers bare."""
    print(*columns, sep=",")
    for row in rows:
        print(
            *(quoted(row[name]) if name in TEXT_COLUMNS else row[name] for name in columns), sep=","
        )


def quoted(text: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.

    Where semicolons separate cells, one starts after each of them, whatever quotes came before.
    """
    text = FORMULA_START.sub("'", text)
    return '"' + text.replace('"', '""') + '"'


def shortened(name: str) -> str:
    return name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + "…"


def width_of(text: str) -> int:
    """Count a terminal's columns: a Chinese character takes two, and an accent none."""
    letters = (char for char in text if not unicodedata.combining(char))
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in letters)


def print_table(columns: Sequence[str], rows: Sequence[Row]) -> None:
    rows = [row | {"player": shortened(row["player"])} for row in rows]
    lines = [{name: name for name in columns}, *rows] if rows else []
    widths = {name: max((width_of(row[name]) for row in lines), default=0) for name in columns}
    for row in lines:
        cells = []
        for name, width in widths.items():
            padding = " " * (width - width_of(row[name]))
            cells.append(row[name] + padding if name in TEXT_COLUMNS else padding + row[name])
        print("  ".join(cells).rstrip())


def plot_file(name: str) -> Path:
    """Refuse what cannot work before the files are read, which may take long."""
    path = Path(name)
    if path.suffix.lower() not in PLOT_SUFFIXES:
        raise argparse.ArgumentTypeError(f"{name} must end in one of {', '.join(PLOT_SUFFIXES)}")
    if not path.parent.is_dir():
        raise argparse.ArgumentTypeError(f"there is no folder {path.parent}")
    if find_spec("matplotlib") is None:
        raise argparse.ArgumentTypeError("it needs matplotlib: pip install matplotlib")
    return path


def save_plot(rows: Sequence[Row], path: Path) -> bool:
    from stats.plot import figure_of, save  # only this needs matplotlib

    if (figure := figure_of(rows)) is None:
        complain(path, "nothing to plot: no game is won and has a date")
        return False
    try:
        save(figure, path)
    except OSError as error:
        complain(path, error.strerror)
        return False
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("paths", nargs="+", type=Path, metavar="FILE_OR_FOLDER")
    parser.add_argument("--csv", action="store_true", help="print CSV, in UTF-8")
    parser.add_argument("--encoding", help="of names, where a file declares none; such as cp1251")
    parser.add_argument(
        "--plan", action="store_true", help="add the clicks of click_plan: seconds for each expert"
    )
    parser.add_argument(
        "--plot", type=plot_file, metavar="FILE.svg", help="draw time and efficiency by date"
    )
    flags = parser.parse_args()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8" if flags.csv else None, errors="replace")

    found = [files_in(path) for path in flags.paths]
    files = [file for group in found for file in group]
    try:
        rows = list(rows_of(partial(measure, encoding=flags.encoding, plan=flags.plan), files))
    except ConfigurationError as error:
        parser.error(str(error))
    if escaped := next((row for row in rows if ESCAPE.search(row["player"])), None):
        complain(escaped["file"], "the name has escapes: try --encoding cp1252, gb18030 or cp1251")
    is_plotted = flags.plot is None or save_plot(rows, flags.plot)
    (print_csv if flags.csv else print_table)([*COLUMNS, "plan"] if flags.plan else COLUMNS, rows)
    sys.stdout.flush()
    return 0 if all(found) and len(rows) == len(files) and is_plotted else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:  # such as from `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
