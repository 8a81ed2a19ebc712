import math
from collections import Counter

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.wrappers import vector as wrappers
from hypothesis import given
from hypothesis import strategies as st

from sweeplib import (
    BEGINNER,
    EXPERT,
    ConfigurationError,
    FirstClickSafePlacer,
    Game,
    Minefield,
    OutOfBoundsError,
    PlacementRequest,
    ShapedTopology,
    SquareTopology,
    Status,
)
from sweeplib.arrays import Code, grid_to_array
from sweeplib.gym import MinesweeperVectorEnv
from sweeplib.testing import minefields
from tests.gym.boards import on_each_board


def mines_of(envs):
    """The one spoiler that these tests take. It is stale until a board's first click."""
    return envs._boards._hidden[:, :-1] == Code.MINE


class Spy:
    """Keeps what `FirstClickSafePlacer` asks to have clear."""

    def place(self, request):
        self.keep_clear = request.keep_clear
        return Minefield(request.topology, request.candidates()[: request.mine_count])


class Shadow:
    """Plays one board's episodes with `Game`, on the layouts that the vector deals."""

    def __init__(self, board, mine_count, opening):
        self.board, self.mine_count, self.opening = board, mine_count, opening
        self.reset()

    def reset(self):
        self.game, self.steps, self.ended = Game(self.board, self.mine_count), 0, False
        return 0, False, False

    def step(self, action, mines):
        if self.ended:
            return self.reset()
        if (cell := divmod(action, self.board.cols)) in self.board:
            if self.game.minefield is None:
                self.game = Game.from_minefield(self.checked_layout(mines, cell))
            self.game.reveal(cell)
        self.steps += 1
        reward = {Status.WON: 1, Status.LOST: -1}.get(self.game.status, 0)
        self.ended = bool(reward) or self.steps == len(self.board)
        return reward, bool(reward), self.ended and not reward

    def checked_layout(self, mines, click):
        field = Minefield(self.board, [divmod(i, self.board.cols) for i in np.flatnonzero(mines)])
        request = PlacementRequest(self.board, self.mine_count, click)
        FirstClickSafePlacer(spy := Spy(), opening=self.opening).place(request)
        assert field.mine_count == self.mine_count
        assert spy.keep_clear.isdisjoint(field.mines)
        return field


def play_beside_game(board, mine_count, steps, opening=True):
    """One player clicks anywhere, one on covered cells, one on safe ones, and one stalls."""
    envs = MinesweeperVectorEnv(4, board, mine_count, opening=opening)
    shadows = [Shadow(board, mine_count, opening) for _ in range(4)]
    envs.reset(seed=mine_count)
    rng, outcomes = np.random.default_rng(0), set()
    for _ in range(steps):
        keys, covered = rng.random(mines_of(envs).shape), envs.action_masks()
        keys[1] *= covered[1]
        keys[2] *= covered[2] & ~mines_of(envs)[2]
        keys[3] = 0
        actions = keys.argmax(axis=1)
        observations, *results, info = envs.step(actions)
        expected = list(map(Shadow.step, shadows, actions.tolist(), mines_of(envs)))
        assert list(zip(*results, strict=True)) == expected
        assert observations.tolist() == [grid_to_array(s.game.grid).tolist() for s in shadows]
        assert observations in envs.observation_space
        for mask in (info["action_mask"], envs.action_masks()):
            assert np.array_equal(mask, observations.reshape(4, -1) == Code.COVERED)
        outcomes.update(expected)
    return outcomes


@on_each_board
def test_every_step_is_that_of_a_game_through_wins_losses_and_truncations(board):
    assert len(play_beside_game(board, 5, 80)) == 4


@given(minefields(), st.booleans())
def test_every_step_is_that_of_a_game_on_any_board(field, opening):
    play_beside_game(field.topology, field.mine_count, 12, opening)


def test_every_step_is_that_of_a_game_on_a_large_board():
    assert (1, True, False) in play_beside_game(EXPERT.topology, 20, 60)


@pytest.mark.parametrize(
    ("mine_count", "opening", "room"),
    [(2, True, 7), (3, False, 10), (7, True, 7), (8, True, 10), (10, True, 10), (0, True, 7)],
)
def test_every_layout_that_spares_the_first_click_is_equally_likely(mine_count, opening, room):
    board, count = ShapedTopology(SquareTopology(3, 4), [(1, 2)]), 6000
    envs = MinesweeperVectorEnv(count, board, mine_count, opening=opening)
    envs.reset(seed=0)
    envs.step(np.zeros(count, int))
    seen, kinds = Counter(map(bytes, mines_of(envs))), math.comb(room, mine_count)
    assert len(seen) == kinds
    chi_square = sum((times - count / kinds) ** 2 for times in seen.values()) * kinds / count
    assert chi_square <= kinds - 1 + 4 * math.sqrt(2 * (kinds - 1))


def run(envs, seed):
    yield envs.reset(seed=seed)
    for action in range(20):
        yield envs.step([action, 40, 80 - action])


def test_a_seed_repeats_a_whole_run():
    envs = MinesweeperVectorEnv(3, *BEGINNER)
    first, again, other = (tuple(run(envs, seed)) for seed in (1, 1, 2))
    assert data_equivalence(first, again, exact=True)
    assert not data_equivalence(first, other)


@pytest.mark.parametrize("count", [1, 3])
def test_arrays_that_were_handed_out_belong_to_the_caller(count):
    def arrays(envs):
        result = envs.reset(seed=0)
        for action in range(20):
            yield from (*result[:-1], *result[-1].values(), envs.action_masks())
            result = envs.step([action] * count)

    expected = []
    for array in arrays(MinesweeperVectorEnv(count, *BEGINNER)):
        expected.append(array.tolist())
        array.fill(1)
    kept = list(arrays(MinesweeperVectorEnv(count, *BEGINNER)))
    assert [array.tolist() for array in kept] == expected


def test_it_returns_the_types_of_gymnasiums_own_vector():
    def types(mode):
        envs = gymnasium.make_vec("sweeplib/Beginner-v0", 3, mode)
        *arrays, info = list(run(envs, 0))[-1]
        shapes = [(array.dtype, array.shape) for array in (*arrays, *info.values())]
        spaces = envs.observation_space, envs.action_space
        return shapes, list(info), spaces, envs.metadata["autoreset_mode"]

    assert types("vector_entry_point") == types("sync")


def test_standard_wrappers():
    envs = wrappers.FlattenObservation(MinesweeperVectorEnv(2, SquareTopology(2, 2), 0))
    envs = wrappers.RecordEpisodeStatistics(envs)
    _, infos = wrappers.DictInfoToList(envs).reset(seed=0)
    actions = envs.action_space.sample(tuple(info["action_mask"] for info in infos))
    observations, *_, info = envs.step(actions)
    assert observations.tolist() == [[0] * 4] * 2
    assert info["episode"]["r"].tolist() == info["episode"]["l"].tolist() == [1, 1]
    envs.close()


def test_a_reset_mask_resets_only_those_boards():
    envs = MinesweeperVectorEnv(2, SquareTopology(1, 1), 0)
    envs.reset()
    envs.step([0, 0])
    observations, _ = envs.reset(options={"reset_mask": np.array([True, False])})
    assert observations.ravel().tolist() == [Code.COVERED, 0]
    assert envs.step([0, 0])[1].tolist() == [1, 0]
    with pytest.raises(ConfigurationError, match="reset_mask must hold one bool"):
        envs.reset(options={"reset_mask": [0, 1]})


@pytest.mark.parametrize("dtype", [np.int8, np.uint8, np.int32, np.uint64])
def test_any_integers_are_actions(dtype):
    envs = MinesweeperVectorEnv(5, *BEGINNER)
    envs.reset()
    assert envs.step(np.full(5, 80, dtype))[0][:, 8, 8].tolist() == [0] * 5


@pytest.mark.parametrize(
    ("actions", "error", "message"),
    [
        ([0, 81], OutOfBoundsError, "81 for board 1.*0 to 80"),
        ([-1, 0], OutOfBoundsError, "-1 for board 0"),
        ([0], ConfigurationError, r"\(2,\), not int.*\(1,\)"),
        (0, ConfigurationError, r"shape \(\)"),
        ([[0], [1]], ConfigurationError, r"\(2, 1\)"),
        ([0, [1]], ConfigurationError, r"not \[0, \[1\]\]"),
        ([0.0, 1.0], ConfigurationError, "float64"),
        ([True, False], ConfigurationError, "bool"),
    ],
)
def test_an_action_outside_the_space_is_refused_and_no_board_changes(actions, error, message):
    envs = MinesweeperVectorEnv(2, *BEGINNER)
    envs.reset()
    with pytest.raises(error, match=message):
        envs.step(actions)
    assert envs.action_masks().all()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"num_envs": 0}, "num_envs"),
        ({"mine_count": 81}, "do not fit"),
        ({"topology": (9, 9)}, "not a topology"),
        ({"opening": "no"}, "opening"),
    ],
)
def test_a_bad_option_is_refused_at_once(options, message):
    with pytest.raises(ConfigurationError, match=message):
        MinesweeperVectorEnv(**{"num_envs": 2, **BEGINNER._asdict(), **options})
