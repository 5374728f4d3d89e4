"""Serves the page, to this machine alone."""

from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

import msgspec

from glissando.errors import GlissandoError, blaming
from glissando.playground.desk import Desk, Question
from glissando_lexicon.reading import MAX_CHARACTERS

LOOPBACK = "127.0.0.1"
JSON = "application/json"
FILES = {
    "/": ("page.html", "text/html"),
    "/page.css": ("page.css", "text/css"),
    "/page.js": ("page.js", "text/javascript"),
}


class Server(ThreadingHTTPServer):
    def __init__(self, desk: Desk, port: int) -> None:
        super().__init__((LOOPBACK, port), _Handler)
        self.desk = desk
        self.url = f"http://{LOOPBACK}:{self.server_port}/"


class _Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 30

    def parse_request(self) -> bool:
        """Another site, open in the same browser, must neither read from here nor save."""
        if not super().parse_request():
            return False
        host = self.headers.get("Host", "")
        is_local = host.partition(":")[0] in (LOOPBACK, "localhost")
        if is_local and self.headers.get("Origin") in (None, f"http://{host}"):
            return True
        self.send_error(HTTPStatus.FORBIDDEN)
        return False

    def do_GET(self) -> None:
        if self.path == "/menus":
            self._answer(self.server.desk.menus())
        elif self.path in FILES:
            name, kind = FILES[self.path]
            self._send(HTTPStatus.OK, kind, Path(__file__).with_name(name).read_bytes())
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def do_POST(self) -> None:
        action = {"/read": self.server.desk.read, "/save": self.server.desk.save}.get(self.path)
        length = self.headers.get("Content-Length", "")
        if not action:
            self.send_error(HTTPStatus.NOT_FOUND)
        elif not length.isdecimal() or float(length) > MAX_CHARACTERS:
            self.send_error(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        else:
            try:
                with blaming("the request", RecursionError):
                    question = msgspec.json.decode(self.rfile.read(int(length)), type=Question)
                self._answer(action(question))
            except (GlissandoError, OSError) as error:
                self._answer({"message": str(error)}, HTTPStatus.BAD_REQUEST)

    def log_message(self, format: str, *args: Any) -> None:
        """The page shows whatever went wrong."""

    def _answer(self, answer: object, status: HTTPStatus = HTTPStatus.OK) -> None:
        self._send(status, JSON, msgspec.json.encode(answer))

    def _send(self, status: HTTPStatus, kind: str, body: bytes) -> None:
        self.send_response(status)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        policy = "default-src 'self'; img-src data:; frame-ancestors 'none'"
        self.send_header("Content-Security-Policy", policy)
        self.end_headers()
        self.wfile.write(body)
