"""One page's side of a game: its mouse, and what the others changed before it could see."""

import json
from collections.abc import Iterable

from changes import Changes, Topic
from commands import Command, Kind
from limits import RefusedError
from outbox import Message, Outbox
from sweeplib import CellState, Event, Game, Position
from sweeplib.controls import Button, Pointer


class Player:
    def __init__(self, game: Game, changes: Changes) -> None:
        self.outbox = Outbox()
        self._pressed: frozenset[Position] = frozenset()
        self._last_number: Position | None = None  # the open cell under the last press
        # One's own are not added, so that two quick clicks on a slow line both count.
        self.changes = changes.copy()
        self.sit_at(game)

    def sit_at(self, game: Game) -> None:
        self._game, self.pointer = game, Pointer(game)

    def tell(self, message: Message) -> None:
        broadcast(message, [self])

    def cells_at_risk(self, command: Command) -> frozenset[Position]:
        """Return what a click would open, if a change that it missed could make it lose."""
        if command.kind is not Kind.RELEASE or (cell := command.cell) is None:
            return frozenset()
        self.pointer.move(cell)
        chorded = self._game.topology.neighbors(cell) if self._is_open(cell) else ()
        changes = [self.changes[Position(*each)] for each in (cell, *chorded)]
        missed_one = any(map(command.missed, [self.changes[Topic.PROMISE], *changes]))
        return self.pointer.depressed if missed_one else frozenset()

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
            case Kind.UNDO if command.missed(self.changes[Topic.ANYTHING]):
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
        if command.button is Button.RIGHT and cell and command.missed(self.changes[cell]):
            pointer.press(Button.RIGHT, None)  # it marks nothing there, but may begin a chord
            pointer.move(cell)
            return ()
        return pointer.press(command.button, cell)

    def _is_open(self, cell: Position) -> bool:
        return self._game.grid[cell].state is CellState.REVEALED


def broadcast(message: Message, players: Iterable[Player]) -> None:
    text = json.dumps(message, separators=(",", ":"))
    for player in players:
        player.outbox.put(message["type"], text)
