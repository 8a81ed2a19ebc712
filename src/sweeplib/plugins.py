"""Topologies, placers, guessers and referees by name: the built-in ones, and installed ones."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from importlib.metadata import EntryPoint, distributions
from typing import TypeVar

from sweeplib._errors import ConfigurationError
from sweeplib._game._referee import Referee
from sweeplib._geometry._lattices import BY_NAME, OffsetTopology
from sweeplib._geometry._topology import Topology
from sweeplib._placement._placers import FirstClickSafePlacer, RandomPlacer
from sweeplib._placement._request import MinePlacer
from sweeplib._wording import listed
from sweeplib.solver._guess._guessers import Guesser, LookaheadGuesser, SafestGuesser
from sweeplib.solver._no_guess._placer import NoGuessPlacer
from sweeplib.solver._referees import REFEREES_BY_NAME
from sweeplib.tilings._patch import patch
from sweeplib.tilings._patterns import PATTERNS

__all__ = ["guessers", "placers", "referees", "topologies"]

_Factory = TypeVar("_Factory", bound=Callable[..., object])

_KNIGHT = ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1))


def topologies() -> Mapping[str, Callable[[int, int], Topology]]:
    """Map names to functions of ``(rows, cols)``.

    It holds ``square``, ``toroidal``, ``hex``, ``knight``, ``triangle``, the
    :mod:`~sweeplib.tilings` with dashes for underscores, and the entry points in the group
    ``sweeplib.topologies``.

    Looking up a broken or unknown name raises
    :exc:`~sweeplib.ConfigurationError`; for an unknown one, that is a :exc:`KeyError` too.
    """
    built_in: dict[str, Callable[[int, int], Topology]] = {**BY_NAME}
    built_in["knight"] = partial(OffsetTopology, offsets=_KNIGHT)
    built_in |= {name: partial(patch, name) for name in PATTERNS}
    return _Registry("sweeplib.topologies", built_in)


def placers() -> Mapping[str, Callable[[], MinePlacer]]:
    """Map names to functions that make a placer, as :func:`topologies` does.

    It holds ``random``, ``first-click-safe``, ``no-guess``, and the entry points in the group
    ``sweeplib.placers``.
    """
    built_in: dict[str, Callable[[], MinePlacer]] = {
        "random": RandomPlacer,
        "first-click-safe": FirstClickSafePlacer,
        "no-guess": NoGuessPlacer,
    }
    return _Registry("sweeplib.placers", built_in)


def guessers() -> Mapping[str, Callable[[], Guesser]]:
    """Map names to functions that make a guesser, as :func:`topologies` does.

    It holds ``lookahead``, ``safest``, and the entry points in the group ``sweeplib.guessers``.
    """
    return _Registry("sweeplib.guessers", {"lookahead": LookaheadGuesser, "safest": SafestGuesser})


def referees() -> Mapping[str, Callable[[], Referee]]:
    """Map names to functions that make a referee, as :func:`topologies` does.

    It holds ``fair``, ``forgiving``, ``cruel``, and the entry points in the group
    ``sweeplib.referees``.
    """
    return _Registry("sweeplib.referees", REFEREES_BY_NAME)


def _entry_points(group: str) -> Iterator[EntryPoint]:
    """Read package by package, so that one with damaged metadata hides no other's plugins."""
    seen = set()
    for package in distributions():
        with suppress(Exception):
            # Of two copies of a package, Python imports the first.
            if (found := package.entry_points.select(group=group)) and package.name not in seen:
                seen.add(package.name)
                yield from found


class _UnknownNameError(ConfigurationError, KeyError):
    __str__ = Exception.__str__  # KeyError's own would put the message in quotes


class _Registry(Mapping[str, _Factory]):
    """Imports a plugin only when it is looked up, so that a broken one fails alone."""

    def __init__(self, group: str, built_in: Mapping[str, _Factory]) -> None:
        self._group, self._built_in = group, built_in
        self._plugins: dict[str, dict[str, EntryPoint]] = {}
        for entry in sorted(_entry_points(group), key=lambda entry: entry.name):
            if entry.name not in built_in:
                self._plugins.setdefault(entry.name, {})[entry.value] = entry

    def __getitem__(self, name: str) -> _Factory:
        if name in self._built_in:
            return self._built_in[name]
        if name not in self._plugins:
            raise _UnknownNameError(f"{name!r} is not in {self._group}, which has {listed(self)}")
        entry, *rivals = self._plugins[name].values()
        if rivals:
            raise ConfigurationError(
                f"the plugin name {name!r} is claimed by {listed(self._plugins[name])}: "
                "uninstall all but one"
            )
        try:
            factory: _Factory = entry.load()
        except (Exception, SystemExit) as error:
            raise ConfigurationError(
                f"the plugin {name!r} ({entry.value}) failed to load with {error!r}: "
                "repair or uninstall its package"
            ) from error
        if not callable(factory):
            raise ConfigurationError(
                f"the plugin {name!r} ({entry.value}) must be callable, not {factory!r}"
            )
        return factory

    def __contains__(self, name: object) -> bool:
        return name in self._built_in or name in self._plugins

    def __iter__(self) -> Iterator[str]:
        return iter([*self._built_in, *self._plugins])

    def __len__(self) -> int:
        return len(self._built_in) + len(self._plugins)

    def __repr__(self) -> str:
        return f"<{self._group}: {', '.join(self)}>"
