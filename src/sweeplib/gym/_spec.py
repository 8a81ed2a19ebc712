"""Strategies in an `EnvSpec`. Recorders store a spec as JSON, so they are written as in a save."""

import dataclasses
import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeAlias, TypeVar, cast

from gymnasium.envs.registration import EnvSpec

from sweeplib._geometry._compiler import compile_topology
from sweeplib.formats._errors import FormatError
from sweeplib.formats._saves._json import Field
from sweeplib.formats._saves._placers import read_placer, write_placer
from sweeplib.formats._saves._referees import read_referee, write_referee
from sweeplib.formats._saves._topologies import read_topology, write_topology

_T = TypeVar("_T")
Description: TypeAlias = dict[str, Any] | list[Any]

_WRITE_AND_READ: dict[str, tuple[Callable[[Any], object], Callable[[Field], object]]] = {
    "topology": (lambda board: write_topology(board, compile_topology(board)), read_topology),
    "placer": (write_placer, read_placer),
    "referee": (write_referee, read_referee),
}


class RecordableSpec(EnvSpec):
    """Keeps the strategies themselves in `kwargs`, and describes them only to write JSON."""

    def to_json(self) -> str:
        return _described(self).to_json()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, EnvSpec) and _described(self) == _described(other)


def arguments_of(spec: EnvSpec) -> dict[str, Any]:
    return {each.name: getattr(spec, each.name) for each in dataclasses.fields(spec) if each.init}


def _described(spec: EnvSpec) -> EnvSpec:
    plain = EnvSpec(**arguments_of(spec))
    plain.kwargs = {name: _description(name, value) for name, value in spec.kwargs.items()}
    return plain


def _description(name: str, value: object) -> object:
    """Describe a built-in strategy. A user's would not come back the same, so it stays as it is."""
    if name in _WRITE_AND_READ:
        write, _ = _WRITE_AND_READ[name]
        with suppress(FormatError):  # it is a user's, or too large to describe
            strategy = from_spec(name, value)
            described = json.loads(json.dumps(write(strategy)))  # with lists for tuples
            if from_spec(name, described) == strategy:
                return described
    return value


def from_spec(name: str, value: _T | Description) -> _T:
    """Return the strategy that an argument is, or describes."""
    if type(value) in (dict, list):
        _, read = _WRITE_AND_READ[name]
        return cast(_T, read(Field(value, name)))
    return cast(_T, value)  # `Game` refuses what is no strategy
