"""Environments for Gymnasium.

Importing this registers ``sweeplib/Beginner-v0``, ``sweeplib/Intermediate-v0`` and
``sweeplib/Expert-v0``, for ``gymnasium.make`` and ``gymnasium.make_vec``.
"""

try:
    import gymnasium
except ImportError as error:
    raise ModuleNotFoundError(
        "sweeplib.gym needs Gymnasium and NumPy: install the extra sweeplib[gym]", name="gymnasium"
    ) from error

from sweeplib._geometry._presets import BEGINNER, EXPERT, INTERMEDIATE
from sweeplib.gym._env import ENTRY_POINT, MinesweeperEnv
from sweeplib.gym._spec import RecordableSpec
from sweeplib.gym._vector_env import MinesweeperVectorEnv

__all__ = ["MinesweeperEnv", "MinesweeperVectorEnv"]


def _register() -> None:
    presets = {"Beginner": BEGINNER, "Intermediate": INTERMEDIATE, "Expert": EXPERT}
    for name, preset in presets.items():
        env_id = f"sweeplib/{name}-v0"
        gymnasium.registry[env_id] = RecordableSpec(
            env_id,
            entry_point=ENTRY_POINT,
            vector_entry_point="sweeplib.gym:MinesweeperVectorEnv",
            kwargs=preset._asdict(),
        )


_register()
