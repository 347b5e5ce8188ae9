"""The HTTP server. Its routes are private to the page, and it reads and stores no user's file."""

import asyncio
import functools
import importlib.resources
import secrets
import socket
from collections.abc import Callable
from importlib.resources.abc import Traversable
from urllib.parse import parse_qsl

import uvicorn
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from flood._base.errors import BoardError, FloodError
from flood._base.wording import sentence
from flood._formats import FORMATS
from flood._grid.dealing import LEVELS
from flood._grid.grid import Grid
from flood._grid.ids import TILINGS
from flood._play.step import SIZES, USUAL_COLORS, USUAL_SIZE
from flood._web import reading
from flood._web.boards import Answer, Fields, colors_of
from flood._web.games import Games
from flood._web.routes import Routes

MAX_UPLOAD_BYTES = 20 * 2**20
IDLE_SECONDS = 5
LOOPBACK_NAMES = ("127.0.0.1", "localhost", "[::1]")
HAND_PAINTS = "red yellow green blue purple orange pink cyan brown white gray black"

_HEADERS = [
    (
        "Content-Security-Policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'",
    ),
    ("X-Content-Type-Options", "nosniff"),
    ("Referrer-Policy", "same-origin"),
    ("Cache-Control", "no-store"),
]
_TYPES = {"html": "text/html", "js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"}


def serve(listener: socket.socket, host_name: str, token: str | None) -> None:
    """Until a signal comes. With a token, every path begins with it."""
    games, routes = Games(), Routes()

    async def stop_searches(idle_seconds: float = IDLE_SECONDS) -> None:
        for cache in (games.cache, routes.cache):
            for searches in cache.values(idle_seconds):
                searches.stop()

    questions: dict[str, Callable[[Fields], Answer]] = {
        "about": _about,
        "play": functools.partial(games.answer, is_challenge=False),
        "challenge": functools.partial(games.answer, is_challenge=True),
        "correct": reading.corrected,
        "route": routes.answer,
    }
    root = f"/{token}/" if token else "/"
    static = importlib.resources.files(__package__) / "static"
    app = Starlette(
        routes=[
            *(_question(f"{root}api/{name}", answer) for name, answer in questions.items()),
            Route(f"{root}api/read", _read, methods=["POST"], max_body_size=MAX_UPLOAD_BYTES),
            *_files(root, static),
        ],
        middleware=[
            Middleware(TrustedHostMiddleware, [host_name, *LOOPBACK_NAMES], www_redirect=False),
            Middleware(_Guard, root),
        ],
        exception_handlers=dict.fromkeys((FloodError, MemoryError, ClientDisconnect), _refusal),
    )
    config = uvicorn.Config(
        app, headers=_HEADERS, log_level="error", proxy_headers=False, timeout_graceful_shutdown=2
    )
    config.callback_notify, config.timeout_notify = stop_searches, 0  # So it is called each second.
    try:
        uvicorn.Server(config).run([listener])
    finally:
        asyncio.run(stop_searches(0))


class _Guard:
    """Turns away another site's page, and a request without the token."""

    def __init__(self, app: ASGIApp, root: str) -> None:
        self._app, self._root = app, root.encode()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        fault = self._fault(scope) if scope["type"] != "lifespan" else None
        await (PlainTextResponse(fault, 403) if fault else self._app)(scope, receive, send)

    def _fault(self, scope: Scope) -> str | None:
        headers = Headers(scope=scope)
        own_origin = f"http://{headers['host']}"
        if headers.get("origin", own_origin) != own_origin:
            return "Only flood's own page may ask this."
        if not secrets.compare_digest(scope["raw_path"][: len(self._root)], self._root):
            return "This address lacks the token. Open the one that flood web printed."
        return None


def _files(path: str, folder: Traversable) -> list[Route]:
    """Each is read now and has a route of its own, so no request becomes a path."""
    routes = []
    for file in folder.iterdir():
        if file.is_dir():
            routes += _files(f"{path}{file.name}/", file)
        elif media_type := _TYPES.get(file.name.rpartition(".")[2]):
            response = Response(file.read_bytes(), media_type=media_type)
            name = "" if file.name == "index.html" else file.name
            routes.append(Route(path + name, response, methods=["GET"]))
    return routes


def _question(path: str, answer: Callable[[Fields], Answer]) -> Route:
    async def endpoint(request: Request) -> Response:
        fields = dict(parse_qsl((await request.body()).decode(errors="replace")))
        return JSONResponse(await run_in_threadpool(answer, fields))

    return Route(path, endpoint, methods=["POST"], max_body_size=reading.MAX_TEXT_BYTES)


async def _read(request: Request) -> Response:
    data = await request.body()
    return JSONResponse(await run_in_threadpool(reading.read, request.query_params, data))


def _refusal(_: Request, error: Exception) -> Response:
    if isinstance(error, BoardError) and error.remedy:
        return JSONResponse({"problem": sentence(error.problem), **error.remedy._asdict()}, 400)
    cause = "out of memory" if isinstance(error, MemoryError) else str(error)
    return JSONResponse({"problem": sentence(cause)}, 400)


def _about(_: Fields) -> Answer:
    return {
        "tilings": TILINGS,
        "formats": [name for name in FORMATS if name != "picture"],
        "sizes": SIZES,
        "levels": LEVELS,
        "daily": f"{USUAL_SIZE}x{USUAL_SIZE}c{USUAL_COLORS}#",
        "paints": [colors_of(Grid.of_rows([[word]]))[0] for word in HAND_PAINTS.split()],
        "most_bytes": MAX_UPLOAD_BYTES,
    }
