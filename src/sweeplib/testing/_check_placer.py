"""`check_placer`."""

import random
from collections.abc import Iterator
from functools import partial

import attrs

from sweeplib import Minefield, MinePlacer, PlacementError, PlacementRequest
from sweeplib._placement._request import fault_in
from sweeplib.testing._boards import trial_boards
from sweeplib.testing._verdicts import broken, no_error, no_global_random


def check_placer(placer: MinePlacer) -> None:
    """Check that a placer keeps its contract, or raise :exc:`AssertionError` naming the rule.

    It must use the request's topology and mine count, respect ``keep_clear``, and depend on
    no chance but ``rng``. It may answer with :exc:`~sweeplib.PlacementError`, as long as it
    serves at least one request. The smallest boards are tried first.
    """
    refusal, served = None, False
    for seed, request in enumerate(_requests()):
        first, second = _answer(placer, request, seed), _answer(placer, request, seed)
        if isinstance(first, PlacementError) and isinstance(second, PlacementError):
            refusal = first
        elif first == second:
            served = True
        else:
            raise broken("the same rng gives the same layout", _describe(request))
    if not served:
        raise broken("a placer may refuse some requests, not all", f"The last got: {refusal}")


def _answer(placer: MinePlacer, request: PlacementRequest, seed: int) -> Minefield | PlacementError:
    example = partial(_describe, request)
    with (
        no_global_random("a placer draws from request.rng alone", example),
        no_error("a placer refuses with PlacementError", example),
    ):
        try:
            field = placer.place(attrs.evolve(request, rng=random.Random(seed)))
        except PlacementError as refusal:
            return refusal
    if fault := fault_in(field, request):
        raise broken("a layout meets the request", f"The placer {fault}. {example()}")
    return field


def _describe(request: PlacementRequest) -> str:
    keep_clear = sorted(map(tuple, request.keep_clear))
    return (
        f"It was asked for mine_count={request.mine_count} on {request.topology!r}, with "
        f"first_click={request.first_click} and keep_clear={keep_clear}."
    )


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
