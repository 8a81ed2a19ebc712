"""The addresses that the server answers."""

from pathlib import Path
from urllib.parse import parse_qsl

from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import FileResponse, HTMLResponse, JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket

import limits
from connection import serve
from limits import RateLimit, RefusedError
from lobby import Lobby
from rules import PRESETS, REFEREE_RULES, REFEREES, TOPOLOGIES
from store import Store
from views import address_of

STATIC = Path(__file__).with_name("static")


def make_app(store: Store) -> Starlette:
    lobby, new_games = Lobby(store), RateLimit(limits.NEW_GAMES_PER_SECOND, "new games")

    async def create(request: Request) -> Response:
        try:
            if _is_foreign(request):
                raise RefusedError("Only this site's own page may start a game.", 403)
            new_games.spend()
            game_id = await lobby.start(await _read_form(request))
        except RefusedError as error:
            return JSONResponse({"error": str(error)}, error.status)
        except ClientDisconnect:
            return Response(status_code=400)
        return JSONResponse({"address": address_of(game_id)}, 201)

    async def play(socket: WebSocket) -> None:
        if _is_foreign(socket):
            await socket.close()  # before it is accepted, this answers 403
        else:
            await serve(socket, lobby, socket.path_params["id"])

    choices = {
        "presets": {name: [size.rows, size.cols, mines] for name, (size, mines) in PRESETS.items()},
        "topologies": list(TOPOLOGIES),
        "referees": {name: REFEREE_RULES.get(name) for name in REFEREES},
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
    return Starlette(routes=routes, exception_handlers={404: _not_found})


def _not_found(_request: Request, _error: Exception) -> Response:
    return HTMLResponse((STATIC / "not-found.html").read_bytes(), 404)


def _is_foreign(connection: HTTPConnection) -> bool:
    """A browser always says which site's page is calling. Other programs need not."""
    host = connection.url.netloc.lower()
    own = {f"{'https' if connection.url.is_secure else 'http'}://{host}"}
    # A proxy may write the default port in Host, but a browser leaves it out of Origin.
    if host.endswith(":443"):
        own.add(f"https://{host.removesuffix(':443')}")
    elif host.endswith(":80") and not connection.url.is_secure:
        own.add(f"http://{host.removesuffix(':80')}")
    origin = connection.headers.get("origin")
    return origin is not None and origin.lower() not in own


async def _read_form(request: Request) -> dict[str, str]:
    body = b""
    async for chunk in request.stream():
        if len(body := body + chunk) > limits.MAX_FORM_BYTES:
            raise RefusedError(
                f"That is too long: the limit is {limits.MAX_FORM_BYTES:,} bytes.", 413
            )
    return dict(parse_qsl(body.decode(errors="replace"), keep_blank_values=True))
