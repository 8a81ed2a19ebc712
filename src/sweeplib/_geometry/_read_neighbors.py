"""Building a mesh by asking every cell for its neighbours, and checking the answers."""

import reprlib
from collections.abc import Callable, Iterable
from itertools import islice

from sweeplib._errors import ConfigurationError, OutOfBoundsError
from sweeplib._geometry._fill import Steps
from sweeplib._geometry._mesh import Mesh
from sweeplib._geometry._polygons._outlines import Outlines
from sweeplib._geometry._position import Position, PositionLike, as_position
from sweeplib._geometry._topology import MAX_NEIGHBORS, Tiling


def read_neighbors(
    rows: int,
    cols: int,
    tiling: Tiling,
    cells: Iterable[Position],
    neighbors: Callable[[Position], Iterable[PositionLike]],
    outlines: Outlines | None,
) -> Mesh:
    if not isinstance(tiling, Tiling):
        raise ConfigurationError(f"tiling must be a Tiling, such as Tiling.HEX, not {tiling!r}")
    steps: list[Steps] = [()] * (rows * cols)
    kinds: dict[Steps, Steps] = {}
    mesh = Mesh(rows, cols, tiling, mask_in_rectangle(rows, cols, cells), steps, kinds, outlines)
    for index in mesh.cells():
        kind = _steps_from(mesh, index, neighbors(mesh.position(index)))
        steps[index] = kinds.setdefault(kind, kind)
    return checked_mesh(mesh)


def mask_in_rectangle(rows: int, cols: int, cells: Iterable[Position]) -> bytes:
    present = bytearray(rows * cols)
    for cell in cells:
        if not (0 <= cell.row < rows and 0 <= cell.col < cols):
            raise ConfigurationError(f"the cell {cell} lies outside the {rows}×{cols} rectangle")
        present[cell.row * cols + cell.col] = 1
    return bytes(present)


def _steps_from(mesh: Mesh, index: int, neighbors: Iterable[PositionLike]) -> Steps:
    cell = mesh.position(index)
    if not isinstance(neighbors, Iterable):
        raise ConfigurationError(
            f"the neighbours of {cell} must be positions, not {reprlib.repr(neighbors)}"
        )
    listed = list(islice(neighbors, MAX_NEIGHBORS + 1))
    if len(listed) > MAX_NEIGHBORS:
        raise ConfigurationError(f"{cell} has more than {MAX_NEIGHBORS} neighbours, the limit")
    steps: set[int] = set()
    for neighbor in listed:
        try:
            step = mesh.index(neighbor) - index
        except TypeError as error:
            raise ConfigurationError(f"among the neighbours of {cell}: {error}") from None
        except OutOfBoundsError:
            raise ConfigurationError(
                f"{cell} has the neighbour {as_position(neighbor)}, which is not on the board: "
                "leave it out"
            ) from None
        if step in steps:
            raise ConfigurationError(
                f"{cell} lists its neighbour {as_position(neighbor)} twice: they must be distinct"
            )
        steps.add(step)
    if 0 in steps:
        raise ConfigurationError(f"{cell} is its own neighbour: leave the cell itself out")
    return tuple(sorted(steps))


def checked_mesh(mesh: Mesh) -> Mesh:
    if not mesh.cell_count:
        raise ConfigurationError("the topology has no cells: a board needs at least one")
    if mesh.tiling is Tiling.POLYGON and not mesh.outlines:
        raise ConfigurationError(
            "only a PolygonTopology has the shapes that Tiling.POLYGON needs: "
            "pass your neighbours to it, as PolygonTopology(polygons, neighbors=...)"
        )
    steps, size = mesh.steps, mesh.size
    for index in mesh.cells():
        for step in steps[index]:
            if not 0 <= index + step < size or -step not in steps[index + step]:
                raise ConfigurationError(
                    f"{mesh.position(index + step)} is a neighbour of {mesh.position(index)}, "
                    "but not the other way round: neighbours must be mutual"
                )
    return mesh
