"""Print the statistics of replay files, as a table or as CSV.

The pattern for files from strangers: one bad file costs one line, and a name is only ever text.
"""

import argparse
import csv
import io
import math
import os
import sys
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from sweeplib import Status
from sweeplib.formats import FormatError, parse_replay
from sweeplib.metrics import summarize, zini
from sweeplib.replay import Replay

SUFFIXES = {".avf", ".evf", ".mvf", ".rawvf", ".rmv"}
MAX_BYTES = 2**26  # parse_replay refuses more, so there is no need to read more
TEXT_COLUMNS = ["file", "player", "board", "result"]
NUMBER_COLUMNS = [
    "time",
    "3bv",
    "solved",
    "3bv/s",
    "left",
    "right",
    "double",
    "ioe",
    "zini",
    "path",
]
COLUMNS = TEXT_COLUMNS + NUMBER_COLUMNS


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


def row_of(path: Path, replay: Replay) -> list[str]:
    field, clicks = replay.minefield, replay.clicks
    assert clicks is not None  # a file always has them
    summary = summarize(replay.at(math.inf), clicks)
    speed = summary.bbbv_per_second
    return [
        printable(str(path)),
        printable(replay.player),
        f"{field.topology.rows}x{field.topology.cols}/{field.mine_count}",
        {Status.WON: "won", Status.LOST: "lost"}.get(replay.status, "unfinished"),
        f"{replay.duration:.3f}",
        *map(str, (summary.bbbv, summary.solved_bbbv)),
        "" if speed is None else f"{speed:.3f}",
        *map(str, (clicks.left, clicks.right, clicks.double)),
        f"{summary.efficiency:.3f}",
        str(zini(field)),
        f"{replay.path_length:.0f}",
    ]


def rows_of(files: Sequence[Path]) -> Iterator[list[str]]:
    for number, path in enumerate(files, 1):
        show_progress(f"{number:,} of {len(files):,} files")
        try:
            with path.open("rb") as file:
                row = row_of(path, parse_replay(file.read(MAX_BYTES + 1)))
        except FormatError as error:
            complain(path, error)
        except OSError as error:
            complain(path, error.strerror)
        else:
            yield row
    show_progress("")


def print_csv(rows: Iterable[list[str]]) -> None:
    """A spreadsheet would run a cell that starts like a formula, unless a quote comes first."""
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(COLUMNS)
    for row in rows:
        writer.writerow(
            "'" + cell if cell.lstrip().startswith(tuple("=+-@")) else cell for cell in row
        )


def width_of(text: str) -> int:
    """Count a terminal's columns: a Chinese character takes two, and an accent none."""
    letters = (char for char in text if not unicodedata.combining(char))
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in letters)


def print_table(rows: Sequence[list[str]]) -> None:
    widths = [max(map(width_of, column)) for column in zip(COLUMNS, *rows, strict=True)]
    for row in [COLUMNS, *rows] if rows else []:
        cells = []
        for name, cell, width in zip(COLUMNS, row, widths, strict=True):
            padding = " " * (width - width_of(cell))
            cells.append(cell + padding if name in TEXT_COLUMNS else padding + cell)
        print("  ".join(cells))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("paths", nargs="+", type=Path, metavar="FILE_OR_FOLDER")
    parser.add_argument("--csv", action="store_true", help="print CSV, in UTF-8")
    flags = parser.parse_args()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8" if flags.csv else None, errors="replace")

    found = [files_in(path) for path in flags.paths]
    files = [file for group in found for file in group]
    rows = list(rows_of(files))
    (print_csv if flags.csv else print_table)(rows)
    sys.stdout.flush()
    return 0 if all(found) and len(rows) == len(files) else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:  # such as from `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
