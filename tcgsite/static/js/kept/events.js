// @ts-check
// The events that this device keeps: fetching them, keeping them fresh, and removing them.

import { ask } from "../desk/asking.js";
import { discard, waiting } from "../desk/outbox.js";
import { startWorker, stopWorkerIfIdle } from "../offline/worker.js";
import { device } from "../storage.js";
import { deleteCopy, keepChanges, nameOf, readCardNames, readCopy } from "./database.js";

/** @import { Card, Changes } from "../desk/types.js" */
/** @typedef {{ chosenAt: number, name?: string, checkedAt?: number, until?: number, needsLogin?: boolean }} Kept */

const DAY_MS = 24 * 3600_000;
const PATIENCE_MS = 120_000;
// The names of the cards that one request asks for must fit in an address.
const MOST_CARDS = 100;
const LONGEST_QUERY = 3000;

/** @type {Map<string, Promise<void>>} */
const refreshing = new Map();

export const canKeepEvents = Boolean(navigator.serviceWorker && window.caches && window.indexedDB);

/**
 * @param {string} code
 * @returns {Kept | null}
 */
export function keptAs(code) {
  return device.get(`kept:${code}`);
}

/** @returns {string[]} */
export function keptCodes() {
  return device.keys("kept:").map((/** @type {string} */ key) => key.slice("kept:".length));
}

/** @param {string} code */
export async function keepEvent(code) {
  await startWorker();
  if (!device.set(`kept:${code}`, { chosenAt: Date.now() })) throw new Error("Storage is off or full.");
  await refreshEvent(code).catch(() => {});
  if (keptAs(code)?.until) return;
  await dropEvent(code);
  throw new Error("The download did not finish.");
}

/**
 * Removes an event at its judge's wish, after a warning if that loses work.
 * @param {string} code
 * @param {string} warning
 */
export async function removeEvent(code, warning) {
  const unsent = waiting().filter((entry) => entry.code === code);
  if (unsent.length && !confirm(warning)) return;
  discard(unsent);
  await dropEvent(code);
}

export async function dropExpired() {
  for (const code of keptCodes()) {
    if ((keptAs(code)?.until ?? Infinity) < Date.now()) await dropEvent(code);
  }
}

/**
 * Fetches what has changed since the copy was last refreshed.
 * @param {string} code
 */
export function refreshEvent(code) {
  const running = refreshing.get(code) ?? fetchChanges(code).finally(() => refreshing.delete(code));
  refreshing.set(code, running);
  return running;
}

/** @param {string} code */
async function fetchChanges(code) {
  if (!keptAs(code)) return;
  const marker = await caches.open(nameOf(code));
  let known = new Set(await readCardNames(code));
  for (let hasMore = true; hasMore; ) {
    const copy = await readCopy(code);
    const cursor = copy?.cursor ?? "";
    const query = new URLSearchParams({ cursor, tables: copy?.tables?.version ?? "" });
    const reply = await ask(`/e/${code}/offline/changes.json?${query}`, PATIENCE_MS);
    // The judge is off the staff, or the event is gone.
    if (reply.state === "erase") return dropEvent(code);
    if (reply.state === "login") return hideUntilLogin(code);
    if (reply.state !== "answered") return;
    // Each request checks some more of the lists, so this ends.
    if (reply.answer.isRechecking) continue;
    /** @type {Changes} */
    const changes = reply.answer;
    if (changes.facts) known = new Set();
    // The cache only marks the event as kept, and must hold no lists from before the database.
    if (changes.facts) await marker.delete("/event");
    if (!(await keepChanges(code, cursor, changes, await fetchCards(code, changes, known)))) return;
    hasMore = changes.hasMore;
    const facts = changes.facts ?? copy?.facts;
    if (facts && !hasMore) {
      const until = Math.max(facts.ends, keptAs(code)?.chosenAt ?? 0) + facts.daysKept * DAY_MS;
      note(code, { name: facts.name, until, checkedAt: Date.now(), needsLogin: false });
    }
  }
}

/**
 * @param {string} code
 * @param {Changes} changes
 * @param {Set<string>} known
 */
async function fetchCards(code, { lists, work, hasNewCards }, known) {
  const listed = [...lists, ...work.flatMap((each) => each.checks)].flatMap((each) => each.cards);
  const names = [...new Set(listed.map((card) => card[1]))].filter((name) => !known.has(name));
  if (hasNewCards) names.push(...known);
  /** @type {Card[]} */
  const cards = [];
  while (names.length) {
    const query = new URLSearchParams();
    for (const name of names.slice(0, MOST_CARDS)) {
      if (String(query).length > LONGEST_QUERY) break;
      query.append("name", name);
      known.add(name);
      names.shift();
    }
    const reply = await ask(`/e/${code}/offline/cards.json?${query}`, PATIENCE_MS);
    if (reply.state !== "answered") throw new Error("The cards did not come.");
    cards.push(...reply.answer.cards);
  }
  return cards;
}

/**
 * The lists leave the device with the login, and are fetched again after the next. Unsent work stays.
 * @param {string} code
 */
async function hideUntilLogin(code) {
  await deleteCopy(code);
  note(code, { needsLogin: true });
}

/** @param {string} code */
async function dropEvent(code) {
  device.remove(`kept:${code}`);
  await deleteCopy(code);
  await caches.delete(nameOf(code));
  document.dispatchEvent(new CustomEvent("kept-event"));
  await stopWorkerIfIdle();
}

/**
 * @param {string} code
 * @param {Partial<Kept>} news
 */
function note(code, news) {
  // The judge may have logged out, or removed the event, while the answer was on its way.
  if (keptAs(code)) device.set(`kept:${code}`, { ...keptAs(code), ...news });
  document.dispatchEvent(new CustomEvent("kept-event"));
}
