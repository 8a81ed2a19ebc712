import hashlib
import itertools
import math
import random
from collections import Counter

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sweeplib import (
    EXPERT,
    ConfigurationError,
    FirstClickSafePlacer,
    Game,
    Minefield,
    OutOfBoundsError,
    PlacementError,
    PlacementRequest,
    Position,
    RandomPlacer,
    SeededPlacer,
    SquareTopology,
)
from sweeplib.testing import minefields, topologies
from tests.shapes import HoledHex

NINE = SquareTopology(3, 3)


def place(placer, topology=NINE, mine_count=2, click=(0, 0), **more):
    return placer.place(PlacementRequest(topology, mine_count, click, **more))


def assert_uniform(counts, outcomes):
    """Chi-square, within five standard deviations of its mean."""
    expected, freedom = counts.total() / outcomes, outcomes - 1
    statistic = sum((seen - expected) ** 2 / expected for seen in counts.values())
    assert len(counts) == outcomes
    assert statistic < freedom + 5 * math.sqrt(2 * freedom)


def documented_layout(seed, candidates, mine_count):
    """The algorithm as the manual states it."""
    name = f"int:{seed:x}" if isinstance(seed, int) else f"str:{seed}"
    digest = hashlib.sha256(name.encode("utf-8", "surrogatepass")).digest()
    rng = random.Random(int.from_bytes(digest, "big"))
    n = len(candidates)
    k = min(mine_count, n - mine_count)
    key = b"".join(int(rng.random() * 2**53).to_bytes(7, "big") for _ in range(3))
    chosen = {i for i, b in enumerate(hashlib.shake_128(key).digest(n)) if b < 256 * k // n}
    blocks = (hashlib.shake_128(key + i.to_bytes(8, "big")).digest(160) for i in itertools.count(1))
    words = (int.from_bytes(b[at : at + 8], "big") for b in blocks for at in range(0, 160, 8))
    while len(chosen) != k:
        (chosen.add if len(chosen) < k else chosen.discard)(next(words) % n)
    return {cell for i, cell in enumerate(candidates) if (i in chosen) == (k == mine_count)}


def test_a_request_holds_positions_and_lists_candidates_row_by_row():
    request = PlacementRequest(HoledHex(2, 2), 1, [0, 0], [[0, 1]])
    assert type(request.first_click) is Position
    assert request.keep_clear == frozenset({Position(0, 1)})
    assert list(request.candidates()) == [(0, 0), (1, 0)]
    assert request.rng is not PlacementRequest(NINE, 1, (0, 0)).rng


def test_a_request_is_checked():
    with pytest.raises(OutOfBoundsError):
        PlacementRequest(NINE, 1, (3, 0))
    with pytest.raises(OutOfBoundsError):
        PlacementRequest(NINE, 1, (0, 0), {(0, -1)})
    with pytest.raises(ConfigurationError, match="mine_count"):
        PlacementRequest(NINE, -1, (0, 0))


@pytest.mark.parametrize("mine_count", [1, 3, 6])
def test_every_layout_is_equally_likely(mine_count):
    rng, layouts = random.Random(1), math.comb(8, mine_count)
    counts = Counter(
        place(RandomPlacer(), NINE, mine_count, keep_clear={(1, 1)}, rng=rng)
        for _ in range(100 * layouts)
    )
    assert_uniform(counts, layouts)


def test_every_cell_of_an_expert_board_is_equally_likely():
    counts = Counter(m for seed in range(500) for m in place(SeededPlacer(seed), *EXPERT).mines)
    assert_uniform(counts, 480)


@given(topologies(), st.integers() | st.text(), st.data())
def test_seeds_follow_the_documented_algorithm(topology, seed, data):
    click, *others = topology
    keep_clear = data.draw(st.sets(st.sampled_from(others))) if others else set()
    request = PlacementRequest(topology, 0, click, keep_clear)
    mine_count = data.draw(st.integers(0, len(request.candidates())))
    field = SeededPlacer(seed).place(attrs.evolve(request, mine_count=mine_count))
    assert field.mines == documented_layout(seed, request.candidates(), mine_count)


def test_a_seed_may_be_a_string_that_is_not_valid_unicode():
    seed = "\udc80"  # as `sys.argv` holds a byte that it cannot decode
    assert place(SeededPlacer(seed)).mines == documented_layout(seed, list(NINE), 2)


def test_a_seed_alone_ignores_the_click():
    assert place(SeededPlacer(7), *EXPERT, (0, 0)) == place(SeededPlacer(7), *EXPERT, (9, 9))


def test_the_innermost_seed_wins():
    assert place(SeededPlacer(1, SeededPlacer(2)), *EXPERT) == place(SeededPlacer(2), *EXPERT)


def test_wrappers_go_in_either_order():
    outside = place(SeededPlacer(3, FirstClickSafePlacer()), *EXPERT)
    assert outside == place(FirstClickSafePlacer(SeededPlacer(3)), *EXPERT)


def test_the_global_random_state_is_left_alone():
    random.seed(1)
    before = random.getstate()
    assert place(FirstClickSafePlacer(), *EXPERT) != place(FirstClickSafePlacer(), *EXPERT)
    assert random.getstate() == before


def test_the_opening_is_kept_clear_when_it_just_fits():
    assert place(FirstClickSafePlacer(), NINE, 5).mines == {(0, 2), (1, 2), (2, 0), (2, 1), (2, 2)}


def test_the_click_alone_is_kept_clear_when_the_opening_does_not_fit():
    field = place(FirstClickSafePlacer(), NINE, 7, keep_clear={(2, 2)})
    assert set(NINE) - field.mines == {(0, 0), (2, 2)}


def test_without_opening_the_click_may_show_a_number():
    fields = [place(FirstClickSafePlacer(SeededPlacer(s), opening=False)) for s in range(50)]
    assert set().union(*(field.mines for field in fields)) == set(NINE) - {(0, 0)}


@pytest.mark.parametrize(
    ("placer", "room"), [(RandomPlacer(), "only 8"), (FirstClickSafePlacer(), "only 7")]
)
def test_too_many_mines_are_refused(placer, room):
    with pytest.raises(PlacementError, match=f"9 mines do not fit: {room} cells may"):
        place(placer, NINE, 9, keep_clear={(2, 2)})


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        (Minefield(NINE, [(0, 1), (2, 2)]), r"mine on \(0, 1\).*keep_clear"),
        (Minefield(NINE, [(2, 2)]), "placed 1 mine, but 2"),
        (Minefield(SquareTopology(3, 4), [(2, 1), (2, 2)]), "another topology"),
        ([(2, 1), (2, 2)], r"must return a Minefield, not \[\(2, 1\)"),
    ],
)
def test_an_inner_placer_that_breaks_its_contract_is_caught(answer, message):
    class Stubborn:
        def place(self, request):
            return answer

    with pytest.raises(PlacementError, match=f"Stubborn.*{message}"):
        place(FirstClickSafePlacer(Stubborn()))


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (lambda: SeededPlacer(None), "integer or a string, not None"),
        (lambda: SeededPlacer(1.5), "integer or a string, not 1.5"),
        (lambda: SeededPlacer(True), "integer or a string, not True"),
        (lambda: SeededPlacer(1, RandomPlacer), "not a placer"),
        (lambda: FirstClickSafePlacer(7), "7 is not a placer"),
        (lambda: FirstClickSafePlacer(opening="no"), "opening"),
    ],
)
def test_bad_options_are_refused(build, message):
    with pytest.raises(ConfigurationError, match=message):
        build()


@given(minefields(), st.booleans(), st.integers(), st.data())
def test_a_games_request_is_like_one_that_a_user_makes(like, opening, seed, data):
    requests = []

    class Spy:
        def place(self, request):
            requests.append(request)
            return RandomPlacer().place(request)

    placer = SeededPlacer(seed, FirstClickSafePlacer(Spy(), opening=opening))
    game = Game(like.topology, like.mine_count, placer=placer)
    game.reveal(click := data.draw(st.sampled_from(list(like.topology))))
    assert game.minefield == placer.place(PlacementRequest(like.topology, like.mine_count, click))
    made = PlacementRequest(like.topology, like.mine_count, click, requests[1].keep_clear)
    for request in requests:
        assert attrs.evolve(request, rng=made.rng) == made
        assert request.candidates() == made.candidates()


def test_each_games_request_has_one_rng_of_its_own():
    draws = set()

    class Spy:
        def place(self, request):
            assert request.rng is request.rng is attrs.evolve(request).rng
            assert not hasattr(request, "seed")
            draws.add(request.rng.random())
            return RandomPlacer().place(request)

    for _ in range(3):
        Game(SquareTopology(3, 3), 1, placer=Spy()).reveal((0, 0))
    assert len(draws) == 3


def test_wrappers_pass_on_a_subclass_of_the_request_with_its_own_fields():
    @attrs.frozen
    class Noted(PlacementRequest):
        note: str = ""

    class Spy:
        def place(self, request):
            assert (request.note, len(request.keep_clear)) == ("kept", 4)
            return RandomPlacer().place(request)

    asked = Noted(NINE, 2, (0, 0), note="kept")
    assert SeededPlacer(1, FirstClickSafePlacer(Spy())).place(asked) == SeededPlacer(
        1, FirstClickSafePlacer()
    ).place(asked)


@pytest.mark.parametrize("wrap", [FirstClickSafePlacer, lambda inner: SeededPlacer(1, inner)])
def test_a_wrapper_is_not_blamed_for_the_placer_inside_it(wrap):
    class Mine:
        def place(self, request):
            return [(0, 0)]

    with pytest.raises(PlacementError, match=r"^Mine must return a Minefield"):
        Game(SquareTopology(4, 4), 1, placer=wrap(Mine())).reveal((3, 3))
