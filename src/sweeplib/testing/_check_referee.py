"""`check_referee`."""

import random
from collections.abc import Iterator
from functools import partial
from itertools import islice

import attrs

from sweeplib import (
    CellState,
    ConfigurationError,
    Game,
    Minefield,
    PlacementError,
    Position,
    Referee,
    RevealRequest,
    SquareTopology,
)
from sweeplib._game._referee import check_answer, checked_referee
from sweeplib.render import to_text
from sweeplib.testing._boards import neighbors, trial_games
from sweeplib.testing._drawing import draw
from sweeplib.testing._verdicts import broken, no_error, no_global_random

_TURNS_A_GAME = 3
_CHORDS_A_TURN = 2
_MOST_CELLS = 100  # a referee may count layouts at every call, so the large boards are left out
_UNOPENED = (CellState.COVERED, CellState.FLAGGED, CellState.QUESTIONED)


def check_referee(referee: Referee) -> None:
    """Check that a referee keeps its contract, or raise :exc:`AssertionError` naming the rule.

    Before any reveal or chord, it must return a layout that agrees with all that is shown. It
    must depend on no chance but ``rng``, and on no earlier call.
    The smallest boards are tried first.
    """
    if checked_referee(referee) is None:
        raise ConfigurationError("None is not a referee: pass an object with a decide() method")
    requests = [*_requests(), *_doomed_chords()]
    answers = [(request, _answer(referee, request)) for request in requests]
    # In the same order, a referee that counts its calls might repeat itself.
    changed = [request for request, answer in answers[::-1] if _answer(referee, request) != answer]
    if changed:
        rule = "the same request and rng give the same layout, whatever was asked before"
        raise broken(rule, _describe(changed[-1]))


def _answer(referee: Referee, request: RevealRequest) -> Minefield:
    example = partial(_describe, request)
    with (
        no_global_random("a referee draws from request.rng alone", example),
        no_error("a referee answers before every move", example),
    ):
        answer = referee.decide(attrs.evolve(request, rng=None))  # a fresh one, with the same seed
    try:
        check_answer(referee, answer, request.grid)
    except PlacementError as fault:
        raise broken("a layout fits the game", f"{fault}. {example()}") from None
    return answer


def _describe(request: RevealRequest) -> str:
    return (
        f"It was asked about {', '.join(map(str, request.targets))} on {request.grid.topology!r}:\n"
        f"{to_text(request.grid)}\nThe mines were:\n{draw(request.minefield)}"
    )


def _requests() -> Iterator[RevealRequest]:
    """Yield the first few turns of some lucky games, with a choice of moves at each."""
    rng = random.Random(0)
    for game, minefield in trial_games():
        for _ in range(_TURNS_A_GAME if len(game.topology) <= _MOST_CELLS else 0):
            if game.status.is_over:
                break
            unopened = {cell.position for cell in game.grid if cell.state in _UNOPENED}
            safe = rng.choice(sorted(unopened - minefield.mines))
            yield _reveal(game, minefield, safe)
            if mines := sorted(unopened & minefield.mines):
                yield _reveal(game, minefield, rng.choice(mines))
            yield from islice(_chords(game, minefield, unopened, rng), _CHORDS_A_TURN)
            game.unmark(safe)
            game.reveal(safe)


def _doomed_chords() -> Iterator[RevealRequest]:
    """Yield a chord that must open a mine, though no one of its cells must be a mine."""
    targets = [(0, 0), (0, 1)]
    for mine in targets:
        minefield = Minefield(SquareTopology(2, 3), [mine])
        game = Game.from_minefield(minefield, revealed=[(1, 0), (1, 1)], flagged=[(0, 2)])
        yield RevealRequest(game.grid, minefield, [*targets, (1, 2)])


def _reveal(game: Game, minefield: Minefield, cell: Position) -> RevealRequest:
    before = game.copy()
    before.unmark(cell)
    return RevealRequest(before.grid, minefield, (cell,))


def _chords(
    game: Game, minefield: Minefield, unopened: set[Position], rng: random.Random
) -> Iterator[RevealRequest]:
    """Yield chords of several cells, with the flags put at random, so that many are wrong."""
    for number in (cell.position for cell in game.grid if cell.adjacent_mines):
        around = neighbors(game.topology, number) & unopened
        flags = rng.sample(sorted(around), len(around & minefield.mines))
        if len(targets := around.difference(flags)) > 1:
            before = game.copy()
            for cell in around:
                (before.unmark if cell in targets else before.flag)(cell)
            yield RevealRequest(before.grid, minefield, targets)
