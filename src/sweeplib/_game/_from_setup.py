"""Making a game from a `Setup`, which may have been read from a file."""

from collections.abc import Callable

from sweeplib._board._minefield import mine_map
from sweeplib._errors import ConfigurationError
from sweeplib._game._game import Game, engine_of, setup_of
from sweeplib._game._setup import Setup, checked_start


def set_up(setup: Setup, clock: Callable[[], float]) -> Game:
    """Make a game with no move, or raise a `ConfigurationError` that names the wrong field."""
    minefield, has_start = setup.minefield, any(setup.start)
    if minefield is None and (has_start or setup.first_click):
        raise ConfigurationError("first_click, revealed, flagged and exposed need mines")
    if has_start and setup.first_click:
        raise ConfigurationError("first_click cannot go with revealed, flagged or exposed")
    if minefield is not None and minefield.mine_count != setup.mine_count:
        raise ConfigurationError(
            f"mine_count is {setup.mine_count:,}, but mines holds {minefield.mine_count:,}"
        )
    game = Game(setup.topology, setup.mine_count, clock=clock, lives=setup.lives)
    if not setup_of(game).mesh.same_board(setup.mesh):
        raise ConfigurationError("the topology has changed: make the Minefield again")
    if minefield is not None:
        checked_start(mine_map(minefield), *setup.start)
    engine_of(game).start_from(setup)
    return game
