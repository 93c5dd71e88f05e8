// @ts-check
// The list editor: a text box and the same list as cards. The server does the editing and judging.

import { completeNames } from "./completion.js";
import "./editor/cards.js";
import { check, checkSoon, draft, make, replaceText, setUpload } from "./editor/checking.js";
import { draw, followScroll } from "./editor/drawing.js";
import { box, editor, form, part, result, setting, state } from "./editor/state.js";
import { keepInView } from "./in-view.js";
import { session } from "./storage.js";

const CHECKED_FIELDS = ["decklist", "format", "date", "pool"];
const SHOWS_CARDS = `editor-shows-cards:${location.pathname}`;
const fileInput = /** @type {HTMLInputElement} */ (part("input[type=file]"));

/**
 * Replaces the list, shows it as text and checks it. The player can undo this.
 * @param {string} text
 * @param {number[]} doubtful These lines, counted from 1, are marked until they are changed.
 */
export function setText(text, doubtful = []) {
  setUpload(null);
  replaceText(text);
  state.doubtful = new Set(box.value.split("\n").filter((_line, index) => doubtful.includes(index + 1)));
  setView("text");
}

/** @param {string} view */
function setView(view) {
  state.view = view;
  if (view === "cards") session.set(SHOWS_CARDS, true);
  else session.remove(SHOWS_CARDS);
  draw();
  check();
}

/** @param {File | undefined} file */
function readFile(file) {
  if (!file) return;
  setUpload(file);
  check();
}

/** @param {string} name @param {string} value */
function setField(name, value) {
  const field = /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @param {number} number */
function selectLine(number) {
  if (state.view !== "text") setView("text");
  const lines = box.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + (lines[number - 1] ?? "").length);
  box.scrollTop = (number - 4) * parseFloat(getComputedStyle(box).lineHeight);
}

/** A second tap on a fix asks for nothing new. @param {string} encoded */
function fix(encoded) {
  const changes = /** @type {import("./editor/state.js").Change[]} */ (JSON.parse(encoded));
  const waiting = state.waiting.map((change) => JSON.stringify(change));
  make(...changes.filter((change) => !waiting.includes(JSON.stringify(change))));
}

/** @param {Event} event */
function onInput(event) {
  const field = /** @type {HTMLInputElement} */ (event.target);
  if (field.name === box.name) {
    setUpload(null);
    // The cards of an older text must not stay on show if the site cannot be reached.
    state.cards = null;
  }
  if (!CHECKED_FIELDS.includes(field.name)) return;
  part(":scope > .errorlist")?.remove();
  box.removeAttribute("aria-invalid");
  checkSoon();
}

/** @param {DragEvent} event */
function onDrag(event) {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  part(".editor-box").classList.toggle("dropping", event.type === "dragover");
  if (event.type === "drop") readFile(event.dataTransfer.files[0]);
}

/** @param {MouseEvent} event */
function onResultTap(event) {
  const selector = "button[name=fix], [data-line], [data-field]";
  const target = /** @type {HTMLButtonElement | null} */ (/** @type {Element} */ (event.target).closest(selector));
  if (!target) return;
  event.preventDefault();
  if (target.dataset.line) selectLine(Number(target.dataset.line));
  else if (target.dataset.field) setField(target.dataset.field, target.value);
  else fix(target.value);
}

/** The page shows this text's report above, and most readers never come down to the editor. */
function checkOnceSeen() {
  const watcher = new IntersectionObserver((sightings) => {
    if (!sightings.some((each) => each.isIntersecting)) return;
    watcher.disconnect();
    if (!state.verdict) check();
  }, { rootMargin: "0px 0px -25%" });
  watcher.observe(box);
}

form.addEventListener("input", onInput);
box.addEventListener("scroll", followScroll);
// A card that was unknown may have just arrived.
document.addEventListener("card-data-changed", () => box.value && checkSoon());
fileInput.addEventListener("change", () => {
  readFile(fileInput.files?.[0]);
  // The text box now holds the list, and later edits there must count.
  fileInput.value = "";
});
editor.addEventListener("dragover", onDrag);
editor.addEventListener("dragleave", onDrag);
editor.addEventListener("drop", onDrag);
result.addEventListener("click", onResultTap);
part(".editor-views").addEventListener("click", (event) => {
  const { view } = /** @type {HTMLElement} */ (event.target).dataset;
  if (view) setView(view);
});

keepInView(box);
completeNames(box, part(".editor-completions"), (/** @type {string} */ start) =>
  `${editor.dataset.completeUrl}?${new URLSearchParams({ q: start, format: setting("format") })}`);
draw();
if (!box.hasAttribute("aria-invalid")) {
  if (session.get(SHOWS_CARDS)) setView("cards");
  else if ("waits" in editor.dataset && !draft.restored) checkOnceSeen();
  else if (box.value.trim()) check();
}
