"""Boards of twelve tilings. Each has exactly ``rows * cols`` cells, which touch by a corner."""

from sweeplib._geometry._polygons._topology import PolygonTopology
from sweeplib.tilings._patch import patch

__all__ = [
    "cairo",
    "dodecagons",
    "floret",
    "great_hexagonal",
    "kagome",
    "kites",
    "octagons",
    "penrose",
    "rhombille",
    "snub_hexagonal",
    "snub_square",
    "tetrakis",
]


def kagome(rows: int, cols: int) -> PolygonTopology:
    """Hexagons, with a triangle on each side: 3.6.3.6."""
    return patch("kagome", rows, cols)


def rhombille(rows: int, cols: int) -> PolygonTopology:
    """Rhombs that look like stacked cubes: the dual of :func:`kagome`."""
    return patch("rhombille", rows, cols)


def octagons(rows: int, cols: int) -> PolygonTopology:
    """Octagons and squares: 4.8.8."""
    return patch("octagons", rows, cols)


def tetrakis(rows: int, cols: int) -> PolygonTopology:
    """Squares cut into right triangles: the dual of :func:`octagons`."""
    return patch("tetrakis", rows, cols)


def snub_square(rows: int, cols: int) -> PolygonTopology:
    """Tilted squares between pairs of triangles: 3.3.4.3.4."""
    return patch("snub-square", rows, cols)


def cairo(rows: int, cols: int) -> PolygonTopology:
    """Pentagons, as in Cairo's pavements: the dual of :func:`snub_square`."""
    return patch("cairo", rows, cols)


def snub_hexagonal(rows: int, cols: int) -> PolygonTopology:
    """Hexagons in a sea of triangles: 3.3.3.3.6."""
    return patch("snub-hexagonal", rows, cols)


def floret(rows: int, cols: int) -> PolygonTopology:
    """Pentagons in flowers of six: the dual of :func:`snub_hexagonal`."""
    return patch("floret", rows, cols)


def great_hexagonal(rows: int, cols: int) -> PolygonTopology:
    """Hexagons in rings of squares and triangles: 3.4.6.4."""
    return patch("great-hexagonal", rows, cols)


def kites(rows: int, cols: int) -> PolygonTopology:
    """Hexagons cut into six kites: the dual of :func:`great_hexagonal`."""
    return patch("kites", rows, cols)


def dodecagons(rows: int, cols: int) -> PolygonTopology:
    """Dodecagons in rings of squares and hexagons: 4.6.12."""
    return patch("dodecagons", rows, cols)


def penrose(rows: int, cols: int) -> PolygonTopology:
    """Penrose's thick and thin rhombs, whose pattern never repeats."""
    return patch("penrose", rows, cols)
