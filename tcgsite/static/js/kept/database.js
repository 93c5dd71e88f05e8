// @ts-check
// The copy of an event on this device. Each event has a database of its own, which goes as a whole.

import { PRIVATE_CACHE, device } from "../storage.js";

/** @import { Answer, Card, Changes, Facts, List, Tables, Work } from "../desk/types.js" */

/**
 * @typedef {object} Copy
 * @property {Facts} facts
 * @property {string} cursor
 * @property {number} download This rises each time that the site sends the whole event again.
 * @property {boolean} isWhole
 * @property {Tables} tables
 * @property {number | null} round
 * @property {string} notices
 *
 * @typedef {{ id: number, download: number, work: Work, brief?: { verdict: string, problem: string, sortKey: string } }} Player
 * @typedef {Record<"event" | "players" | "lists" | "cards", IDBObjectStore>} Stores
 */

const STORES = ["event", "players", "lists", "cards"];

/**
 * A cache of the same name tells the service worker, and a logout, that the database exists.
 * @param {string} code
 */
export function nameOf(code) {
  return `${PRIVATE_CACHE}event-${code}`;
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Runs one transaction. It gives nothing for an event that is not kept, and creates no database for it.
 * @template T
 * @param {string} code
 * @param {IDBTransactionMode} mode
 * @param {(stores: Stores) => Promise<T>} action
 */
async function using(code, mode, action) {
  if (!device.get(`kept:${code}`)) return undefined;
  const opening = indexedDB.open(nameOf(code));
  opening.onupgradeneeded = () => STORES.forEach((name) => opening.result.createObjectStore(name));
  const database = await resultOf(opening);
  try {
    const transaction = database.transaction(STORES, mode);
    const done = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const stores = Object.fromEntries(STORES.map((name) => [name, transaction.objectStore(name)]));
    const [result] = await Promise.all([action(/** @type {Stores} */ (stores)), done]);
    return result;
  } finally {
    database.close();
  }
}

/**
 * @param {string} code
 * @returns {Promise<Copy | undefined>}
 */
export function readCopy(code) {
  return using(code, "readonly", ({ event }) => resultOf(event.get("copy")));
}

/**
 * @param {string} code
 * @returns {Promise<Player[]>}
 */
export async function readPlayers(code) {
  return (await using(code, "readonly", ({ players }) => resultOf(players.getAll()))) ?? [];
}

/**
 * @param {string} code
 * @param {number} id
 * @returns {Promise<List | undefined>}
 */
export function readList(code, id) {
  return using(code, "readonly", ({ lists }) => resultOf(lists.get(id)));
}

/**
 * @param {string} code
 * @param {string[]} names
 * @returns {Promise<Card[]>}
 */
export async function readCards(code, names) {
  const found = await using(code, "readonly", ({ cards }) => Promise.all(names.map((name) => resultOf(cards.get(name)))));
  return found?.filter(Boolean) ?? [];
}

/** @param {string} code */
export async function readCardNames(code) {
  const names = await using(code, "readonly", ({ cards }) => resultOf(cards.getAllKeys()));
  return (names ?? []).map(String);
}

/**
 * Stores one page of changes with its cursor. Returns false if another tab has stored it first.
 * @param {string} code
 * @param {string} cursor This is the cursor that the page was asked with.
 * @param {Changes} changes
 * @param {Card[]} cards
 */
export function keepChanges(code, cursor, changes, cards) {
  return using(code, "readwrite", async (stores) => {
    /** @type {Copy | undefined} */
    const before = await resultOf(stores.event.get("copy"));
    if ((before?.cursor ?? "") !== cursor) return false;
    const download = (before?.download ?? 0) + Number(Boolean(changes.facts));
    const isEnding = !changes.hasMore && (Boolean(changes.facts) || !before?.isWhole);
    const lists = new Map(changes.lists.map((list) => [list.id, list]));
    for (const card of cards) stores.cards.put(card, card.name);
    for (const list of changes.lists) stores.lists.put(list, list.id);
    await Promise.all(changes.work.map(async (sent) => {
      /** @type {Player | undefined} */
      const old = await resultOf(stores.players.get(sent.id));
      const work = old?.download === download && old.work.version > sent.version ? old.work : sent;
      const list = lists.get(sent.id);
      const brief = list && { verdict: list.verdict, problem: list.problems[0] ?? "", sortKey: list.sortKey };
      stores.players.put({ id: sent.id, download, work, brief }, sent.id);
    }));
    /** @param {IDBValidKey} id */
    const erase = (id) => [stores.players, stores.lists].forEach((store) => store.delete(id));
    // The older copy stays usable until the new one is whole. What was not sent again has been erased.
    for (const player of isEnding ? await resultOf(stores.players.getAll()) : []) {
      if (player.download !== download) erase(player.id);
    }
    const remaining = new Set(changes.remaining);
    for (const id of changes.remaining ? await resultOf(stores.players.getAllKeys()) : []) {
      if (!remaining.has(Number(id))) erase(id);
    }
    const { round, notices, facts = before?.facts, tables = before?.tables } = changes;
    const isWhole = isEnding || (Boolean(before?.isWhole) && !changes.facts);
    stores.event.put({ facts, tables, round, notices, download, isWhole, cursor: changes.cursor }, "copy");
    return true;
  });
}

/**
 * Takes in the work that any answer of the site carries. The next refresh makes up for a failure.
 * @param {string} code
 * @param {Answer} answer
 */
export async function keepAnswer(code, { work, round, notices }) {
  const keeping = using(code, "readwrite", async ({ event, players }) => {
    const copy = await resultOf(event.get("copy"));
    if (!copy) return;
    event.put({ ...copy, round, notices }, "copy");
    for (const sent of work) {
      const old = (await resultOf(players.get(sent.id))) ?? { id: sent.id, download: copy.download };
      if (!(old.work?.version > sent.version)) players.put({ ...old, work: sent }, sent.id);
    }
  });
  await keeping.catch(() => {});
}

/** @param {string} code */
export function deleteCopy(code) {
  return resultOf(indexedDB.deleteDatabase(nameOf(code)));
}
