import copy
import pickle
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium import wrappers
from gymnasium.utils.env_checker import check_env

from sweeplib import (
    BEGINNER,
    EXPERT,
    INTERMEDIATE,
    ConfigurationError,
    Minefield,
    OutOfBoundsError,
    RandomPlacer,
    SeededPlacer,
    ShapedTopology,
    SquareTopology,
    Status,
)
from sweeplib.arrays import Code, grid_to_array
from sweeplib.gym import MinesweeperEnv, MinesweeperVectorEnv
from sweeplib.solver import ForgivingReferee, NoGuessPlacer, hint, is_solvable
from tests.gym.boards import on_each_board


class LastCell:
    def place(self, request):
        return Minefield(request.topology, request.candidates()[-1:])


def started(topology=None):
    """The board `..*`, or another whose one mine is on its last cell."""
    env = MinesweeperEnv(topology or SquareTopology(1, 3), 1, placer=LastCell())
    env.reset()
    return env


def layouts(env, seed, count=3):
    found = []
    for episode in range(count):
        env.reset(seed=None if episode else seed)
        env.step(40)
        found.append(env.game.minefield)
    return found


@on_each_board
def test_gymnasium_finds_no_fault_and_gives_no_warning(board):
    check_env(MinesweeperEnv(board, 4))


@pytest.mark.parametrize(
    ("name", "preset"), [("Beginner", BEGINNER), ("Intermediate", INTERMEDIATE), ("Expert", EXPERT)]
)
def test_the_classic_boards_are_registered(name, preset):
    env = gymnasium.make(f"sweeplib/{name}-v0").unwrapped
    check_env(env, skip_render_check=True)
    assert (env.game.topology, env.game.mine_count) == preset
    envs = gymnasium.make_vec(f"sweeplib/{name}-v0", 2, opening=False)
    assert type(envs) is MinesweeperVectorEnv
    assert envs.single_observation_space == env.observation_space
    assert envs.single_action_space == env.action_space


@pytest.mark.parametrize(
    ("action", "shown", "reward", "mask"),
    [
        (0, [0, 1, Code.FLAGGED], 1, [0, 0, 0]),
        (1, [Code.COVERED, 1, Code.COVERED], 0, [1, 0, 1]),
        (2, [Code.COVERED, Code.COVERED, Code.EXPLODED], -1, [1, 1, 0]),
    ],
)
def test_a_step_reveals_a_cell_and_pays_only_once(action, shown, reward, mask):
    env = started()
    for paid in (reward, 0):
        observation, *outcome, info = env.step(action)
        assert observation.tolist() == [shown] == grid_to_array(env.game.grid).tolist()
        assert outcome == [paid, bool(reward), False]
        assert (info["action_mask"].tolist(), info["action_mask"].dtype) == (mask, np.int8)
        assert (env.action_masks().tolist(), env.action_masks().dtype) == (mask, np.bool_)


def test_a_hole_changes_nothing_and_an_episode_has_a_step_for_each_cell():
    env = started(ShapedTopology(SquareTopology(1, 4), [(0, 0)]))
    for _ in range(2):
        assert [env.step(0)[1:4] for _ in range(3)] == [(0, False, n == 2) for n in range(3)]
        assert env.game.status is Status.READY
        assert env.reset()[1]["action_mask"].tolist() == [0, 1, 1, 1]


def test_a_win_on_the_last_step_is_not_truncated():
    env = started()
    assert [env.step(action)[1:4] for action in (1, 1, 0)][-1] == (1, True, False)


@pytest.mark.parametrize("placer", [None, RandomPlacer(), NoGuessPlacer()])
def test_a_seed_repeats_a_whole_run(placer):
    env = MinesweeperEnv(*BEGINNER, placer=placer)
    assert layouts(env, 1) == layouts(MinesweeperEnv(*BEGINNER, placer=placer), 1)
    assert len({*layouts(env, 1), *layouts(env, 2), *layouts(env, None)}) == 9


def test_a_referee_rules_every_episode_and_a_seed_still_repeats_them():
    def run(env):
        fields = []
        for seed in 1, None, None:
            env.reset(seed=seed)
            while advice := hint(env.game.grid):
                row, col = advice.move.position
                env.step(row * 5 + col)
            assert env.game.status is Status.WON
            fields.append(env.game.minefield)
        return fields

    env = MinesweeperEnv(SquareTopology(5, 5), 10, opening=False, referee=ForgivingReferee())
    check_env(env)
    assert run(env) == run(env.spec.make().unwrapped)


def test_the_first_click_opens_an_area_unless_told_otherwise():
    def numbers(**options):
        fields = layouts(MinesweeperEnv(BEGINNER.topology, 30, **options), 0, 20)
        return {None if f.is_mine((4, 4)) else min(f.adjacent_mines((4, 4)), 1) for f in fields}

    assert numbers() == {0}
    assert numbers(opening=False) - {0} == {1}
    assert None in numbers(placer=RandomPlacer())


def test_a_placer_keeps_its_promises():
    no_guess = layouts(MinesweeperEnv(BEGINNER.topology, 20, placer=NoGuessPlacer()), 0)
    assert all(is_solvable(field, (4, 4)) for field in no_guess)
    assert len(set(layouts(MinesweeperEnv(*BEGINNER, placer=SeededPlacer(1)), 0))) == 1


@pytest.mark.parametrize("action", [np.int64(1), np.uint8(1), np.array(1)])
def test_any_integer_is_an_action(action):
    assert started().step(action)[0].tolist() == [[-1, 1, -1]]


@pytest.mark.parametrize(
    ("action", "error"),
    [
        *((action, OutOfBoundsError) for action in (-1, 3, 2**70)),
        *((a, ConfigurationError) for a in (1.0, "1", None, True, np.True_, (0, 1), np.array([1]))),
    ],
)
def test_an_action_outside_the_space_is_refused_and_is_no_step(action, error):
    env = started()
    for _ in range(3):
        with pytest.raises(error, match="action"):
            env.step(action)
    assert env.step(1)[1:4] == (0, False, False)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"mine_count": 81}, "do not fit"),
        ({"topology": (9, 9)}, "not a topology"),
        ({"opening": "no"}, "opening"),
        ({"placer": RandomPlacer}, "not a placer"),
        ({"referee": "fair"}, "not a referee"),
        ({"render_mode": "human"}, "'ansi', 'rgb_array'"),
    ],
)
def test_a_bad_option_is_refused_at_once(options, message):
    with pytest.raises(ConfigurationError, match=message):
        MinesweeperEnv(**BEGINNER._asdict() | options)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_as_the_original_does(clone):
    env = MinesweeperEnv(*BEGINNER)
    env.reset(seed=0)
    env.step(0)
    twin = clone(env)
    assert twin.step(80)[0].tolist() == env.step(80)[0].tolist()
    assert layouts(twin, None) == layouts(env, None)


def test_standard_wrappers():
    env = gymnasium.make("sweeplib/Beginner-v0", render_mode="ansi_list", max_episode_steps=2)
    env = wrappers.FlattenObservation(wrappers.FrameStackObservation(env, 2))
    env = wrappers.Autoreset(wrappers.RecordEpisodeStatistics(env))
    env.reset(seed=0)
    env.step(0)
    observation, _, _, truncated, info = env.step(0)
    assert (observation in env.observation_space, truncated, info["episode"]["l"]) == (
        True,
        True,
        2,
    )
    assert env.render()[-1] == str(env.unwrapped.game)
    assert env.get_wrapper_attr("action_masks")().tolist() == info["action_mask"].tolist()
    assert env.step(0)[4]["action_mask"].all()
    env.close()


def test_processes_play_as_one_does():
    def run(mode, **options):
        envs = gymnasium.make_vec("sweeplib/Beginner-v0", 2, mode, options)
        envs.reset(seed=0)
        steps = [envs.step(np.array([action, 80 - action])) for action in range(30)]
        envs.close()
        return [[part.tolist() for part in (*step[:4], step[4]["action_mask"])] for step in steps]

    assert run("async", context="spawn") == run("sync")


def test_without_the_extra_the_import_says_what_to_install():
    for missing in ("gymnasium", "numpy"):
        code = f"import sys; sys.modules[{missing!r}] = None; import sweeplib.gym"
        result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
        assert result.stderr.endswith("install the extra sweeplib[gym]\n")
