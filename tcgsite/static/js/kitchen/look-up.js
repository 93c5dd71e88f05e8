// @ts-check
// Shows a card or a game word over the kitchen table. The cards that were found stay on the device.

import { device } from "../storage.js";
import { all, one, withText } from "./elements.js";

const MOST_KEPT = 60;
const PATIENCE_MS = 8000;
const dialog = /** @type {HTMLDialogElement} */ (one("#look-up"));
const form = /** @type {HTMLFormElement} */ (one(".look-up", dialog));
const field = /** @type {HTMLInputElement} */ (one("#card-name"));
const game = String(new FormData(form).get("game"));
const language = document.documentElement.lang;
const KEY = `kitchen-cards:${game}:${language}`;

/** @typedef {{name: string, typed: string, html: string}} KeptCard */
/** @typedef {{notice: string, html: string}} Shown The notice is a `data-shown` of the page. */

/** @type {Shown} */
let shown = { notice: "", html: "" };

/** @type {() => KeptCard[]} */
const keptCards = () => device.get(KEY) ?? [];

/** @type {(name: string) => string} */
const folded = (name) => name.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** @param {Shown} next */
function draw(next) {
  shown = next;
  for (const notice of all("[data-shown]", dialog)) notice.hidden = notice.dataset.shown !== shown.notice;
  // This is the site's own markup, in which the server has escaped all text.
  one("#found").innerHTML = shown.html;
  const buttons = keptCards().map(({ name }) => Object.assign(withText("button", name), { className: "chip", onclick: () => showCard(name) }));
  one("#earlier p").replaceChildren(...buttons);
  one("#earlier").hidden = !buttons.length;
  if (!dialog.open) dialog.showModal();
  dialog.scrollTo(0, 0);
}

/** @type {(address: string) => Promise<Document | null>} */
async function fetchPage(address) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE_MS);
  try {
    const response = await fetch(address, { signal: patience.signal });
    return response.ok ? new DOMParser().parseFromString(await response.text(), "text/html") : null;
  } catch {
    return null;
  }
}

/** @param {Promise<Shown>} answer */
async function showWhenReady(answer) {
  const waiting = { notice: "waiting", html: "" };
  draw(waiting);
  const ready = await answer;
  if (shown === waiting && dialog.open) draw(ready);
}

/** @type {(typed: string) => Promise<Shown>} */
async function findCard(typed) {
  const page = await fetchPage(`${form.action}?${new URLSearchParams({ game, card: typed, lang: language })}`);
  if (!page) {
    const kept = keptCards().find((card) => [card.name, card.typed].map(folded).includes(folded(typed)));
    return kept ? { notice: "kept", html: kept.html } : { notice: "no-card", html: "" };
  }
  const { innerHTML: html, dataset: { name } } = one("[data-looked-up]", page);
  if (name) device.set(KEY, [{ name, typed, html }, ...keptCards().filter((card) => card.name !== name)].slice(0, MOST_KEPT));
  return { notice: "", html };
}

/** @type {(address: string) => Promise<Shown>} */
async function findEntry(address) {
  const page = await fetchPage(address);
  if (!page) return { notice: "no-entry", html: "" };
  const title = withText("h2", one("h1", page).textContent ?? "");
  return { notice: "", html: title.outerHTML + one(".entry-text", page).outerHTML };
}

/** @param {string} name */
function showCard(name) {
  field.value = name;
  showWhenReady(findCard(name));
}

one("#open-look-up").onclick = () => {
  draw({ notice: "", html: "" });
  field.select();
};
form.onsubmit = (event) => {
  event.preventDefault();
  showCard(field.value);
};
for (const area of all("#now, #found")) {
  area.addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    const card = link && new URL(link.href).searchParams.get("card");
    if (card) {
      event.preventDefault();
      showCard(card);
    } else if (link?.pathname.startsWith(dialog.dataset.entries ?? "")) {
      event.preventDefault();
      showWhenReady(findEntry(link.href));
    }
  });
}
