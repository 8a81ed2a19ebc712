"""One page's side of a game: its mouse, and the messages that wait for it."""

import asyncio
import json

from commands import Command, Kind
from sweeplib import Event, Game, Position
from sweeplib.controls import Pointer
from views import Message


class Outbox:
    """Keeps only the newest message of each type, so a stalled page costs no time or memory."""

    def __init__(self) -> None:
        self._waiting: dict[str, Message] = {}
        self._has_mail = asyncio.Event()

    def put(self, message: Message) -> None:
        self._waiting.pop(message["type"], None)  # the newer one goes to the back
        self._waiting[message["type"]] = message
        self._has_mail.set()

    async def take(self) -> str:
        await self._has_mail.wait()
        message = self._waiting.pop(next(iter(self._waiting)))
        if not self._waiting:
            self._has_mail.clear()
        return json.dumps(message, separators=(",", ":"))


class Player:
    def __init__(self, game: Game) -> None:
        self.outbox = Outbox()
        self._pressed: frozenset[Position] = frozenset()
        self.sit_at(game)

    def sit_at(self, game: Game) -> None:
        self._game, self.pointer = game, Pointer(game, click_chords=True)

    def play(self, command: Command) -> tuple[Event, ...]:
        match command.kind:
            case Kind.PRESS:
                self.pointer.question_marks = command.question_marks
                return self.pointer.press(command.button, command.cell)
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
            self.outbox.put({"type": "pressed", "cells": sorted(pressed)})
