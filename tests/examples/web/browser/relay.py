"""A TCP relay on 127.0.0.1 that can hold traffic back, as a phone's line does in a tunnel."""

import socket
import threading
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer


class Relay(ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, site):
        super().__init__(("127.0.0.1", 0), _Connection)
        self.site_port, self.url = site.port, f"http://127.0.0.1:{self.server_address[1]}"
        self.is_flowing = threading.Event()
        self.is_flowing.set()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.05]).start()
        return self

    def __exit__(self, *_):
        self.is_flowing.set()
        self.shutdown()
        self.server_close()


class _Connection(BaseRequestHandler):
    def handle(self):
        with socket.create_connection(("127.0.0.1", self.server.site_port)) as site:
            back = threading.Thread(target=self._pass_on, args=[site, self.request], daemon=True)
            back.start()
            self._pass_on(self.request, site)
            back.join()

    def _pass_on(self, source, sink):
        with suppress(OSError):
            while (data := source.recv(65536)) and self.server.is_flowing.wait():
                sink.sendall(data)
        self.server.is_flowing.wait()
        with suppress(OSError):
            sink.shutdown(socket.SHUT_WR)
