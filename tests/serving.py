"""Runs `flood web` on the loopback address, and finds a browser for it."""

import contextlib
import json
import os
import shutil
import urllib.error
import urllib.request
from urllib.parse import urlencode, urljoin

from support import spawn

_NAMES = ("chromium", "chromium-browser", "google-chrome")
# With the variable set, a missing browser fails the tests and does not skip them.
BROWSER = os.environ.get("FLOOD_BROWSER") or next(filter(None, map(shutil.which, _NAMES)), None)

_WITHOUT_PROXY = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Server:
    def __init__(self, process):
        self.process = process
        self.address = process.stdout.readline().strip()
        assert self.address, process.stderr.read()

    def at(self, part, **fields):
        return f"{self.address}#{part}?{urlencode(fields)}"

    def request(self, path, body=None, **headers):
        request = urllib.request.Request(urljoin(self.address, path), body, headers)
        try:
            response = _WITHOUT_PROXY.open(request, timeout=60)
        except urllib.error.HTTPError as error:
            response = error
        with response:
            return response.status, response.read().decode(), response.headers

    def ask(self, question, **fields):
        status, text, _ = self.request(f"api/{question}", urlencode(fields).encode())
        assert status == 200, text
        return json.loads(text)

    def refusal(self, question, **fields):
        status, text, _ = self.request(f"api/{question}", urlencode(fields).encode())
        assert status == 400, text
        return json.loads(text)["problem"]


@contextlib.contextmanager
def serving(*arguments, port=0):
    ports = [] if port is None else ["--port", port]
    with spawn("web", "--no-open", *ports, *arguments) as process:
        yield Server(process)
