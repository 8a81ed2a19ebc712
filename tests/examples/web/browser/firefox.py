"""Drives the system's Firefox over WebDriver BiDi, since Playwright needs a build of its own."""

import json
import os
import re
import shutil
import subprocess
from contextlib import contextmanager

import pytest

from tests.examples.web.site import PATIENCE, connect

# Firefox turns off updates, telemetry and the like when it is driven. These stop the rest.
QUIET = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "dom.push.connection.enabled": False,
    "dom.ipc.processPrelaunch.enabled": False,
}
WAIT_FOR = """new Promise(function check(done) {
    const found = document.querySelector(%s);
    found ? done(found) : setTimeout(check, 20, done);
})"""


@contextmanager
def firefox(profile):
    if not (path := shutil.which("firefox-esr") or shutil.which("firefox")):
        pytest.skip("firefox is not on PATH")
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(on)});\n" for name, on in QUIET.items())
    (profile / "user.js").write_text("".join(lines))
    command = [path, "--headless", "--profile", profile, "--remote-debugging-port=0", "about:blank"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, env=os.environ | {"HOME": str(profile)}, **pipes) as process:
        try:
            greetings = (re.search(r"BiDi listening on (\S+)", line) for line in process.stdout)
            address = next(filter(None, greetings))[1]
            with connect(f"{address}/session", proxy=None, open_timeout=PATIENCE) as socket:
                yield Tab(socket)
        finally:
            process.kill()  # its other processes then end by themselves


class Tab:
    def __init__(self, socket):
        self._socket, self.errors = socket, []
        self.call("session.new", capabilities={})
        self.call("session.subscribe", events=["log.entryAdded"])
        self.id = self.call("browsingContext.getTree")["contexts"][0]["context"]

    def call(self, method, **params):
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        while (answer := json.loads(self._socket.recv(PATIENCE)))["type"] == "event":
            if answer["params"]["level"] == "error":
                self.errors.append(answer["params"]["text"])
        assert answer["type"] == "success", answer
        return answer["result"]

    def go_to(self, url):
        self.call("browsingContext.navigate", context=self.id, url=url, wait="complete")

    def evaluate(self, expression):
        target = {"context": self.id}
        return self.call(
            "script.evaluate", expression=expression, target=target, awaitPromise=True
        )["result"]

    def find(self, selector):
        """Wait until an element matches."""
        return self.evaluate(WAIT_FOR % json.dumps(selector))

    def click(self, selector, button=0):
        origin = {"type": "element", "element": {"sharedId": self.find(selector)["sharedId"]}}
        move = {"type": "pointerMove", "x": 0, "y": 0, "origin": origin}
        self._act(
            "pointer",
            move,
            *({"type": f"pointer{way}", "button": button} for way in ("Down", "Up")),
        )

    def press(self, key):
        self._act("key", *({"type": f"key{way}", "value": key} for way in ("Down", "Up")))

    def _act(self, device, *actions):
        source = {"type": device, "id": device, "actions": actions}
        self.call("input.performActions", context=self.id, actions=[source])
