"""The built-in placers."""

import operator

import attrs

from sweeplib._arguments import shown, switch
from sweeplib._board._minefield import Minefield, minefield_from
from sweeplib._errors import ConfigurationError
from sweeplib._placement._request import (
    MinePlacer,
    PlacementRequest,
    ask,
    checked_placer,
    indexed,
)
from sweeplib._placement._scatter import key_from, rng_from, scatter


@attrs.frozen
class RandomPlacer:
    """Makes every layout that avoids ``keep_clear`` equally likely. The first click can lose."""

    def place(self, request: PlacementRequest, /) -> Minefield:
        """Draw a layout from ``request.rng``."""
        board = indexed(request)
        mask = scatter(key_from(request.rng), board.allowed(), request.mine_count)
        return minefield_from(request.topology, board.mesh, mask)


def checked_seed(seed: int | str) -> int | str:
    if isinstance(seed, str):
        return str.__str__(seed)  # the text itself, whatever a subclass prints
    if isinstance(seed, bool) or not hasattr(type(seed), "__index__"):
        raise ConfigurationError(f"a seed is an integer or a string, not {shown(seed)}")
    return operator.index(seed)


@attrs.frozen
class SeededPlacer:
    """Makes another placer repeatable.

    With the default ``inner``, the layout does not depend on the first click, which can lose.
    The innermost seed wins, so put this outside a placer that retries.
    """

    seed: int | str = attrs.field(converter=checked_seed)
    """Any integer or string. ``-1``, ``1`` and ``"1"`` all differ."""
    inner: MinePlacer = attrs.field(default=RandomPlacer(), converter=checked_placer)
    """The placer that lays the mines."""

    def place(self, request: PlacementRequest, /) -> Minefield:
        """Ask ``inner``, with an ``rng`` made from the seed."""
        return ask(self.inner, attrs.evolve(request, rng=rng_from(self.seed)))


@attrs.frozen
class FirstClickSafePlacer:
    """Keeps another placer's mines off the first click. The mine count never changes."""

    inner: MinePlacer = attrs.field(default=RandomPlacer(), converter=checked_placer)
    """The placer that lays the mines."""
    opening: bool = attrs.field(
        default=True, kw_only=True, validator=lambda _, __, opening: switch("opening", opening)
    )
    """Whether to keep the click's neighbours clear too, where the mines leave room."""

    def place(self, request: PlacementRequest, /) -> Minefield:
        """Ask ``inner``, with more cells in ``keep_clear``."""
        mesh, click, keep_clear = indexed(request)
        cells = {click, *keep_clear}
        if self.opening:
            opening = cells.union(mesh.neighbors(click))
            if len(opening) + request.mine_count <= mesh.cell_count:
                cells = opening
        return ask(self.inner, attrs.evolve(request, keep_clear=map(mesh.position, cells)))
