"""Reasons in a player's words. Nothing here solves: it only reads what a reason says.

Every text is a template, whose cells are named later: see `_templates.py`.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence, Set
from itertools import groupby
from typing import NamedTuple, TypeAlias

from sweeplib._board._puzzle import Count
from sweeplib._geometry._position import Position
from sweeplib._logic._proofs._records import Need, Trial
from sweeplib._logic._templates import placeholder
from sweeplib._wording import counted, listed

_MOST_CELLS = 20  # of a longer list, only a few are named
_FEW = 6
_MOST_SPELLED_OUT = 3  # clues on one side of a balance, that each have their cells named

Argument: TypeAlias = list[str]
"""The sentences that lead up to a conclusion, with no capitals and no full stops."""


class NamedNeed(NamedTuple):
    """A need, with what the player sees of its clue."""

    need: Need
    name: str
    known_mines: frozenset[Position]
    is_total: bool
    unopened_word: str | None  # for its cells, as long as none of them is settled

    @property
    def is_count(self) -> bool:
        return isinstance(self.need.source, Count)

    def amount(self, mines: int | None = None) -> str:
        mines = self.need.mines if mines is None else mines
        return counted(mines, "more mine" if self.known_mines else "mine")


class Consequence(NamedTuple):
    """A step inside a trial, with only those of its cells that a later clue has."""

    argument: Argument
    clues: Sequence[NamedNeed]
    safe: frozenset[Position]
    mines: frozenset[Position]
    is_trial: bool


def concluding(argument: Argument, conclusion: str) -> str:
    sentences = _leading_to(argument, conclusion)
    return " ".join(f"{sentence[0].upper()}{sentence[1:]}." for sentence in sentences)


def finding(safe: Collection[Position], mines: Collection[Position]) -> str:
    kinds = (mines, "is a mine", "are mines"), (safe, "is safe", "are safe")
    return " and ".join(
        f"{_cells(cells)} {one if len(cells) == 1 else many}" for cells, one, many in kinds if cells
    )


def by_balance(
    demand: Sequence[NamedNeed], room: Sequence[NamedNeed], mines: Set[Position]
) -> Argument:
    """`mines` are the cells of negative weight."""
    totals = _mines_left([*demand, *room])
    if len(demand) + len(room) == 1:
        if totals:
            return [f"{totals[0]}, and only {_places(demand[0])}"] if demand else totals
        return [_out_of_places(demand[0]) if demand else _satisfied(room[0])]
    if len(demand) == len(room) == 1 and not totals:
        return [_pair(demand[0], room[0])]
    if len(room) == 1 and not _mines_left(demand):
        return [*totals, *_filling_one(demand, room[0], mines)]
    return [*totals, *_filling_several(demand, room, mines)]


def by_trial(
    trial: Trial, consequences: list[Consequence], broken: NamedNeed, clues: Iterable[NamedNeed]
) -> Argument:
    """`clues` are all that it uses, as they were before the supposition."""
    supposed = f"{_cells([trial.cell])} is {'a mine' if trial.is_mine else 'safe'}"
    places = f"only {_places(broken)}" if broken.need.cells else "no place"
    its_mines = f"{broken.need.mines:,} mines" if broken.need.mines > 1 else "mine"
    last = "last " if broken.known_mines else ""
    outcome = f"leaves {broken.name} {places} for its {last}{its_mines}"
    if broken.need.mines < 0:
        outcome = f"gives {broken.name} too many mines"
    following = _following(consequences)
    return [*_mines_left(clues), f"suppose that {supposed}", *following, f"that {outcome}"]


def by_count(clues: Sequence[NamedNeed]) -> Argument:
    totals, others = _mines_left(clues), [each for each in clues if not each.is_total]
    names = [each.name for each in others[:_FEW]] or ["the total"]
    if unnamed := others[_FEW:]:
        noun = "clue" if any(each.is_count for each in unnamed) else "number"
        names.append(counted(len(unnamed), f"more {noun}"))
    placing = f"every way of placing {'them' if totals else 'mines'}"
    return [*totals, f"{placing} that satisfies {listed(names)} agrees on this"]


def _out_of_places(clue: NamedNeed) -> str:
    if clue.unopened_word:
        noun = f"{clue.unopened_word} {'cell' if clue.is_count else 'neighbour'}"
        return f"{clue.name} has only {counted(len(clue.need.cells), noun)}"
    return f"{clue.name} needs {clue.amount()} and has only {_places(clue)} left"


def _satisfied(clue: NamedNeed) -> str:
    known, verb = clue.known_mines, "has" if clue.is_count else "touches"
    if not known:
        return f"{clue.name} {'allows' if clue.is_count else verb} no mine"
    if len(known) > _FEW:
        return f"{clue.name} already {verb} all its mines"
    return f"{clue.name} already {verb} its mine{'s' * (len(known) > 1)} at {_cells(known)}"


def _pair(giver: NamedNeed, taker: NamedNeed) -> str:
    shared = giver.need.cells & taker.need.cells
    if not taker.need.mines:  # flags have filled it
        return f"{_satisfied(taker)}, and {giver.name} needs {giver.amount()} elsewhere"
    at_least = "at least " if shared != giver.need.cells else ""
    return (
        f"{giver.name} needs {at_least}{giver.amount(taker.need.mines)} {_among(shared)}, "
        f"which is all that {taker.name} {'still ' * bool(taker.known_mines)}has room for"
    )


def _filling_one(demand: Sequence[NamedNeed], room: NamedNeed, mines: Set[Position]) -> Argument:
    """Say where each of the demand needs its mines, and that together they fill the room."""
    amounts = [demand[0].amount(), *(f"{each.need.mines:,}" for each in demand[1:])]
    places = [_among(each.need.cells) for each in demand]
    needed = _needing(demand, list(map("{} {}".format, amounts, places)))
    share = f"{room.need.mines:,} more must" if mines else "they all"
    filling = f"{share} {'count for' if room.is_count else 'touch'} {room.name}, which fills it"
    if room.is_total:
        filling = "that takes them all" if room.need.mines > 1 else "that is the last one"
    even = f"even with {_mines_at(mines)}, " if mines else ""
    twice = _counting_twice(demand)
    apart = ", and share no cell" if len(demand) > _MOST_SPELLED_OUT and not twice else ""
    return [needed + apart, *twice, even + filling]


def _filling_several(
    demand: Sequence[NamedNeed], room: Sequence[NamedNeed], mines: Set[Position]
) -> Argument:
    """Say how few of the demand's mines each of the room allows, and that it needs them all."""
    wanted = frozenset().union(*(each.need.cells for each in demand))
    shares = [f"only {each.need.mines:,} {_among(each.need.cells & wanted)}" for each in room]
    allowed = f"{_names(room)} allow only {_sum(room):,} between them"
    if len(room) <= _MOST_SPELLED_OUT:
        allowed = _clauses(room, "allows", shares)
    is_stated = len(demand) == 1 and demand[0].is_total
    needed = [] if is_stated else [_needing(demand, [each.amount() for each in demand])]
    filled = {1: "it", 2: "those two", 3: "those three"}.get(len(room), "them all")
    filling = f"with no other place, that fills {filled}"
    if mines:
        filling = f"with {_mines_at(mines)}, that is just enough and fills {filled}"
    return [*needed, allowed, *_counting_twice(demand, room), filling]


def _following(consequences: list[Consequence]) -> Iterator[str]:
    """Steps of one clue that come together and find the same kind of cell share a sentence."""

    def kind(each: Consequence) -> bool | None:
        return bool(each.mines) if len(each.clues) == 1 and not each.clues[0].is_total else None

    for finds_mines, group in groupby(consequences, kind):
        steps = list(group)
        names = _names([clue for step in steps for clue in step.clues])
        cells = [cell for step in steps for cell in step.safe | step.mines]
        if finds_mines:
            yield f"then {names} must have {_mines_at(cells)}"
        elif finds_mines is not None:
            yield f"that fills {names}, so {finding(cells, ())}"
        else:
            for argument, _, safe, mines, is_trial in steps:
                first, *others = _leading_to(argument, finding(safe, mines) + " instead" * is_trial)
                yield from [f"{'now' if is_trial else 'then'} {first}", *others]


def _leading_to(argument: Argument, conclusion: str) -> list[str]:
    return [*argument[:-1], f"{argument[-1]}, so {conclusion}"]


def _needing(demand: Sequence[NamedNeed], amounts: list[str]) -> str:
    if len(demand) > _MOST_SPELLED_OUT:
        amount = max(demand, key=lambda each: len(each.known_mines)).amount(_sum(demand))
        return f"{_names(demand)} need {amount} between them"
    return _clauses(demand, "needs", amounts)


def _clauses(side: Sequence[NamedNeed], verb: str, amounts: list[str]) -> str:
    *others, last = (f"{n.name} {verb} {amount}" for n, amount in zip(side, amounts, strict=True))
    return ", ".join([*others, f"and {last}"]) if others else last


def _counting_twice(*sides: Sequence[NamedNeed]) -> list[str]:
    tallies = [Counter(cell for each in side for cell in each.need.cells) for side in sides]
    shared = {cell for tally in tallies for cell, times in tally.items() if times > 1}
    return [f"a mine {_among(shared)} counts for more than one of them"] if shared else []


def _mines_left(clues: Iterable[NamedNeed]) -> list[str]:
    """Return a sentence if the total is among some clues."""
    return [
        f"{counted(left, 'mine') if left else 'no mine'} {'are' if left > 1 else 'is'} left"
        for left in (each.need.mines for each in clues if each.is_total)
    ]


def _sum(side: Sequence[NamedNeed]) -> int:
    return sum(each.need.mines for each in side)


def _names(side: Sequence[NamedNeed]) -> str:
    return listed(each.name for each in side)


def _places(clue: NamedNeed) -> str:
    return counted(len(clue.need.cells), "place")


def _mines_at(cells: Collection[Position]) -> str:
    return f"{'mines' if len(cells) > 1 else 'a mine'} at {_cells(cells)}"


def _among(cells: Collection[Position]) -> str:
    return f"{'among' if len(cells) > 1 else 'at'} {_cells(cells)}"


def _cells(cells: Collection[Position]) -> str:
    named = sorted(cells)[: _FEW if len(cells) > _MOST_CELLS else None]
    names = [placeholder(cell) for cell in named]
    if unnamed := len(cells) - len(named):
        names.append(counted(unnamed, "more cell"))
    return listed(names)
