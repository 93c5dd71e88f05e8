// @ts-check
// Sends the text with the waiting changes, and takes the new text and its verdict back.
// The site stores nothing, so a request can be dropped or repeated at any time. A change stops
// waiting only when it comes back in the very text that the boxes still hold.

import { keepDraft } from "../drafts.js";
import { draw } from "./drawing.js";
import { areSame, ask, box, editor, form, part, poolBox, result, state, texts } from "./state.js";

/** @typedef {import("./state.js").Change} Change */
/** @typedef {import("./state.js").Texts} Texts */
/** @typedef {{text?: string, steps?: Texts[], refused?: Change[], conversion?: Change, cards?: import("./state.js").Cards}} Edit */

const MAX_BYTES = 1_000_000;
// The site takes no more in one request.
const MOST_CHANGES = 10;
const MOST_UNDOS = 200;
const PAUSE_MS = 250;
const TIMEOUT_MS = 12_000;
const TRIES = 3;

export const draft = keepDraft(form);
const emptyResult = result.querySelector(".empty")?.outerHTML ?? "";
let timer = 0;
/** @type {AbortController | null} */
let request = null;
/** @type {File | null} This file is on its way. Only typing in the box takes its place. */
let upload = null;
/** @type {(() => void) | null} This sends the form, once the waiting changes are in its text. */
let heldSend = null;

/** A verdict on older text must never stay on show. @param {string | undefined} message */
function showNoVerdict(message) {
  const words = Object.assign(document.createElement("span"), { className: "errorlist", textContent: message });
  state.verdict = { status: words.outerHTML, result: emptyResult, marks: {} };
  state.isStuck = state.waiting.length > 0;
  heldSend = null;
  draw();
}

function dropRequest() {
  clearTimeout(timer);
  request?.abort();
  request = null;
}

/** Replaces only the part that differs, so that someone typing keeps their place. @param {HTMLTextAreaElement} field @param {string} text */
function writeInto(field, text) {
  const old = field.value;
  const next = text.replace(/\r\n?/g, "\n");
  const shorter = Math.min(old.length, next.length);
  let start = 0;
  let kept = 0;
  while (start < shorter && old[start] === next[start]) start += 1;
  while (kept < shorter - start && old[old.length - 1 - kept] === next[next.length - 1 - kept]) kept += 1;
  if (old !== next) field.setRangeText(next.slice(start, next.length - kept), start, old.length - kept, "preserve");
}

/** @param {Texts} next */
function write(next) {
  writeInto(box, next[0]);
  if (poolBox) writeInto(poolBox, next[1]);
  state.written = texts();
  part(":scope > .errorlist")?.remove();
  box.removeAttribute("aria-invalid");
  draft.save();
}

/** Makes what was typed since the last change a step of its own, so undoing cannot lose it. */
function noteTyping() {
  if (state.written && !areSame(state.written, texts())) {
    state.earlier.push(state.written);
    state.undone = [];
  }
  state.written = texts();
}

/** @param {Texts} next */
function takeStep(next) {
  noteTyping();
  const before = texts();
  write(next);
  if (areSame(before, texts())) return;
  state.earlier = [...state.earlier, before].slice(-MOST_UNDOS);
  state.undone = [];
}

/** @param {string} text */
export function replaceText(text) {
  const [before, pool] = texts();
  takeStep([text, pool]);
  draft.setAside(before);
  state.refused = [];
}

/** @param {import("./state.js").Verdict & Edit} answer @param {number} sent */
function take(answer, sent) {
  if (typeof answer.text === "string") replaceText(answer.text);
  upload = null;
  state.verdict = answer;
  state.cards = answer.cards ?? null;
  state.isStuck = sent > 0 && !answer.steps;
  if (answer.steps) {
    state.waiting.splice(0, sent);
    answer.steps.forEach(takeStep);
    state.conversion = answer.conversion ?? (state.refused.length > 0 ? state.conversion : null);
    state.refused.push(...(answer.refused ?? []));
  }
  if (state.isStuck || answer.refused?.length) heldSend = null;
  draw();
  editor.dispatchEvent(new Event("checked"));
  if (state.waiting.length > 0 && !state.isStuck) {
    check();
  } else if (heldSend) {
    const send = heldSend;
    heldSend = null;
    send();
  }
}

export async function check(tried = 1) {
  dropRequest();
  const size = upload?.size ?? box.value.length;
  const changes = upload ? [] : state.waiting.slice(0, MOST_CHANGES);
  if (size > MAX_BYTES) {
    upload = null;
    showNoVerdict(editor.dataset.tooLarge);
    return;
  }
  if (!box.value.trim() && !upload && changes.length === 0 && state.view === "text") {
    showNoVerdict("");
    return;
  }
  const extra = {
    ...(upload ? { file: upload } : {}),
    ...(changes.length > 0 ? { fix: JSON.stringify(changes) } : {}),
    ...(state.view === "cards" ? { cards: "on" } : {}),
  };
  const sent = texts();
  const own = new AbortController();
  request = own;
  if (changes.length > 0) timer = setTimeout(() => own.abort(), TIMEOUT_MS);
  const answer = await ask(editor.dataset.checkUrl, extra, own.signal).catch(() => null);
  if (request !== own) return;
  dropRequest();
  if (!areSame(sent, texts())) check();
  else if (answer) take(answer, changes.length);
  else if (changes.length > 0 && tried < TRIES) timer = setTimeout(() => check(tried + 1), PAUSE_MS * tried);
  else showNoVerdict(editor.dataset.offline);
}

export function checkSoon() {
  dropRequest();
  timer = setTimeout(check, PAUSE_MS);
  draw();
}

/** @param {File | null} file */
export function setUpload(file) {
  upload = file;
}

/** @param {Change[]} changes */
export function make(...changes) {
  const isAsking = request !== null && state.waiting.length > 0;
  state.waiting.push(...changes);
  state.isStuck = false;
  draw();
  if (!isAsking) check();
}

/** @param {Texts[]} from @param {Texts[]} to */
function travel(from, to) {
  const next = from.pop();
  if (!next) return;
  to.push(texts());
  write(next);
}

export function undo() {
  heldSend = null;
  if (!state.waiting.pop()) {
    noteTyping();
    travel(state.earlier, state.undone);
  }
  draw();
  check();
}

export function redo() {
  if (state.waiting.length > 0) return;
  noteTyping();
  travel(state.undone, state.earlier);
  draw();
  check();
}

/** The list must not be sent without its last changes. @param {SubmitEvent} event */
function holdSend(event) {
  if (event.target !== form || state.waiting.length === 0) return;
  event.preventDefault();
  event.stopPropagation();
  draft.noteFailure();
  const button = event.submitter ?? part("button.primary", form);
  heldSend = () => button.click();
  make();
}

addEventListener("submit", holdSend, { capture: true });
addEventListener("beforeunload", (event) => {
  if (state.waiting.length > 0) event.preventDefault();
});
