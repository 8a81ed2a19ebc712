"""What a game knows of its first click, though its grid does not show it."""

from sweeplib._board._looks import IS_OPENABLE
from sweeplib._game._setup import Setup
from sweeplib._geometry._masks import Bytes
from sweeplib._geometry._mesh import Mesh
from sweeplib._placement._placers import FirstClickSafePlacer, SeededPlacer
from sweeplib._placement._request import MinePlacer
from sweeplib.solver._no_guess._placer import NoGuessPlacer
from sweeplib.solver._referees import name_of


def safe_start(setup: Setup, looks: Bytes) -> int | None:
    """Return a cell that is certain to be safe while nothing is open, if there is one."""
    if setup.referee is not None and name_of(setup.referee) is None:
        return None  # a user's referee may put a mine anywhere
    if setup.minefield is None:
        return _near_the_middle(setup.mesh, looks) if _protects(setup.placer) else None
    if setup.first_click is None or setup.minefield.is_mine(setup.first_click):
        return None
    return setup.mesh.index(setup.first_click)


def _protects(placer: MinePlacer | None) -> bool:
    """Exact types only: a subclass may override anything."""
    while type(placer) is SeededPlacer:
        placer = placer.inner
    return type(placer) in (FirstClickSafePlacer, NoGuessPlacer)


def _near_the_middle(mesh: Mesh, looks: Bytes) -> int:
    """Prefer a cell with no flag. Only two cells of each row can be the nearest."""
    mask = looks.translate(IS_OPENABLE)
    mask, cols = mask if 1 in mask else mesh.present, mesh.cols
    cells = []
    for start in range(0, mesh.size, cols):
        middle = start + cols // 2
        cells += [mask.find(1, middle, start + cols), mask.rfind(1, start, middle)]
    return min(
        (cell for cell in cells if cell >= 0),
        key=lambda cell: (cell // cols - mesh.rows // 2) ** 2 + (cell % cols - cols // 2) ** 2,
    )
