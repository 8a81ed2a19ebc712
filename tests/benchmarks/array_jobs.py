"""Arrays, and the environments for learning."""

from functools import partial

import ms_toollib as ms
import numpy as np

from sweeplib import BEGINNER, EXPERT
from sweeplib.arrays import Code, grid_to_array, probabilities_to_array
from sweeplib.gym import MinesweeperEnv, MinesweeperVectorEnv
from sweeplib.solver import analyze
from tests.benchmarks.boards import PEER
from tests.benchmarks.measuring import Entry, Job
from tests.benchmarks.solver_jobs import expert_positions
from tests.solver.positions import peer_view


def codes(grids):
    def agree(_, array, cells):
        numbers = (cell.adjacent_mines for cell in cells)
        return np.ravel(array).tolist() == [Code.COVERED if n is None else n for n in numbers]

    sides = {
        "grid_to_array": lambda grid: partial(grid_to_array, grid),
        "list(grid)": lambda grid: partial(list, grid),
    }
    return Job(sides, grids, agree)


def probabilities(grids):
    def ours(grid):
        return lambda: probabilities_to_array(analyze(grid))

    def peer(grid):
        return partial(ms.cal_probability_onboard, peer_view(grid), grid.mine_count)

    def agree(grid, ours, peer):
        covered = np.asarray(grid_to_array(grid)) < 0
        return np.allclose(ours, np.where(covered, peer[0], 0), rtol=0, atol=1e-9)

    return Job({"sweeplib": ours, PEER: peer}, grids, agree)


def random_play(preset, boards, steps, runs):
    """Both sides take `boards * steps` steps, of which a reset is one, under the same policy."""
    rng = np.random.default_rng(0)

    def choose(mask):
        return (rng.random(mask.shape, np.float32) * mask).argmax(axis=-1)

    def vector(seed):
        envs = MinesweeperVectorEnv(boards, *preset)

        def play(info, count):
            episodes = 0
            for _ in range(count):
                *_, terminated, _, info = envs.step(choose(info["action_mask"]))
                episodes += terminated.sum()
            return info, episodes

        info, _ = play(envs.reset(seed=seed)[1], 20)  # until the boards are out of step
        return lambda: play(info, steps)[1]

    def single(seed):
        env = MinesweeperEnv(*preset)

        def play():
            episodes, terminated, (_, info) = 0, False, env.reset(seed=seed)
            for _ in range(boards * steps):
                if terminated:
                    terminated, (_, info) = False, env.reset()
                else:
                    *_, terminated, _, info = env.step(choose(info["action_mask"]))
                    episodes += terminated
            return episodes

        return play

    def agree(_, ours, theirs):
        return abs(ours - theirs) < 4 * (ours + theirs) ** 0.5

    return Job({f"vector of {boards:,}": vector, "single": single}, range(runs), agree)


def catalogue(tiny):
    many, boards, runs = (3, 16, 1) if tiny else (700, 1024, 9)
    steps = 10
    return {
        "expert: grid to array": Entry(lambda: codes(expert_positions(many))),
        "expert: probabilities to array": Entry(lambda: probabilities(expert_positions(many))),
        **{
            f"{name}: {boards * steps:,} random steps of an environment": Entry(
                partial(random_play, preset, boards, steps, runs)
            )
            for name, preset in {"beginner": BEGINNER, "expert": EXPERT}.items()
        },
    }
