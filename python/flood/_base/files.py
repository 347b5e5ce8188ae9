"""Writing files, so that a reader finds the old contents or the new and never a part."""

import os
from pathlib import Path

from flood._base.errors import OptionError
from flood._base.wording import printable, quoted

PathLike = str | os.PathLike[str]


def as_path(path: object) -> Path:
    if not isinstance(path, str | os.PathLike) or not str(path) or "\0" in str(path):
        raise OptionError(f"expected a file's path, not {quoted(path)}")
    return Path(path)


def cannot(action: str, path: object, error: OSError) -> str:
    return f"cannot {action} {printable(str(path))}: {(error.strerror or str(error)).lower()}"


def writable(path: object, *in_use: object) -> Path:
    """Checks a destination before the work is done, so that a typo does not lose the work."""
    target = as_path(path)
    try:
        if str(path) == "-":
            raise OSError("give a file's name, or /dev/stdout")
        if any(
            os.path.realpath(str(other)) == os.path.realpath(target) for other in in_use if other
        ):
            raise OSError("this run uses that file already")
        if target.is_dir():
            raise OSError("it is a folder")
        if not target.parent.is_dir():
            raise OSError("its folder does not exist")
        if not os.access(target if target.exists() else target.parent, os.W_OK):
            raise OSError("permission denied")
    except OSError as error:
        raise OptionError(cannot("write", path, error)) from None
    return target


def write_atomically(path: Path, text: str) -> None:
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(text.encode())  # A pipe or a device must not be replaced.
            return
        target = path.resolve()
        temporary = target.with_name(f".flood-{os.urandom(6).hex()}.tmp")
        try:
            temporary.write_bytes(text.encode())
            temporary.replace(target)
        finally:
            temporary.unlink(missing_ok=True)
    except OSError as error:
        raise OptionError(cannot("write", path, error)) from None
