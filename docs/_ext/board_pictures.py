"""The `boards` directive: a row of pictures, drawn by `to_svg` as the manual is built.

Each line is `caption = expression`, where the expression gives SVG. `tilings` needs no lines.
"""

import html
import math

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

import sweeplib
from sweeplib import Game, Minefield, Position, Topology, plugins, render, tilings
from sweeplib.formats import parse_grid
from sweeplib.render import CellNames, Highlight, Layout, Theme, to_svg
from sweeplib.solver import analyze


def around(topology: Topology, mine: Position) -> str:
    """Draw a won game with one mine, so that the 1s are its neighbours."""
    game = Game.from_minefield(Minefield(topology, [mine]))
    for cell in topology:
        if cell != mine:
            game.reveal(cell)
    return to_svg(game.grid)


def opened(topology: Topology, width: float = 190) -> str:
    """Draw a game just after a first click in the middle, in a square of this width."""
    layout, game = Layout.fitted(topology, width, width), Game(topology, 12, seed=3)
    middle = layout.width / 2, layout.height / 2
    game.reveal(min(topology, key=lambda cell: math.dist(layout.center(cell), middle)))
    return to_svg(game.grid, cell_size=layout.cell_size)


def heat_map(rows: str, mine_count: int) -> str:
    grid = parse_grid(rows.replace("/", "\n"), mine_count=mine_count)
    return to_svg(grid, cell_size=40, probabilities=analyze(grid).probabilities)


def marked(topology: Topology, theme: Theme) -> str:
    """Draw a covered board with lettered labels, and each highlight in turn down column B."""
    highlights = {Position(row, 1): highlight for row, highlight in enumerate(Highlight)}
    grid = Game(topology, 1).grid
    return to_svg(grid, cell_size=32, labels=CellNames.LETTERS, highlights=highlights, theme=theme)


class Boards(SphinxDirective):
    has_content = True

    def pictures(self) -> dict[str, str]:
        names = {**vars(sweeplib), **vars(render), **globals(), "plugins": plugins}
        lines = (line.split(" = ", 1) for line in self.content)
        return {caption: eval(expression, names) for caption, expression in lines}

    def run(self) -> list[nodes.Node]:
        figures = [
            f'<figure style="margin:0">{svg}<figcaption>{html.escape(name)}</figcaption></figure>'
            for name, svg in self.pictures().items()
        ]
        style = "display:flex;flex-wrap:wrap;gap:1.5em;align-items:end;margin:1em 0"
        return [nodes.raw("", f'<div style="{style}">{"".join(figures)}</div>', format="html")]


class Tilings(Boards):
    def pictures(self) -> dict[str, str]:
        return {name: opened(getattr(tilings, name)(9, 9)) for name in tilings.__all__}


def setup(app: Sphinx) -> dict[str, bool]:
    app.add_directive("boards", Boards)
    app.add_directive("tilings", Tilings)
    return {"parallel_read_safe": True}
