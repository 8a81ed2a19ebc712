"""Getting the layout for a game's first click."""

import os

from sweeplib._board._minefield import Minefield
from sweeplib._geometry._mesh import Mesh
from sweeplib._geometry._topology import Topology
from sweeplib._placement._placers import FirstClickSafePlacer, RandomPlacer, SeededPlacer
from sweeplib._placement._request import MinePlacer, PlacementRequest, ask
from sweeplib._placement._scatter import key_from, rng_from, scatter


def deal(
    placer: MinePlacer, topology: Topology, mesh: Mesh, mine_count: int, click: int
) -> Minefield:
    """Ask the placer, or work out directly what the default one, seeded or not, would answer.

    Requests are made of positions, and on a classic board they cost more than the layout does.
    """
    seeded = placer if type(placer) is SeededPlacer else None
    safe = seeded.inner if seeded else placer
    if type(safe) is not FirstClickSafePlacer or type(safe.inner) is not RandomPlacer:
        return ask(placer, PlacementRequest(topology, mine_count, mesh.position(click)))
    allowed = bytearray(mesh.present)
    allowed[click] = 0
    if safe.opening and len(mesh.steps[click]) + mine_count < mesh.cell_count:
        for step in mesh.steps[click]:
            allowed[click + step] = 0
    key = key_from(rng_from(seeded.seed)) if seeded else os.urandom(21)
    return Minefield._from_mask(topology, mesh, scatter(key, allowed, mine_count))
