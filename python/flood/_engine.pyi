from typing import Literal, Self, final

__all__ = ["MAX_COLORS", "MAX_SIDE", "Control", "Solver", "code_path", "layers", "play"]

MAX_SIDE: int
MAX_COLORS: int

def play(cells: bytes, width: int, start: int, color: int) -> bytes: ...
def layers(cells: bytes, width: int, start: int) -> list[int]: ...
def code_path() -> str: ...

@final
class Control:
    def __new__(cls) -> Self: ...
    def cancel(self) -> None: ...
    def progress(self) -> tuple[int, int, int]: ...

@final
class Solver:
    def __new__(cls, cells: bytes, width: int, start: int) -> Self: ...
    def solve(
        self,
        after: bytes,
        control: Control,
        *,
        seconds: float,
        memory: int,
        nodes: int | None,
        method: str,
        threads: int,
        beam_width: int | None,
        proof: bool,
        signals: bool,
    ) -> tuple[
        bytes,
        int,
        Literal["time", "memory", "nodes", "interrupt"] | None,
        int,
        list[tuple[bytes, int, list[int]]] | None,
    ]: ...
