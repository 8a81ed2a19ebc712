"""What the console and the window tell a player: where to start, and how a game went."""

from sweeplib import CellState, Game
from sweeplib.controls import Clicks
from sweeplib.metrics import summarize
from sweeplib.solver import BudgetExceededError, Hint, Verdict, hint, review

TOO_HARD = "This board is too hard to work out exactly."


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


def forced_guesses(game: Game) -> int | None:
    """Count them, or return None if the game is too hard to review."""
    try:
        return sum(move.verdict is Verdict.FORCED_GUESS for move in review(game))
    except BudgetExceededError:
        return None


def forced_guesses_note(game: Game) -> str:
    """A referee saves a player silently, so say afterwards how often that was needed."""
    if (count := forced_guesses(game)) is None:
        return "This game is too hard to count its forced guesses."
    return f"There {'was 1 forced guess' if count == 1 else f'were {count} forced guesses'}."
