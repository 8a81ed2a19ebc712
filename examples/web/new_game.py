"""From the form for a new game to its first record."""

import time
from collections.abc import Collection, Mapping

import limits
from limits import RefusedError
from store import Record
from sweeplib import BEGINNER, EXPERT, INTERMEDIATE, Game, SweeplibError, plugins
from sweeplib.formats import dumps, from_code
from workers import in_worker

PRESETS = {"beginner": BEGINNER, "intermediate": INTERMEDIATE, "expert": EXPERT}
TOPOLOGIES = plugins.topologies()


async def first_record(form: Mapping[str, str]) -> Record:
    try:
        if "code" in form:
            # A short code can describe a board that is slow to build.
            return await in_worker(_from_code, form["code"])
        return _from_choices(form)
    except SweeplibError as error:
        raise RefusedError(f"No game was made: {error}.") from None


def _from_choices(form: Mapping[str, str]) -> Record:
    size, mine_count = PRESETS[_choice(form, "preset", PRESETS)]
    topology = TOPOLOGIES[_choice(form, "topology", TOPOLOGIES)](size.rows, size.cols)
    try:
        lives = int(form.get("lives", "1"))
    except ValueError:
        raise RefusedError("The lives must be a whole number.") from None
    return _record(Game(topology, mine_count, lives=lives), no_guess="no_guess" in form)


def _from_code(code: str) -> Record:
    return _record(from_code(code), no_guess=False)


def _choice(form: Mapping[str, str], field: str, names: Collection[str]) -> str:
    if (name := form.get(field, next(iter(names)))) not in names:
        raise RefusedError(f"The {field} must be one of {', '.join(names)}.")
    return name


def _record(game: Game, *, no_guess: bool) -> Record:
    rows, cols = game.topology.rows, game.topology.cols
    if rows * cols > limits.MAX_CELLS:
        raise RefusedError(f"This board is {rows}×{cols}: the limit is {limits.MAX_CELLS:,} cells.")
    if game.lives > limits.MAX_LIVES:
        raise RefusedError(f"A game has at most {limits.MAX_LIVES} lives.")
    return Record(saved_at=time.time(), no_guess=no_guess, clicks=0, save=dumps(game))
