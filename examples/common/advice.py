"""What the console and the window tell a player: where to start, and how a game went."""

from game_setup import referee_name
from sweeplib import CellState, Game, Status
from sweeplib.controls import Clicks
from sweeplib.metrics import summarize
from sweeplib.solver import BudgetExceededError, Hint, Verdict, hint, review

TOO_HARD = "This board is too hard to work out exactly."
REFEREE_RULES = {
    "fair": "The fair referee spares a forced guess, and leaves a needless one to chance.",
    "forgiving": "The forgiving referee spares both kinds.",
    "cruel": "The cruel referee spares a forced guess, and punishes a needless one.",
}
LOSSES = {
    Verdict.NEEDLESS_GUESS: "The last move was a needless guess.",
    Verdict.BLUNDER: "The last move was certain to open a mine.",
}


def starting_hint(game: Game) -> Hint | None:
    """A shared or restarted board is fair only from its first click, so offer that unasked."""
    if game.first_click is None or any(cell.state is CellState.REVEALED for cell in game.grid):
        return None
    advice = hint(game)
    return advice if advice and advice.proved else None


def statistics(game: Game, clicks: Clicks | None = None) -> str:
    summary = summarize(game, clicks)
    figures = [f"Time {game.elapsed:.2f} s", f"3BV {summary.bbbv}"]
    if summary.bbbv_per_second is not None:
        figures.append(f"3BV/s {summary.bbbv_per_second:.2f}")
    figures.append(f"Moves {summary.moves}" if clicks is None else f"Clicks {clicks.total}")
    if game.lives > 1:
        figures.append(f"Lives lost {game.lives - game.lives_left}")
    if game.undo_count:
        figures.append(f"Undos {game.undo_count}")
    return ", ".join(figures)


def verdicts_on(game: Game) -> list[Verdict] | None:
    """Judge each reveal and chord, or return None if the game is too hard to review."""
    try:
        return [move.verdict for move in review(game)]
    except BudgetExceededError:
        return None


def referee_note(game: Game) -> str:
    """A referee works silently, so say afterwards what it had to judge, and by which rule."""
    loss, counts = None, "This game is too hard to count its guesses."
    if (verdicts := verdicts_on(game)) is not None:
        forced, needless = map(verdicts.count, [Verdict.FORCED_GUESS, Verdict.NEEDLESS_GUESS])
        counts = f"Guesses: {forced} forced, {needless} needless."
        loss = LOSSES.get(verdicts[-1]) if game.status is Status.LOST else None
    return " ".join(filter(None, [loss, counts, REFEREE_RULES.get(referee_name(game) or "")]))
