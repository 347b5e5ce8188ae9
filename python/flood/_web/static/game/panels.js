/** What a game shows: the board with its swatches, and the panel for play, the ending or a replay. */

/** @import {Child} from "../dom.js" */
/** @import {GameScreen, Result, Swatch, View} from "./game.js" */

import { board, cellAt } from "../board.js";
import {
  button,
  buttons,
  card,
  counted,
  heading,
  icon,
  iconButton,
  layout,
  painted,
  primaryButton,
  status,
} from "../controls.js";
import { classes, h } from "../dom.js";
import { boardButton } from "./dealing.js";
import { finishLine, strip } from "./moves.js";
import { share, todayCard } from "./records.js";

const CONFETTI = 48;
/** Each command's caption and key. @type {Record<string, [string, string]>} */
const COMMANDS = {
  undo: ["Undo", "Z"],
  hint: ["Hint", "H"],
  layers: ["Layers", "L"],
  restart: ["Restart", "R"],
  check: ["Check board", "Enter"],
  review: ["Review", "V"],
  watch: ["Solution", "W"],
  new: ["New board", "N"],
  lost: ["Next lost move", "Tab"],
  play: ["Play on from here", "Enter"],
};
const CURSOR_KEYS = [
  ["Cursor", "← →"],
  ["Confirm", "Space"],
];
/** Shorter than the terminal's, to fit under a swatch. @type {Record<string, string>} */
const RATINGS = { "the flood": "flood", "...": "" };

/** @param {GameScreen} screen */
export function gameLayout(screen) {
  const { game } = screen;
  const { result, current } = game;
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    const cell = cellAt(game.board, event);
    const swatch = cell !== null && game.swatches[game.board.cells[cell]];
    if (swatch) screen.press(swatch.key);
  };
  const isWon = result?.is_won && !current;
  const marks = {
    hasFlood: !isWon,
    cover: isWon && score(game, result),
    dotted: game.marked_cells,
    taken: screen.taken,
    digits: game.swatches.map((swatch) => swatch.key),
    layers: game.layers?.depths,
  };
  const swatches = game.swatches.map((swatch, index) => swatchButton(screen, swatch, index));
  const group = { role: "group", "aria-label": "Colors" };
  let side = playPanel;
  if (result) side = current ? replayPanel : endingPanel;
  return layout("game", {
    head: result ? endingHead(game, result) : playHead(game),
    stage: [
      board(game.board, marks, { onclick }),
      h("div", { class: "swatches", "--count": swatches.length, ...group }, swatches),
    ],
    side: side(screen),
  });
}

/** @param {GameScreen} screen @param {Swatch} swatch @param {number} index */
function swatchButton(screen, swatch, index) {
  const { marked, current, moves, board, result } = screen.game;
  const isChosen = swatch.color === marked;
  const notes = [];
  if (current && moves[current - 1] === swatch.color) notes.push("played");
  if (swatch.rating) notes.push(RATINGS[swatch.rating] ?? swatch.rating);
  const note = notes.filter(Boolean).join(", ");
  const states = [swatch.is_flood && "the flood's color", swatch.is_gone && "gone from the board"];
  const props = {
    class: classes("painted swatch", {
      ringed: isChosen || swatch.rating === "best",
      faded: swatch.is_gone,
    }),
    "aria-label": [swatch.name, ...(note ? [note] : states)].filter(Boolean).join(", "),
    "aria-keyshortcuts": swatch.key,
    "aria-current": isChosen,
    "aria-disabled": !swatch.is_playable || Boolean(result),
    ...painted(board.colors[index]),
  };
  const face = swatch.is_flood && !current ? icon("check") : swatch.key;
  const caption = h("span", { "aria-hidden": true }, current ? note : swatch.name);
  return h(
    "div",
    {},
    button(face, () => screen.press(swatch.key), props),
    caption,
  );
}

/**
 * Buttons for those of the commands that the game offers now.
 * @param {GameScreen} screen
 * @param {string[]} commands
 * @param {string | null} [primary]
 */
function commandButtons(screen, commands, primary) {
  const offered = commands.filter((command) => screen.game.actions.includes(command));
  return offered.map((command) => {
    const [caption, key] = COMMANDS[command];
    const make = command === primary ? primaryButton : button;
    return make(caption, () => screen.send(command), {
      key: command,
      title: `${caption} (${key})`,
      "aria-keyshortcuts": key,
      "aria-pressed": command === "layers" ? Boolean(screen.game.layers) : null,
    });
  });
}

/** @param {View} game */
function playHead(game) {
  const played = game.moves.length;
  if (game.mode === "challenge") {
    const mistakes = h(
      "span",
      { class: game.mistakes ? "bad" : null },
      `${game.mistakes} of ${game.strikes}`,
    );
    return [
      heading(`${played} of ${counted(Number(game.limit), "move")}`),
      h("p", { class: "quiet" }, "Mistakes: ", mistakes),
    ];
  }
  const { layers } = game;
  const flooded = `${game.board.flooded.length} of ${game.cells} flooded`;
  const depth = layers && `${counted(layers.deepest, "layer")}, ${layers.floor} or more to go`;
  return [heading(counted(played, "move")), h("p", { class: "quiet" }, depth || flooded)];
}

/** @param {View} game @param {Result} result */
function endingHead(game, result) {
  if (!result.is_won) return [heading("Second mistake: the run is locked.")];
  const points = game.points ? `${game.points.toLocaleString("en")} points! ` : "";
  const aids = [
    result.hints > 0 && `with ${counted(result.hints, "hint")}`,
    result.played_on && `playing on from move ${result.played_on.number}`,
  ].filter(Boolean);
  return [
    heading(`${points}You took ${result.moves}. ${result.comparison}`),
    aids.length > 0 && h("p", { class: "quiet" }, `Finished ${aids.join(", ")}.`),
  ];
}

/** Over the flooded board: the two numbers that the heading speaks. @param {View} game @param {Result} result */
function score({ board }, { moves, best, is_proven, is_celebrated }) {
  const { colors, cells, start } = board;
  /** @param {number} number @param {string} caption */
  const figure = (number, caption) => h("p", {}, h("strong", {}, number), caption);
  const others = colors.toSpliced(cells[start], 1);
  const confetti = Array.from({ length: is_celebrated && others.length ? CONFETTI : 0 }, (_, at) =>
    h("i", { class: "painted", "--at": at, ...painted(others[at % others.length]) }),
  );
  return h(
    "div",
    { class: "painted score", "aria-hidden": true, ...painted(colors[cells[start]]) },
    confetti,
    figure(moves, "your moves"),
    figure(best, is_proven ? "fewest possible" : "solver's, unproven"),
  );
}

/** @param {GameScreen} screen @returns {Child[]} */
function playPanel(screen) {
  const { game } = screen;
  const commands = ["check", "undo", "hint", "layers", "restart"];
  const chosen = game.swatches.find((swatch) => swatch.color === game.cursor);
  const hasStrip = game.moves.length > 0 || Boolean(game.limit);
  return [
    status(game.message || "Pick a color, or tap a square that has it."),
    buttons(commandButtons(screen, commands, game.next_step)),
    hasStrip && card(strip(screen)),
    h("p", { class: "unseen", role: "status" }, chosen && `The cursor is on ${chosen.name}.`),
    h("div", { class: "after" }, keyList(game), todayCard(screen.part, game), boardRow(screen)),
  ];
}

/** The keys of a game under way. @param {View} game */
function keyList({ actions, swatches, cursor }) {
  const keys = [
    ["Play", `1–${swatches.at(-1)?.key}`],
    ...(cursor === null ? [] : CURSOR_KEYS),
    ...actions.filter((action) => action in COMMANDS).map((action) => COMMANDS[action]),
    ["Digits", "D"],
  ];
  const items = keys.map(([use, key]) => h("span", {}, h("kbd", {}, key), ` ${use.toLowerCase()}`));
  return h("p", { class: "keys quiet small" }, items);
}

/** @param {GameScreen} screen */
function boardRow(screen) {
  const offersNew = screen.game.mode === "play" && !screen.game.result;
  return buttons(commandButtons(screen, offersNew ? ["new"] : []), boardButton(screen));
}

/** @param {GameScreen} screen @returns {Child[]} */
function endingPanel(screen) {
  const { game } = screen;
  const result = /** @type {Result} */ (game.result);
  const isChallenge = game.mode === "challenge";
  let primary = game.lost.length > 0 ? "review" : "new";
  if (!result.is_won) primary = "restart";
  const grading = game.is_reviewable ? "Grading the moves…" : "This game is too long to review.";
  return [
    // The heading says it all, but screen readers are listening here.
    game.remark ? status(game.remark) : h("p", { class: "unseen", role: "status" }, game.message),
    buttons(
      commandButtons(
        screen,
        isChallenge ? ["review", "restart", "new"] : ["review", "new"],
        primary,
      ),
      shareButton(result),
    ),
    card(h("h2", {}, result.losses ?? grading), finishLine(screen), strip(screen)),
    !isChallenge && buttons(commandButtons(screen, ["watch", "restart", "undo"])),
    h("div", { class: "after" }, todayCard(screen.part, game), boardRow(screen)),
  ];
}

/** @param {GameScreen} screen @returns {Child[]} */
function replayPanel(screen) {
  const { game } = screen;
  const marked = game.swatches.find((swatch) => swatch.color === game.marked);
  const dots = marked && game.marked_cells.length > 0 && ` The dots are what ${marked.name} takes.`;
  const newBoard = game.fields.within ? [] : [button("New board", () => screen.send("new"))];
  return [
    h("section", { class: "card overview" }, finishLine(screen), strip(screen)),
    card(
      h(
        "div",
        { role: "status", class: "move" },
        h("h2", {}, moveTitle(game)),
        h("p", { class: "lesson quiet" }, game.message, !game.remark && dots),
      ),
      iconButton("close", "Back to the ending", () => screen.send("back"), {
        class: "button square plain corner",
      }),
      buttons(
        iconButton("previous", "Previous move", () => screen.send("previous")),
        iconButton("next", "Next move", () => screen.send("next")),
        screen.isRunning
          ? iconButton("pause", "Pause", () => screen.pauseOrRun())
          : iconButton("run", "Run through the moves", () => screen.pauseOrRun()),
        commandButtons(screen, ["lost"]),
      ),
    ),
    buttons(
      commandButtons(screen, ["play"], "play"),
      newBoard,
      shareButton(/** @type {Result} */ (game.result)),
    ),
  ];
}

/** @param {View} game */
function moveTitle({ current, moves, lost, mode }) {
  const number = Number(current);
  if (number > moves.length) return `After ${counted(moves.length, "move")}`;
  if (lost.includes(number)) return `Move ${number} lost one`;
  return `Move ${number} of ${mode === "solution" ? "the solver's " : ""}${moves.length}`;
}

/** @param {Result} result */
function shareButton(result) {
  return button("Share", () => share(result.share), { key: "share" });
}
