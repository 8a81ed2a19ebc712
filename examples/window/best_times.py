"""The player's best times, in a JSON file that maps each kind of game to seconds."""

import json
import math
import os
import sys
import zlib
from pathlib import Path

import attrs

from game_setup import Setup, referee_name
from sweeplib import Game
from sweeplib.controls import Assist
from sweeplib.formats import FormatError, dumps, loads, to_code

# What tells two dealt games apart, besides their size and what a `Game` can be asked.
WORDING = {
    "topology": "{}",
    "shape": "{}",
    "placer": "{}",
    "difficulty": "{}",
    "seed": "seed {!r}",
}
ASSISTS = {Assist.FLAGS: "automatic flags", Assist.CHORDS: "automatic chords"}


def layout_code(game: Game) -> str:
    """The stored times are keyed by a code that leaves out a plugin's referee."""
    save = json.loads(dumps(game))
    if save["referee"] and save["referee"]["kind"] == "custom":
        game = loads(json.dumps(save | {"referee": None}))
    return to_code(game)


def category_of(game: Game, dealt_from: Setup | None) -> str | None:
    """Name the board and rules of a game before its first move, or return None if it cannot count.

    A layout that is fixed in advance can be learned by heart, so it has a time of its own.
    """
    if game.history or game.undo_count or game.restart_count:
        return None
    mines = "1 mine" if game.mine_count == 1 else f"{game.mine_count} mines"
    words = [f"{game.topology.rows}×{game.topology.cols}", mines]
    if game.minefield is not None:
        try:
            words.append(f"layout {zlib.crc32(layout_code(game).encode()):08x}")
        except FormatError:  # too large for a code
            return None
    elif dealt_from:
        chosen, usual = attrs.asdict(dealt_from), attrs.asdict(Setup())
        words += [text.format(chosen[k]) for k, text in WORDING.items() if chosen[k] != usual[k]]
    else:
        return None  # a save does not say how its mines will be placed
    if game.lives > 1:
        words.append(f"{game.lives} lives")
    if referee := referee_name(game):
        words.append(f"{referee} referee")
    return ", ".join(words)


def with_assists(category: str, used: Assist) -> str:
    return ", ".join([category, *(words for assist, words in ASSISTS.items() if assist in used)])


def data_folder() -> Path:
    if sys.platform == "win32":
        folder = os.getenv("APPDATA") or "~/AppData/Roaming"
    elif sys.platform == "darwin":
        folder = "~/Library/Application Support"
    else:
        folder = os.getenv("XDG_DATA_HOME") or "~/.local/share"
    return Path(os.path.expanduser(folder), "sweeplib")


class BestTimes:
    """The file is read at each use, so that two windows keep each other's times."""

    def __init__(self) -> None:
        self.path = data_folder() / "best_times.json"

    def record(self, category: str, seconds: float) -> float | None:
        """Keep the time if it is the best, and return the best before it."""
        times, is_damaged = self.read()
        best = times.get(category)
        if best is None or seconds < best:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            draft = self.path.with_suffix(f".{os.getpid()}.tmp")
            text = json.dumps(times | {category: seconds}, indent=2, sort_keys=True)
            draft.write_text(text, encoding="utf-8")
            if is_damaged:  # the player may want to mend it
                self.path.replace(self.path.with_suffix(".damaged"))
            draft.replace(self.path)
        return best

    def read(self) -> tuple[dict[str, float], bool]:
        """Return the times, and whether the file held anything else. It can raise `OSError`."""
        try:
            entries = json.loads(self.path.read_bytes(), parse_int=float)
        except FileNotFoundError:
            return {}, False
        except (ValueError, RecursionError):
            return {}, True
        if not isinstance(entries, dict):
            return {}, True
        times = {k: v for k, v in entries.items() if isinstance(v, float) and 0 <= v < math.inf}
        return times, len(times) < len(entries)
