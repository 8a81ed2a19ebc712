"""One page's side of a game: its mouse, and the messages that wait for it."""

import asyncio
import json
from collections.abc import Iterable

from commands import Command, Kind
from sweeplib import CellState, Event, Game, Position
from sweeplib.controls import Pointer
from views import Message


def broadcast(message: Message, players: "Iterable[Player]") -> None:
    text = json.dumps(message, separators=(",", ":"))
    for player in players:
        player.outbox.put(message["type"], text)


class Outbox:
    """Keeps only the newest message of each type, so a stalled page costs no time or memory."""

    def __init__(self) -> None:
        self._waiting: dict[str, str] = {}
        self._has_mail = asyncio.Event()

    def put(self, kind: str, text: str) -> None:
        self._waiting.pop(kind, None)  # the newer one goes to the back
        self._waiting[kind] = text
        self._has_mail.set()

    async def take(self) -> str:
        await self._has_mail.wait()
        text = self._waiting.pop(next(iter(self._waiting)))
        if not self._waiting:
            self._has_mail.clear()
        return text


class Player:
    def __init__(self, game: Game) -> None:
        self.outbox = Outbox()
        self._pressed: frozenset[Position] = frozenset()
        self._last_number: Position | None = None  # the open cell under the last press
        self.sit_at(game)

    def sit_at(self, game: Game) -> None:
        self._game, self.pointer = game, Pointer(game)

    def tell(self, message: Message) -> None:
        broadcast(message, [self])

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
            case Kind.UNDO:
                return self._game.undo()
        return ()

    def show_pressed(self) -> None:
        if (pressed := self.pointer.depressed) != self._pressed:
            self._pressed = pressed
            self.tell({"type": "pressed", "cells": sorted(pressed)})

    def _press(self, command: Command) -> tuple[Event, ...]:
        cell, pointer = command.cell, self.pointer
        pointer.question_marks = command.question_marks
        # A double click chords only on a number that the player saw before it.
        pointer.click_chords = cell == self._last_number if command.double else command.click_chords
        is_open = cell is not None and self._game.grid[cell].state is CellState.REVEALED
        self._last_number = cell if is_open else None
        return pointer.press(command.button, cell)
