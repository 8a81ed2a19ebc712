"""The `topology` field of a save."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any

from sweeplib._errors import ConfigurationError
from sweeplib._geometry._compiler import compile_topology
from sweeplib._geometry._fill import Steps
from sweeplib._geometry._graph import GraphTopology, Links
from sweeplib._geometry._holed_mesh import base_mesh
from sweeplib._geometry._lattices import BY_NAME, OffsetTopology
from sweeplib._geometry._masks import differences
from sweeplib._geometry._mesh import Mesh
from sweeplib._geometry._polygons._outlines import GRAIN, Outlines
from sweeplib._geometry._polygons._read import (
    MAX_BOARD_EXTENT,
    MAX_CORNERS,
    MAX_POLYGONS,
    checked_outlines,
    read_corners,
)
from sweeplib._geometry._polygons._topology import PolygonTopology, tiling_name
from sweeplib._geometry._position import Position
from sweeplib._geometry._read_neighbors import checked_mesh
from sweeplib._geometry._shaped import Holes, ShapedTopology
from sweeplib._geometry._topology import MAX_NEIGHBORS, Tiling, Topology, checked_size
from sweeplib.formats._errors import FormatError
from sweeplib.formats._saves._json import Field, bitmap
from sweeplib.tilings._patch import patch
from sweeplib.tilings._patterns import PATTERNS

# A few bytes can describe a vast board, so the work of opening one is limited by its links:
# the neighbours of all its cells. A graph's have to be checked one by one.
_MAX_OFFSET_LINKS = 2**27
_MAX_GRAPH_LINKS = 2**24


def write_topology(topology: Topology, mesh: Mesh) -> dict[str, Any]:
    size = {"rows": mesh.rows, "cols": mesh.cols}
    for kind, built_in in BY_NAME.items():
        if type(topology) is built_in:
            return {"kind": kind, **size}
    if name := tiling_name(topology):
        return {"kind": "tiling", **size, "name": name}
    if type(topology) is ShapedTopology:
        base = topology.base
        while type(base) is ShapedTopology:
            base = base.base
        whole = base_mesh(mesh)
        holes = bitmap(differences(whole.present, mesh.present))
        return {"kind": "shaped", **size, "base": write_topology(base, whole), "holes": holes}
    if type(topology) is OffsetTopology:
        _check_links(mesh.size * len(topology.offsets), _MAX_OFFSET_LINKS)
        return {"kind": "offset", **size, "offsets": topology.offsets, "wrap": topology.wrap}
    _check_links(sum(len(mesh.steps[cell]) or 1 for cell in mesh.cells()), _MAX_GRAPH_LINKS)
    lists: dict[Steps, int] = {}
    runs = [
        [sum(1 for _ in cells), lists.setdefault(steps, len(lists)) if present else None]
        for (present, steps), cells in groupby(zip(mesh.present, mesh.steps, strict=True))
    ]
    graph = {"neighbors": list(lists), "runs": runs}
    if not mesh.outlines:
        return {"kind": "graph", **size, "tiling": mesh.tiling.value, **graph}
    polygons = [
        [*cell, *(round(each * GRAIN) for corner in corners for each in corner)]
        for cell, corners in mesh.outlines.items()
    ]
    return {"kind": "polygons", **size, **graph, "polygons": polygons}


def read_topology(field: Field) -> Topology:
    try:
        rows, cols = checked_size(field["rows"].integer(), field["cols"].integer())
        match field["kind"].text():
            case "offset":
                offsets = [offset.pair() for offset in field["offsets"].items(MAX_NEIGHBORS)]
                _check_links(rows * cols * len(offsets), _MAX_OFFSET_LINKS)
                return OffsetTopology(rows, cols, offsets, wrap=field["wrap"].boolean())
            case "graph":
                return _read_graph(field, rows, cols, field["tiling"].member(Tiling))
            case "polygons":
                return _read_polygons(field, rows, cols)
            case "tiling":
                if field["name"].text() not in PATTERNS:
                    field["name"].refuse(f"one of {', '.join(PATTERNS)}")
                return patch(field["name"].text(), rows, cols)
            case "shaped":
                return _read_shaped(field, rows, cols)
            case kind if kind in BY_NAME:
                return BY_NAME[kind](rows, cols)
            case _:
                others = "offset, graph, shaped, polygons, tiling"
                field["kind"].refuse(f"one of {', '.join(BY_NAME)}, {others}")
    except ConfigurationError as error:
        raise FormatError(f"{field.path}: {error}") from None


def _read_shaped(field: Field, rows: int, cols: int) -> Topology:
    if field["base"]["kind"].value == "shaped":
        field["base"]["kind"].refuse("another kind than shaped")
    if (field["base"]["rows"].integer(), field["base"]["cols"].integer()) != (rows, cols):
        field["base"].refuse(f"of the same size, {rows}×{cols}")
    base = read_topology(field["base"])
    return ShapedTopology(base, Holes(cols, field["holes"].mask(compile_topology(base))))


def _read_polygons(field: Field, rows: int, cols: int) -> Topology:
    """Corners are not scaled again, so that the board is equal to the one that was saved."""
    rings = read_corners(map(_read_polygon, field["polygons"].items(MAX_POLYGONS)))
    expected = f"one polygon for each cell of a {rows}×{cols} board"
    if any(row >= rows or col >= cols for row, col in rings):  # before a larger board is built
        field["polygons"].refuse(expected)
    graph = _read_graph(field, rows, cols, Tiling.SQUARE)
    neighbors = dict.fromkeys(rings, ()) | {cell: graph.neighbors(cell) for cell in graph}
    board = PolygonTopology(Outlines(checked_outlines(rings)), neighbors=neighbors)
    if (board.rows, board.cols, len(board)) != (rows, cols, field["polygons"].length()):
        field["polygons"].refuse(expected)
    holes = [cell for cell in rings if cell not in graph]  # those that a subclass cut
    return ShapedTopology(board, holes) if holes else board


def _read_polygon(field: Field) -> tuple[Position, Iterable[tuple[float, float]]]:
    row, col, *numbers = [each.integer(0) for each in field.items(2 + 2 * MAX_CORNERS, least=8)]
    if len(numbers) % 2 or max(numbers) > MAX_BOARD_EXTENT * GRAIN:
        field.refuse(f"a row, a column, and pairs of numbers up to {MAX_BOARD_EXTENT * GRAIN:,}")
    lengths = [number / GRAIN for number in numbers]
    return Position(row, col), zip(lengths[::2], lengths[1::2], strict=True)


def _read_graph(field: Field, rows: int, cols: int, tiling: Tiling) -> GraphTopology:
    size = rows * cols
    lists = [_read_steps(steps) for steps in field["neighbors"].items(size)]
    present, all_steps, links = bytearray(), list[Steps](), 0
    for run in field["runs"].items(size):
        cells, kind = run.parts(2)
        length, is_hole = cells.integer(1), kind.value is None
        if not is_hole and kind.integer(0) >= len(lists):
            kind.refuse("null or an index into neighbors")
        steps = () if is_hole else lists[kind.integer()]
        if len(present) + length > size:
            cells.refuse(f"within the board's {size:,} cells")
        _check_links(links := links + length * max(len(steps), not is_hole), _MAX_GRAPH_LINKS)
        present += bytes([not is_hole]) * length
        all_steps += [steps] * length
    if len(present) < size:
        raise FormatError(f"{field.path}.runs covers {len(present):,} of {size:,} cells")
    mesh = checked_mesh(Mesh(rows, cols, tiling, bytes(present), all_steps, lists))
    return GraphTopology(Links(mesh), rows=rows, cols=cols, tiling=tiling)


def _read_steps(field: Field) -> Steps:
    steps = tuple(step.integer() for step in field.items(MAX_NEIGHBORS))
    if steps != tuple(sorted(set(steps) - {0})):
        field.refuse("distinct, rising and without 0")
    return steps


def _check_links(links: int, most: int) -> None:
    if links > most:
        raise FormatError(
            f"topology is too large for a save: its cells may have {most:,} neighbours in all"
        )
