// The events that this device keeps: fetching them, keeping them fresh, and removing them.

import { startWorker, stopWorkerIfIdle } from "../offline/worker.js";
import { PRIVATE_CACHE, device } from "../storage.js";
import { forgetWork } from "./work.js";

const DAY_MS = 24 * 3600_000;
// In a rush every list changes the event, and a phone should not fetch it at every page.
const FRESH_FOR_MS = 60_000;
const TIMEOUT_MS = 120_000;
const cacheOf = (code) => `${PRIVATE_CACHE}event-${code}`;
const exclusively = (code, action) => navigator.locks.request(cacheOf(code), action);

// `name`, `version`, and the times `chosenAt`, `checkedAt` and `until`.
export const factsOf = (code) => device.get(`kept:${code}`);
export const keptCodes = () => device.keys("kept:").map((key) => key.slice("kept:".length));

export async function openEvent(code) {
  return factsOf(code) && (await caches.match("/event", { cacheName: cacheOf(code) }))?.json();
}

export async function keepEvent(code) {
  await startWorker();
  if (!device.set(`kept:${code}`, { chosenAt: Date.now() })) throw new Error("Storage is off or full.");
  await refreshEvent(code, { afresh: true }).finally(() => factsOf(code)?.version || dropEvent(code));
  if (!factsOf(code)) throw new Error("The site refused.");
}

export async function dropEvent(code, { keepUnsent = false } = {}) {
  device.remove(`kept:${code}`);
  forgetWork(code, { keepUnsent });
  await caches.delete(cacheOf(code));
  document.dispatchEvent(new CustomEvent("kept-event", { detail: { code } }));
  await stopWorkerIfIdle();
}

export async function dropExpired() {
  for (const code of keptCodes()) if (factsOf(code).until < Date.now()) await dropEvent(code, { keepUnsent: true });
}

export const refreshEvent = (code, { afresh = false } = {}) => exclusively(code, async () => {
  const facts = factsOf(code);
  if (!facts) return;
  const onlyAsks = !afresh && Date.now() - facts.checkedAt < FRESH_FOR_MS;
  const query = new URLSearchParams({ have: afresh ? "" : onlyAsks ? "any" : facts.version ?? "" });
  const answer = await fetch(`/e/${code}/offline/event.json?${query}`, { cache: "no-store", redirect: "manual", signal: AbortSignal.timeout(TIMEOUT_MS) });
  // The login has ended, and the work can be sent after the next.
  if (answer.type === "opaqueredirect") return dropEvent(code, { keepUnsent: true });
  if (answer.status === 204) return onlyAsks || note(code, {});
  const event = await answer.json();
  // Off the staff, or the event is gone.
  if (event.erase) return dropEvent(code);
  if (!event.players) throw new Error(answer.statusText);
  await (await caches.open(cacheOf(code))).put("/event", Response.json(event));
  const until = Math.max(Date.parse(event.ends), facts.chosenAt) + event.days_kept * DAY_MS;
  // The judge may have logged out, or removed it, while it was on its way.
  if (!note(code, { name: event.name, version: event.version, until })) await caches.delete(cacheOf(code));
  document.dispatchEvent(new CustomEvent("kept-event", { detail: { code } }));
});

const note = (code, facts) => factsOf(code) && device.set(`kept:${code}`, { ...factsOf(code), ...facts, checkedAt: Date.now() });
