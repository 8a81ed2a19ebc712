"""The `placer` field of a save: a list of placers, each wrapping the next."""

import re
from typing import Any

from sweeplib._logic import Difficulty
from sweeplib._placement._placers import FirstClickSafePlacer, RandomPlacer, SeededPlacer
from sweeplib._placement._request import MinePlacer
from sweeplib.formats._errors import FormatError
from sweeplib.formats._saves._json import Field
from sweeplib.solver._no_guess._placer import NoGuessPlacer

_MAX_LAYERS = 32
MAX_BUDGET = 20_000_000  # or a few bytes could ask for a search that never ends


def write_placer(placer: MinePlacer) -> list[dict[str, Any]]:
    """Exact types only: a subclass is a user's placer."""
    layers: list[dict[str, Any]] = []
    names = []
    while len(layers) < _MAX_LAYERS:
        names.append(type(placer).__name__)
        if type(placer) is RandomPlacer:
            return [*layers, {"kind": "random"}]
        if type(placer) is NoGuessPlacer:
            grade = None if placer.difficulty is None else placer.difficulty.value
            search = {"uniform": placer.uniform, "budget": placer.budget, "difficulty": grade}
            return [*layers, {"kind": "no-guess", **search}]
        if type(placer) is FirstClickSafePlacer:
            layers.append({"kind": "first-click-safe", "opening": placer.opening})
        elif type(placer) is SeededPlacer and isinstance(placer.seed, str):
            layers.append({"kind": "seeded", "type": "str", "seed": placer.seed})
        elif type(placer) is SeededPlacer:
            # In hex, since JSON readers round or refuse long integers.
            layers.append({"kind": "seeded", "type": "int", "seed": f"{placer.seed:x}"})
        else:
            break
        placer = placer.inner
    # The wrappers are named too: passing the user's placer bare would lose their seed or safety.
    return [{"kind": "custom", "name": "(".join(names) + ")" * (len(names) - 1)}]


def read_placer(field: Field) -> MinePlacer:
    *wrappers, innermost = field.items(_MAX_LAYERS, least=1)
    placer = _read_innermost(innermost)
    for wrapper in reversed(wrappers):
        match wrapper["kind"].text():
            case "seeded":
                placer = SeededPlacer(_read_seed(wrapper), placer)
            case "first-click-safe":
                placer = FirstClickSafePlacer(placer, opening=wrapper["opening"].boolean())
            case _:
                wrapper["kind"].refuse("seeded or first-click-safe")
    return placer


def _read_innermost(field: Field) -> MinePlacer:
    match field["kind"].text():
        case "random":
            return RandomPlacer()
        case "no-guess":
            budget = min(field["budget"].integer(1), MAX_BUDGET)
            return NoGuessPlacer(
                uniform=field["uniform"].boolean(),
                budget=budget,
                difficulty=_read_difficulty(field["difficulty"]),
            )
        case "custom":
            raise FormatError(
                f"this game was saved before {field['name'].text()[:200]!r} placed its mines, and "
                "a save holds no code: pass that whole placer as placer="
            )
        case _:
            field["kind"].refuse("random, no-guess or custom")


def _read_difficulty(field: Field) -> Difficulty | None:
    if field.value == Difficulty.GUESS.value:
        field.refuse("a difficulty that needs no guess")
    return None if field.value is None else field.member(Difficulty)


def _read_seed(field: Field) -> int | str:
    seed = field["seed"].text()
    if field["type"].text() == "str":
        return seed
    if field["type"].text() != "int":
        field["type"].refuse("int or str")
    if not re.fullmatch("-?[0-9a-f]+", seed):
        field["seed"].refuse("an integer in hex")
    return int(seed, 16)
