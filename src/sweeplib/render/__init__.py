"""Any board as text or SVG, and the geometry for drawing it yourself."""

from sweeplib.render._highlight import Highlight
from sweeplib.render._layout import Layout
from sweeplib.render._names import CellNames
from sweeplib.render._svg import to_svg
from sweeplib.render._text import to_text
from sweeplib.render._theme import DARK, LIGHT, PRINT, Theme

__all__ = [
    "DARK",
    "LIGHT",
    "PRINT",
    "CellNames",
    "Highlight",
    "Layout",
    "Theme",
    "to_svg",
    "to_text",
]
