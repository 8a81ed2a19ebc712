"""The addresses that the server answers."""

import asyncio
from pathlib import Path
from urllib.parse import parse_qsl

from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket

import limits
from connection import serve
from limits import RateLimit, RefusedError
from lobby import Lobby
from new_game import PRESETS, TOPOLOGIES, first_record
from store import Store

STATIC = Path(__file__).with_name("static")


def make_app(store: Store) -> Starlette:
    lobby, new_games = Lobby(store), RateLimit(limits.NEW_GAMES_PER_SECOND, "new games")

    async def create(request: Request) -> Response:
        try:
            if _is_foreign(request):
                raise RefusedError("Only this site's own page may start a game.", 403)
            new_games.spend()
            record = await first_record(await _read_form(request))
            game_id = await asyncio.to_thread(store.add, record)
        except RefusedError as error:
            return JSONResponse({"error": str(error)}, error.status)
        except ClientDisconnect:
            return Response(status_code=400)
        return JSONResponse({"address": f"/games/{game_id}"}, 201)

    async def play(socket: WebSocket) -> None:
        if _is_foreign(socket):
            await socket.close()  # before it is accepted, this answers 403
        else:
            await serve(socket, lobby, socket.path_params["id"])

    choices = {
        "presets": {name: [size.rows, size.cols, mines] for name, (size, mines) in PRESETS.items()},
        "topologies": list(TOPOLOGIES),
        "max_lives": limits.MAX_LIVES,
    }
    routes = [
        Route("/", lambda _: FileResponse(STATIC / "index.html")),
        Route("/choices", lambda _: JSONResponse(choices)),
        Route("/games", create, methods=["POST"]),
        Route("/games/{id}", lambda _: FileResponse(STATIC / "game.html")),
        WebSocketRoute("/games/{id}", play),
        Mount("/static", StaticFiles(directory=STATIC)),
    ]
    return Starlette(routes=routes)


def _is_foreign(connection: HTTPConnection) -> bool:
    """A browser always says which site's page is calling. Other programs need not."""
    own = f"{'https' if connection.url.is_secure else 'http'}://{connection.url.netloc}"
    return connection.headers.get("origin", own) != own


async def _read_form(request: Request) -> dict[str, str]:
    body = b""
    async for chunk in request.stream():
        if len(body := body + chunk) > limits.MAX_FORM_BYTES:
            raise RefusedError(
                f"That is too long: the limit is {limits.MAX_FORM_BYTES:,} bytes.", 413
            )
    return dict(parse_qsl(body.decode(errors="replace"), keep_blank_values=True))
