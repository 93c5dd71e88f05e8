// @ts-check
// The kept desk's roster, tables and lists.

import { recentEntries, waiting } from "../desk/outbox.js";
import { fill, items, part, plain, sorted } from "../desk/parts.js";
import { act, workOf } from "../desk/work.js";
import { readCards, readList } from "./database.js";
import { removeEvent } from "./events.js";

/** @import { Check, Penalty, Work } from "../desk/types.js" */
/** @import { Desk } from "../desk/work.js" */
/** @import { Values } from "../desk/parts.js" */
/** @import { Copy, Player } from "./database.js" */
/** @typedef {Player & { ids: number[], now: Work }} Person A player's linked records, and their work with what is unsent. */
/** @typedef {Copy & { people: Person[] }} KeptEvent */

const MOST_ROWS = 100;

/**
 * @param {Copy} copy
 * @param {Player[]} players
 * @returns {KeptEvent}
 */
export function eventOf(copy, players) {
  const entries = recentEntries(copy.facts.code);
  const ids = new Map(players.filter(({ work }) => !work.sameAs).map(({ id }) => [id, [id]]));
  for (const { id, work } of players) ids.get(work.sameAs ?? 0)?.push(id);
  const people = players.filter(({ id }) => ids.has(id)).map((player) => {
    const own = ids.get(player.id) ?? [];
    return { ...player, ids: own, now: workOf({ facts: copy.facts, stored: player.work, ids: own }, entries) };
  });
  return { ...copy, people };
}

/**
 * @param {KeptEvent} event
 * @param {Person} person
 * @param {string} [subject]
 * @returns {Desk}
 */
export function deskFor({ facts, round }, { work, ids }, subject = "") {
  return { facts, round, ids, subject, stored: work, result: null };
}

/**
 * @param {{ facts: { code: string } }} event
 * @param {(string | number)[]} steps
 */
export function link({ facts }, ...steps) {
  return { href: `#${[facts.code, ...steps].join("/")}` };
}

/**
 * @param {KeptEvent} event
 * @param {Person} person
 * @param {string[]} steps
 */
export function linkTo(event, { work }, ...steps) {
  return work.registration ? link(event, "players", work.registration, ...steps) : link(event, "unlisted", work.id, ...steps);
}

/** @param {Values} values */
export function row(values) {
  return part("row", { aside: "", badges: [], note: "", ...values });
}

/** @param {number} time */
export function moment(time) {
  return new Date(time).toLocaleString(document.documentElement.lang, { weekday: "short", hour: "2-digit", minute: "2-digit", hour12: false });
}

/** @param {string} section */
export function infractionName(section) {
  return textOf(`infraction-${section.toLowerCase().replace(" ", "-").replace(".", "")}`);
}

/** @param {string} id */
function textOf(id) {
  return part(id).textContent ?? "";
}

/** @param {number | null} round */
function roundName(round) {
  return round ? textOf("round-name").replace("{}", String(round)) : "";
}

/**
 * @param {KeptEvent} event
 * @param {Check | Penalty} done
 * @param {Set<string>} unsent
 * @param {string} [name]
 */
function workRow(event, done, unsent, name = "") {
  const isCheck = "cards" in done;
  const key = isCheck ? done.key : done.check || done.key;
  let title = textOf("check-title");
  let states = [unsent.has(key) ? "waiting" : "sent"];
  if (!isCheck) title = `${infractionName(done.infraction)}${textOf("colon")}${textOf(`penalty-${done.penalty}`)}`;
  else if (done.ruling) title += `${textOf("colon")}${textOf(`outcome-${done.ruling.outcome}`)}`;
  else states = [done.finishedAt ? "unruled" : "counting", ...states];
  if (!isCheck && done.isVoid) states = ["void", ...states];
  return row({
    link: link(event, isCheck || done.check ? "checks" : "penalties", key),
    title: name || title,
    badges: states.map((state) => part(state)),
    note: [name && title, roundName(done.round), moment(done.at)].filter(Boolean).join(" · "),
  });
}

/**
 * @param {KeptEvent} event
 * @param {[Check | Penalty, string?][]} work
 */
export function workRows(event, work) {
  const unsent = new Set(waiting().map((entry) => entry.subject));
  const shown = work.filter(([done]) => !("isDiscarded" in done && done.isDiscarded));
  return shown.sort(([one], [other]) => other.at - one.at).map(([done, name]) => workRow(event, done, unsent, name));
}

/** @param {Person} person */
function badges({ brief, now }) {
  const isWithdrawn = now.registration && !now.isPresent;
  const isChecked = now.checks.some((check) => check.ruling);
  const shown = [now.registration ? brief?.verdict : "no-list", isWithdrawn && "withdrawn", isChecked && "checked"];
  return shown.flatMap((id) => (id ? [part(id)] : []));
}

/**
 * @template T
 * @param {ReturnType<typeof part>} view
 * @param {T[]} everyone
 * @param {(each: T, words: string[]) => boolean} fits
 * @param {(each: T) => Node} rowOf
 */
function searchable(view, everyone, fits, rowOf) {
  const { slots } = view;
  function draw() {
    const words = plain(slots.search.value).split(/\s+/).filter(Boolean);
    const found = everyone.filter((each) => fits(each, words));
    fill(slots, { players: found.slice(0, MOST_ROWS).map(rowOf), none: !found.length && words.length > 0, more: found.length > MOST_ROWS });
  }
  slots.search.addEventListener("input", draw);
  draw();
  return view;
}

/**
 * @param {string} text
 * @param {string[]} words
 */
function matches(text, words) {
  return words.every((word) => plain(text).includes(word));
}

/** @param {KeptEvent} event */
export function roster(event) {
  const view = part("roster-view");
  const { drop } = view.slots;
  /** @param {Person} person */
  const sortKey = ({ brief, work }) => (brief ? `0${brief.sortKey}` : `1${plain(work.name)}`);
  const present = event.people.filter(({ now }) => now.isPresent || now.penalties.length);
  present.sort((one, other) => (sortKey(one) < sortKey(other) ? -1 : 1));
  drop.addEventListener("click", () => removeEvent(event.facts.code, drop.dataset.unsent));
  return searchable(
    view,
    present,
    ({ work }, words) => matches(`${work.name} ${work.playerId}`, words),
    (person) => row({
      link: linkTo(event, person),
      title: person.work.name,
      aside: person.work.playerId,
      badges: badges(person),
      note: person.brief?.problem ?? "",
    }),
  );
}

/**
 * @param {KeptEvent} event
 * @param {string} asked
 */
export function tables(event, asked) {
  const seats = event.tables?.seats ?? [];
  const people = new Map(event.people.flatMap((person) => person.ids.map((id) => [id, person])));
  const view = part("tables-view", { round: roundName(event.round), search: seats.length > 0, unpaired: !seats.length });
  view.slots.search.value = asked;
  return searchable(
    view,
    seats,
    ([number, name], words) => words.join() === String(number) || matches(name, words),
    ([number, name, id]) => {
      const person = people.get(id);
      const where = number === null ? [] : [part("table-number", { number })];
      return row({ link: person ? linkTo(event, person) : {}, title: name, badges: [...where, ...(person ? badges(person) : [])] });
    },
  );
}

/**
 * @param {KeptEvent} event
 * @param {Person} person
 */
export async function player(event, person) {
  const { facts } = event;
  const list = await readList(facts.code, person.id);
  const listed = list?.cards ?? [];
  const cards = await readCards(facts.code, listed.map((card) => card[1]));
  const zones = sorted(facts, listed, new Map(cards.map((card) => [card.name, card])), "type").filter(({ rows }) => rows.length);
  const view = part("player-view", {
    name: person.work.name,
    playerId: person.work.playerId,
    badges: badges(person),
    problems: items(list?.problems ?? []),
    start: Boolean(list),
    penalty: linkTo(event, person, "penalty"),
    work: workRows(event, [...person.now.checks, ...person.now.penalties].map((done) => [done])),
    zones: zones.map(({ name, size, rows }) => part("list-zone", {
      name,
      size,
      cards: rows.map((each) => part("list-card", { name: `${each.listed} ${each.name}`, text: each.card?.text.join("\n") ?? "" })),
    })),
    hasList: Boolean(list),
    asSent: list?.asSent ?? "",
    pool: list?.pool ?? "",
  });
  // This always starts a new check. A phone cannot know whether an earlier one is still under way.
  view.slots.start.addEventListener("click", () => {
    const key = act(deskFor(event, person), { kind: "start", revision: list?.revision, cards: listed });
    location.assign(link(event, "checks", key).href);
  }, { once: true });
  return view;
}

/** @param {KeptEvent} event */
export function myWork(event) {
  /** @type {[Check | Penalty, string][]} */
  const all = event.people.flatMap(({ now }) => [...now.checks, ...now.penalties].map((done) => /** @type {[Check | Penalty, string]} */ ([done, now.name])));
  const work = workRows(event, all.filter(([done]) => done.judges.includes(event.facts.judge)));
  return part("work-view", { work, none: !work.length });
}
