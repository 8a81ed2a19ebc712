"""Hints, the fewest clicks and the heat map, drawn over a board."""

import tkinter as tk
from collections.abc import Sequence
from functools import partial

from common.advice import TOO_HARD, starting_hint
from sweeplib import Action, CellState, Move, Position
from sweeplib.solver import BudgetExceededError, Hint, efficient_moves, hint
from tkinter_board import BoardView
from window.heat_map import HeatMap, percent
from window.marks import GREEN, PURPLE, RED, SLATE, Mark, Marks
from window.proof import Page, first_page, marks_of, pages_of, title_of
from window.scroll import bring_into_sight
from window.stepper import Stepper

STEPS = {
    Action.UNMARK: (Mark(SLATE, "U"), "take the flag off each U"),
    Action.FLAG: (Mark(RED, "F"), "flag each F"),
    Action.CHORD: (Mark(GREEN, "A"), "chord on A"),
    Action.REVEAL: (Mark(GREEN, "A"), "open A"),
}


class Advice:
    def __init__(self, board: BoardView, heat_map: tk.BooleanVar, stepper: Stepper) -> None:
        self._board, self._stepper, self._footer = board, stepper, stepper.footer
        self._heat_map, self._wants_heat_map = HeatMap(board, self._footer), heat_map
        self.marks = Marks(board, "advice")
        self.has_helped = False  # by a hint or the heat map, at any time in this game
        self._plan: Sequence[Move] = ()  # what is left of the fewest clicks
        self._proof: tuple[Hint, list[Page], int] | None = None  # and the page that is shown

    def show_hint(self, *, fewest_clicks: bool = False) -> Position | None:
        """Return the cell that it points to."""
        game = self._board.game
        try:
            if (advice := hint(game)) is None:
                return None
            plan = efficient_moves(game) if fewest_clicks and advice.proved else ()
        except BudgetExceededError:
            self._footer.say(TOO_HARD, RED)
            return None
        self.refresh()
        self.has_helped, self._plan = True, plan
        if plan:
            self._show_plan()
            return plan[-1].position
        self._show(advice)
        return advice.move.position

    def show_start(self) -> None:
        if advice := starting_hint(self._board.game):
            self._show(advice)

    def refresh(self, marked: Move | None = None) -> None:
        """Bring the heat map up to date, and take the advice away, unless it outlasts `marked`."""
        self.marks.show({})
        if marked and self._proof:  # so that the player can flag the mines as they are found
            self._show_page(*self._proof)
            return
        self._proof = None
        self._stepper.hide()
        self._plan = [move for move in self._plan if move != marked] if marked in self._plan else ()
        if self._plan:
            self._show_plan()
        if self._wants_heat_map.get() and not self._board.game.status.is_over:
            self.has_helped = True
            self._heat_map.show()
        else:
            self._heat_map.hide()

    def _show_plan(self) -> None:
        self.marks.show({move.position: STEPS[move.action][0] for move in self._plan})
        steps = dict.fromkeys(STEPS[move.action][1] for move in self._plan)
        self._footer.say(f"Fewest clicks: {', then '.join(steps)}.", GREEN, "This takes no risk.")
        bring_into_sight(self._board, self._plan[-1].position)

    def _show(self, advice: Hint) -> None:
        cell = advice.move.position
        if advice.steps:
            self._heat_map.hide()  # its colours would be taken for shades
            pages = pages_of(advice)
            self._turn_to(advice, pages, first_page(pages))
        else:
            color = GREEN if advice.proved else PURPLE
            verdict = "safe" if advice.proved else f"the best guess: a {percent(advice.risk)}% risk"
            self.marks.show({cell: Mark(color, "A")})
            self._footer.say(f"A is {verdict}.", color, advice.explain(lambda _: "A"))
        bring_into_sight(self._board, cell)

    def _turn_to(self, advice: Hint, pages: list[Page], index: int) -> None:
        self._show_page(advice, pages, index)
        bring_into_sight(self._board, *pages[index].named)
        bring_into_sight(self._board, *pages[index].named[:1])  # in case they do not all fit

    def _show_page(self, advice: Hint, pages: list[Page], index: int) -> None:
        self._proof, page = (advice, pages, index), pages[index]
        self.marks.show(marks := marks_of(advice, page))
        self._stepper.show_legend({shade for mark in marks.values() for shade in mark.shades})
        if len(pages) > 1:
            turn_to = partial(self._turn_to, advice, pages)
            self._stepper.offer(title_of(pages, index), index, len(pages), turn_to)
        is_flagged = self._board.game.grid[advice.move.position].state is CellState.FLAGGED
        message = "A is safe: take its flag off." if is_flagged else "A is safe."
        self._footer.say(message, GREEN, page.text, room_for=max((p.text for p in pages), key=len))
