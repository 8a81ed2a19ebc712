"""The built-in placers that need no argument, by their name in plugins and saves."""

from collections.abc import Callable

from sweeplib._placement._placers import FirstClickSafePlacer, RandomPlacer
from sweeplib._placement._request import MinePlacer
from sweeplib.solver._no_guess._placer import NoGuessPlacer

PLACERS_BY_NAME: dict[str, Callable[[], MinePlacer]] = {
    "random": RandomPlacer,
    "first-click-safe": FirstClickSafePlacer,
    "no-guess": NoGuessPlacer,
}
