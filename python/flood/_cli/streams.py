"""The standard streams: their encoding, and what becomes of a write that fails."""

import codecs
import errno
import io
import os
import sys
import time
from collections.abc import Callable
from typing import Any, TextIO


class OutputFailed(Exception):
    """Not an OSError, since typer and rich answer a closed pipe by exiting with 1."""

    def __init__(self, error: OSError) -> None:
        self.error = error


def is_closed_pipe(error: OSError) -> bool:
    return isinstance(error, ConnectionError) or (os.name == "nt" and error.errno == errno.EINVAL)


def prepare_streams() -> None:
    """A failure of standard output now raises `OutputFailed`; one of standard error is ignored.

    What is redirected is in UTF-8, as flood reads it, whatever the system's own encoding.
    """
    codecs.register_error("as-utf-8", _as_utf_8)
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(
            encoding=None if sys.stdin.isatty() else "utf-8-sig", errors="replace"
        )
    sys.stdout = _guarded(sys.stdout, _raise_output_failed)
    sys.stderr = _guarded(sys.stderr, lambda _: None) or io.StringIO()


def _raise_output_failed(error: OSError) -> None:
    raise OutputFailed(error)


def _as_utf_8(error: UnicodeError) -> tuple[bytes, int]:
    assert isinstance(error, UnicodeEncodeError)
    return error.object[error.start : error.end].encode(errors="replace"), error.end


def _guarded(stream: TextIO | Any, on_failure: Callable[[OSError], None]) -> TextIO | Any:
    if not isinstance(stream, io.TextIOWrapper):
        return stream
    encoding, errors = stream.encoding, "replace"
    if not stream.isatty() and not encoding.lower().startswith("utf"):
        # Called ASCII, so that drawings keep to what every reader can show.
        encoding, errors = "ascii", "as-utf-8"
    raw = _Guard(getattr(stream.buffer, "raw", stream.buffer), on_failure)
    by_line = stream.line_buffering or stream.write_through
    return io.TextIOWrapper(io.BufferedWriter(raw), encoding, errors, line_buffering=by_line)


class _Guard(io.RawIOBase):
    """Reports the first failure to write, and drops all that comes after it."""

    def __init__(self, raw: Any, on_failure: Callable[[OSError], None]) -> None:
        self._raw, self._on_failure = raw, on_failure
        self._failed = False

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return int(self._raw.fileno())

    def isatty(self) -> bool:
        return bool(self._raw.isatty())

    def write(self, data: Any) -> int:
        try:
            while not self._failed:
                if (written := self._raw.write(data)) is not None:
                    return int(written)
                time.sleep(0.01)  # A pipe that does not block is full.
        except OSError as error:
            self._failed = True
            self._on_failure(error)
        return len(data)
