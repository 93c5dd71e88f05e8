// @ts-check
// Copies of a page's templates, and the elements with `data-slot` in them.

/** @import { Card, Copies, Facts } from "./types.js" */
/** @typedef {Record<string, any>} Slots Each slot is an element, of whatever kind its template has there. */
/** @typedef {Record<string, string | number | boolean | Node[] | object>} Values */

/** @param {ParentNode} root */
export function slotsOf(root) {
  const elements = /** @type {HTMLElement[]} */ (Array.from(root.querySelectorAll("[data-slot]")));
  return /** @type {Slots} */ (Object.fromEntries(elements.map((each) => [each.dataset.slot, each])));
}

/**
 * @param {string} id
 * @param {Values} [values]
 */
export function part(id, values = {}) {
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById(id));
  const nodes = document.importNode(template.content, true);
  const slots = slotsOf(nodes);
  fill(slots, values);
  return Object.assign(nodes, { slots });
}

/**
 * A slot takes text, a list of nodes, properties such as `{href}`, or whether to show it.
 * Empty text or an empty list hides it.
 * @param {Slots} slots
 * @param {Values} values
 */
export function fill(slots, values) {
  for (const [name, value] of Object.entries(values)) {
    const slot = slots[name];
    if (Array.isArray(value)) setChildren(slot, value);
    else if (typeof value === "object") Object.assign(slot, value);
    else if (typeof value !== "boolean") setText(slot, String(value));
    slot.hidden = value === false || value === "" || (Array.isArray(value) && !value.length);
  }
}

/**
 * A browser that is too old for the desk has no `replaceChildren`, and must still show unsent work.
 * @param {Element} element
 * @param {Node[]} nodes
 */
export function setChildren(element, nodes) {
  element.textContent = "";
  element.append(...nodes);
}

/**
 * A screen reader would read a status out again if it were replaced by the same words.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @type {WeakMap<Element, string>} */
const shownMarkup = new WeakMap();

/**
 * Shows markup that the site has rendered and escaped, and leaves it alone while it stays the same.
 * @param {Element} element
 * @param {string} html
 */
export function setMarkup(element, html) {
  if (shownMarkup.get(element) !== html) element.innerHTML = html;
  shownMarkup.set(element, html);
}

/**
 * On a slow connection, a judge may change a field before the page's script has come.
 * @param {any} field
 */
export function isChanged(field) {
  if (field.type === "checkbox") return field.checked !== field.defaultChecked;
  if (!field.options) return field.value !== field.defaultValue;
  return field.selectedIndex !== Math.max(0, Array.from(field.options).findIndex((option) => option.defaultSelected));
}

/** @param {string[]} texts */
export function items(texts) {
  return texts.map((textContent) => Object.assign(document.createElement("li"), { textContent }));
}

/** @param {string} key */
export function word(key) {
  return document.getElementById("desk-status")?.dataset[key] ?? "";
}

/** @param {string} text */
export function plain(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();
}

/**
 * Sorts a list into zones, and each zone into piles. The site has given every card its pile.
 * @param {Facts} facts
 * @param {Copies[]} list
 * @param {Map<string, Card>} cards
 * @param {string} order
 */
export function sorted(facts, list, cards, order) {
  /** @type {(one: string | number, other: string | number) => number} */
  const compare = (one, other) => Number(one > other) - Number(one < other);
  const rows = list.map(([zone, name, listed]) => {
    const card = cards.get(name);
    const [rank, key, pile] = card?.piles[order] ?? [Infinity, "", ""];
    return { zone, name, listed, card, rank, key, pile, sortKey: card?.sortKey ?? name };
  });
  if (order !== "submitted") {
    rows.sort((a, b) => compare(a.rank, b.rank) || compare(a.key, b.key) || compare(a.sortKey, b.sortKey));
  }
  return facts.zones.map(([zone, name]) => {
    const held = rows.filter((each) => each.zone === zone);
    const names = [...new Set(held.map((each) => each.pile))];
    const piles = names.map((pile) => ({ name: pile, rows: held.filter((each) => each.pile === pile) }));
    return { zone, name, piles, rows: held, size: held.reduce((sum, each) => sum + each.listed, 0) };
  });
}
