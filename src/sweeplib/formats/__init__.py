"""Saves, boards as people write them, and JSON for a browser."""

from sweeplib.formats._dicts import event_to_dict, grid_to_dict
from sweeplib.formats._errors import FormatError
from sweeplib.formats._grids import parse_grid
from sweeplib.formats._mbf import minefield_to_mbf
from sweeplib.formats._minefields import minefield_to_text, parse_minefield
from sweeplib.formats._saves import dumps, load, loads, save

__all__ = [
    "FormatError",
    "dumps",
    "event_to_dict",
    "grid_to_dict",
    "load",
    "loads",
    "minefield_to_mbf",
    "minefield_to_text",
    "parse_grid",
    "parse_minefield",
    "save",
]
