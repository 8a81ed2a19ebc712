"""Serve Minesweeper to browsers. Whoever has the address of a game can join it."""

import argparse
import mimetypes
import signal
import socket
import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1]))  # for game_setup.py

try:
    import uvicorn
    from starlette.types import ASGIApp

    import limits
    from hosts import name_in, origin_of, origins_for_friends
    from routes import make_app
    from store import Store
except ModuleNotFoundError as error:
    sys.exit(f"{error}. In the project's folder, run: pip install '.[web]'")

HEADERS = [
    ("Content-Security-Policy", "default-src 'self'; base-uri 'none'; frame-ancestors 'none'"),
    ("Referrer-Policy", "same-origin"),  # the address of a game is a secret
    ("X-Content-Type-Options", "nosniff"),
    ("Cache-Control", "no-cache"),
]


def make_server(app: ASGIApp) -> uvicorn.Server:
    mimetypes.add_type("text/javascript", ".js")  # the registry of Windows may say otherwise
    config = uvicorn.Config(
        app,
        lifespan="off",
        headers=HEADERS,
        ws_max_size=limits.MAX_MESSAGE_BYTES,
        ws_per_message_deflate=False,  # a board is small, and is sent to many
        log_level="warning",  # below that, it would log the addresses of games
        timeout_graceful_shutdown=3,
    )
    return uvicorn.Server(config)


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # a move must not wait for more
    return listener


def host_name(text: str) -> str:
    if not (name := name_in(text)):
        raise argparse.ArgumentTypeError(f"give a name alone, such as example.com, not {text!r}")
    return name


def main() -> None:
    with_defaults = argparse.ArgumentDefaultsHelpFormatter
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=with_defaults)
    parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other machines in")
    parser.add_argument("--port", type=int, default=8000, help="0 takes a free one")
    parser.add_argument("--database", type=Path, default="games.sqlite3", help="the games' file")
    parser.add_argument(
        "--allow-host",
        type=host_name,
        action="append",
        default=[],
        metavar="NAME",
        help="a name that browsers may use, besides localhost and IP addresses; may be repeated",
    )
    flags = parser.parse_args()
    try:
        listener = listen(flags.host, flags.port)
    except (OSError, OverflowError) as error:
        parser.error(f"cannot listen on {flags.host}, port {flags.port}: {error}")
    try:
        store = Store(flags.database)
    except sqlite3.Error as error:
        parser.error(f"cannot keep games in {flags.database}: {error}")
    address, port = listener.getsockname()[:2]
    for_friends = origins_for_friends(address, port)
    # uvicorn raises SIGTERM again once it has stopped. By default that would end the process
    # before the store is closed, which is what moves the games from the -wal file to the database.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    friends = "".join(f"\nOther machines: {origin}/" for origin in for_friends)
    own = origin_of({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address, address), port)
    print(f"Play at {own}/ (Ctrl-C stops it){friends}", flush=True)
    with closing(store), suppress(KeyboardInterrupt):
        make_server(make_app(store, flags.allow_host, for_friends)).run([listener])


if __name__ == "__main__":
    main()
