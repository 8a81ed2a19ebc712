"""The mesh of another board, less some of its cells."""

from sweeplib._geometry._fill import Steps
from sweeplib._geometry._masks import members, only, runs, unpack
from sweeplib._geometry._mesh import Mesh


class HoledMesh(Mesh):
    """Reuses the whole board's fast counting, and recomputes the steps only beside a hole."""

    def __init__(self, whole: Mesh, present: bytes) -> None:
        self.whole = whole = base_mesh(whole)
        steps: list[Steps] = list(whole.steps)
        kinds = {kind: kind for kind in whole.kinds}
        super().__init__(
            whole.rows, whole.cols, whole.tiling, present, steps, kinds, whole.outlines
        )
        holes = whole.packed_cells ^ self.packed_cells
        for start, stop in runs(unpack(holes, self.size)):
            steps[start:stop] = [()] * (stop - start)
        for index in members(unpack(whole.touching(holes) & self.packed_cells, self.size)):
            kind = tuple([step for step in steps[index] if present[index + step]])
            steps[index] = kinds.setdefault(kind, kind)

    def __reduce__(self) -> tuple[object, ...]:
        return HoledMesh, (self.whole, self.present)

    def most_neighbors(self) -> int:
        return max(map(len, self.steps))  # some kinds may have been cut out

    def count_neighbors(self, packed_mask: int) -> int:
        return only(self.whole.count_neighbors(packed_mask), self.packed_cells)


def base_mesh(mesh: Mesh) -> Mesh:
    """Return a mesh as it was before any holes were cut in it."""
    return mesh.whole if isinstance(mesh, HoledMesh) else mesh
