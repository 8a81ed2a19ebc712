"""The strategies of `sweeplib.testing`, with all that they give only on request."""

from hypothesis import strategies as st

from sweeplib import testing

LIVES = st.sampled_from([1, 1, 2, 3])


def topologies():
    return testing.topologies(triangles=True)


def minefields(boards=None):
    return testing.minefields(topologies() if boards is None else boards)


def games(fields=None, lives=LIVES):
    return testing.games(minefields() if fields is None else fields, lives=lives)
