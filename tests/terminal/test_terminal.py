"""Both games on a real pseudo-terminal, read through a terminal emulator."""

import contextlib
import os
import select
import signal
import subprocess
import sys
import time

import pyte
import pytest

from flood._terminal.held import HeldKeys
from screenshots import random_scene, whole
from support import ENVIRONMENT, FIXED, FLOOD, posix_only, spawn

if os.name == "posix":
    import termios

ENTER, BACKSPACE, DELETE, RIGHT, LEFT = "\r", "\x7f", "\x1b[3~", "\x1b[C", "\x1b[D"
LOCAL_FLAGS = 3
FRAME_BEGIN, FRAME_END = b"\x1b[?2026h", b"\x1b[?2026l"
TAB, BACK_TAB, ESCAPE, HOME, END = "\t", "\x1b[Z", "\x1b", "\x1b[H", "\x1b[F"
# Its moves 2, 4 and 7 each lose one.
THREE_LOST = ["play", FIXED, "--route", "12310231023"]
AT_THE_LIMIT = ["challenge", "--route", "12121212"]


class Terminal:
    def __init__(self, command, kitty=False, **environment):
        self.master, self.slave = os.openpty()
        self.screen = pyte.Screen(80, 24)
        self.stream = pyte.ByteStream(self.screen)
        self.output, self.unshown, self.kitty = b"", b"", kitty
        self.frames = self.answers = 0
        self.resize(80, 24)
        self.first_modes = self.modes()
        # A group of its own, as a shell gives it: the system ignores a stop in an orphaned one.
        self.process = subprocess.Popen(
            command,
            **dict.fromkeys(("stdin", "stdout", "stderr"), self.slave),
            env=ENVIRONMENT | {"TERM": "xterm-256color"} | environment,
            process_group=0,
        )

    def modes(self):
        modes = termios.tcgetattr(self.slave)
        # macOS sets this bit itself, whenever a terminal goes back to reading lines.
        modes[LOCAL_FLAGS] &= ~getattr(termios, "PENDIN", 0x20000000)
        return modes

    def resize(self, columns, rows):
        termios.tcsetwinsize(self.master, (rows, columns))
        self.screen.resize(rows, columns)

    def pump(self):
        """Shows one more frame at most, and never a part of one, so that `until` sees each."""
        if FRAME_END not in self.unshown and select.select([self.master], [], [], 0.01)[0]:
            data = os.read(self.master, 65536)
            self.output += data
            self.unshown += data
        before, begin, rest = self.unshown.partition(FRAME_BEGIN)
        frame, end, rest = rest.partition(FRAME_END)
        self.unshown = rest if end else begin + frame
        self.frames += bool(end)
        self.stream.feed((before + frame if end else before).replace(b"\x1b[<u", b""))
        if self.kitty and self.answers < self.output.count(b"\x1b[?u"):
            self.answers += 1
            self.type("\x1b[?0u")

    def until(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline, self.text
            self.pump()

    def read_all(self):
        """All that a process wrote before it ended or stopped."""
        os.write(self.slave, b"\0")
        self.until(lambda: self.output.endswith(b"\0"))

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def shows(self, text):
        self.until(lambda: text in self.text)

    def type(self, keys):
        os.write(self.master, keys.encode())

    def click(self, text):
        y, line = next((y, line) for y, line in enumerate(self.screen.display) if text in line)
        self.click_at(y, line.index(text))

    def click_at(self, y, x):
        self.type(f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m")

    def settle(self):
        """Returns once the challenge has dealt with every key before this."""
        self.type("h")
        self.shows("no hints")

    def ends_with(self, status):
        self.until(lambda: self.process.poll() is not None)
        self.read_all()
        assert self.process.returncode == status
        self.assert_restored()

    def assert_restored(self):
        assert self.modes() == self.first_modes
        pairs = [(f"?{mode}h", f"?{mode}l") for mode in (1049, 1000, 1006)]
        for on, off in [*pairs, ("?25l", "?25h"), ("?7l", "?7h"), (">31u", "<u")]:
            assert self.output.count(f"\x1b[{on}".encode()) == self.output.count(
                f"\x1b[{off}".encode()
            )


def flood_with(module, assignment):
    code = f"import flood._cli, flood.{module} as module; module.{assignment}; flood._cli.main()"
    return sys.executable, "-c", code


@pytest.fixture
def start():
    with contextlib.ExitStack() as cleanup:

        def started(*arguments, program=(FLOOD,), **options):
            terminal = Terminal([*program, *arguments], **options)
            cleanup.callback(os.close, terminal.master)
            cleanup.callback(os.close, terminal.slave)
            cleanup.enter_context(terminal.process)
            cleanup.callback(terminal.process.kill)
            terminal.until(lambda: terminal.frames or "needed" in terminal.text)
            terminal.until(lambda: not terminal.kitty or b"\x1b[>31u" in terminal.output)
            return terminal

        yield started


@posix_only
def test_free_play_by_keys_to_the_review_and_the_solution(start):
    terminal = start("play", FIXED)
    terminal.type("4")
    terminal.shows("Teal does not touch the flood")
    terminal.type("23Z")
    terminal.shows("Took back Gold")
    terminal.shows("Moves: 1")
    terminal.type("h")
    terminal.shows("is a best move, proven")
    terminal.type("31342134")
    terminal.shows("You finished in 9 moves, with 1 hint. The fewest possible was 8.")
    terminal.type("v")
    terminal.shows("Move 2 of 9")
    terminal.type("w")
    terminal.shows("Move 2 of 8")
    terminal.type("r")
    terminal.shows("Moves: 0")
    terminal.type("n")
    terminal.shows("ID 5x5c4#")
    terminal.type("z")
    terminal.shows(f"ID {FIXED}")
    terminal.type("q")
    terminal.ends_with(0)
    assert f"(fewest: 8). Try: flood play {FIXED}".encode() in terminal.output
    assert terminal.output.count(b"\x1b[2J") == 1


@posix_only
def test_a_held_undo_stops_at_the_start_of_a_new_board(start):
    terminal = start("play", FIXED, "--route", "1")
    terminal.type("s" + "1234" * 2 + "z" * 30 + "l")
    terminal.shows("Layers are on")
    assert "Moves: 0" in terminal.text
    assert "ID 8x8c4#" in terminal.text
    terminal.type("z")
    terminal.shows(f"ID {FIXED}")


@posix_only
def test_the_review_by_keys(start):
    terminal = start(*THREE_LOST)
    terminal.shows("3 moves lost")
    for keys, shown in [
        ("v", "Gold took the most squares and lost a move"),
        (TAB, "Move 4 of 11"),
        (TAB, "Coral could have been finished"),
        (BACK_TAB, "Move 4 of 11"),
        (END, "After 11 moves"),
        (HOME + RIGHT * 3 + LEFT, "Move 3 of 11"),
        (ESCAPE, "your moves"),
        (f"v{ENTER}", "Playing on from move 2 of the review"),
        ("1342134", "You finished in 8 moves, playing on from move 2 of the review"),
    ]:
        terminal.type(keys)
        terminal.shows(shown)
    assert "Press a color" not in terminal.text


@posix_only
def test_the_review_by_mouse(start):
    terminal = start(*THREE_LOST)
    terminal.shows("3 moves lost")
    for target, shown in [
        ("✗  ", "Move 2 of 11"),
        ("next lost move", "Move 4 of 11"),
        ("→ next", "Move 5 of 11"),
        ("← previous", "Move 4 of 11"),
        ("back", "your moves"),
        ("review", "Move 2 of 11"),
        ("play from here", "Moves: 1"),
    ]:
        terminal.click(target)
        terminal.shows(shown)


@posix_only
def test_the_solution_pauses_and_steps(start):
    terminal = start(*THREE_LOST)
    terminal.shows("The fewest possible was 8")
    terminal.type("w ")
    terminal.shows("Space run")
    terminal.type(HOME + RIGHT * 6)
    terminal.shows("Move 7 of 8")
    assert "Press a color" not in terminal.text
    terminal.type(" ")
    terminal.shows("After 8 moves")


@posix_only
def test_the_review_of_a_locked_challenge_only_looks(start):
    terminal = start(*AT_THE_LIMIT, kitty=True)
    terminal.type("\x1b[13u\x1b[13u")
    terminal.shows("7 moves lost")
    assert "Press a color" not in terminal.text
    terminal.type("\x1b[118;;118u\x1b[9u\x1b[9u\x1b[9;2u")
    terminal.shows("Move 3 of 8")
    terminal.type("\x1b[13u")
    terminal.shows("only looks")
    terminal.type("\x1b[27u")
    terminal.shows("Mistakes: 2 of 2")


@posix_only
def test_a_wave_is_drawn_and_holds_up_no_key(start):
    terminal = start("play", FIXED, program=flood_with("_render.squares", "WAVE_SECONDS = 999"))
    terminal.type("2")
    terminal.shows("▒")
    terminal.type("1342134")
    terminal.shows("You finished in 8 moves")


@posix_only
def test_the_digits_hide_only_where_there_is_color(start):
    terminal = start("play", "16x16c8#1")
    terminal.type("d")
    terminal.shows("· · · ·")
    terminal = start("play", "16x16c8#1", NO_COLOR="1")
    terminal.type("d")
    terminal.shows("Without color")
    assert "·" not in terminal.text


@posix_only
def test_the_note_on_a_picture_is_on_the_screen(start, tmp_path):
    picture = tmp_path / "board.png"
    picture.write_bytes(whole(random_scene(1, size=(6, 6), colors=4, format="PNG")))
    start("play", picture).shows("Read a 6x6 board with 4 colors from the picture")


@posix_only
def test_the_mouse(start):
    terminal = start("challenge", NO_COLOR="1")
    terminal.click_at(1, 7)
    terminal.shows("History: C")
    terminal.click("3  Gold")
    terminal.shows("History: C G")
    terminal.click("undo")
    terminal.shows("Took back Gold")
    terminal.click("Enter check")
    terminal.shows("Incomplete")
    terminal.click("restart")
    terminal.shows("Moves: 0 of 8")
    assert b"48;" not in terminal.output


@posix_only
def test_the_challenge_by_cursor_and_keys(start):
    terminal = start("challenge")
    terminal.type(f" {LEFT} {RIGHT}\x1bOC 41{DELETE}2134{ENTER}")
    terminal.shows("You score 1,000 points")
    terminal.shows("History: C B G T C B G T")


@posix_only
@pytest.mark.parametrize(
    ("key", "after"), [(ENTER, "Mistakes: 1 of 2"), (BACKSPACE, "Moves: 7 of 8")]
)
def test_a_held_key_counts_once_by_timing(start, key, after):
    terminal = start(*AT_THE_LIMIT, program=flood_with("_terminal.held", "REPEAT_DELAY = 999"))
    terminal.type(key)
    terminal.shows(after)
    terminal.type(key * 30)
    terminal.settle()
    assert after in terminal.text


@posix_only
@pytest.mark.parametrize(
    ("code", "once", "twice"),
    [(13, "Mistakes: 1 of 2", "Mistakes: 2 of 2"), (127, "Moves: 7 of 8", "Moves: 6 of 8")],
)
def test_a_held_key_counts_once_by_repeat_events(start, code, once, twice):
    terminal = start(*AT_THE_LIMIT, kitty=True)
    terminal.type(f"\x1b[{code}u" + f"\x1b[{code};1:2u" * 30 + f"\x1b[{code};1:3u\x1b[104;;104u")
    terminal.shows("no hints")
    assert once in terminal.text
    terminal.type(f"\x1b[{code}u")
    terminal.shows(twice)
    terminal.type("\x1b[99;5u")
    terminal.ends_with(130)


@posix_only
def test_a_slow_step_does_not_break_up_a_held_key(start):
    # The clock gains half a second each time that it is read.
    clock = "time = type('', (), {'monotonic': __import__('itertools').count(0, 0.5).__next__})"
    terminal = start(*AT_THE_LIMIT, program=flood_with("_terminal.full_screen", clock))
    terminal.type(BACKSPACE * 30)
    terminal.settle()
    assert "Moves: 7 of 8" in terminal.text


@posix_only
def test_repeat_events_are_turned_on_however_late_the_terminal_answers(start):
    terminal = start("challenge")
    terminal.settle()
    assert b"\x1b[>31u" not in terminal.output
    terminal.type("\x1b[?0u" * 2 + "q")
    terminal.ends_with(0)
    assert terminal.output.count(b"\x1b[>31u") == 1


@posix_only
def test_keys_under_the_kitty_protocol(start):
    terminal = start("challenge", kitty=True)
    # 2; 3 with Num Lock on; keypad 4; 1 shifted on a French keyboard; then Right and Space.
    terminal.type("\x1b[50;;50u\x1b[51;129;51u\x1b[57403;129;52u\x1b[38:49;2;49u")
    terminal.type("\x1b[1;129C\x1b[1;129:3C\x1b[32;;32u")
    terminal.shows("History: C G T B G")


@posix_only
def test_a_key_with_cmd_is_not_ours(start):
    terminal = start("challenge", "--route", "13", kitty=True)
    # R with Super, Hyper and Meta; then 3 and Backspace with Super.
    terminal.type("\x1b[114;9u\x1b[114;17u\x1b[114;33u\x1b[51;9u\x1b[127;9u")
    terminal.settle()
    assert "History: C T " in terminal.text


@posix_only
@pytest.mark.parametrize("variable", ["FORCE_COLOR", "CLICOLOR_FORCE"])
def test_the_terminal_is_asked_nothing_before_the_first_screen(start, variable):
    terminal = start("challenge", **{variable: "1"})
    before_the_screen = terminal.output.split(b"Moves")[0]
    assert b"\x1b[6n" not in before_the_screen


@posix_only
def test_unknown_sequences_are_not_moves(start):
    terminal = start("challenge")
    terminal.type("\x1b[23;4R\x1b[?2;3c\x1b[2;3;4z\x1b[<64;3;2M")
    terminal.settle()
    assert "Moves: 0 of 8" in terminal.text


@posix_only
@pytest.mark.parametrize("noise", [b"\xe9", b"\xff\xfe", b"\x1b[1114112u", b"\x1b[49;1;9999999u"])
def test_input_that_is_no_key_is_passed_over(start, noise):
    terminal = start("play", FIXED)
    os.write(terminal.master, b"2" + noise + b"1")
    terminal.shows("Moves: 2")
    os.write(terminal.master, noise)
    terminal.until(lambda: not select.select([terminal.slave], [], [], 0)[0])
    terminal.type("q")
    terminal.ends_with(0)


@posix_only
@pytest.mark.parametrize("is_told", [True, False])
def test_closing_the_terminal_is_no_fault(start, is_told):
    terminal = start("play", FIXED)
    with open(os.devnull) as nothing:
        os.dup2(nothing.fileno(), terminal.master)
    if is_told:
        terminal.process.send_signal(signal.SIGHUP)
    assert terminal.process.wait(60) == 128 + signal.SIGHUP


@posix_only
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_in_the_line_mode_offers_to_resume(name):
    with spawn("play", FIXED, "--route", "1") as process:
        next(line for line in process.stdout if line.startswith("Moves: 1"))
        process.send_signal(getattr(signal, name))
        assert f"To resume: flood play {FIXED} --route 1" in process.stdout.read()
        assert process.wait() == 128 + getattr(signal, name)


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"])
def test_a_signal_restores_the_terminal_and_offers_to_resume(start, name):
    terminal = start("play", FIXED, "--route", "1")
    terminal.process.send_signal(getattr(signal, name))
    terminal.ends_with(128 + getattr(signal, name))
    assert f"flood play {FIXED} --route 1".encode() in terminal.output


@posix_only
def test_ctrl_z_restores_the_terminal_and_the_game_goes_on(start):
    terminal = start("play", FIXED, kitty=True)
    terminal.process.send_signal(signal.SIGTSTP)
    terminal.until(lambda: os.waitpid(terminal.process.pid, os.WUNTRACED | os.WNOHANG)[0])
    terminal.read_all()
    terminal.assert_restored()
    terminal.process.send_signal(signal.SIGCONT)
    terminal.until(lambda: terminal.output.count(b"\x1b[>31u") == 2)
    terminal.type("2")
    terminal.shows("Moves: 1")


@posix_only
def test_an_error_restores_the_terminal_and_offers_to_resume(start):
    program = flood_with("_games.state", "play = None")
    terminal = start("play", FIXED, "--route", "1", program=program)
    terminal.type("1")
    terminal.ends_with(70)
    assert f"To resume: flood play {FIXED} --route 1".encode() in terminal.output


@posix_only
def test_resizing_redraws(start):
    terminal = start("play", "16x16c8#1")
    terminal.resize(60, 15)
    terminal.shows("does not fit")
    terminal.resize(120, 40)
    terminal.shows("ID 16x16c8#1")
    assert terminal.screen.display[33].lstrip().startswith("╰")


@posix_only
def test_a_long_solve_shows_both_bounds(start):
    terminal = start("solve", "40x40c12#1")
    assert "possible, at least" in terminal.text
    terminal.process.send_signal(signal.SIGINT)
    terminal.ends_with(130)
    assert b"(interrupted)" in terminal.output


def acted_on(key, times):
    held, keys = HeldKeys(never_twice="enter"), []
    for now in times:
        keys += held.due(now) + held.press(key, now)
    return len(keys + held.due(99))


@pytest.mark.parametrize("delay", [0.03, 0.25, 0.5, 1])
@pytest.mark.parametrize("gap", [0.01, 0.033, 0.09])
def test_a_hold_counts_once_at_any_usual_rate(delay, gap):
    hold = [5, *(5 + delay + gap * repeat for repeat in range(40))]
    assert (
        acted_on("backspace", hold) == acted_on("enter", hold) == acted_on("enter", hold[:2]) == 1
    )


def test_taps_all_count_but_for_a_quick_second_check():
    assert acted_on("backspace", [5, 5.2, 5.4, 5.6]) == 4
    assert acted_on("right", [5, 5.1, 5.2]) == 3
    assert (acted_on("enter", [5, 5.5]), acted_on("enter", [5, 7])) == (1, 2)
