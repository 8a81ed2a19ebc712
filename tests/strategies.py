"""The strategies of `sweeplib.testing`, with all that they give only on request."""

from hypothesis import strategies as st

from sweeplib import testing
from sweeplib.solver import CruelReferee, FairReferee, ForgivingReferee

LIVES = st.sampled_from([1, 1, 2, 3])
NO_REFEREE = st.none()
REFEREES = st.sampled_from([FairReferee(), ForgivingReferee(), CruelReferee()])


def topologies():
    return testing.topologies(triangles=True)


def minefields(boards=None):
    return testing.minefields(topologies() if boards is None else boards)


def floods(boards=None):
    return testing.floods(topologies() if boards is None else boards)


def games(fields=None, lives=LIVES, referees=NO_REFEREE):
    return testing.games(minefields() if fields is None else fields, lives, referees)
