"""A hint for a page and how long it stays true, and the review of a finished game."""

from collections import Counter

from game_setup import referee_name
from limits import RefusedError
from outbox import Message
from proof import pages_of
from rules import rule_of
from sweeplib import CellState, Game, Position, Status
from sweeplib.solver import BudgetExceededError, Hint, Verdict, hint, review

_FEW_STEPS = 4  # with more before its hardest step, a hint opens there, and Back leads to them
_LOSSES = {
    Verdict.NEEDLESS_GUESS: "The last move was a needless guess: the green cell was provably safe.",
    Verdict.FORCED_GUESS: "The last move was a forced guess: no cell was provably safe.",
    Verdict.BLUNDER: "The last move was certain to open a mine.",
}


def hint_message(game: Game) -> Message:
    """This can take seconds, so call it in a worker."""
    found = _hint(game)
    # A flag may come or go while the hint is shown, so the page itself says to take one off.
    if game.unmark(found.move.position):
        found = _hint(game)
    cell, steps, known = found.move.position, found.steps, _known_cells(game)
    if found.clues and not found.uses_mine_count:
        known &= {*found.clues}.union(*map(game.topology.neighbors, found.clues))
    hardest = max(range(len(steps)), key=lambda at: steps[at].difficulty, default=0)
    skipped = steps[:hardest] if hardest > _FEW_STEPS else ()
    mark = {"cell": cell, "kind": "safe" if found.proved else "guess", "letter": "A"}
    unproved = {"text": found.explain(lambda _: "A"), "marks": [mark]}
    return {
        "type": "hint",
        "cell": cell,
        "proved": found.proved,
        "rests_on": sorted(known),  # open cells and exposed mines
        "is_deduced": bool(steps),
        "steps": pages_of(steps, cell, game.grid) or [unproved],
        "first_step": len(pages_of(skipped, cell, game.grid)),
    }


def still_holds(advice: Message, game: Game) -> bool:
    """A deduction survives the opening of other cells. Odds, and a first click's safety, do not."""
    known, needed = _known_cells(game), {Position(*cell) for cell in advice["rests_on"]}
    if game.status.is_over or Position(*advice["cell"]) in known:
        return False
    return needed <= known if advice["is_deduced"] else needed == known


def review_message(game: Game) -> Message:
    """A referee works silently, so say afterwards what was luck. Call this in a worker too."""
    moves = review(game)
    counts = Counter(move.verdict for move in moves)
    forced, needless = counts[Verdict.FORCED_GUESS], counts[Verdict.NEEDLESS_GUESS]
    text = f"Guesses: {forced} forced, {needless} needless. {rule_of(referee_name(game))}".strip()
    last, safe_cell = moves[-1], None
    if game.status is Status.LOST and last.verdict in _LOSSES:
        text = f"{_LOSSES[last.verdict]} {text}"
        safe_cell = last.safe_cell if last.verdict is Verdict.NEEDLESS_GUESS else None
    return {"type": "review", "text": text, "safe_cell": safe_cell}


def _hint(game: Game) -> Hint:
    try:
        found = hint(game)
    except BudgetExceededError:
        raise RefusedError("This position is too hard for a hint.") from None
    if found is None:
        raise RefusedError("The game is over.")
    return found


def _known_cells(game: Game) -> frozenset[Position]:
    states = CellState.REVEALED, CellState.EXPOSED
    return frozenset(cell.position for cell in game.grid if cell.state in states)
