"""How much to test; and lives and referees, which `testing.games` gives only on request."""

from functools import partial

from hypothesis import settings
from hypothesis import strategies as st

from sweeplib import testing
from sweeplib.solver import CruelReferee, FairReferee, ForgivingReferee

IS_QUICK = settings().max_examples < 100  # the other profiles add sheer volume
LIVES = st.sampled_from([1, 1, 2, 3])
REFEREES = st.sampled_from([FairReferee(), ForgivingReferee(), CruelReferee()])

games = partial(testing.games, lives=LIVES)
