"""Lives and referees, which `sweeplib.testing.games` gives only on request."""

from functools import partial

from hypothesis import strategies as st

from sweeplib import testing
from sweeplib.solver import CruelReferee, FairReferee, ForgivingReferee

LIVES = st.sampled_from([1, 1, 2, 3])
REFEREES = st.sampled_from([FairReferee(), ForgivingReferee(), CruelReferee()])

games = partial(testing.games, lives=LIVES)
