// @ts-check
// The rows of a deck check. Each tap makes an entry that says how many copies the judge has seen in all.

import { device } from "../storage.js";
import { fill, isChanged, part, plain, sorted } from "./parts.js";
import { act } from "./work.js";

/** @import { Card, Check, Copies } from "./types.js" */
/** @import { Desk } from "./work.js" */
/** @import { Slots } from "./parts.js" */

/**
 * @typedef {object} Tally
 * @property {Desk} desk
 * @property {Slots} slots
 * @property {Map<string, Card>} cards
 * @property {() => Check} check
 * @property {(text: string) => Promise<string[]>} offer Gives the card names that a text may be the start of.
 * @property {(text: string) => Promise<string | undefined>} lookUp Gives the English name of a card, if the site answers.
 */

const TYPING_PAUSE_MS = 150;

/**
 * @param {Copies[]} cards
 * @param {string} zone
 * @param {string} name
 */
export function copiesOf(cards, zone, name) {
  return cards.find((card) => card[0] === zone && card[1] === name)?.[2] ?? 0;
}

/**
 * Lays the rows out, and returns the function that draws a check's counts in them.
 * @param {Tally} tally
 */
export function layOut(tally) {
  const { desk, slots, cards } = tally;
  const { order, names } = slots.tally.elements;
  const reader = desk.facts.language in desk.facts.languageTags ? desk.facts.language : "";
  const chosen = device.get("tally-view") ?? { order: "type", names: reader };
  /** @type {ReturnType<typeof zoneOf>[]} */
  let zones = [];

  function sort() {
    const list = tally.check().cards;
    const typed = zones.map((each) => each.slots.typed.value);
    zones = sorted(desk.facts, list, cards, order.value)
      .filter(({ zone, rows }) => rows.length || desk.facts.usualZones.includes(zone))
      .map((zone) => zoneOf(tally, zone, names.value));
    typed.forEach((value, place) => Object.assign(zones[place].slots.typed, { value }));
    const isTranslated = list.some((card) => cards.get(card[1])?.names[names.value]);
    fill(slots, { zones: zones.map((each) => each.nodes), untranslated: Boolean(names.value) && !isTranslated });
    draw(tally.check());
  }

  /** @param {Check} check */
  function draw(check) {
    for (const zone of zones) zone.draw(check);
  }

  for (const select of [order, names]) {
    if (!isChanged(select)) select.value = chosen[select.name];
    select.addEventListener("change", () => {
      device.set("tally-view", { order: order.value, names: names.value });
      sort();
    });
  }
  sort();
  return draw;
}

/**
 * @param {Tally} tally
 * @param {ReturnType<typeof sorted>[number]} held
 * @param {string} language
 */
function zoneOf(tally, { zone, name, size, piles }, language) {
  const rows = piles.map((pile) => pile.rows.map((each) => rowOf(tally, zone, each.name, each.listed, language)));
  const nodes = part("tally-zone", {
    name,
    size,
    piles: piles.map((pile, place) => part("tally-pile", { name: pile.name, rows: rows[place].map((row) => row.nodes) })),
    typed: { id: `new-${zone}` },
  });
  const { slots } = nodes;
  fill(slots, { label: { htmlFor: `new-${zone}`, textContent: slots.label.textContent.replace("{}", name) } });
  takeExtraCards(tally, zone, slots);
  /** @type {ReturnType<typeof rowOf>[]} */
  let extras = [];

  /** @param {Check} check */
  function draw(check) {
    const names = check.extras.filter((card) => card[0] === zone).map((card) => card[1]);
    if (JSON.stringify(names) !== JSON.stringify(extras.map((row) => row.name))) {
      extras = names.map((extra) => rowOf(tally, zone, extra, null, language));
      fill(slots, { extras: extras.map((row) => row.nodes) });
    }
    const counted = [...rows.flat(), ...extras].map((row) => row.draw(check));
    fill(slots, { total: counted.reduce((sum, copies) => sum + copies, 0) });
  }

  return { nodes, slots, draw };
}

/**
 * @param {Tally} tally
 * @param {string} zone
 * @param {string} name
 * @param {number | null} listed This is null for an extra card.
 * @param {string} language
 */
function rowOf({ desk, cards, check }, zone, name, listed, language) {
  const card = cards.get(name);
  /** @param {string} text */
  const faces = (text) => (card?.hasBack ? text.split(" // ") : [text]);
  const [front, back] = faces(name);
  const nodes = part("tally-row", {
    name: front,
    back: back ? `// ${back}` : "",
    other: faces(card?.names[language] ?? "")[0],
    listed: listed === null ? "" : `/${listed}`,
    all: listed !== null,
    card: card?.url ? { href: card.url } : false,
  });
  const { slots } = nodes;
  const kind = listed === null ? "extra" : "count";
  /** @param {Check} from */
  const countIn = (from) => copiesOf(listed === null ? from.extras : from.counts, zone, name);
  /** @param {number} copies */
  const count = (copies) => copies >= 0 && copies !== countIn(check()) && act(desk, { kind, zone, name, copies });

  slots.row.dataset.name = front;
  slots.other.lang = desk.facts.languageTags[language] ?? "";
  for (const button of [slots.card, slots.fewer, slots.all]) {
    button.setAttribute("aria-label", button.getAttribute("aria-label").replace("{}", () => front));
  }
  slots.more.addEventListener("click", () => count(countIn(check()) + 1));
  slots.fewer.addEventListener("click", () => count(countIn(check()) - 1));
  slots.all.addEventListener("click", () => count(listed ?? 0));

  /** @param {Check} from */
  function draw(from) {
    const counted = countIn(from);
    fill(slots, { counted });
    slots.row.dataset.state = ["open", "done", "over"][Math.sign(counted - (listed ?? 0)) + 1];
    return counted;
  }

  return { nodes, name, draw };
}

/**
 * Nothing that is typed counts until the judge adds it.
 * @param {Tally} tally
 * @param {string} zone
 * @param {Slots} slots
 */
function takeExtraCards(tally, zone, { typed, add }) {
  let pause = 0;

  async function addTyped() {
    const asked = typed.value;
    const [, number, text] = /^(?:(\d{1,2})x?\s+)?(.*)$/i.exec(asked.trim()) ?? [];
    if (!text) return;
    // Without an answer, the card gets a row under the name that was typed.
    const name = knownName(tally, text) ?? (await tally.lookUp(text)) ?? text;
    if (typed.value !== asked) return;
    const copies = copiesOf(tally.check().extras, zone, name) + Number(number ?? 1);
    typed.value = "";
    typed.setCustomValidity("");
    act(tally.desk, { kind: "extra", zone, name, copies });
  }

  async function offerNames() {
    const asked = typed.value;
    const names = asked.trim().length > 1 ? await tally.offer(asked) : [];
    if (typed.value === asked) tally.slots.offers.replaceChildren(...names.map((name) => new Option(name)));
  }

  add.addEventListener("click", addTyped);
  typed.addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    addTyped();
  });
  typed.addEventListener("input", () => {
    typed.setCustomValidity(typed.value.trim() ? typed.dataset.pending : "");
    clearTimeout(pause);
    pause = setTimeout(offerNames, TYPING_PAUSE_MS);
  });
}

/**
 * Finds the card of this check that has exactly this name, in any language.
 * @param {Tally} tally
 * @param {string} text
 */
function knownName({ cards, check }, text) {
  const names = [...check().cards, ...check().extras].map((card) => card[1]);
  /** @param {string} name */
  const spellings = (name) => [name, ...Object.values(cards.get(name)?.names ?? {})];
  /** @param {string} spelling */
  const fits = (spelling) => [spelling, ...spelling.split(" // ")].map(plain).includes(plain(text));
  return names.find(fits) ?? names.find((name) => spellings(name).some(fits));
}
