"""Any grid as text or SVG, and the geometry for drawing it yourself."""

from sweeplib.render._layout import Layout
from sweeplib.render._svg import to_svg
from sweeplib.render._text import to_text

__all__ = ["Layout", "to_svg", "to_text"]
