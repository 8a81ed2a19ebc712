"""The boards of a check do not depend on what Hypothesis is doing, or is set to do."""

import os
import runpy

import hypothesis
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sweeplib import HexTopology, SquareTopology, Status
from sweeplib.testing import _boards, check_deal, check_flood, check_rules

ONE_BOARD = st.just(HexTopology(4, 4))


@pytest.mark.parametrize("topologies", [None, ONE_BOARD])
@settings(max_examples=2, suppress_health_check=[])
@given(st.booleans())
def test_the_checks_run_inside_a_users_own_property(topologies, unused):
    for check in check_deal, check_flood, check_rules:
        with pytest.raises(AssertionError, match="broken rule"):
            check(lambda *_: (Status.LOST, {}), topologies=topologies)


@settings(max_examples=2, suppress_health_check=[])
@given(st.booleans())
def test_the_kit_can_be_imported_inside_a_property(unused):
    assert runpy.run_path(_boards.__file__)["boards_to_try"](None, [(1, 2)]) == [
        SquareTopology(1, 2)
    ]


def boards_after_a_fresh_import():
    sides = st.sampled_from(range(1, 30))
    boards_to_try = runpy.run_path(_boards.__file__)["boards_to_try"]
    return boards_to_try(st.builds(SquareTopology, sides, sides), [])


def test_a_strategy_gives_the_same_boards_under_any_seed_and_profile(monkeypatch):
    boards, profile = boards_after_a_fresh_import(), settings._current_profile
    monkeypatch.setattr(hypothesis.core, "global_force_seed", 1)  # as --hypothesis-seed=1 does
    is_new = hypothesis.__version_info__ >= (6, 128) and os.path.exists("/dev/urandom")
    backend = "hypothesis-urandom" if is_new else "hypothesis"
    settings.register_profile("other", backend=backend, derandomize=True, max_examples=1)
    settings.load_profile("other")
    try:
        assert boards_after_a_fresh_import() == boards
    finally:
        settings.load_profile(profile)
    assert len(boards) > 50
