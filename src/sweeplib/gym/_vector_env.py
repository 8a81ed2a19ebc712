"""Many games at once, as a vector environment."""

from typing import Any

import numpy as np
from gymnasium.spaces import Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from sweeplib._arguments import switch, whole_number
from sweeplib._errors import ConfigurationError
from sweeplib._game._game import Game
from sweeplib._geometry._compiler import compile_topology
from sweeplib._geometry._topology import Topology
from sweeplib.gym._boards import Boards
from sweeplib.gym._spaces import COVERED, checked_actions, observation_space, one_for_each
from sweeplib.gym._spec import Description, from_spec


class MinesweeperVectorEnv(VectorEnv[NDArray[np.int8], ArrayLike, NDArray[Any]]):
    """``num_envs`` boards that play as :class:`MinesweeperEnv` does, all at once in NumPy.

    A board whose episode has ended is reset by the next step, which ignores its action. No array
    that has been handed out ever changes.

    ``placer``, ``referee`` and ``render_mode`` must be ``None``, since they need a
    :class:`~sweeplib.Game` for each board. For those, pass ``vectorization_mode="sync"`` to
    ``gymnasium.make_vec``.

    :param topology: the board, or the description of it that ``spec.to_json()`` writes.
    :param opening: whether the neighbours of the first click are safe too.
    :param max_episode_steps: truncates an episode at that step, as Gymnasium's ``TimeLimit`` does.
    """

    metadata = {"render_modes": [], "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int,
        topology: Topology | Description,
        mine_count: int,
        *,
        opening: bool = True,
        max_episode_steps: int | None = None,
        placer: None = None,
        referee: None = None,
        render_mode: None = None,
    ) -> None:
        _refuse_any(placer=placer, referee=referee, render_mode=render_mode)
        self._step_limit = _step_limit(max_episode_steps)
        self.num_envs = num_envs = whole_number("num_envs", num_envs, 1)
        model = Game(from_spec("topology", topology), mine_count)
        self._boards = Boards(num_envs, model, opening=switch("opening", opening))
        self._mesh = compile_topology(model.topology)
        self._steps, self._ended = np.zeros(num_envs, np.intp), np.zeros(num_envs, np.bool_)
        self.single_observation_space = observation_space(self._mesh)
        self.single_action_space = Discrete(self._mesh.size)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.int8], dict[str, Any]]:
        """Start anew on every board, or on those where ``options["reset_mask"]`` is true.

        One seed serves all boards, and makes the whole run repeatable.
        """
        which = (options or {}).get("reset_mask", np.ones(self.num_envs, np.bool_))
        which = one_for_each("reset_mask", which, self.num_envs, np.bool_)
        super().reset(seed=seed)
        self._restart(which)
        self._ended &= ~which
        return self._observe()

    def step(
        self, actions: ArrayLike
    ) -> tuple[
        NDArray[np.int8], NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]
    ]:
        """Reveal a cell on each board. If any action is refused, no board changes.

        :raises ~sweeplib.OutOfBoundsError: if an action is off the board.
        :raises ~sweeplib.ConfigurationError: unless there is one integer for each board.
        """
        cells = checked_actions(actions, self.num_envs, self._mesh.size)
        playing = np.flatnonzero(~self._ended)
        self._steps += 1
        self._restart(self._ended)
        rewards = self._boards.reveal(playing, cells[playing], self.np_random)
        terminated = rewards != 0
        truncated = ~terminated & (self._steps >= self._mesh.cell_count)
        if self._step_limit:  # as with `TimeLimit`, even if this step ended the game
            truncated |= self._steps >= self._step_limit
        self._ended = terminated | truncated
        observations, info = self._observe()
        return observations, rewards, terminated, truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Return a row for each board, which is true at the action of each covered cell."""
        covered: NDArray[np.bool_] = self._boards.codes == COVERED
        return covered

    def _restart(self, which: NDArray[np.bool_]) -> None:
        self._boards.cover(which)
        self._steps[which] = 0

    def _observe(self) -> tuple[NDArray[np.int8], dict[str, Any]]:
        observations = self._boards.codes.copy().reshape(-1, self._mesh.rows, self._mesh.cols)
        return observations, {
            "action_mask": self.action_masks().view(np.int8),
            "_action_mask": np.ones(self.num_envs, np.bool_),  # Gymnasium's "each board has one"
        }


def _refuse_any(**options: object) -> None:
    for name, value in options.items():
        if value is not None:
            raise ConfigurationError(
                f"MinesweeperVectorEnv takes no {name}, but got {value!r}: pass "
                'vectorization_mode="sync" or "async" to make_vec, which runs single environments'
            )


def _step_limit(max_episode_steps: int | None) -> int | None:
    if max_episode_steps in (None, -1):  # `gymnasium.make` takes -1 for no limit
        return None
    return whole_number("max_episode_steps", max_episode_steps, 1)
