"""A topology in an `EnvSpec`. Recorders store a spec as JSON, so it is written as in a save."""

import dataclasses
import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Self, cast

from gymnasium.envs.registration import EnvSpec

from sweeplib._geometry._compiler import compile_topology
from sweeplib._geometry._topology import Topology
from sweeplib.formats._errors import FormatError
from sweeplib.formats._saves._json import Field
from sweeplib.formats._saves._topologies import read_topology, write_topology


class RecordableSpec(EnvSpec):
    """Keeps the `Topology` in `kwargs`, and turns it into a dictionary only to write JSON."""

    @classmethod
    def of(cls, spec: EnvSpec) -> Self:
        return cls(**_arguments(spec))

    def to_json(self) -> str:
        return _described(self).to_json()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, EnvSpec) and _described(self) == _described(other)


def _arguments(spec: EnvSpec) -> dict[str, Any]:
    return {each.name: getattr(spec, each.name) for each in dataclasses.fields(spec) if each.init}


def _described(spec: EnvSpec) -> EnvSpec:
    plain = EnvSpec(**_arguments(spec))
    if "topology" in spec.kwargs:
        plain.kwargs = spec.kwargs | {"topology": _description(from_spec(spec.kwargs["topology"]))}
    return plain


def _description(topology: Topology) -> Topology | Mapping[str, Any]:
    """Describe a built-in topology. A user's would come back as a graph, so it stays as it is."""
    with suppress(FormatError):  # it is too large to describe
        written = write_topology(topology, compile_topology(topology))
        described: dict[str, Any] = json.loads(json.dumps(written))  # with lists for tuples
        if from_spec(described) == topology:
            return described
    return topology


def from_spec(topology: Topology | Mapping[str, Any]) -> Topology:
    if isinstance(topology, Mapping) and "kind" in topology:
        return read_topology(Field(dict(topology), "topology"))
    return cast(Topology, topology)  # `Game` refuses what is not
