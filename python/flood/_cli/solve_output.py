"""What `flood solve` prints and writes for each board, and at the end."""

import sys
import time
from pathlib import Path

from flood._base.errors import FloodError, OptionError
from flood._base.files import as_path, writable
from flood._base.notes import note
from flood._base.wording import counted, duration
from flood._board import grid_of
from flood._cli.output import say_json, write_file
from flood._cli.proof_folder import proof_folder, proof_in
from flood._cli.records import as_json, given_fields
from flood._cli.solve_input import Item
from flood._formats.text import Entry
from flood._solving.result import PROOF_LOST, Outcome, verdict


class Reporter:
    def __init__(
        self,
        sources: list[str],
        *,
        json: bool,
        proof: str | None,
        svg: str | None,
        several: bool,
        counts: bool,
    ) -> None:
        """Checks where the files will go, before any work is done."""
        self._json, self._several, self._counts = json, several, counts
        self._began = time.monotonic()
        self._boards = self._moves = self._proven = self.failures = 0
        if svg is not None and several:
            raise OptionError("--svg draws one board, and there are several")
        files = [source for source in sources if source != "-"]
        self._svg = None if svg is None else writable(svg, proof, *files)
        self._proof: Path | None = None
        self._proof_folder: Path | None = None
        if proof is not None and (
            several or proof.endswith(("/", "\\")) or as_path(proof).is_dir()
        ):
            self._proof_folder = proof_folder(proof, svg, *files)
        elif proof is not None:
            self._proof = writable(proof, *files)

    def report(self, item: Item, outcome: Outcome | None) -> None:
        entry = item.entry
        place = {"index": item.number, "source": entry.source}
        if not isinstance(entry, Entry):
            self._fail(entry)
            if self._json:
                say_json(place | {"error": str(entry)})
        elif outcome:
            result = outcome.result
            self._boards += 1
            self._moves += result.moves
            self._proven += result.optimal
            written = self._write_files(item.number, outcome)
            if self._json:
                count = {"shortest_routes": outcome.shortest_routes} if self._counts else {}
                say_json(as_json(result) | count | place | given_fields(entry) | written)
            else:
                self._describe(item.number, entry, outcome, written.get("proof"))

    def _fail(self, error: FloodError) -> None:
        self.failures += 1
        print(f"error: {error}", file=sys.stderr)

    def _write_files(self, number: int, outcome: Outcome) -> dict[str, str | None]:
        path = proof_in(self._proof_folder, number) if self._proof_folder else self._proof
        written: dict[str, str | None] = {"proof": None} if path else {}
        if path and not outcome.proof:
            note(f"board {number}: {PROOF_LOST}")
        elif path and outcome.proof and self._write(path, outcome.proof):
            written["proof"] = str(path)
        if self._svg:
            from flood._drawing.svg import solution_svg

            result = outcome.result
            drawing = solution_svg(grid_of(result.board), result.route, verdict(result))
            self._write(self._svg, drawing)
        return written

    def _write(self, path: Path, text: str) -> bool:
        """A file that cannot be written is an error, but costs neither the answer nor another."""
        try:
            write_file(path, text)
        except OptionError as error:
            self._fail(error)
            return False
        return True

    def _describe(self, number: int, entry: Entry, outcome: Outcome, proof: str | None) -> None:
        from flood._cli import solve_text  # JSON does without the renderer, and starts sooner.

        if self._several:
            solve_text.describe_in_turn(number, entry, outcome, self._counts)
        else:
            solve_text.describe_alone(entry, outcome, self._counts, proof)

    def summarize(self) -> None:
        if self._boards + self.failures > 1 and self._several:
            share = 100 * self._proven // max(1, self._boards)
            print(
                f"{counted(self._boards, 'board')}, {counted(self._moves, 'move')} in all, "
                f"{share}% proven, in {duration(time.monotonic() - self._began)}"
                + (f"; {counted(self.failures, 'error')}." if self.failures else "."),
                file=sys.stderr,
            )
