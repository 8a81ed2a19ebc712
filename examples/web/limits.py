"""How much a stranger may ask of the server."""

import time

MAX_CELLS = 1_600  # rows * cols, holes included
MAX_LIVES = 99
MAX_MOVES = 4_000  # in one game, since each move stores them all

MAX_GAMES = 10_000
KEEP_SECONDS = 7 * 24 * 3600  # after its last move, a game may make way for a new one
MAX_PLAYERS = 16  # in one game
MAX_CONNECTIONS = 800

MAX_FORM_BYTES = 65_536  # the code of a board of one's own polygons takes about 36 for each cell
MAX_MESSAGE_BYTES = 256
MESSAGES_PER_SECOND = 100  # from one connection
MAX_WAITING_MESSAGES = 1_000  # from one connection, behind a slow move
NEW_GAMES_PER_SECOND = 30  # from everybody together

PING_SECONDS = 1.0
SILENT_SECONDS = 5.0  # static/socket.js must wait at least as long
REACTION_SECONDS = 0.5  # nobody has seen a change that is newer; static/game.js has it too

QUICK_BUDGET = 5_000  # a position that takes more work to count is sent to a worker
PROOF_BUDGET = 500_000  # for a click that crossed a friend's; past it, clicking again is quicker
MAX_WORKERS = 8
WORKER_SECONDS = 15.0


class RefusedError(Exception):
    """A request that is turned down, with a reason for the player and a status for HTTP."""

    def __init__(self, reason: str, status: int = 400) -> None:
        super().__init__(reason)
        self.status = status


class RateLimit:
    """A token bucket, which saves up two seconds' worth for a burst."""

    def __init__(self, per_second: int, what: str) -> None:
        self._per_second, self._what = per_second, what
        self._tokens, self._counted_at = 2.0 * per_second, time.monotonic()

    def spend(self) -> None:
        now = time.monotonic()
        earned = (now - self._counted_at) * self._per_second
        self._tokens, self._counted_at = min(self._tokens + earned, 2 * self._per_second), now
        if self._tokens < 1:
            raise RefusedError(
                f"Too many {self._what}: the limit is {self._per_second} a second.", 429
            )
        self._tokens -= 1
