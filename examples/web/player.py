"""One page's side of a game: its mouse, and what the others changed before it could see."""

from collections.abc import Iterable

from commands import Command, Kind
from limits import RefusedError
from outbox import Outbox, Protocol, broadcast
from sweeplib import CellState, Event, Game, Position
from sweeplib.controls import Button, Pointer
from views import Message


class Player:
    def __init__(self, game: Game, protocol: Protocol) -> None:
        self.outbox = Outbox(protocol)
        self._pressed: frozenset[Position] = frozenset()
        self._last_number: Position | None = None  # the open cell under the last press
        # The revisions at which another player last changed the game, and each cell. One's own
        # changes are left out, so that two quick clicks on a slow line both count.
        self._game_changed_at = 0
        self._cell_changed_at: dict[Position | None, int] = {}
        self.sit_at(game)

    def sit_at(self, game: Game) -> None:
        self._game, self.pointer = game, Pointer(game)

    def tell(self, message: Message) -> None:
        broadcast(message, [self.outbox])

    def note_friends_change(self, revision: int, cells: Iterable[Position]) -> None:
        self._game_changed_at = revision
        self._cell_changed_at.update(dict.fromkeys(cells, revision))

    def play(self, command: Command) -> tuple[Event, ...]:
        match command.kind:
            case Kind.PRESS:
                return self._press(command)
            case Kind.RELEASE:
                return self.pointer.release(command.button, command.cell)
            case Kind.MOVE:
                self.pointer.move(command.cell)
            case Kind.CANCEL:
                self.pointer.cancel()
            case Kind.UNDO if command.was_sent_before(self._game_changed_at):
                raise RefusedError("A friend changed the board first, so your undo was dropped.")
            case Kind.UNDO:
                return self._game.undo()
        return ()

    def open(self, cell: Position) -> tuple[Event, ...]:
        """Play the reveal or the chord that a release on this cell asked for."""
        return self._game.chord(cell) if self._is_open(cell) else self._game.reveal(cell)

    def show_pressed(self) -> None:
        if (pressed := self.pointer.depressed) != self._pressed:
            self._pressed = pressed
            self.tell({"type": "pressed", "cells": sorted(pressed)})

    def _press(self, command: Command) -> tuple[Event, ...]:
        cell, pointer = command.cell, self.pointer
        pointer.question_marks, pointer.flag_chords = command.question_marks, command.flag_chords
        # A double click chords only on a number that the player saw before it.
        pointer.click_chords = cell == self._last_number if command.double else command.click_chords
        self._last_number = cell if cell is not None and self._is_open(cell) else None
        changed_at = self._cell_changed_at.get(cell, 0)
        if command.button is Button.RIGHT and command.was_sent_before(changed_at):
            pointer.press(Button.RIGHT, None)  # it marks nothing there, but may begin a chord
            pointer.move(cell)
            return ()
        return pointer.press(command.button, cell)

    def _is_open(self, cell: Position) -> bool:
        return self._game.grid[cell].state is CellState.REVEALED
