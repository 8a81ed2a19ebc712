"""Data that is refused by the name of its format."""

from functools import partial

import pytest

from sweeplib.formats import (
    FormatError,
    from_code,
    loads,
    parse_grid,
    parse_minefield,
    parse_puzzle,
    parse_replay,
)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "read",
    [
        parse_minefield,
        partial(parse_minefield, mine_symbols="1"),
        parse_grid,
        parse_puzzle,
        parse_replay,
        loads,
    ],
)
@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("# MINESWEEPER-BOARD v0.1\nrows: 2\n\n.*\n..", "Metasweeper .board"),
        ("pzprv3\nmines\n2\n2\n. 1\n. .", "pzprv3"),
        ("https://puzz.link/p?pzprv3/mines/2/2/", "pzprv3"),
        ("3x3:0c4d\n", "Mosaic"),
        ("https://example.org/mosaic.html#3x3:0c4d", "Mosaic"),
        ("https://example.org/penpa-edit/#m=solve&p=7VRa", "Penpa"),
        ("SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1", "SAVEFILE"),
        ('{"x_size": 2,\n "y_size": 2, "mine_coords": [[0, 1]]}', "Minegauler .mgb"),
    ],
)
def test_formats_that_are_not_read_are_refused_by_name(text, name, read, encoding):
    with pytest.raises(FormatError, match=name):
        read(text.encode(encoding))


@pytest.mark.parametrize("read", [loads, parse_replay])
def test_a_link_is_no_save_or_replay(read):
    with pytest.raises(FormatError, match="read it with parse_minefield"):
        read("?b=43&m=860")


def test_a_mosaic_id_is_no_code():
    with pytest.raises(FormatError, match="may be an ID of Tatham's Mosaic"):
        from_code("3x3:0c4d")
