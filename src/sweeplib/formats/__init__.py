"""Saves, share codes, replays, boards as people write them, and JSON for a browser."""

from sweeplib.formats._codes._share_code import from_code, to_code
from sweeplib.formats._dicts import event_to_dict, game_to_dict, grid_to_dict
from sweeplib.formats._errors import FormatError
from sweeplib.formats._grids import parse_grid
from sweeplib.formats._layouts import minefield_to_text, parse_minefield
from sweeplib.formats._links._puzz_link import puzzle_to_url
from sweeplib.formats._mbf import minefield_to_mbf
from sweeplib.formats._move_text import move_to_text, parse_move
from sweeplib.formats._puzzles import parse_puzzle
from sweeplib.formats._replays._recognize import parse_replay
from sweeplib.formats._replays._write_evf import replay_to_evf
from sweeplib.formats._saves._document import dumps, load, loads, save

__all__ = [
    "FormatError",
    "dumps",
    "event_to_dict",
    "from_code",
    "game_to_dict",
    "grid_to_dict",
    "load",
    "loads",
    "minefield_to_mbf",
    "minefield_to_text",
    "move_to_text",
    "parse_grid",
    "parse_minefield",
    "parse_move",
    "parse_puzzle",
    "parse_replay",
    "puzzle_to_url",
    "replay_to_evf",
    "save",
    "to_code",
]
