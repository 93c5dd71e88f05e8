// Copies of the templates in tournaments/kept/shell.html.

import { isWaiting } from "./work.js";

// A slot takes text, a list of nodes, `{href}` or the like, or whether to show it. Empty text or an empty list hides it.
export function part(id, values = {}) {
  const nodes = document.getElementById(id).content.cloneNode(true);
  nodes.slots = Object.fromEntries([...nodes.querySelectorAll("[data-slot]")].map((element) => [element.dataset.slot, element]));
  fill(nodes.slots, values);
  return nodes;
}

export function fill(slots, values) {
  for (const [name, value] of Object.entries(values)) {
    const slot = slots[name];
    if (Array.isArray(value)) slot.replaceChildren(...value);
    else if (typeof value === "object") Object.assign(slot, value);
    else if (typeof value !== "boolean") slot.textContent = value;
    slot.hidden = value === false || value.length === 0;
  }
}

export const items = (texts) => texts.map((textContent) => Object.assign(document.createElement("li"), { textContent }));
export const link = (event, ...steps) => ({ href: `#${[event.code, ...steps].join("/")}` });
export const row = (values) => part("row", { aside: "", badges: [], note: "", ...values });
export const moment = (time) => new Date(time).toLocaleString(document.documentElement.lang, { weekday: "short", hour: "2-digit", minute: "2-digit", hourCycle: "h23" });

export function workRow(event, work) {
  const state = !isWaiting(work) ? "sent" : work.isRefused ? "refused" : "waiting";
  const isCheck = work.kind === "check";
  return row({
    link: isCheck ? link(event, "checks", work.id) : work.page ? { href: work.page } : link(event, "players", work.player),
    title: work.name,
    aside: moment(work.at),
    badges: [...isCheck && !work.finishedAt ? [part("counting")] : [], part(state)],
    note: [work.text ?? part("check-title").textContent, ...work.notes ?? []].join(" · "),
  });
}

// Each zone with its piles, and each pile with its rows. The server has given every card its pile and its place.
export function sorted(event, cards, order) {
  const compare = (one, other) => (one > other) - (one < other);
  const rows = cards.map(([zone, name, listed], position) => {
    // A check outlives a change of its list, and the event then no longer has every card.
    const card = Object.hasOwn(event.cards, name) ? event.cards[name] : { sort_key: name, piles: {}, names: {}, text: [] };
    const [rank, key, pile] = card.piles[order] ?? [Infinity, "", ""];
    return { zone, name, listed, position, card, rank, key, pile };
  });
  if (order !== "submitted") rows.sort((one, other) => compare(one.rank, other.rank) || compare(one.key, other.key) || compare(one.card.sort_key, other.card.sort_key));
  return event.zones.map(([zone, name]) => {
    const held = rows.filter((each) => each.zone === zone);
    const piles = [...new Set(held.map((each) => each.pile))].map((pile) => [pile, held.filter((each) => each.pile === pile)]);
    return { zone, name, piles, rows: held, size: held.reduce((sum, each) => sum + each.listed, 0) };
  });
}
