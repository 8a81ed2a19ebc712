from hypothesis import strategies as st

from sweeplib import GraphTopology, HexTopology, OffsetTopology, SquareTopology, ToroidalTopology
from tests.shapes import HoledHex


@st.composite
def topologies(draw):
    rows, cols = draw(st.integers(1, 7)), draw(st.integers(1, 7))
    kind = draw(
        st.sampled_from(
            [SquareTopology, ToroidalTopology, HexTopology, HoledHex, OffsetTopology, GraphTopology]
        )
    )
    if kind is OffsetTopology:
        half = draw(st.sets(st.tuples(st.integers(-3, 3), st.integers(-3, 3)), max_size=5)) - {
            (0, 0)
        }
        return kind(rows, cols, half | {(-r, -c) for r, c in half}, wrap=draw(st.booleans()))
    if kind is GraphTopology:
        cells = sorted(draw(st.sets(st.sampled_from(list(SquareTopology(rows, cols))), min_size=1)))
        graph = {cell: set() for cell in cells}
        for a, b in draw(st.lists(st.tuples(st.sampled_from(cells), st.sampled_from(cells)))):
            if a != b:
                graph[a].add(b)
                graph[b].add(a)
        return kind(graph)
    return kind(rows, cols)


@st.composite
def minefields(draw, topologies=topologies()):  # noqa: B008
    from sweeplib import Minefield

    topology = draw(topologies)
    cells = list(topology)
    return Minefield(topology, draw(st.sets(st.sampled_from(cells), max_size=len(cells) - 1)))
