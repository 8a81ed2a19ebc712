"""Each short cut of the game, against the plain way."""

from hypothesis import given
from hypothesis import strategies as st

from sweeplib import (
    Action,
    FirstClickSafePlacer,
    Game,
    Move,
    PlacementRequest,
    SeededPlacer,
)
from sweeplib.formats import dumps
from sweeplib.testing import games, minefields


@given(games(), st.data())
def test_reveal_equals_playing_a_reveal(game, data):
    plain = game.copy()
    for cell in data.draw(st.permutations(list(game.topology))):
        events = game.reveal(cell)
        expected = plain.play(Move(Action.REVEAL, cell))
        assert (events, repr(events), hash(events)) == (expected, repr(expected), hash(expected))
        assert dumps(game) == dumps(plain)


@given(minefields(), st.booleans(), st.integers(), st.data())
def test_dealing_directly_equals_asking_the_placer(like, opening, seed, data):
    placer = SeededPlacer(seed, FirstClickSafePlacer(opening=opening))
    game = Game(like.topology, like.mine_count, placer=placer)
    game.reveal(click := data.draw(st.sampled_from(list(like.topology))))
    assert game.minefield == placer.place(PlacementRequest(like.topology, like.mine_count, click))
