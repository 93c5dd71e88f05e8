// The checks and penalties made on this device in a kept event, and what the site said of each. The outbox sends them.

import { discard, waiting } from "../outbox.js";
import { device } from "../storage.js";

const KEY = "work:";

// Each has the `url` that takes it, `kind`, `id`, `player`, `name` and `at`.
export const workIn = (code) => device.keys(`${KEY}/e/${code}/`).map(device.get).sort((one, other) => other.at - one.at);
export const isWaiting = (work) => waiting().includes(work.url);
export const hasUnsent = (code) => waiting().some((url) => url.startsWith(`/e/${code}/`));
export const newKey = () => crypto.randomUUID();
export const workAt = (url) => device.get(KEY + url);

export function noteWork(url, facts) {
  const work = { ...workAt(url), url, ...facts };
  device.set(KEY + url, work);
  return work;
}

export function forgetWork(code, { keepUnsent }) {
  for (const work of workIn(code)) if (!(keepUnsent && isWaiting(work))) device.remove(KEY + work.url);
  if (!keepUnsent) waiting().filter((url) => url.startsWith(`/e/${code}/`)).forEach(discard);
}

// Any page may be the one that sends, so every page listens.
document.addEventListener("outbox", ({ detail: { url, state, answer } }) => {
  const before = workAt(url);
  if (!before || state === "offline") return;
  const said = [...answer?.notes ?? [], answer?.fault].filter(Boolean);
  const news = said.filter((text) => !before.notes?.includes(text));
  const stored = state === "saved" && { page: answer.url, fields: answer.fields, storedId: answer.id };
  const work = noteWork(url, { ...stored, isRefused: state === "refused", notes: [...before.notes ?? [], ...news] });
  // It outlived its event only to be sent.
  if (!device.get(`kept:${url.split("/")[2]}`) && !isWaiting(work)) device.remove(KEY + url);
  for (const text of news) {
    const notice = Object.assign(document.createElement("p"), { className: "notice notice-warning", role: "alert" });
    notice.append(Object.assign(document.createElement("a"), { href: work.page ?? "", textContent: work.name }), `: ${text}`);
    document.querySelector("main").prepend(notice);
  }
});
