// @ts-check
// Draws the kitchen table from its moves, which the device keeps.

import { device } from "../storage.js";
import { all, one, withText } from "./elements.js";
import { playersLeft, replay, talliesOf, valueOf, warns } from "./game.js";
import "./look-up.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./game.js").Move} Move */
/** @typedef {import("./game.js").Tally} Tally */

/** @type {import("./game.js").Way} */
const way = JSON.parse(one("#way").textContent ?? "");
const KEY = `kitchen-table:${way.id}`;
const words = { ...one("#now").dataset, ...one("#players").dataset };

/** @type {{moves: Move[], isSaved: boolean}} */
const state = { moves: device.get(KEY) ?? [], isSaved: true };

/** @type {(name: string, values: Record<string, string | number>) => string} */
const say = (name, values) => (words[name] ?? "").replace(/\{(\w+)\}/g, (_, key) => String(values[key]));

/** @type {(player: number) => string} */
const nameOf = (player) => say("player", { number: player + 1 });

/** @type {(id: string) => HTMLElement} */
const copyOf = (id) => one("*", document.importNode(/** @type {HTMLTemplateElement} */ (one(id)).content, true));

/** @param {Move[]} moves */
function keep(moves) {
  state.moves = moves;
  state.isSaved = device.set(KEY, moves);
  draw();
}

/** @param {Move} move */
function make(move) {
  keep([...state.moves, move]);
}

/**
 * The game before this one stays, so that a slip of the finger can be undone.
 * @param {number} players
 */
function startAnew(players) {
  const { moves } = state;
  const lastPlayed = moves.map(({ kind }) => kind !== "new").lastIndexOf(true);
  const start = moves.slice(0, lastPlayed + 1).map(({ kind }) => kind).lastIndexOf("new");
  keep([...moves.slice(Math.max(start, 0), lastPlayed + 1), { kind: "new", players }]);
  scrollTo(0, 0);
}

/** @type {(tally: Tally) => HTMLElement} */
function newCounter({ counter, player, from }) {
  const row = copyOf("#counter");
  const title = from === undefined ? counter.title : `${counter.title} ${say("from", { player: nameOf(from) })}`;
  one("span", row).textContent = title;
  row.setAttribute("aria-label", `${nameOf(player)}: ${title}`);
  for (const button of all("button", row)) {
    button.onclick = () => make({ kind: "count", id: counter.id, player, from, by: Number(button.dataset.by) * counter.step });
  }
  return row;
}

/** @type {(game: Game, player: number) => HTMLElement} */
function newPanel(game, player) {
  const panel = copyOf("#player");
  one("h2", panel).textContent = nameOf(player);
  one("[data-counters]", panel).append(...talliesOf(way, game, player).map(newCounter));
  one("[data-out]", panel).onclick = () => make({ kind: "out", player });
  return panel;
}

/** @type {(element: HTMLElement, text: string) => void} */
function write(element, text) {
  // A screen reader would announce a text again if it were written again.
  if (element.textContent !== text) element.textContent = text;
}

/** @type {(panel: HTMLElement, game: Game, player: number) => void} */
function drawPlayer(panel, game, player) {
  const tallies = talliesOf(way, game, player);
  all(".kitchen-counter", panel).forEach((row, index) => {
    const value = valueOf(game, tallies[index]);
    write(one("output", row), String(value));
    one("button", row).toggleAttribute("disabled", value <= 0 && !tallies[index].counter.may_be_negative);
  });
  const warnings = [...new Set(tallies.filter((tally) => warns(game, tally)).map(({ counter }) => counter.warning))];
  const shown = one("[data-warnings]", panel);
  if (shown.textContent !== warnings.join("")) shown.replaceChildren(...warnings.map((text) => withText("p", text)));
  panel.setAttribute("aria-current", String(game.turn > 0 && game.active === player));
  one("[data-out]", panel).setAttribute("aria-pressed", String(game.out[player]));
  one("[data-out]", panel).toggleAttribute("disabled", !game.out[player] && playersLeft(game).length === 1);
}

function draw() {
  const game = replay(way, state.moves);
  const left = playersLeft(game);
  const isOver = left.length === 1;
  const heading = isOver ? "winner" : game.turn ? "turn" : "setup";
  write(one("#whose"), say(heading, { turn: game.turn, player: nameOf(isOver ? left[0] : game.active) }));
  for (const step of all("[data-step]")) {
    step.hidden = isOver || step.dataset.step !== game.step;
    const isSkipped = game.turn === 1 && Number(step.dataset.skippedWith) === game.out.length;
    one("[data-usually]", step).hidden = isSkipped;
    step.querySelector("[data-first-turn]")?.toggleAttribute("hidden", !isSkipped);
  }
  for (const button of all("[data-jump]")) button.hidden = isOver || button.dataset.from !== game.step;
  for (const button of all("#next, #end-turn")) button.toggleAttribute("disabled", isOver);
  one("#undo").toggleAttribute("disabled", !state.moves.length);
  one("#not-saved").hidden = state.isSaved;
  if (all(".kitchen-player").length !== game.out.length) {
    one("#players").replaceChildren(...game.out.map((_, player) => newPanel(game, player)));
  }
  all(".kitchen-player").forEach((panel, player) => drawPlayer(panel, game, player));
}

// Another tab may have played on, also while this page waited behind the Back button.
function catchUp() {
  if (state.isSaved) state.moves = device.get(KEY) ?? [];
  draw();
}

one("#next").onclick = () => make({ kind: "next" });
one("#end-turn").onclick = () => make({ kind: "end-turn" });
one("#undo").onclick = () => keep(state.moves.slice(0, -1));
for (const button of all("[data-jump]")) button.onclick = () => make({ kind: "jump", to: button.dataset.jump ?? "" });
for (const button of all("[data-players]")) button.onclick = () => startAnew(Number(button.dataset.players));
addEventListener("storage", catchUp);
addEventListener("pageshow", catchUp);
draw();
