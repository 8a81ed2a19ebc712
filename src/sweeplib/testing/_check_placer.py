"""`check_placer`."""

import random
from collections.abc import Iterator

import attrs

from sweeplib._board._minefield import Minefield
from sweeplib._errors import PlacementError
from sweeplib._placement._request import MinePlacer, PlacementRequest, fault_in
from sweeplib.testing._boards import trial_boards
from sweeplib.testing._verdicts import broken


def check_placer(placer: MinePlacer) -> None:
    """Check that a placer keeps its contract, or raise :exc:`AssertionError` naming the rule.

    It must use the request's topology and mine count, respect ``keep_clear``, and depend on
    no chance but ``rng``. It may answer with :exc:`~sweeplib.PlacementError`, as long as it
    serves at least one request. The smallest boards are tried first.
    """
    refusal, served = None, False
    for seed, request in enumerate(_requests()):
        keep_clear = sorted(map(tuple, request.keep_clear))
        example = (
            f"It was asked for mine_count={request.mine_count} on {request.topology!r}, with "
            f"first_click={request.first_click} and keep_clear={keep_clear}."
        )
        global_state = random.getstate()
        first, second = (_answer(placer, request, seed, example) for _ in range(2))
        if random.getstate() != global_state:
            raise broken("a placer draws from request.rng alone, not the random module", example)
        if isinstance(first, PlacementError) and isinstance(second, PlacementError):
            refusal = first
        elif first == second:
            served = True
        else:
            raise broken("the same rng gives the same layout", example)
    if not served:
        raise broken("a placer may refuse some requests, not all", f"The last got: {refusal}")


def _answer(
    placer: MinePlacer, request: PlacementRequest, seed: int, example: str
) -> Minefield | PlacementError:
    try:
        field = placer.place(attrs.evolve(request, rng=random.Random(seed)))
    except PlacementError as refusal:
        return refusal
    except Exception as error:
        rule = "a placer refuses with PlacementError"
        raise broken(rule, f"It raised {error!r}. {example}") from error
    if fault := fault_in(field, request):
        raise broken("a layout meets the request", f"The placer {fault}. {example}")
    return field


def _requests() -> Iterator[PlacementRequest]:
    rng = random.Random(0)
    for topology, mine_counts in trial_boards():
        cells = list(topology)
        for mine_count in mine_counts:
            room, click = len(cells) - mine_count, rng.choice(cells)
            opening = [click, *topology.neighbors(click)][:room]
            some, most = rng.sample(cells, room // 4), rng.sample(cells, room)
            for clear in opening[:0], opening[:1], opening, some, most:
                yield PlacementRequest(topology, mine_count, click, clear)
