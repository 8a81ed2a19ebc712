"""From the form for a new game to its first record."""

import asyncio
import time
from collections.abc import Collection, Mapping

import limits
from game_setup import PRESETS, REFEREES, TOPOLOGIES, preset_mines, referee_name
from limits import RefusedError
from store import Record, Store
from stored_game import game_of
from sweeplib import Game, SweeplibError
from sweeplib.formats import dumps, from_code, to_code
from workers import in_worker

Form = Mapping[str, str]

AS_BEFORE = "as-before"  # the size or the topology of the game that the field `previous` names


async def first_record(form: Form, store: Store) -> Record:
    try:
        if "rematch" in form:
            return await asyncio.to_thread(_rematch, form, store)
        if "code" in form:
            return await in_worker(_from_code, form["code"])  # polygons can be slow to check
        return await asyncio.to_thread(_from_choices, form, store)
    except SweeplibError as error:
        raise RefusedError(f"No game was made: {error}.") from None


def _from_choices(form: Form, store: Store) -> Record:
    topology = _choice(form, "topology", [*TOPOLOGIES, AS_BEFORE])
    if AS_BEFORE in (form.get("preset"), topology):
        previous = game_of(store.read(form.get("previous", "")))
        board, mine_count = previous.topology, previous.mine_count
    else:
        preset = _choice(form, "preset", PRESETS)
        board, mine_count = PRESETS[preset].topology, preset_mines(preset, topology)
    if topology != AS_BEFORE:
        board = TOPOLOGIES[topology](board.rows, board.cols)
    try:
        lives = int(form.get("lives", "1"))
    except ValueError:
        raise RefusedError("The lives must be a whole number.") from None
    referee = _choice(form, "referee", REFEREES) if form.get("referee") else None
    game = Game(board, mine_count, lives=lives)
    return _record(game, no_guess="no_guess" in form, referee=referee)


def _from_code(code: str) -> Record:
    game = from_code(code, max_cells=limits.MAX_CELLS)
    return _record(game, no_guess=False, referee=referee_name(game))


def _rematch(form: Form, store: Store) -> Record:
    record = store.read(form.get("previous", ""))
    previous = game_of(record)
    if _choice(form, "rematch", ("new-board", "same-board")) == "new-board":
        game = Game(previous.topology, previous.mine_count, lives=previous.lives)
    elif previous.status.is_over:
        game = from_code(to_code(previous), referee=previous.referee)
    else:  # losing a copy would show its mines
        raise RefusedError("A board can be played again only once its game is over.", 409)
    return _record(game, no_guess=record.no_guess, referee=record.referee)


def _choice(form: Form, field: str, names: Collection[str]) -> str:
    if (name := form.get(field, next(iter(names)))) not in names:
        raise RefusedError(f"The {field} must be one of {', '.join(names)}.")
    return name


def _record(game: Game, *, no_guess: bool, referee: str | None) -> Record:
    if game.lives > limits.MAX_LIVES:
        raise RefusedError(f"A game has at most {limits.MAX_LIVES} lives.")
    return Record(time.time(), no_guess, clicks=0, save=dumps(game), referee=referee)
