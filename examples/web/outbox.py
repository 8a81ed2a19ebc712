"""The messages that wait for a page."""

import asyncio
from typing import Any

Message = dict[str, Any]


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
