"""Runs flood, its tests or its linters from a checkout, with only Python and Rust installed.

    python3 scripts/dev.py flood solve --size 16 --colors 8
    python3 scripts/dev.py test [PYTEST ARGUMENTS]
    python3 scripts/dev.py lint

Each makes .venv if it is missing, and installs a fresh wheel there when the sources have changed.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
SOURCE_SUFFIXES = (".py", ".pyi", ".rs", ".toml", ".lock", ".js", ".css", ".html", ".svg")


def run(*command: str | Path, setup: bool = False) -> None:
    """Set-up writes to standard error, which keeps flood's own output clean."""
    path = f"{BIN}{os.pathsep}{os.environ.get('PATH', '')}"
    program = shutil.which(str(command[0]), path=path)
    if program is None:
        sys.exit(f"{command[0]} is not installed")
    environment = os.environ | {"PATH": path}
    output = sys.stderr if setup else None
    if status := subprocess.call([program, *command[1:]], cwd=ROOT, env=environment, stdout=output):
        sys.exit(status)


def pip(*arguments: str | Path) -> None:
    run(BIN / "python", "-m", "pip", "install", "--quiet", *arguments, setup=True)


def source_digest() -> str:
    folders = [path for name in ("python", "rust") for path in (ROOT / name).rglob("*")]
    files = [*folders, *ROOT.glob("*.toml"), ROOT / "Cargo.lock"]
    digest = hashlib.sha256()
    for file in sorted(files):
        if file.suffix in SOURCE_SUFFIXES:
            digest.update(str(file).encode() + file.read_bytes())
    return digest.hexdigest()


def install(*groups: str) -> None:
    stamp, digest = VENV / "flood-sources", source_digest()
    if not stamp.exists() or stamp.read_text() != digest:
        if not (VENV / "pyvenv.cfg").exists():
            venv.create(VENV, with_pip=True)
        pip("pip>=25.1", "maturin>=1.9.4,<2")
        wheels = ROOT / "target" / "dev-wheel"
        shutil.rmtree(wheels, ignore_errors=True)
        run("maturin", "build", "--locked", "--out", wheels, setup=True)
        wheel = next(wheels.glob("*.whl"))
        pip("--force-reinstall", "--no-deps", wheel)
        pip(wheel)
        stamp.write_text(digest)
    for group in groups:
        pip("--group", group)


def main() -> None:
    match sys.argv[1:]:
        case ["flood", *arguments]:
            install()
            if os.name == "nt":
                sys.exit(subprocess.call([BIN / "flood", *arguments]))
            os.execv(BIN / "flood", ["flood", *arguments])
        case ["test", *arguments]:
            install("test")
            run("cargo", "test", "--locked", "--package", "flood-core")
            run("pytest", "-nauto", "--maxprocesses=4", "--dist=worksteal", *arguments)
        case ["lint"]:
            install("lint", "test")  # The benchmarks import what the tests do.
            run("ruff", "check")
            run("ruff", "format", "--check")
            run("lint-imports")
            run("mypy")
            run("stubtest", "flood._engine")
            run("cargo", "fmt", "--check")
            run("cargo", "clippy", "--locked", "--workspace", "--all-targets", "--", "-Dwarnings")
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 - this is what says so
        sys.exit("flood needs Python 3.11 or later")
    main()
