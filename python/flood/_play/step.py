"""The step from a state and a command to the next state.

It starts no search and reads no clock. Only the seed of a new board is left to chance.
"""

from flood._base.wording import counted
from flood._board import Board, grid_of
from flood._games import state as rules
from flood._games.state import STRIKES, Check, PlayedOn, Replay, State, color_keys, color_name
from flood._grid.dealing import LEVELS
from flood._play.commands import REPLAY_KEYS, Action, Command, GoTo, game_keys
from flood._play.ending import origin
from flood._play.grades import Grades, can_grade
from flood._play.searches import Known

SIZES = (8, 12, 16)
COLORS = tuple(LEVELS.values())
USUAL_SIZE, USUAL_COLORS = 12, 6

# The next state, and a remark on what was done or why nothing was.
Step = tuple[State, str]


def step(state: State, command: Command, known: Known) -> Step:
    """`known` is for `state`. A challenge that is newly dealt still needs its limit."""
    if isinstance(command, int):
        return _play(state, command)
    if isinstance(command, GoTo) or command in (Action.REVIEW, *REPLAY_KEYS.values()):
        return _in_replay(state, command, known.grades)
    if reason := _refusal(state, command):
        return state, reason
    return _act(state, command, known)


def _play(state: State, color: int) -> Step:
    if state.replay:
        return state, "This is a replay, so no color is played here."
    if color not in color_keys(state.first):
        return state, "Not a move: that is not a color of this board."
    if reason := rules.refusal(state, color):
        return state, f"Not a move: {reason}."
    after = rules.play(state, color)._replace(shows_hint=False)
    taken = after.board.flood_size - state.board.flood_size
    squares = counted(taken, "square") if taken else "no squares"
    return after, "" if after.is_over else f"{color_name(state.first, color)} took {squares}."


def _refusal(state: State, action: Action) -> str | None:
    if action not in game_keys(state).values():
        return f"{'The challenge' if state.is_challenge else 'Free play'} has no such command."
    match action:
        case Action.HINT if state.is_challenge:
            return "The challenge has no hints."
        case Action.HINT if state.is_over:
            return "The board is finished, so there is no move to hint at."
        case Action.WATCH if not state.is_over:
            return "Finish the board first; the solution is offered then."
        case Action.NEW if state.is_challenge and not was_dealt(state.first):
            return "This board was not dealt, so there is no other like it."
        case Action.NEW if state.is_challenge and not state.is_over:
            return "A new board is offered once the run is won or locked."
    return None


def _act(state: State, action: Action, known: Known) -> Step:
    match action:
        case Action.LAYERS:
            on = "Layers are on: each square shows how far out it is."
            remark = "Layers are off." if state.shows_layers else on
            return state._replace(shows_layers=not state.shows_layers), remark
        case Action.HINT:
            hints = state.hints if state.shows_hint else state.hints + 1
            return state._replace(shows_hint=True, hints=hints), ""
        case Action.WATCH:
            return state._replace(replay=Replay(0, known.best.route), shows_layers=False), ""
        case Action.NEW | Action.SIZE | Action.COLORS:
            return _dealt(state, dealt_after(state.first, action))
    state = state._replace(replay=None, shows_hint=False)
    match action:
        case Action.RESTART if state.is_challenge:
            cursor = rules.challenge_on(state.first).cursor
            return rules.restart(state)._replace(cursor=cursor), "Restarted, with no mistakes."
        case Action.RESTART:
            return rules.restart(state), "The same board, from the start."
        case _ if state.is_challenge and state.is_over:
            return state, ""
        case Action.UNDO if state.moves:
            return rules.undo(state), f"Took back {color_name(state.first, state.moves[-1])}."
        case Action.UNDO:
            return state, "Nothing to undo."
    return _in_challenge(state, action)


def _dealt(state: State, board: Board) -> Step:
    if state.is_challenge:
        return rules.challenge_on(board, state.spare)._replace(given_limit=state.given_limit), ""
    dealt = rules.free_play_on(board)._replace(shows_layers=state.shows_layers)
    return dealt, f"A new board: {board.id}."


def dealt_after(board: Board, action: Action) -> Board:
    """Another of the same tiling and wrap: alike, or of the next size or number of colors."""
    size, colors, start = (board.width, board.height), len(grid_of(board).legend.colors), (0, 0)
    if action is Action.SIZE:
        side = _next(SIZES, board.width)
        size, colors = (side, side), colors if colors in COLORS else USUAL_COLORS
    elif action is Action.COLORS:
        side = board.width if board.width == board.height and board.width in SIZES else USUAL_SIZE
        size, colors = (side, side), _next(COLORS, colors)
    else:
        size, start = (USUAL_SIZE, USUAL_SIZE) if size == (1, 1) else size, board.start
    return Board.random(size, max(2, colors), start=start, tiling=board.tiling, wrap=board.wrap)


def was_dealt(board: Board) -> bool:
    return grid_of(board).seed_id is not None


def _next(presets: tuple[int, ...], current: int) -> int:
    return next((preset for preset in presets if preset > current), presets[0])


def _in_challenge(state: State, action: Action) -> Step:
    assert state.cursor is not None
    assert state.limit is not None
    match action:
        case Action.CHECK if rules.outcome(state) is Check.INCOMPLETE:
            left = counted(state.limit - len(state.moves), "move")
            return state, f"Incomplete, and no mistake: you have {left} left."
        case Action.CHECK:
            checked = rules.check(state)
            return checked, "" if checked.is_over else f"Mistake {checked.mistakes} of {STRIKES}."
        case Action.CONFIRM:
            return _play(state, state.cursor)
    colors = list(color_keys(state.first))
    place = colors.index(state.cursor) + (1 if action is Action.CURSOR_RIGHT else -1)
    return state._replace(cursor=colors[place % len(colors)]), ""


def moves_played(replay: Replay, grades: Grades | None) -> int:
    if replay.played is not None:
        return replay.played
    return min(grades.lost, default=1) - 1 if grades else 0


def _in_replay(state: State, command: Action | GoTo, grades: Grades | None) -> Step:
    """Any of these commands opens the review, if no replay is open."""
    if command is Action.BACK:
        return state._replace(replay=None), ""
    if state.replay is None or command is Action.REVIEW:
        if not state.is_over:
            return state, "The review is offered once the game is over."
        if not can_grade(state.first, state.moves):
            return state, "This game is too large to review."
        state = state._replace(replay=Replay(), shows_layers=False)
        if command in (Action.REVIEW, Action.PLAY_ON):
            return state, ""
    assert state.replay is not None
    played, end = moves_played(state.replay, grades), len(state.shown_route)
    match command:
        case Action.PLAY_ON:
            return _play_on(state, played)
        case GoTo(number):
            played = number - 1
        case Action.NEXT | Action.PREVIOUS:
            played += 1 if command is Action.NEXT else -1
        case Action.FIRST | Action.LAST:
            played = 0 if command is Action.FIRST else end
        case _ if grades is None:
            return state, ""
        case _ if not (grades.lost or grades.open):
            return state, "No move was lost."
        case _:
            places = sorted(number - 1 for number in grades.lost or grades.open)
            if command is Action.NEXT_LOST:
                played = min((place for place in places if place > played), default=places[0])
            else:
                played = max((place for place in places if place < played), default=places[-1])
    return state._replace(replay=state.replay._replace(played=max(0, min(played, end)))), ""


def _play_on(state: State, played: int) -> Step:
    assert state.replay is not None
    if state.is_challenge:
        return state, "This review only looks: a restart is all that changes the run."
    if played == len(state.shown_route):
        return state, "No move is left to play here: step back first."
    played_on = PlayedOn(played + 1, from_solution=state.replay.solution is not None)
    state = rules.with_moves(state, state.shown_route[:played])
    return state._replace(replay=None, played_on=played_on), f"Playing on from {origin(played_on)}."
