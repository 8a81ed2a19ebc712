"""A proof as pages, to be shown one at a time. Each has its own words, letters and marks."""

from collections.abc import Iterable, Iterator

from outbox import Message
from sweeplib import Grid, Position
from sweeplib.solver import Balance, Step, Trial

Kinds = dict[Position, str]  # the classes of each cell's mark: see board.css
# Enough for any board. Beside a number, I and O would pass for digits.
_LETTERS = [each * lap for lap in range(1, 50) for each in "ABCDEFGHJKLMNPQRSTUVWXYZbdefghmnqrt"]
_IS = {True: "is a mine", False: "is safe"}


def pages_of(steps: Iterable[Step], goal: Position, grid: Grid) -> list[Message]:
    """A trial has a page for each step inside it, and then one for the clue that it breaks."""

    def walk(steps: Iterable[Step], known: Kinds, trials: list[Trial]) -> Iterator[Message]:
        for step in steps:
            found = dict.fromkeys(step.safe, "safe") | dict.fromkeys(step.mines, "mine")
            found = {cell: f"{found[cell]} supposed" for cell in found} if trials else found
            if isinstance(trial := step.reason, Trial):
                inside = [*trials, trial]
                supposed = known | {
                    trial.cell: "mine supposed" if trial.is_mine else "safe supposed"
                }
                yield from walk(trial.steps, supposed, inside)
                yield page(step, supposed, {}, inside)
            else:
                yield page(step, known, found, trials)
            known |= found

    def page(step: Step, known: Kinds, found: Kinds, trials: list[Trial]) -> Message:
        trial = step.reason if isinstance(step.reason, Trial) else None
        clues = [trial.broken.source] if trial else list(step.clues)
        numbers = [clue for clue in clues if isinstance(clue, tuple)]  # the other is the total
        named = [goal, *(t.cell for t in trials), *(numbers if trial else step.named)]
        letters = dict(zip(dict.fromkeys(named), _LETTERS, strict=False))
        supposing = " and ".join(f"{letters[t.cell]} {_IS[t.is_mine]}" for t in trials)
        text = _breaking(trial, letters, grid) if trial else step.explain(letters.__getitem__)
        counted = set(letters).union(*map(grid.topology.neighbors, numbers))
        kinds = dict.fromkeys(letters, "named") | dict.fromkeys(numbers, "clue")
        kinds |= {at: f"{known[at]} known" for at in known if at in counted or numbers != clues}
        kinds |= _sides(step.reason) if isinstance(step.reason, Balance) else {}
        kinds |= found | {goal: "safe"}
        marks = [{"cell": at, "kind": kinds[at], "letter": letters.get(at)} for at in kinds]
        return {"text": f"Suppose that {supposing}. {text}" if trials else text, "marks": marks}

    return list(walk(steps, {}, []))


def _breaking(trial: Trial, letters: dict[Position, str], grid: Grid) -> str:
    at, fault = trial.broken.source, "many mines" if trial.broken.mines < 0 else "few places left"
    clue = f"{grid[at].adjacent_mines} at {letters[at]}" if isinstance(at, tuple) else "board"
    return f"Then the {clue} has too {fault}, so {letters[trial.cell]} {_IS[not trial.is_mine]}."


def _sides(balance: Balance) -> Kinds:
    """Each number is marked as its cells are. Most cells are on both sides."""
    kinds: Kinds = {}
    for side, needs in ("demand", balance.demand), ("room", balance.room):
        cells = {at for need in needs for at in (need.source, *need.cells) if isinstance(at, tuple)}
        kinds |= {at: f"{kinds.get(at, '')} {side}".strip() for at in sorted(cells)}
    return kinds
