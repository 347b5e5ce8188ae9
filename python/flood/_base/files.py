"""Output files. One replaces only an empty file or one of its own kind, and whole or not at all."""

import contextlib
import os
import re
import stat
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from flood._base.errors import OptionError
from flood._base.wording import printable, quoted

PathLike = str | os.PathLike[str]

STDIN, STDOUT, STDERR = 0, 1, 2
_OTHER_PICTURES = r"\.(a?png|jpe?g|gif|webp|bmp|tiff?|avif|heic|pdf|e?ps|svgz)"


class Kind(NamedTuple):
    name: str
    beginning: bytes
    """A pattern for how every release begins such a file."""


PROOF = Kind("a proof", rb'\s*\{\s*"format"\s*:\s*"flood-proof"')
STUDY_TABLE = Kind("a study's table", rb"width,height,colors,count,")
DRAWING = Kind(
    "a drawing by flood",
    rb'<svg class="flood" '
    rb'|<svg xmlns="[^"]*" width="\d+" height="\d+" viewBox="-8 -8 \d+ \d+" font-family="sans-',
)


def as_path(path: object) -> Path:
    if not isinstance(path, str | os.PathLike) or not str(path) or "\0" in str(path):
        raise OptionError(f"expected a file's path, not {quoted(path)}")
    return Path(path)


def cannot(action: str, path: object, error: OSError) -> str:
    return f"cannot {action} {printable(str(path))}: {(error.strerror or str(error)).lower()}"


def same_file(first: PathLike | int, second: PathLike | int) -> bool:
    """Of paths or descriptors. A terminal is no file: what is written there is not read back."""
    try:
        one, other = os.stat(first), os.stat(second)
    except (OSError, ValueError):
        return False
    is_file = stat.S_ISREG(one.st_mode) or stat.S_ISFIFO(one.st_mode)
    return is_file and one.st_ino != 0 and os.path.samestat(one, other)


class Output:
    """A destination. Make it before the work is done, so that a typo does not lose the work."""

    def __init__(self, path: object, kind: Kind, inputs: Iterable[PathLike] = ()) -> None:
        """A proof holds a board, so one of the `inputs` may be of the kind. Those are kept too."""
        self.path, self._kind = as_path(path), kind
        self._target = Path(os.path.realpath(self.path))
        with self._refusing():
            if str(path) == "-":
                raise OSError("give a file's name, or /dev/stdout")
            if kind is DRAWING and re.fullmatch(_OTHER_PICTURES, self.path.suffix.lower()):
                raise OSError("the drawing is an SVG, so end its name in .svg")
            if any(same_file(self.path, source) for source in [STDIN, *inputs]):
                raise OSError("it is an input")
            self._descriptor = _open_descriptor(self.path)
            if self._is_file():
                self._check_replaceable()

    def write(self, text: str) -> None:
        """A stream that is open, a pipe or a device is written to. Only a file is replaced."""
        with self._refusing():
            if self._is_file():
                self._check_replaceable()
                self._replace(text.encode())
                return
            for earlier in filter(None, (sys.stdout, sys.stderr)):
                earlier.flush()
            destination = self.path if self._descriptor is None else os.dup(self._descriptor)
            with open(destination, "wb") as stream:
                stream.write(text.encode())

    def discard(self) -> None:
        """Removes an older file of the kind, which would pass for this run's."""
        with self._refusing():
            if self._is_file():
                self._check_replaceable()
                self._target.unlink(missing_ok=True)

    def _is_file(self) -> bool:
        if self.path.is_dir():
            raise OSError("it is a folder")
        return self._descriptor is None and (self.path.is_file() or not self.path.exists())

    def _check_replaceable(self) -> None:
        if not self._target.parent.is_dir():
            raise OSError("its folder does not exist")
        if not os.access(self._target.parent, os.W_OK):
            raise OSError("its folder cannot be written to")
        with contextlib.suppress(FileNotFoundError), self._target.open("r+b") as old:
            beginning = old.read(256)
            if beginning and not re.match(self._kind.beginning, beginning):
                raise OSError(f"it holds something other than {self._kind.name}")

    def _replace(self, data: bytes) -> None:
        import tempfile  # Slow to import.

        with tempfile.TemporaryDirectory(prefix=".flood-", dir=self._target.parent) as folder:
            new = Path(folder, "new")
            new.write_bytes(data)
            with contextlib.suppress(OSError):
                new.chmod(stat.S_IMODE(self._target.stat().st_mode))
            os.replace(new, self._target)

    @contextlib.contextmanager
    def _refusing(self) -> Iterator[None]:
        try:
            yield
        except BrokenPipeError:
            raise  # The reader has had enough, which is no fault of the path.
        except OSError as error:
            raise OptionError(cannot("write", self.path, error)) from error


def _open_descriptor(path: Path) -> int | None:
    """The one that /dev/fd/N names, or a standard stream that goes to this file."""
    if path.parent == Path("/dev/fd") and path.name.isdecimal():
        os.write(int(path.name), b"")  # This fails if it is closed, or only open for reading.
        return int(path.name)
    return next((stream for stream in (STDOUT, STDERR) if same_file(path, stream)), None)
