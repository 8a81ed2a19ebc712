"""One `Game` at a time, as an environment."""

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.envs.registration import EnvSpec
from gymnasium.spaces import Discrete
from numpy.typing import NDArray

from sweeplib._errors import ConfigurationError
from sweeplib._events import Status
from sweeplib._game._game import Game
from sweeplib._game._referee import Referee
from sweeplib._geometry._compiler import compile_topology
from sweeplib._geometry._topology import Topology
from sweeplib._placement._placers import FirstClickSafePlacer
from sweeplib._placement._request import MinePlacer
from sweeplib.arrays import grid_to_array
from sweeplib.gym._spaces import COVERED, checked_action, observation_space
from sweeplib.gym._spec import Description, RecordableSpec, arguments_of, from_spec

ENTRY_POINT = "sweeplib.gym:MinesweeperEnv"

_RENDER_MODES = ("ansi", "rgb_array")
_REWARDS = {Status.WON: 1.0, Status.LOST: -1.0}


class MinesweeperEnv(gymnasium.Env[NDArray[np.int8], SupportsIndex]):
    """A game in which the action ``row * cols + col`` reveals that cell.

    The observation is that of :func:`~sweeplib.arrays.grid_to_array`. The reward is 1 for a win,
    -1 for a loss and otherwise 0. An episode is truncated after as many steps as there are cells.
    The topology, placer and referee may also be given as ``spec.to_json()`` describes them.

    :param opening: whether the neighbours of the first click are safe too.
    :param placer: lays the mines, in place of ``FirstClickSafePlacer(opening=opening)``.
    :param referee: may move the hidden mines before each step.
    :param render_mode: ``"ansi"`` or ``"rgb_array"``.
    """

    metadata = {"render_modes": list(_RENDER_MODES), "render_fps": 4}  # noqa: RUF012

    game: Game
    """The game of this episode. Each reset makes a new one."""

    def __init__(
        self,
        topology: Topology | Description,
        mine_count: int,
        *,
        opening: bool = True,
        placer: MinePlacer | Description | None = None,
        referee: Referee | Description | None = None,
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (None, *_RENDER_MODES):
            raise ConfigurationError(
                f"render_mode must be None or one of {_RENDER_MODES}, not {render_mode!r}"
            )
        safe_start = FirstClickSafePlacer(opening=opening)
        self._placer: MinePlacer = safe_start if placer is None else from_spec("placer", placer)
        self.game = Game(
            from_spec("topology", topology),
            mine_count,
            placer=self._placer,
            referee=from_spec("referee", referee),
        )
        self._mesh, self._steps = compile_topology(self.game.topology), 0
        self.observation_space = observation_space(self._mesh)
        self.action_space = Discrete(self._mesh.size)
        self.render_mode = render_mode
        if type(self) is MinesweeperEnv:  # only a subclass knows how to make itself again
            # Gymnasium makes copies from the spec, and `check_env` warns if there is none.
            board = {"topology": self.game.topology, "mine_count": self.game.mine_count}
            rules = {"opening": opening, "placer": placer, "referee": referee}
            kwargs = {**board, **rules, "render_mode": render_mode}
            self.spec = EnvSpec("sweeplib/Custom-v0", ENTRY_POINT, kwargs=kwargs)

    def __setattr__(self, name: str, value: object) -> None:
        """Let any spec be written as JSON, even the one that `gymnasium.make` sets."""
        if name == "spec" and isinstance(value, EnvSpec) and value.entry_point == ENTRY_POINT:
            value = RecordableSpec(**arguments_of(value))
        super().__setattr__(name, value)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.int8], dict[str, Any]]:
        """Start a new game. A seed makes this one and all that follow repeatable."""
        super().reset(seed=seed)
        self.game = Game(
            self.game.topology,
            self.game.mine_count,
            placer=self._placer,
            seed=int(self.np_random.integers(2**63)),
            referee=self.game.referee,
        )
        self._steps = 0
        return self._observe()

    def step(
        self, action: SupportsIndex
    ) -> tuple[NDArray[np.int8], float, bool, bool, dict[str, Any]]:
        """Reveal a cell. An open cell or a hole changes nothing, but counts as a step.

        :raises ~sweeplib.OutOfBoundsError: if the action is off the board.
        :raises ~sweeplib.ConfigurationError: if it is not an integer.
        """
        game, mesh = self.game, self._mesh
        index = checked_action(action, mesh.size)
        events = game.reveal(divmod(index, mesh.cols)) if mesh.present[index] else ()
        self._steps += 1
        terminated = game.status in _REWARDS
        truncated = not terminated and self._steps >= mesh.cell_count
        reward = _REWARDS[game.status] if terminated and events else 0.0
        observation, info = self._observe()
        return observation, reward, terminated, truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Return a flat array that is true at the action of each covered cell."""
        return _covered(self._observation())

    def render(self) -> Any:
        """Return the board as text, as height × width × 3 of uint8, or with no mode ``None``."""
        if self.render_mode == "rgb_array":
            from sweeplib.images._painter import video_frame  # only this mode needs Pillow

            return np.array(video_frame(self.game.grid))
        return str(self.game) if self.render_mode == "ansi" else None

    def _observation(self) -> NDArray[np.int8]:
        return np.asarray(grid_to_array(self.game.grid))

    def _observe(self) -> tuple[NDArray[np.int8], dict[str, Any]]:
        observation = self._observation()
        return observation, {"action_mask": _covered(observation).view(np.int8)}


def _covered(observation: NDArray[np.int8]) -> NDArray[np.bool_]:
    covered: NDArray[np.bool_] = observation.ravel() == COVERED
    return covered
