"""Proofs and guesses in a player's words."""

from collections.abc import Iterable, Iterator
from itertools import islice

from sweeplib._board._looks import FLAGGED
from sweeplib._wording import counted, listed
from sweeplib.solver._clues import Clue, Clues, Unsatisfiable, View
from sweeplib.solver._deduction import Deducer, Step
from sweeplib.solver._hints._proofs import Proof

_MOST_STEPS = 6  # more would not be followed in one sentence
_MOST_NAMED = 6


def explain_proof(view: View, proof: Proof) -> str:
    sentences = _by_mine_count(view, proof) if proof.uses_mine_count else _by_clues(view, proof)
    wrong_flag = ", and its flag is wrong" if view.looks[proof.cell] == FLAGGED else ""
    sentences[-1] += f", so {view.mesh.position(proof.cell)} is safe{wrong_flag}"
    return " ".join(f"{sentence[0].upper()}{sentence[1:]}." for sentence in sentences)


def explain_guess(view: View, cell: int, risk: float) -> str:
    chance = "under 1%" if risk < 0.01 else "over 99%" if risk > 0.99 else f"{risk:.0%}"
    unflag = ", so take its flag off" if view.looks[cell] == FLAGGED else ""
    return (
        f"No cell can be proved safe. The best guess is {view.mesh.position(cell)}, "
        f"where the chance of a mine is {chance}{unflag}."
    )


def _by_clues(view: View, proof: Proof) -> list[str]:
    """Retrace the proof step by step, or else put it as a trial that fails."""
    clues = {at: view.plain_clue(at) for at in sorted(proof.clues)}
    earlier: list[str] = []
    for step, reason in _reasoned_steps(view, Deducer(clues), set()):
        if proof.cell in step.safe:
            return ["; ".join(earlier), reason] if earlier else [reason]
        earlier.append(f"{reason}, so {_finding(view, step)}")
    return _by_trial(view, proof, clues)


def _by_trial(view: View, proof: Proof, clues: Clues) -> list[str]:
    supposed = {
        at: Clue(cells - {proof.cell}, mines - (proof.cell in cells))
        for at, (cells, mines) in clues.items()
    }
    opening = f"suppose that {view.mesh.position(proof.cell)} is a mine"
    deducer, consequences = Deducer(supposed), [opening]
    try:
        for step, reason in _reasoned_steps(view, deducer, {proof.cell}):
            consequences.append(f"then {reason}, so {_finding(view, step)}")
    except Unsatisfiable:
        left = deducer.clues
        broken = min(at for at, (cells, needs) in left.items() if not 0 <= needs <= len(cells))
        amount = "many" if left[broken].mines < 0 else "few"
        outcome = f"that leaves {view.name(broken)} with too {amount} mines"
        return ["; ".join(consequences), outcome]
    return [opening, f"then no way of placing mines satisfies {_clues(view, proof.clues)} at once"]


def _reasoned_steps(view: View, deducer: Deducer, mines: set[int]) -> Iterator[tuple[Step, str]]:
    for step in islice(deducer.steps(), _MOST_STEPS):
        yield step, _reason(view, step, mines)
        mines |= step.mines


def _reason(view: View, step: Step, mines: set[int]) -> str:
    def known_around(at: int) -> frozenset[int]:
        return view.plain_clue(at).cells & mines | view.exposed_around(at)

    def besides(at: int) -> str:
        return f"besides {_cells(view, known)}" if (known := known_around(at)) else ""

    name, number = view.name(step.clue), view.looks[step.clue]
    cells, _ = view.plain_clue(step.clue)
    if step.other is not None:
        needs = (
            f"{view.name(step.other)} needs {'at least ' if step.mines else ''}"
            f"{counted(step.shared_mines, 'mine')} among {_cells(view, step.shared)}"
        )
        room = f"which is all that {name} has room for {besides(step.clue)}".rstrip()
        return ", ".join(filter(None, [besides(step.other), needs, room]))
    its_mines = "its mine" if number == 1 else "its mines"
    if step.mines and len(cells) == number and not view.exposed_around(step.clue):
        return f"{name} has only {counted(number, 'unopened neighbour')}"
    if step.mines:
        return f"{name} has no other place left for {its_mines}"
    if number:
        return f"{name} already touches {its_mines} at {_cells(view, known_around(step.clue))}"
    return f"{name} touches no mine"


def _finding(view: View, step: Step) -> str:
    kinds = (step.mines, "is a mine", "are mines"), (step.safe, "is safe", "are safe")
    return " and ".join(
        f"{_cells(view, cells)} {one if len(cells) == 1 else many}"
        for cells, one, many in kinds
        if cells
    )


def _by_mine_count(view: View, proof: Proof) -> list[str]:
    if not view.mine_count:
        return ["the board has no mines"]
    hidden, clues = view.mine_count - view.exposed_count, proof.clues
    if not hidden:
        return ["every mine is exposed"]
    total = f"the board has {counted(hidden, 'mine')} "
    total += f"besides the {view.exposed_count:,} exposed" if view.exposed_count else "in all"
    if any(proof.cell in view.plain_clue(at).cells for at in clues):
        cell = view.mesh.position(proof.cell)
        return [
            total,
            f"with one at {cell}, no layout of that many satisfies {_clues(view, clues)}",
        ]
    needs, them = (
        "needs" if len(clues) == 1 else "need",
        "it" if hidden == 1 else "them all",
    )
    return [f"{total}, and {_clues(view, clues)} {needs} {them} elsewhere"]


def _clues(view: View, clues: list[int]) -> str:
    names = [view.name(at) for at in clues[:_MOST_NAMED]]
    if unnamed := len(clues) - len(names):
        names.append(counted(unnamed, "more number"))
    return listed(names)


def _cells(view: View, cells: Iterable[int]) -> str:
    return listed(map(view.mesh.position, sorted(cells)))
