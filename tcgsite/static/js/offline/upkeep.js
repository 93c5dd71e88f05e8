// On every page of a device that keeps something: brings it up to date. site.js loads this.

import { send } from "../desk/outbox.js";
import { dropExpired, keptCodes, refreshEvent } from "../kept/events.js";
import { keptReference, refreshReference } from "./reference.js";
import { canKeep, noteLanguage } from "./worker.js";

const CHECK_EVERY_MS = 3600_000;
const FOLLOW_EVENTS_MS = 61_000;
// The site may be out of reach, and the next page tries again.
const quietly = (promise) => promise.catch(() => {});

async function followEvents() {
  await dropExpired();
  for (const code of keptCodes()) await quietly(refreshEvent(code));
}

async function keepUp() {
  send();
  followEvents();
  quietly(navigator.serviceWorker.getRegistration().then((registration) => registration?.update()));
  const kept = await keptReference();
  if (kept && Date.now() - kept.checkedAt > CHECK_EVERY_MS) await quietly(refreshReference());
}

// The kept search page is the same for every query, so it asks for its results as typing would.
const search = document.querySelector("[data-kept-copy]") && document.getElementById("glossary-search");
const asked = [...new URLSearchParams(location.search)].filter(([name, value]) => value && ["q", "game", "order"].includes(name));
if (search && asked.length) {
  search.append(Object.assign(document.createElement("input"), { type: "hidden", name: "order" }));
  for (const [name, value] of asked) search.elements[name].value = value;
  search.dispatchEvent(new Event("input"));
}

if (!document.querySelector("[data-kept-copy]")) noteLanguage();
navigator.serviceWorker.addEventListener("controllerchange", () => {
  followEvents();
  if (canKeep) quietly(refreshReference());
});
setInterval(() => document.hidden || followEvents(), FOLLOW_EVENTS_MS);
document.addEventListener("visibilitychange", () => document.hidden || followEvents());
addEventListener("online", keepUp);
keepUp();
