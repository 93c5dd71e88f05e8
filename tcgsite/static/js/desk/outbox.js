// @ts-check
// Entries on their way to the site. Each waits on this device until the site has confirmed it.
// Sending one twice is harmless, so every tab sends all that it finds.

import { keepAnswer } from "../kept/database.js";
import { device } from "../storage.js";
import { ask, now } from "./asking.js";

/** @import { Answer, Entry } from "./types.js" */
/** @typedef {"saved" | "saving" | "offline" | "unkept" | "login" | "refused"} State */

const PAUSE_MS = 300;
const RETRY_MS = 3000;
const FOLLOW_MS = 10000;
const PATIENCE_MS = 15000;
const MOST_ENTRIES = 200;
const KEY = "outbox:";

/** @type {Map<string, Entry>} These are the entries that storage could not take, because it is off or full. */
const unkept = new Map();
/** @type {Map<string, Entry>} Another tab may send an entry, so this one remembers all that it has seen. */
const remembered = new Map();
/** @type {Map<string, string>} Each refusal lasts until the next page, which tries again. */
const refusals = new Map();
/** @type {Map<string, "offline" | "login" | "erase">} */
const failures = new Map();
/** @type {Set<(code: string, answer?: Answer) => void>} */
const listeners = new Set();
/** @type {{ code: string, player: number, subject: string } | null} */
let watched = null;
let phone = { id: newId(), place: 0 };
let timer = 0;
let isSending = false;
let isDue = false;

export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @returns {Entry[]} */
export function waiting() {
  /** @type {Entry[]} */
  const found = device.keys(KEY).map(device.get);
  // A key from before the log holds no entry. status.js shows those.
  const stored = found.filter((entry) => entry?.id);
  for (const entry of stored) remembered.set(entry.id, entry);
  return [...stored, ...unkept.values()].sort(byPlace);
}

/** @param {string} code */
export function recentEntries(code) {
  waiting();
  return [...remembered.values()].filter((entry) => entry.code === code && !refusalOf(entry)).sort(byPlace);
}

/** @param {Entry} entry */
export function refusalOf(entry) {
  return refusals.get(entry.id);
}

/**
 * @param {string} code
 * @returns {State}
 */
export function stateOf(code) {
  const entries = waiting().filter((entry) => entry.code === code);
  const failure = failures.get(code);
  if (!entries.length) return "saved";
  if (failure === "login") return "login";
  if (failure === "erase" || entries.every(refusalOf)) return "refused";
  if (failure) return unkept.size ? "unkept" : "offline";
  return "saving";
}

/** @param {Omit<Entry, "at" | "phone" | "place">} fields */
export function add(fields) {
  const last = unkept.size ? phone : (device.get("phone") ?? phone);
  phone = { id: last.id, place: last.place + 1 };
  const entry = { ...fields, at: now(), phone: phone.id, place: phone.place };
  if (!(device.set("phone", phone) && device.set(KEY + entry.id, entry))) unkept.set(entry.id, entry);
  remembered.set(entry.id, entry);
  announce(entry.code);
  sendIn(PAUSE_MS);
}

/** @param {Entry[]} entries */
export function discard(entries) {
  for (const entry of entries) {
    remove(entry);
    remembered.delete(entry.id);
  }
  for (const code of new Set(entries.map((entry) => entry.code))) announce(code);
}

/**
 * Calls the listener after each new entry and each attempt to send, with the answer if one came.
 * @param {(code: string, answer?: Answer) => void} listener
 * @param {AbortSignal} [signal]
 */
export function listen(listener, signal) {
  listeners.add(listener);
  signal?.addEventListener("abort", () => listeners.delete(listener));
}

/**
 * Has the site's answers include the player and the check or penalty that are in view.
 * @param {NonNullable<typeof watched>} shown
 * @param {AbortSignal} [signal]
 */
export function watch(shown, signal) {
  watched = shown;
  signal?.addEventListener("abort", () => {
    if (watched === shown) watched = null;
  });
  send();
}

export async function send() {
  isDue = true;
  if (isSending) return;
  isSending = true;
  while (isDue) {
    isDue = false;
    const codes = new Set(sendable().map((entry) => entry.code));
    if (watched && !document.hidden) codes.add(watched.code);
    for (const code of codes) await exchange(code);
  }
  isSending = false;
  if (sendable().length) sendIn(RETRY_MS);
  else if (watched) sendIn(FOLLOW_MS);
}

/** @param {string} code */
async function exchange(code) {
  const due = sendable().filter((entry) => entry.code === code);
  const batch = due.slice(0, MOST_ENTRIES);
  const query = watched?.code === code ? `?player=${watched.player}&subject=${watched.subject}` : "";
  const reply = await ask(`/e/${code}/log/${query}`, PATIENCE_MS, batch.length ? batch : undefined);
  if (reply.state !== "answered" || !reply.answer.refused) {
    failures.set(code, reply.state === "answered" ? "offline" : reply.state);
    announce(code);
    return;
  }
  const { answer } = reply;
  failures.delete(code);
  // A database that does not answer must not hold up the sending.
  await Promise.race([keepAnswer(code, answer), new Promise((resume) => setTimeout(resume, RETRY_MS))]);
  for (const entry of batch) {
    if (entry.id in answer.refused) refusals.set(entry.id, answer.refused[entry.id]);
    else remove(entry);
  }
  if (due.length > batch.length) isDue = true;
  announce(code, answer);
}

function sendable() {
  return waiting().filter((entry) => !refusalOf(entry) && failures.get(entry.code) !== "erase");
}

/** @param {Entry} entry */
function remove(entry) {
  device.remove(KEY + entry.id);
  unkept.delete(entry.id);
}

/**
 * @param {string} code
 * @param {Answer} [answer]
 */
function announce(code, answer) {
  for (const listener of [...listeners]) listener(code, answer);
}

/** @param {number} delay */
function sendIn(delay) {
  clearTimeout(timer);
  timer = setTimeout(send, delay);
}

/**
 * @param {Entry} one
 * @param {Entry} other
 */
function byPlace(one, other) {
  return one.place - other.place;
}

addEventListener("online", send);
addEventListener("pageshow", send);
document.addEventListener("visibilitychange", send);
addEventListener("storage", ({ key, newValue, oldValue }) => {
  const entry = key?.includes(`:${KEY}`) && JSON.parse(newValue ?? oldValue ?? "null");
  if (!entry?.id) return;
  if (newValue) remembered.set(entry.id, entry);
  announce(entry.code);
});
