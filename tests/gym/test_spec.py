"""What Gymnasium's tools expect of any environment: a spec in JSON, and the usual options."""

import gymnasium
import numpy as np
import pytest
from gymnasium.envs.registration import EnvSpec

from sweeplib import BEGINNER, ConfigurationError, GraphTopology, HexTopology, RandomPlacer
from sweeplib.formats import FormatError
from sweeplib.gym import MinesweeperEnv, MinesweeperVectorEnv
from sweeplib.solver import CruelReferee, FairReferee, NoGuessPlacer
from tests.gym.boards import BOARDS
from tests.shapes import HoledHex

ID = "sweeplib/Beginner-v0"
BUILT_IN = [board for name, board in BOARDS.items() if "user" not in name]


def through_json(env):
    return EnvSpec.from_json(env.spec.to_json())


def opening(env, action=7):
    env.reset(seed=1)
    return env.step(action)[0].tolist()


@pytest.mark.parametrize("name", ["Beginner", "Intermediate", "Expert"])
def test_a_registered_spec_comes_back_from_json(name):
    env = gymnasium.make(f"sweeplib/{name}-v0", mine_count=20, opening=False)
    assert opening(gymnasium.make(through_json(env))) == opening(env)
    envs = gymnasium.make_vec(f"sweeplib/{name}-v0", 2, max_episode_steps=3)
    assert opening(gymnasium.make_vec(through_json(envs)), [0, 1]) == opening(envs, [0, 1])


@pytest.mark.parametrize("board", [*BUILT_IN, GraphTopology({(0, 0): [], (1, 1): []})], ids=repr)
def test_so_does_the_spec_of_any_built_in_board(board):
    assert gymnasium.make(through_json(MinesweeperEnv(board, 1))).unwrapped.game.topology == board


@pytest.mark.parametrize(
    "rules",
    [
        {"referee": FairReferee()},
        {"referee": CruelReferee(budget=1000), "placer": RandomPlacer()},
        {"placer": NoGuessPlacer()},
    ],
)
def test_so_do_built_in_referees_and_placers(rules):
    for env in gymnasium.make(ID, **rules), MinesweeperEnv(*BEGINNER, **rules):
        again = gymnasium.make(through_json(env))
        assert again.unwrapped.game.referee == rules.get("referee")
        assert opening(again) == opening(env)


def test_a_users_referee_is_never_recorded_as_another():
    class Lenient(FairReferee):
        pass

    env = MinesweeperEnv(*BEGINNER, referee=Lenient())
    assert type(env.spec.make().unwrapped.game.referee) is Lenient
    with pytest.raises(TypeError, match="Lenient"):
        env.spec.to_json()


def test_a_users_board_stays_itself_in_the_spec():
    assert type(MinesweeperEnv(HoledHex(3, 3), 1).spec.make().unwrapped.game.topology) is HoledHex


@pytest.mark.parametrize("board", [HexTopology(4, 5), {"kind": "hex", "rows": 4, "cols": 5}])
def test_make_takes_another_board(board):
    assert gymnasium.make(ID, topology=board).unwrapped.game.topology == HexTopology(4, 5)


def test_a_damaged_description_names_its_field():
    with pytest.raises(FormatError, match=r"topology\.cols is missing"):
        MinesweeperEnv({"kind": "hex", "rows": 4}, 1)


def test_make_vec_takes_the_options_that_ask_for_nothing():
    envs = gymnasium.make_vec(ID, render_mode=None, placer=None, referee=None, max_episode_steps=-1)
    assert (type(envs), envs.render_mode) == (MinesweeperVectorEnv, None)


@pytest.mark.parametrize(
    "option", [{"render_mode": "ansi"}, {"referee": FairReferee()}, {"placer": RandomPlacer()}]
)
def test_an_option_that_needs_games_points_to_a_mode_that_has_them(option):
    with pytest.raises(ConfigurationError, match=f'no {next(iter(option))},.*mode="sync"'):
        gymnasium.make_vec(ID, 2, **option)
    assert gymnasium.make_vec(ID, 2, "sync", **option).reset()[0].shape == (2, 9, 9)


@pytest.mark.parametrize("mode", ["vector_entry_point", "sync"])
@pytest.mark.parametrize(
    ("options", "truncated_at"),
    [
        ({"max_episode_steps": 10}, [10, 21, 32]),
        ({"max_episode_steps": 1}, list(range(1, 41, 2))),
        ({"max_episode_steps": 1, "mine_count": 0}, list(range(1, 41, 2))),  # won as well
        ({"max_episode_steps": 99, "topology": HexTopology(5, 6), "mine_count": 15}, [30]),
    ],
)
def test_max_episode_steps_truncates_as_a_time_limit_does(mode, options, truncated_at):
    envs = gymnasium.make_vec(ID, 2, mode, **{"mine_count": 30} | options)
    envs.reset(seed=0)
    truncated = np.array([envs.step(np.array([0, 0]))[3] for _ in range(40)])
    assert [(np.flatnonzero(board) + 1).tolist() for board in truncated.T] == [truncated_at] * 2


@pytest.mark.parametrize("steps", [0, -2, 2.5, "10"])
def test_a_bad_step_limit_is_refused(steps):
    with pytest.raises(ConfigurationError, match="max_episode_steps"):
        MinesweeperVectorEnv(2, *BEGINNER, max_episode_steps=steps)


def test_a_topology_that_is_passed_to_make_can_be_recorded():
    env = gymnasium.make(ID, topology=HexTopology(9, 9))
    assert gymnasium.make(through_json(env)).unwrapped.game.topology == HexTopology(9, 9)
    envs = gymnasium.make_vec(ID, 2, topology=HexTopology(8, 8))
    assert gymnasium.make_vec(through_json(envs)).reset()[0].shape == (2, 8, 8)


@pytest.mark.parametrize(
    "get_spec",
    [
        lambda: gymnasium.spec(ID),
        lambda: gymnasium.make(ID).spec,
        lambda: gymnasium.make_vec(ID, 2).spec,
        lambda: MinesweeperEnv(*BEGINNER).spec,
    ],
)
def test_a_spec_holds_the_topology_itself_and_equals_its_json(get_spec):
    spec = get_spec()
    loaded = EnvSpec.from_json(spec.to_json())
    assert spec.kwargs["topology"] == BEGINNER.topology
    assert loaded == spec == loaded
    loaded.kwargs["topology"]["rows"] += 1
    assert spec != loaded
