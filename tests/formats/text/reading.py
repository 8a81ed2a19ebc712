"""Boards on one line, with `/` between their rows."""

from sweeplib.formats import parse_grid
from sweeplib.render import to_text


def lines(data):
    return data.replace("/", "\n") if isinstance(data, str) else data


def position(data, mine_count=2, **options):
    grid = parse_grid(lines(data), mine_count=mine_count, **options)
    return to_text(grid).replace(" ", "").replace("\n", "/")
