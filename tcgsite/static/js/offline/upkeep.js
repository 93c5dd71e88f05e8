// On every page of a device that keeps something: brings it up to date. site.js loads this.

import { keptReference, refreshReference } from "./reference.js";
import { noteLanguage } from "./worker.js";

const CHECK_EVERY_MS = 3600_000;
// The site may be out of reach, and the next page tries again.
const quietly = (promise) => promise.catch(() => {});

async function keepUp() {
  quietly(navigator.serviceWorker.getRegistration().then((registration) => registration?.update()));
  const kept = await keptReference();
  if (kept && Date.now() - kept.checkedAt > CHECK_EVERY_MS) await quietly(refreshReference());
}

// The kept search page is the same for every query, so it asks for its results as typing would.
const search = document.querySelector("[data-kept-copy]") && document.getElementById("glossary-search");
if (search && (search.elements.q.value = new URLSearchParams(location.search).get("q") ?? "")) search.dispatchEvent(new Event("input"));

if (!document.querySelector("[data-kept-copy]")) noteLanguage();
navigator.serviceWorker.addEventListener("controllerchange", () => quietly(refreshReference()));
addEventListener("online", keepUp);
keepUp();
