// @ts-check
// Draws the editor's state. A row keeps its element, so a redraw takes away no tap and no focus.

import { box, copiesOf, editor, part, parts, result, state } from "./state.js";

/** @typedef {import("./state.js").Row} Row */

const MAX_NUMBERED_LINES = 5_000;
const templates = /** @type {HTMLTemplateElement} */ (part("template")).content;
const menu = /** @type {HTMLElement} */ (part(".editor-menu", templates).cloneNode(true));
const gutter = part(".editor-gutter > div");
/** @type {WeakMap<Element, Row>} */
const rows = new WeakMap();
/** @type {WeakMap<Element, string>} */
const markup = new WeakMap();

/** Finds the row that a button belongs to, be it in the row or in its menu. @param {Element} button */
export function rowOf(button) {
  const element = /** @type {HTMLElement | null} */ (menu.contains(button) ? menu.previousElementSibling : button.closest(".editor-row"));
  const row = element && rows.get(element);
  return element && row ? { row, element } : null;
}

/** @param {HTMLElement} element @param {string} html @returns {boolean} Whether it changed. */
function setMarkup(element, html) {
  if (markup.get(element) === html) return false;
  markup.set(element, html);
  element.innerHTML = html;
  return true;
}

/** @param {HTMLElement} element @param {string} text */
function setWords(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {HTMLElement} element @param {string} name */
function labelOf(element, name) {
  return (element.dataset.label ?? "").replace(/\{\w+\}/, () => name);
}

/** @param {HTMLElement} parent @param {HTMLElement[]} children */
function setChildren(parent, children) {
  const wanted = new Set(children);
  const gone = parts(":scope > *", parent).filter((child) => !wanted.has(child));
  const losesFocus = gone.some((child) => child.contains(document.activeElement));
  const place = gone.length > 0 ? [...parent.children].indexOf(gone[0]) : 0;
  gone.forEach((child) => child.remove());
  children.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
  if (losesFocus) {
    // The focus goes to a button that changes nothing, since the key may be pressed again.
    const near = [...children.slice(place), ...children.slice(0, place).reverse()];
    const button = near.map((child) => part("[data-act=menu]:not([hidden])", child)).find(Boolean);
    (button ?? part(".editor-rows")).focus({ preventScroll: true });
  }
}

/** @param {HTMLElement} parent */
function byKey(parent) {
  return new Map(parts(":scope > [data-key]", parent).map((child) => [child.dataset.key, child]));
}

/** @param {Row} row @param {string} group @param {ReturnType<typeof byKey>} existing */
function drawRow(row, group, existing) {
  const key = `${group}:${row.name}`;
  const element = existing.get(key) ?? /** @type {HTMLElement} */ (part(".editor-row", templates).cloneNode(true));
  const isOffer = group === "offer";
  const isChoice = isOffer && state.swapping !== null;
  const copies = copiesOf(row);
  const count = row.opened ? `${copies}/${row.opened}` : String(copies);
  const step = isOffer && state.offers.step > 1 ? state.offers.step : "";
  /** @param {string} act */
  const button = (act) => part(`[data-act=${act}]`, element);
  rows.set(element, row);
  element.dataset.key = key;
  element.classList.toggle("has-none", copies === 0);
  element.classList.toggle("is-faulty", Boolean(row.faulty));
  part(".editor-fault", element).hidden = !row.faulty;
  if (setMarkup(part(".editor-card", element), row.html) && row.number) {
    part(".editor-card", element).prepend(Object.assign(document.createElement("small"), { textContent: row.number }));
  }
  parts(".editor-count", element).forEach((each) => setWords(each, count));
  parts("button", element).forEach((each) => each.setAttribute("aria-label", labelOf(each, row.name)));
  button("menu").setAttribute("aria-label", `${count}. ${labelOf(button("menu"), row.name)}`);
  button("menu").setAttribute("aria-expanded", String(state.menu === key));
  button("menu").hidden = isOffer || group === "pool" || group === "basic";
  part("span.editor-count", element).hidden = !button("menu").hidden;
  button("fewer").hidden = isChoice;
  button("fewer").setAttribute("aria-disabled", String(copies === 0));
  button("more").hidden = isChoice;
  button("more").setAttribute("aria-disabled", String(Boolean(row.opened) && copies >= Number(row.opened)));
  setWords(button("more"), `+${step}`);
  button("choose").hidden = !isChoice;
  return element;
}

/** @param {Row} row */
function drawMenu(row) {
  for (const line of parts("[data-to]", menu)) {
    line.hidden = !row.moves?.includes(line.dataset.to ?? "");
    part("[data-act=move-all]", line).hidden = copiesOf(row) < 2;
  }
  return menu;
}

function drawGroups() {
  const parent = part(".editor-rows");
  const existing = byKey(parent);
  const children = [];
  for (const group of state.cards?.groups ?? []) {
    const heading = existing.get(group.key) ?? document.createElement("div");
    heading.dataset.key = group.key;
    heading.setAttribute("role", "heading");
    heading.setAttribute("aria-level", "2");
    setWords(heading, `${group.label} · ${group.rows.reduce((sum, row) => sum + copiesOf(row), 0)}`);
    children.push(heading);
    for (const row of group.rows) {
      const element = drawRow(row, group.key, existing);
      children.push(element, ...(element.dataset.key === state.menu ? [drawMenu(row)] : []));
    }
  }
  setChildren(parent, children);
  part(".editor-cards > .empty").hidden = state.cards?.groups.length !== 0;
}

function drawSearch() {
  for (const button of parts("[data-target]")) {
    button.hidden = !(state.cards?.zones ?? ["main"]).includes(button.dataset.target ?? "");
    button.setAttribute("aria-pressed", String(button.dataset.target === state.target));
  }
  const opened = Object.values(state.cards?.counts.pool ?? {});
  setWords(part("[data-target=pool] b"), String(opened.reduce((sum, copies) => sum + copies, 0)));
  part(".editor-targets").hidden = state.swapping !== null;
  part(".editor-swapping").hidden = state.swapping === null;
  setWords(part(".editor-swapping span"), labelOf(part(".editor-swapping span"), state.swapping?.name ?? ""));
  const existing = byKey(part(".editor-offers"));
  setChildren(part(".editor-offers"), state.offers.rows.map((row) => drawRow(row, "offer", existing)));
  setWords(part(".editor-note"), state.offers.note);
  part("[data-act=everything]").hidden = !state.offers.narrowed && !state.everything;
  part("[data-act=everything]").setAttribute("aria-pressed", String(state.everything));
}

function drawCurve() {
  const curve = state.cards?.curve ?? [];
  parts(".editor-curve > div").forEach((bar, value) => {
    const count = curve[value] ?? 0;
    bar.setAttribute("aria-label", labelOf(bar, String(count)));
    bar.style.setProperty("--share", String(count / Math.max(1, ...curve)));
    setWords(part("b", bar), count ? String(count) : "");
  });
}

export function followScroll() {
  gutter.style.translate = `0 ${-box.scrollTop}px`;
}

function drawLineNumbers() {
  gutter.replaceChildren(...box.value.split("\n", MAX_NUMBERED_LINES).map((line, index) => {
    const number = document.createElement("span");
    number.textContent = String(index + 1);
    number.className = state.verdict?.marks[index + 1] ?? "";
    number.classList.toggle("doubtful", state.doubtful.has(line));
    return number;
  }));
  followScroll();
}

/** @param {import("./state.js").Verdict} verdict */
function drawVerdict(verdict) {
  const wasOpen = result.querySelector("details")?.open;
  const hadFocus = result.contains(document.activeElement);
  setMarkup(part(".editor-status"), verdict.status);
  if (!setMarkup(result, verdict.result)) return;
  result.querySelector("details")?.toggleAttribute("open", Boolean(wasOpen));
  // Enter in another field presses the form's first button, which must not be a fix.
  parts("button[name=fix]", result).forEach((button) => button.setAttribute("type", "button"));
  if (hadFocus) {
    result.tabIndex = -1;
    result.focus({ preventScroll: true });
  }
}

function drawBar() {
  const isRefused = state.refused.length > 0;
  const canUndo = state.earlier.length + state.waiting.length > 0;
  part("[data-notice=stuck]").hidden = !(state.isStuck && state.waiting.length > 0);
  part("[data-notice=convertible]").hidden = !(isRefused && state.conversion);
  part("[data-notice=refused]").hidden = !(isRefused && !state.conversion);
  part(".editor-history").hidden = state.view === "text" && !canUndo && state.undone.length === 0;
  part("[data-act=undo]").setAttribute("aria-disabled", String(!canUndo));
  part("[data-act=redo]").setAttribute("aria-disabled", String(state.undone.length === 0));
}

export function draw() {
  const showsCards = state.view === "cards";
  editor.classList.toggle("shows-cards", showsCards);
  editor.toggleAttribute("data-waiting", state.waiting.length > 0);
  parts("[data-view]").forEach((button) => button.setAttribute("aria-pressed", String(button.dataset.view === state.view)));
  part(".editor-cards").hidden = !showsCards;
  if (showsCards) {
    drawSearch();
    drawCurve();
    drawGroups();
  } else {
    drawLineNumbers();
  }
  if (state.verdict) drawVerdict(state.verdict);
  drawBar();
}
