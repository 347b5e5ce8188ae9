"""Writing files, so that no input is replaced, and a reader finds the old contents or the new."""

import contextlib
import os
import stat
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from flood._base.errors import OptionError
from flood._base.wording import printable, quoted

PathLike = str | os.PathLike[str]
# The same for every name of one file: its device and number, or failing those its full path.
Identity = tuple[int, int] | str

STDIN, STDOUT, STDERR = 0, 1, 2
IN_USE = "this run uses that file already"
_MOST_LINKS = 40

_being_read: list[Identity | None] = []


def as_path(path: object) -> Path:
    if not isinstance(path, str | os.PathLike) or not str(path) or "\0" in str(path):
        raise OptionError(f"expected a file's path, not {quoted(path)}")
    return Path(path)


def cannot(action: str, path: object, error: OSError) -> str:
    return f"cannot {action} {printable(str(path))}: {(error.strerror or str(error)).lower()}"


def identity(file: PathLike | int) -> Identity | None:
    """Of a path or a descriptor. A terminal or a socket has none: what is written is not read."""
    try:
        found = os.stat(file)
    except (OSError, ValueError):
        found = None
    if found and not (stat.S_ISREG(found.st_mode) or stat.S_ISFIFO(found.st_mode)):
        return None
    if found and found.st_ino:
        return found.st_dev, found.st_ino
    if isinstance(file, int):
        return None
    try:
        return os.path.normcase(os.path.realpath(file))
    except (OSError, ValueError):
        return None


def identities(files: Iterable[PathLike | int | None]) -> set[Identity]:
    return {found for file in files if file is not None and (found := identity(file))}


@contextlib.contextmanager
def being_read(file: PathLike | int) -> Iterator[None]:
    """Meanwhile, `writable` refuses this file."""
    found = identity(file)
    _being_read.append(found)
    try:
        yield
    finally:
        _being_read.remove(found)


def writable(path: object, *in_use: PathLike | None) -> Path:
    """Checks a destination before the work is done, so that a typo does not lose the work."""
    target = as_path(path)
    try:
        if str(path) == "-":
            raise OSError("give a file's name, or /dev/stdout")
        if (found := identity(target)) and found in {*identities([STDIN, *in_use]), *_being_read}:
            raise OSError(IN_USE)
        if (descriptor := _open_stream(target)) is not None:
            os.write(descriptor, b"")  # This fails if it is only open for reading.
        elif target.is_dir():
            raise OSError("it is a folder")
        elif target.exists() and not os.access(target, os.W_OK):
            raise OSError("permission denied")
        elif _is_replaced(target):
            check_folder(Path(os.path.realpath(target)).parent)
    except OSError as error:
        raise OptionError(cannot("write", path, error)) from None
    return target


def check_folder(folder: Path) -> None:
    """Raises OSError unless a file can be made there."""
    if not folder.is_dir():
        raise OSError("its folder does not exist")
    if not os.access(folder, os.W_OK):
        raise OSError("its folder cannot be written to")


def write_atomically(path: Path, text: str) -> None:
    """A stream that is open, a pipe or a device is written to. Only a file is replaced."""
    try:
        if (descriptor := _open_stream(path)) is not None:
            _write_to_stream(descriptor, text.encode())
        elif _is_replaced(path):
            _replace(Path(os.path.realpath(path)), text.encode())
        else:
            path.write_bytes(text.encode())
    except OSError as error:
        raise OptionError(cannot("write", path, error)) from error


def _is_replaced(path: Path) -> bool:
    return path.is_file() or not path.exists()


def _open_stream(path: Path) -> int | None:
    """The descriptor that a path such as /dev/stdout names, or that is redirected to its file."""
    descriptors = os.path.realpath("/dev/fd")
    link = path
    for _ in range(_MOST_LINKS):
        if link.name.isdecimal() and os.path.realpath(link.parent) == descriptors:
            link.lstat()  # This fails if it is closed.
            return int(link.name)
        if not link.is_symlink():
            break
        link = link.parent / link.readlink()
    found = identity(path)
    for descriptor in (STDOUT, STDERR):
        if found and found == identity(descriptor):
            return descriptor
    return None


def _write_to_stream(descriptor: int, data: bytes) -> None:
    for earlier in filter(None, (sys.stdout, sys.stderr)):
        earlier.flush()
    with open(descriptor, "wb", closefd=False) as stream:
        stream.write(data)


def _replace(target: Path, data: bytes) -> None:
    temporary = target.with_name(f".flood-{os.urandom(6).hex()}.tmp")
    try:
        temporary.write_bytes(data)
        with contextlib.suppress(OSError):
            temporary.chmod(stat.S_IMODE(target.stat().st_mode))
        temporary.replace(target)
    finally:
        temporary.unlink(missing_ok=True)
