// Starts the service worker when something is first kept, and removes it with the last thing.

import { PRIVATE_CACHE } from "../storage.js";

// Browsers offer these only on HTTPS and on localhost.
export const canKeep = Boolean(navigator.serviceWorker && window.caches && navigator.locks && window.DecompressionStream);

export async function startWorker() {
  const registration = await navigator.serviceWorker.register("/worker.js");
  await noteLanguage();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (worker.state !== "activated") {
    if (worker.state === "redundant") throw new Error("The worker could not fetch its files.");
    await new Promise((resume) => worker.addEventListener("statechange", resume, { once: true }));
  }
  // Asks the browser not to clear the copy when it runs short of room.
  navigator.storage?.persist?.().catch(() => {});
}

export async function stopWorkerIfIdle() {
  const names = await caches.keys();
  if (names.some((name) => name.startsWith("reference-") || name.startsWith(PRIVATE_CACHE))) return;
  await (await navigator.serviceWorker.getRegistration())?.unregister();
  // The frame holds nothing private. A page that keeps something again revives this worker, which fetches no new one.
  for (const name of names) if (!name.startsWith("frame-")) await caches.delete(name);
}

export async function noteLanguage() {
  await (await caches.open("language")).put("/language", new Response(document.documentElement.lang));
}
