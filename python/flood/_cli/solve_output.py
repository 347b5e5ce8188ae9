"""What `flood solve` prints and writes for each board, and at the end."""

import contextlib
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from flood import anywhere
from flood._base.errors import OptionError
from flood._base.files import DRAWING, PROOF, Output, as_path, cannot
from flood._base.wording import counted, note, printable
from flood._board import grid_of
from flood._cli.anywhere import rule_fields
from flood._cli.batches import Run
from flood._cli.output import as_json
from flood._formats.entry import Entry
from flood._grid.anywhere_routes import move_numbers, steps_json
from flood._solving.result import PROOF_LOST, Result, verdict
from flood._solving.settings import Settings

_SAVED_FIELDS = ("board", "route", "moves", "lower_bound", "optimal")


class Solved(NamedTuple):
    result: Result | anywhere.Result
    proof: str | None = None
    shortest_routes: int | None = None
    played: int = 0
    """How many moves of --route came before the result's board."""
    saved: Result | None = None
    """For the position that a save's moves lead to."""


class Reporter:
    def __init__(
        self,
        run: Run,
        settings: Settings,
        *,
        json: bool,
        cells: bool,
        proof: str | None,
        svg: str | None,
    ) -> None:
        """Checks where the files will go, before any work is done."""
        self._run, self._settings, self._json, self._cells = run, settings, json, cells
        self._boards = self._moves = self._proven = 0
        if svg is not None and run.several:
            raise OptionError("--svg draws one board, and there are several")
        self._svg = None if svg is None else Output(svg, DRAWING, run.sources)
        self._proof = None if proof is None else as_path(proof)
        self._has_folder = proof is not None and (
            run.several or proof.endswith(("/", "\\")) or os.path.isdir(proof)
        )
        first_proof = self._proof_path(1)
        if svg and first_proof and os.path.realpath(svg) == os.path.realpath(first_proof):
            raise OptionError("the proof and the drawing need a file each")
        if self._proof and self._has_folder:
            _prepare_folder(self._proof, run.sources)
        elif self._proof:
            Output(proof, PROOF, run.sources)

    def report(self, entry: Entry, solved: Solved) -> None:
        result = solved.result
        self._boards += 1
        self._moves += result.moves
        self._proven += result.optimal
        if solved.played:  # These were about the opening.
            entry = entry._replace(grid=grid_of(result.board), limit=None, claimed=None)
        proof = self._write_proof(entry.number, solved.proof)
        if self._svg:
            with self._costing_nothing_else():
                self._svg.write(_drawing_of(result))
        if self._json:
            written = {"proof": proof} if self._proof else {}
            self._run.say_record(entry, self._fields(entry, solved) | written)
        else:
            self._describe(entry, solved, proof)

    def summarize(self) -> None:
        share = 100 * self._proven // max(1, self._boards)
        self._run.summarize(f"{counted(self._moves, 'move')} in all, {share}% proven")

    def _proof_path(self, number: int) -> Path | None:
        return self._proof / f"{number}.json" if self._proof and self._has_folder else self._proof

    def _write_proof(self, number: int, text: str | None) -> str | None:
        """The path, if it was written."""
        if path := self._proof_path(number):
            with self._costing_nothing_else():
                output = Output(path, PROOF)
                if text:
                    output.write(text)
                    return str(path)
                note(f"board {number}: {PROOF_LOST}")
                output.discard()
        return None

    @contextlib.contextmanager
    def _costing_nothing_else(self) -> Iterator[None]:
        """A file that cannot be written is an error, but costs neither the answer nor another."""
        try:
            yield
        except OptionError as error:
            self._run.fail(error)

    def _fields(self, entry: Entry, solved: Solved) -> dict[str, Any]:
        result, grid = solved.result, grid_of(solved.result.board)
        fields = as_json(result)
        if isinstance(result, anywhere.Result):
            fields |= {"route": steps_json(grid, result.route)} | rule_fields(entry)
        if not self._settings.best_moves:
            del fields["best_moves"]
        if self._settings.count_routes:
            fields["shortest_routes"] = solved.shortest_routes
        if solved.saved:
            saved = as_json(solved.saved)
            fields["saved"] = {name: saved[name] for name in _SAVED_FIELDS}
        if self._cells:
            fields["rows"] = grid.label_rows(hole=None)
        return fields

    def _describe(self, entry: Entry, solved: Solved, proof: str | None) -> None:
        # JSON does without the renderer, and starts sooner.
        from flood._cli import pictures, text
        from flood._render.reports import result as words
        from flood._terminal.display import display_of

        result, _, routes, played, saved = solved
        remarks = [
            words.best_moves_sentence(result) if self._settings.best_moves else "",
            words.count_sentence(routes) if self._settings.count_routes else "",
            words.given_numbers(entry.limit, entry.claimed, result.lower_bound, result.moves),
        ]
        if self._run.several:
            text.show_if_picture(entry)
            lines = [words.result_sentences(result, remarks)]
            if saved:
                lines += [words.saved_heading(entry.moves), words.result_sentences(saved, [])]
            self._run.say_line(entry, *lines)
            return
        display, width = display_of(sys.stdout), text.wrapping_width()
        if isinstance(result, Result):
            text.show_board(entry)
        else:
            grid = grid_of(result.board)  # It has a label for the final color.
            text.show_board(entry._replace(grid=grid), move_numbers(grid, result.route))
        lines = [f"That is after the route's {counted(played, 'move')}."] if played else []
        if entry.from_picture and result.route and isinstance(result, Result):
            lines += pictures.numbered_route(entry.grid, result.route, display, played)
            lines.append(words.verdict_line(result, display))
        else:
            lines += words.result_lines(result, display, width)
        lines += filter(None, remarks)
        if proof:
            lines.append(f"Proof written to {printable(proof)}.")
        if saved:
            lines += ["", words.saved_heading(entry.moves)]
            lines += words.result_lines(saved, display, width)
        text.say_styled(*lines)


def _drawing_of(result: Result | anywhere.Result) -> str:
    from flood._drawing.anywhere import steps_svg
    from flood._drawing.svg import solution_svg

    if isinstance(result, Result):
        return solution_svg(grid_of(result.board), result.route, verdict(result))
    return steps_svg(grid_of(result.board), result.route, verdict(result))


def _prepare_folder(folder: Path, inputs: list[str]) -> None:
    """The boards are not counted yet, so every numbered file must be one that may be replaced."""
    try:
        if folder.exists() and not folder.is_dir():
            raise OSError("several boards need a folder, and this is a file")
        for name in os.listdir(folder) if folder.is_dir() else []:
            if re.fullmatch(r"[1-9][0-9]*\.json", name, re.IGNORECASE):
                Output(folder / name, PROOF, inputs)
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise OptionError(cannot("keep proofs in", folder, error)) from None
    Output(folder / "1.json", PROOF, inputs)
