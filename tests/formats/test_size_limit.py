"""`max_cells=` refuses a board before it is built."""

import json
from unittest import mock

import pytest

from sweeplib import ConfigurationError, tilings
from sweeplib._geometry._mesh import Mesh
from sweeplib.formats import FormatError, dumps, from_code, load, loads, to_code
from tests.boards import ROOT, game_on

SAVES = ROOT / "tests/formats/saves/frozen"
GAME = game_on("..*./..../*...", tilings.penrose)
PENROSE = {"kind": "tiling", "rows": 316, "cols": 316, "name": "penrose"}


@pytest.mark.parametrize(
    ("read", "data", "cells"),
    [
        (loads, dumps(GAME), 12),
        (load, SAVES / "v4-polygons.json", 8),
        (from_code, to_code(GAME), 12),
        (from_code, "5x3:4,0,m8440", 15),
        (from_code, "https://example.org/?b=43&m=860", 12),
    ],
)
def test_a_board_opens_at_the_limit_and_is_not_built_past_it(read, data, cells):
    assert dumps(read(data, max_cells=cells)) == dumps(read(data))
    with (
        mock.patch.object(Mesh, "__init__", side_effect=AssertionError),
        pytest.raises(FormatError, match=rf"^a \d×\d board is too large.* at most {cells - 1}$"),
    ):
        read(data, max_cells=cells - 1)
    with pytest.raises(ConfigurationError, match="max_cells must be an integer, not '9'"):
        read(data, max_cells="9")


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        (PENROSE, "316×316 board is too large"),
        ({"kind": "shaped", "base": PENROSE}, "base must be of the same size"),
        ({"polygons": [[4000, 4000, 0, 0, 1024, 0, 0, 1024]]}, "one polygon for each cell"),
    ],
)
def test_no_part_of_a_save_can_name_a_larger_board(fields, message):
    document = json.loads((SAVES / "v4-polygons.json").read_text())
    document["topology"] = document["topology"]["base"] | fields
    with (
        mock.patch.object(Mesh, "__init__", side_effect=AssertionError),
        pytest.raises(FormatError, match=message),
    ):
        loads(json.dumps(document), max_cells=100)
