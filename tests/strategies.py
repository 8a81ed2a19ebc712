"""The strategies of `sweeplib.testing`, with all that they give only on request."""

from functools import partial

from hypothesis import strategies as st

from sweeplib import testing
from sweeplib.solver import CruelReferee, FairReferee, ForgivingReferee

LIVES = st.sampled_from([1, 1, 2, 3])
REFEREES = st.sampled_from([FairReferee(), ForgivingReferee(), CruelReferee()])

topologies, minefields, floods = testing.topologies, testing.minefields, testing.floods
games = partial(testing.games, lives=LIVES)
