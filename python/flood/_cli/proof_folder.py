"""The folder that holds a proof for each board of a run."""

import os
import re
from pathlib import Path

from flood._base import files
from flood._base.errors import OptionError

_NAME = re.compile(r"[1-9][0-9]*\.json", re.IGNORECASE)


def proof_in(folder: Path, index: int) -> Path:
    return folder / f"{index}.json"


def proof_folder(path: str, *in_use: str | None) -> Path:
    """Makes the folder, unless one of the files that it may get would replace more than a proof.

    The boards are not counted yet, so every numbered name is looked at.
    """
    folder = files.as_path(path)
    try:
        if folder.exists() and not folder.is_dir():
            raise OSError("several boards need a folder, and this is a file")
        present = os.listdir(folder) if folder.is_dir() else []
        # A name that is in use may have no file yet.
        planned = [os.path.basename(os.path.realpath(other)) for other in in_use if other]
        taken = files.identities([files.STDIN, files.STDOUT, files.STDERR, *in_use])
        for name in sorted(filter(_NAME.fullmatch, {*present, *planned})):
            _check_replaceable(folder / name, files.identity(folder / name) in taken)
        folder.mkdir(parents=True, exist_ok=True)
        files.check_folder(folder)
    except OSError as error:
        raise OptionError(files.cannot("keep proofs in", path, error)) from None
    return folder


def _check_replaceable(file: Path, is_taken: bool) -> None:
    try:
        if is_taken:
            raise OSError(files.IN_USE)
        # It may be an input that comes through a pipe.
        if file.is_file() and not _is_proof_or_empty(file):
            raise OSError("it holds something other than a proof")
    except OSError as error:
        problem = files.cannot("write", file, error)
        raise OptionError(f"{problem}; give --proof another folder") from None


def _is_proof_or_empty(file: Path) -> bool:
    with file.open("rb") as stream:
        beginning = stream.read(256)
    return not beginning or b'"flood-proof"' in beginning
