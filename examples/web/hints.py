"""A hint for a page, and how long it stays true."""

import attrs

from limits import RefusedError
from store import Record
from stored_game import game_of
from sweeplib import CellState, Game, Position
from sweeplib.solver import BudgetExceededError, Hint, hint
from views import Message

_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"  # beside a number, I and O would pass for digits


@attrs.frozen
class Advice:
    message: Message
    cell: Position
    needs_known: frozenset[Position]
    """The open cells and exposed mines that it rests on."""
    is_proof: bool
    """A proof survives the opening of other cells. Odds, and a first click's safety, do not."""

    def holds_in(self, game: Game) -> bool:
        known = _known_cells(game)
        if game.status.is_over or self.cell in known:
            return False
        return self.needs_known <= known if self.is_proof else self.needs_known == known


def advise(record: Record) -> Advice:
    """This can take seconds, so call it in a worker."""
    game = game_of(record)
    found = _hint(game)
    cell, text = found.move.position, found.explanation
    # A flag may come or go while the hint is shown, so the page itself says to take one off.
    if game.unmark(cell):
        found = _hint(game)
    message = {
        "type": "hint",
        "text": text,
        "cell": cell,
        "clues": found.clues,
        "proved": found.proved,
        **_with_letters(found),
    }
    known = _known_cells(game)
    if found.clues and not found.uses_mine_count:
        known &= {*found.clues}.union(*map(game.topology.neighbors, found.clues))
    return Advice(message, cell, known, is_proof=bool(found.clues) or found.uses_mine_count)


def _hint(game: Game) -> Hint:
    try:
        found = hint(game)
    except BudgetExceededError:
        raise RefusedError("This position is too hard for a hint.") from None
    if found is None:
        raise RefusedError("The game is over.")
    return found


def _with_letters(found: Hint) -> Message:
    """The board shows no coordinates, so cells get letters. The one to open is always A."""
    letters = {found.move.position: "A"}

    def letter(cell: Position) -> str:
        lap, index = divmod(len(letters), len(_LETTERS))
        return letters.setdefault(cell, f"{_LETTERS[index]}{lap or ''}")

    text = found.explain(letter)
    kinds = dict.fromkeys(letters, "named")
    kinds |= {cell: kind.name.lower() for cell, kind in found.highlights.items()}
    marks = [
        {"cell": cell, "kind": kind, "letter": letters.get(cell)} for cell, kind in kinds.items()
    ]
    return {"lettered_text": text, "marks": marks}


def _known_cells(game: Game) -> frozenset[Position]:
    states = CellState.REVEALED, CellState.EXPOSED
    return frozenset(cell.position for cell in game.grid if cell.state in states)
