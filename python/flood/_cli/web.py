"""`flood web`."""

import contextlib
import ipaddress
import secrets
import socket
import sys
import threading
from typing import Annotated
from urllib.parse import urlencode

import typer

from flood._base.errors import BoardError, OptionError
from flood._base.wording import printable
from flood._board import board_of
from flood._cli import options
from flood._cli.boards import BoardOptions, refuse_anywhere
from flood._formats.entry import Entry

LOOPBACK = "127.0.0.1"
# The browser keeps streaks and results by port, so the usual one never changes.
USUAL_PORT = 3566
# A longer address makes a code too large for a terminal.
LONGEST_QR_TEXT = 200


def web(
    *,
    board: options.OneBoard = None,
    given: BoardOptions,
    port: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=0, max=65535, help=f"0 takes any ({USUAL_PORT}, if that is free)."
        ),
    ] = None,
    host: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="Listen here, with a token: for a phone nearby."),
    ] = None,
    no_open: Annotated[bool, typer.Option("--no-open", help="Do not open a browser.")] = False,
) -> None:
    """Play, review and solve in a browser.

    Example: flood web --size 16 --colors hard
    """
    from flood._web.server import serve  # Slow to import, and --help lists this command.

    names_board = board is not None or any(value is not None for value in vars(given).values())
    screen = _screen_for(given.one(board)) if names_board else ""
    token = None if host is None else secrets.token_urlsafe(16)
    with _listener(LOOPBACK if host is None else host, port) as listener:
        name = _reachable_name(listener)
        page = f"http://{name}:{listener.getsockname()[1]}/" + (f"{token}/" if token else "")
        print(page + screen, flush=True)
        if token:
            _show_code(page + screen if len(page + screen) <= LONGEST_QR_TEXT else page)
        print("The page is at that address until you press Ctrl-C.", file=sys.stderr)
        if not no_open:
            import webbrowser

            # Some browsers return only when they are closed.
            threading.Thread(target=webbrowser.open, args=[page + screen], daemon=True).start()
        serve(listener, name, token)


def _screen_for(entry: Entry) -> str:
    """The end of the address: a game if the games take this board, and otherwise Solve."""
    from flood._games.state import free_play_on, with_saved_moves
    from flood._play.address import to_fields
    from flood._web.boards import require_small

    require_small(entry.grid)
    fields = {"board": entry.grid.after(entry.moves).id}
    if entry.anywhere:
        fields |= {"anywhere": "1"} | ({} if entry.final is None else {"final": str(entry.final)})
        return f"#solve?{urlencode(fields)}"
    refuse_anywhere(entry)  # A final color, without that rule.
    if not entry.from_picture:  # Solve asks whether a picture was read rightly.
        with contextlib.suppress(BoardError):
            state = with_saved_moves(free_play_on(board_of(entry.grid)), entry.moves)
            return f"#play?{urlencode(to_fields(state))}"
    return f"#solve?{urlencode(fields)}"


def _listener(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, USUAL_PORT if port is None else port), family=family)
    except (OSError, TypeError) as error:  # The second is for a name that cannot be encoded.
        if port is None:
            return _listener(host, 0)
        place = f"{printable(host)}, port {port}" if port else printable(host)
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise OptionError(f"cannot listen on {place}: {cause}") from None
    # Otherwise the end of each answer waits 40 ms for the browser to acknowledge its start.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _reachable_name(listener: socket.socket) -> str:
    address = ipaddress.ip_address(listener.getsockname()[0])
    if address.is_unspecified:
        # Connecting sends nothing. It only picks the interface that leads to other machines.
        with socket.socket(listener.family, socket.SOCK_DGRAM) as probe:
            probe.connect(("192.0.2.1" if address.version == 4 else "2001:db8::1", 9))
            address = ipaddress.ip_address(probe.getsockname()[0])
    return str(address) if address.version == 4 else f"[{address}]"


def _show_code(address: str) -> None:
    import segno

    segno.make(address).terminal(sys.stderr, border=2, compact=True)
