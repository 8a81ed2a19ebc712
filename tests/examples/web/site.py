"""The web example as a user starts it, on a free port of 127.0.0.1, and a client for it."""

import json
import queue
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import pytest

from sweeplib.formats import to_code

for name in ("starlette", "uvicorn", "websockets"):
    pytest.importorskip(name, reason="the extra `web` is not installed")

from websockets.exceptions import ConnectionClosed  # noqa: E402
from websockets.sync.client import connect  # noqa: E402

SCRIPT = Path(__file__).parents[3] / "examples" / "web" / "server.py"
PATIENCE = 60  # seconds, and only a failing test waits that long


class Site:
    def __init__(self, database, *flags):
        self.database, self.port, self._flags = database, 0, flags
        self._log = database.with_suffix(".log")

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        assert not (log := self.take_log()), log

    def take_log(self):
        text = self._log.read_text()
        self._log.write_text("")
        return text

    def start(self):
        command = [sys.executable, SCRIPT, "--port", str(self.port), "--database", self.database]
        command += self._flags
        with self._log.open("a") as log:
            self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True)
        with self.process.stdout as output:
            greeting = output.readline()
        assert greeting.startswith("Play at "), self._log.read_text()
        self.url = greeting.split()[2].rstrip("/")
        self.port = urlsplit(self.url).port

    def kill(self):
        self.process.kill()
        self.process.wait()

    def request(self, method, path, body=None, **headers):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)) as connection:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            return response, response.read().decode()

    def post(self, form, **headers):
        response, text = self.request("POST", "/games", urlencode(form), **headers)
        return response.status, json.loads(text)

    def new_game(self, game=None, **form):
        status, answer = self.post({"code": to_code(game)} if game else form)
        assert status == 201, answer
        return answer["address"]

    def connect(self, address, **options):
        url = f"ws://127.0.0.1:{self.port}{address}"
        return connect(url, proxy=None, open_timeout=PATIENCE, max_queue=None, **options)

    @contextmanager
    def join(self, address, **options):
        with self.connect(address, **options) as socket:
            yield Client(socket)


def site_of_release(version, folder):
    """A site, not yet started, whose database that release wrote."""
    with closing(sqlite3.connect(folder / "games.sqlite3")) as database:
        database.executescript(Path(__file__).with_name(f"games-{version}.sql").read_text())
    return Site(folder / "games.sqlite3")


class Client:
    def __init__(self, socket):
        self.socket, self.heard, self._inbox = socket, [], queue.SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()
        self.layout, self.first_state = self.next("layout"), self.next("state")

    def _listen(self):
        """Answer pings at once, as a page does."""
        with suppress(ConnectionClosed):
            for message in map(json.loads, self.socket):
                if message["type"] == "ping":
                    self.send("pong")
                else:
                    self._inbox.put(message)

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def click(self, cell, button="left", **switches):
        self.send("press", button=button, cell=cell, **switches)
        self.send("release", button=button, cell=cell)

    def next(self, kind):
        while True:
            self.heard.append(message := self._inbox.get(timeout=PATIENCE))
            if message["type"] == kind:
                return message
            assert message["type"] != "error", message

    def hint(self):
        self.send("hint")
        return self.next("hint")

    def play(self, cell, button="left", **switches):
        self.click(cell, button, **switches)
        return self.next("state")


def farewell(socket):
    """Read to the end, and return the code and the reason that the server closed with."""
    with pytest.raises(ConnectionClosed) as closed:  # noqa: PT012
        while True:
            socket.recv(PATIENCE)
    return closed.value.rcvd.code, closed.value.rcvd.reason


def id_of(address):
    return address.removeprefix("/games/")
