// Downloads the reference, part by part. The older copy stays until the newer one is whole.

import { startWorker, stopWorkerIfIdle } from "./worker.js";

const TIMEOUT_MS = 60000;
const copies = async () => (await caches.keys()).filter((name) => name.startsWith("reference-"));
const exclusively = (action) => navigator.locks.request("reference", action);
const get = (address, headers = {}) => fetch(address, { headers, cache: "no-store", credentials: "omit", signal: AbortSignal.timeout(TIMEOUT_MS) });

// The whole copy's `version`, `language`, `bytes`, `keptAt` and `checkedAt`, if there is one.
export async function keptReference() {
  for (const cacheName of (await copies()).reverse()) {
    const facts = await caches.match("/facts", { cacheName });
    if (facts) return facts.json();
  }
  return null;
}

export async function keepReference(language, showProgress) {
  await startWorker();
  await exclusively(() => download(language, showProgress));
}

// A download that leaving the page cut short goes on from where it was.
export const refreshReference = () => exclusively(async () => {
  const kept = await keptReference();
  if (kept) await download(kept.language, () => {});
});

export const dropReference = () => exclusively(async () => {
  for (const name of await copies()) await caches.delete(name);
  await stopWorkerIfIdle();
});

async function download(language, showProgress) {
  const kept = await keptReference();
  const answer = await get(`/offline/reference/${language}/`, kept?.language === language ? { "If-None-Match": `"${kept.version}"` } : {});
  if (answer.status === 304) return note(kept);
  const text = await answer.blob();
  const { version, parts } = JSON.parse(await text.text());
  const cache = await caches.open(nameOf({ version, language }));
  let bytes = text.size;
  for (const [index, part] of Object.keys(parts).entries()) {
    const response = await cache.match(part, { ignoreVary: true }) ?? await get(part);
    if (!response.ok) throw new Error(`${part}: ${response.status}`);
    const packed = await response.blob();
    await cache.put(part, new Response(packed));
    bytes += packed.size;
    showProgress((index + 1) / Object.keys(parts).length);
  }
  await cache.put("/contents", new Response(text));
  await note({ version, language, bytes, keptAt: Date.now() });
  for (const name of await copies()) if (name !== nameOf({ version, language })) await caches.delete(name);
}

const nameOf = ({ version, language }) => `reference-${version}-${language}`;

async function note(facts) {
  await (await caches.open(nameOf(facts))).put("/facts", Response.json({ ...facts, checkedAt: Date.now() }));
}
