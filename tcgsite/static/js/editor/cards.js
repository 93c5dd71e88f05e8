// @ts-check
// Turns taps and keys on the editor's cards into changes, and searches for cards to add.

import { check, make, redo, undo } from "./checking.js";
import { draw, rowOf } from "./drawing.js";
import { NO_OFFERS, ask, copiesOf, editor, form, part, parts, searchBox, setting, state } from "./state.js";

/** @typedef {import("./state.js").Row} Row */

const PAUSE_MS = 150;
const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 16;

let timer = 0;
/** @type {AbortController | null} This is set until the offers fit what the search box holds. */
let request = null;
let searchedUnder = "";
let lastTap = { time: -Infinity, x: 0, y: 0, meaning: "" };

/** Describes all that the offers depend on besides the search itself. */
function conditions() {
  return JSON.stringify([setting("format"), setting("date"), state.cards?.counts.commander]);
}

function search(pause = 0) {
  clearTimeout(timer);
  request?.abort();
  request = null;
  searchedUnder = conditions();
  const zone = state.swapping?.zone ?? state.target;
  if (!searchBox.value.trim() && zone !== "pool") {
    Object.assign(state, { offers: NO_OFFERS, everything: false });
    draw();
    return;
  }
  const own = new AbortController();
  request = own;
  timer = setTimeout(async () => {
    const extra = { q: searchBox.value, zone, everything: state.everything ? "on" : "", cards: "on" };
    const offers = await ask(editor.dataset.offersUrl, extra, own.signal).catch(() => null);
    if (request !== own) return;
    request = null;
    state.offers = offers ?? { ...NO_OFFERS, note: editor.dataset.offline };
    draw();
    part(".editor-offers").scrollTop = 0;
  }, pause);
  draw();
}

function clearSearch() {
  searchBox.value = "";
  state.swapping = null;
  state.offers = NO_OFFERS;
  search();
}

/** @param {string} zone */
function setTarget(zone) {
  state.target = zone;
  // The offers on show would still add to the zone before.
  state.offers = NO_OFFERS;
  search();
}

/** @param {Row} row @param {number} step */
function count({ name, zone, opened }, step) {
  if (zone === "pool") make({ do: "open", name, step });
  else if (opened && step > 0) make({ do: "play", name });
  else make({ do: "count", name, zone, step });
}

/** @param {Row} row @param {boolean} isOffer */
function add(row, isOffer) {
  count(row, isOffer ? state.offers.step : 1);
  if (isOffer && row.zone === "commander") {
    state.target = "main";
    clearSearch();
  }
}

/** @param {string} act @param {HTMLElement} button @param {Row} row @param {HTMLElement} element */
function actOnRow(act, button, row, element) {
  const { name, zone } = row;
  const to = button.parentElement?.dataset.to;
  const isInMenu = !element.contains(button);
  if (isInMenu) {
    part("[data-act=menu]", element).focus({ preventScroll: true });
    state.menu = "";
  }
  if (act === "more") add(row, state.offers.rows.includes(row));
  else if (act === "fewer") count(row, -1);
  else if (act === "remove") count(row, -copiesOf(row));
  else if (act === "move-one") make({ do: "move", name, zone, to, copies: 1 });
  else if (act === "move-all") make({ do: "move", name, zone, to });
  else if (act === "menu") state.menu = state.menu === element.dataset.key ? "" : element.dataset.key ?? "";
  else if (act === "swap") startSwapping(row);
  else if (state.swapping) swapIn(state.swapping, name);
  draw();
}

/** @param {Row} row */
function startSwapping(row) {
  searchBox.value = "";
  state.swapping = row;
  searchBox.focus();
  search();
}

/** @param {Row} old @param {string} name */
function swapIn(old, name) {
  make({ do: "swap", name: old.name, zone: old.zone, new: name });
  clearSearch();
}

function convert() {
  const changes = state.conversion ? [state.conversion, ...state.refused] : [];
  state.refused = [];
  make(...changes);
}

function dismiss() {
  state.refused = [];
  draw();
}

function toggleEverything() {
  state.everything = !state.everything;
  search();
}

/** @type {Record<string, () => void>} */
const ACTIONS = { undo, redo, convert, dismiss, "retry": () => check(), "everything": toggleEverything, "stop-swapping": clearSearch };

/** The first tap of two may have moved another button under the finger. @param {MouseEvent} event */
function ignoreStrayTap(event) {
  const control = /** @type {HTMLElement} */ (event.target).closest("button, a");
  if (!control || event.detail === 0) return;
  const { act = "" } = /** @type {HTMLElement} */ (control).dataset;
  const meaning = act ? `${act} ${rowOf(control)?.element.dataset.key}` : control.matches("[name=fix]") && control.getAttribute("value");
  const isNear = Math.hypot(event.clientX - lastTap.x, event.clientY - lastTap.y) < DOUBLE_TAP_PX;
  const isSecond = isNear && event.timeStamp - lastTap.time < DOUBLE_TAP_MS;
  if (isSecond && lastTap.meaning && meaning !== lastTap.meaning) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    lastTap = { time: event.timeStamp, x: event.clientX, y: event.clientY, meaning: meaning || "" };
  }
}

/** After scrolling or searching, the player means the button that is now under the finger. */
function forgetTap() {
  lastTap.meaning = "";
}

/** @param {MouseEvent} event */
function onTap(event) {
  const button = /** @type {HTMLElement} */ (event.target).closest("button");
  if (!button || button.getAttribute("aria-disabled") === "true") return;
  const { act, target } = button.dataset;
  const own = rowOf(button);
  if (target) setTarget(target);
  else if (act && own) actOnRow(act, button, own.row, own.element);
  else if (act) ACTIONS[act]();
}

/** @param {HTMLElement} row @param {string} act */
function buttonIn(row, act) {
  return part(`[data-act=${act}]:not([hidden])`, row) ?? part("[data-act=more]:not([hidden]), [data-act=choose]:not([hidden])", row);
}

/** @param {HTMLElement} from @param {number} step */
function moveFocus(from, step) {
  const rows = parts(".editor-row");
  const own = rowOf(from);
  const next = rows[(own ? rows.indexOf(own.element) : -1) + step];
  if (next) buttonIn(next, from.dataset.act ?? "more").focus();
  else if (step < 0) searchBox.focus();
}

/** Enter takes the first offer, but only one that the player can have seen. */
function takeFirstOffer() {
  const first = part(".editor-offers .editor-row");
  if (request || !first || !searchBox.value.trim()) return;
  buttonIn(first, "more").click();
  searchBox.select();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const own = rowOf(target);
  const isSearch = target === searchBox;
  const isCommand = event.ctrlKey || event.metaKey;
  if (event.isComposing || !(isSearch || own || target.matches(".editor-rows"))) return;
  if (isCommand && event.key.toLowerCase() === "z" && !isSearch) (event.shiftKey ? redo : undo)();
  else if (isCommand || event.altKey) return;
  else if (event.key === "ArrowDown" || event.key === "ArrowUp") moveFocus(target, event.key === "ArrowUp" ? -1 : 1);
  else if (isSearch && event.key === "Enter") takeFirstOffer();
  else if (isSearch && event.key === "Escape") clearSearch();
  else if (!isSearch && event.key === "/") searchBox.select();
  else if (own && event.key === "Escape" && state.menu === own.element.dataset.key) part("[data-act=menu]", own.element).click();
  else if (own && ["+", "-"].includes(event.key)) part(`[data-act=${event.key === "+" ? "more" : "fewer"}]:not([hidden])`, own.element)?.click();
  else return;
  if (!isSearch && event.key === "/") searchBox.focus();
  event.preventDefault();
}

function followList() {
  if (!state.cards) return;
  if (!state.cards.zones.includes(state.target)) setTarget("main");
  else if (searchedUnder !== conditions()) search();
}

form.addEventListener("click", ignoreStrayTap, { capture: true });
// A redraw can cause a scroll event too. These two come only from a wheel or a swiping finger.
form.addEventListener("wheel", forgetTap, { passive: true });
form.addEventListener("pointercancel", forgetTap);
editor.addEventListener("click", onTap);
editor.addEventListener("keydown", onKey);
editor.addEventListener("checked", followList);
searchBox.addEventListener("input", () => {
  forgetTap();
  search(PAUSE_MS);
});
