"""The picture that an object shows of itself in a notebook."""

from sweeplib.render._drawable import Drawable, looks_of
from sweeplib.render._picture import Heat
from sweeplib.render._svg import size_notice, to_svg


def notebook_svg(board: Drawable, probabilities: Heat | None = None) -> str:
    """Draw a board, or only state its size if it would swell the notebook by megabytes."""
    mesh, _ = looks_of(board)
    return size_notice(mesh) or str(to_svg(board, probabilities=probabilities))
