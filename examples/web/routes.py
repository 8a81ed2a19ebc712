"""The addresses that the server answers."""

from collections.abc import Collection
from pathlib import Path
from urllib.parse import parse_qsl

from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp
from starlette.websockets import WebSocket

import limits
from connection import serve
from game_setup import REFEREES, TOPOLOGIES
from hosts import checking_host, is_foreign, is_local
from limits import RateLimit, RefusedError
from lobby import Lobby
from rules import BUILT_IN_REFEREES, levels_of
from store import NextGameExistsError, Store
from views import address_of

STATIC = Path(__file__).with_name("static")


def make_app(store: Store, allowed_hosts: Collection[str], for_friends: list[str]) -> ASGIApp:
    lobby, new_games = Lobby(store), RateLimit(limits.NEW_GAMES_PER_SECOND, "new games")

    async def create(request: Request) -> Response:
        try:
            if is_foreign(request):
                raise RefusedError("Only this site's own page may start a game.", 403)
            new_games.spend()
            game_id = await lobby.start(await _read_form(request))
        except NextGameExistsError as error:
            return JSONResponse({"error": str(error), "next": error.game_id}, error.status)
        except RefusedError as error:
            return JSONResponse({"error": str(error)}, error.status)
        except ClientDisconnect:
            return Response(status_code=400)
        return JSONResponse({"address": address_of(game_id)}, 201)

    async def play(socket: WebSocket) -> None:
        if is_foreign(socket):
            await socket.close()  # before it is accepted, this answers 403
        else:
            await serve(socket, lobby, socket.path_params["id"])

    choices = {
        "boards": {name: levels_of(name) for name in TOPOLOGIES},
        "referees": {name: BUILT_IN_REFEREES.get(name) for name in REFEREES},
        "max_lives": limits.MAX_LIVES,
    }
    routes = [
        Route("/", lambda _: FileResponse(STATIC / "index.html")),
        Route("/choices", lambda _: JSONResponse(choices)),
        Route("/games", create, methods=["POST"]),
        Route("/games", lambda _: RedirectResponse("/")),
        Route("/origins", lambda request: JSONResponse(for_friends if is_local(request) else [])),
        Route("/games/{id}", lambda _: FileResponse(STATIC / "game.html")),
        WebSocketRoute("/games/{id}", play),
        Mount("/static", StaticFiles(directory=STATIC)),
    ]
    not_found = HTMLResponse((STATIC / "index.html").read_bytes(), 404)
    app = Starlette(routes=routes, exception_handlers={404: lambda *_: not_found})
    return checking_host(app, allowed_hosts)


async def _read_form(request: Request) -> dict[str, str]:
    body = b""
    async for chunk in request.stream():
        if len(body := body + chunk) > limits.MAX_FORM_BYTES:
            raise RefusedError(
                f"That is too long: the limit is {limits.MAX_FORM_BYTES:,} bytes.", 413
            )
    return dict(parse_qsl(body.decode(errors="replace"), keep_blank_values=True))
