"""What an agent sees and may do, and the check on what it does."""

import operator
import reprlib
from typing import Any, SupportsIndex

import numpy as np
from gymnasium.spaces import Box, Space
from numpy.typing import ArrayLike, NDArray

from sweeplib._errors import ConfigurationError, OutOfBoundsError
from sweeplib._geometry._mesh import Mesh
from sweeplib.arrays import Code

# NumPy compares with a member of an enum several times slower than with a plain integer.
COVERED = Code.COVERED.value


def observation_space(mesh: Mesh) -> Space[Any]:
    return Box(min(Code).value, mesh.most_neighbors(), (mesh.rows, mesh.cols), np.int8)


def checked_action(action: SupportsIndex, size: int) -> int:
    try:
        index = None if isinstance(action, (bool, np.bool_)) else operator.index(action)
    except TypeError:
        index = None
    if index is None:
        raise ConfigurationError(
            f"an action is one integer, row * cols + col, not {reprlib.repr(action)}"
        )
    if not 0 <= index < size:
        raise _outside(f"the action {index}", size)
    return index


def checked_actions(actions: ArrayLike, num_envs: int, size: int) -> NDArray[np.intp]:
    array = one_for_each("actions", actions, num_envs, np.integer)
    if (outside := np.flatnonzero((array < 0) | (array >= size))).size:
        raise _outside(f"the action {array[outside[0]]} for board {outside[0]}", size)
    return array.astype(np.intp)


def one_for_each(name: str, values: ArrayLike, num_envs: int, kind: type) -> NDArray[Any]:
    wanted = f"{name} must hold one {kind.__name__} for each board, in the shape ({num_envs},)"
    try:
        array = np.asarray(values)
    except ValueError:  # rows of unequal lengths
        raise ConfigurationError(f"{wanted}, not {reprlib.repr(values)}") from None
    if array.shape != (num_envs,) or not np.issubdtype(array.dtype, kind):
        raise ConfigurationError(f"{wanted}, not {array.dtype} in the shape {array.shape}")
    return array


def _outside(action: str, size: int) -> OutOfBoundsError:
    return OutOfBoundsError(f"{action} is off the board: actions run from 0 to {size - 1}")
