// Small comforts on the tournament pages.

import { setChildren } from "./desk/parts.js";
import "./desk/status.js";
import { device } from "./storage.js";

const zones = document.querySelector("[data-guess-time-zone]")?.elements.time_zone;
const ownZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
const ownOption = [...zones?.options ?? []].find((option) => option.value === ownZone);
// It becomes the default, so that a draft does not take it for the organiser's change.
for (const option of ownOption ? zones.options : []) option.defaultSelected = option === ownOption;

for (const button of document.querySelectorAll("[data-copy]")) {
  const field = document.getElementById(button.dataset.copy);
  button.addEventListener("click", async () => {
    field.select();
    // A shop's own network has no HTTPS, and with that no `navigator.clipboard`.
    if (navigator.clipboard) await navigator.clipboard.writeText(field.value);
    else if (!document.execCommand("copy")) return;
    button.textContent = button.dataset.done;
  });
}

document.querySelector("[data-print]")?.addEventListener("click", () => print());

// A long download shows how far it is, and a second tap does not start another.
const downloads = document.querySelector("[data-downloads]");
downloads?.addEventListener("click", async (event) => {
  const link = event.target.closest("a");
  if (!link) return;
  event.preventDefault();
  const [bar, failure] = downloads.querySelectorAll("progress, [role=alert]");
  if (!bar.hidden) return;
  const url = new URL(link.href);
  const job = crypto.getRandomValues(new Uint32Array(4)).join("-");
  url.searchParams.set("job", job);
  Object.assign(bar, { hidden: false, value: 0 });
  failure.hidden = true;
  const follow = setInterval(async () => {
    const answer = await fetch(`${downloads.dataset.downloads}?job=${job}`).catch(() => null);
    if (answer?.ok) bar.value = Math.max(bar.value, (await answer.json()).percent);
  }, 1000);
  try {
    const answer = await fetch(url);
    const [, encoded, plain] = /filename(?:\*=utf-8''(.+)|="(.+)")/.exec(answer.headers.get("Content-Disposition"));
    const href = URL.createObjectURL(await answer.blob());
    Object.assign(document.createElement("a"), { href, download: plain ?? decodeURIComponent(encoded) }).click();
  } catch {
    failure.hidden = false;
  }
  clearInterval(follow);
  bar.hidden = true;
});

// A private link stays on the device only if its player asks for that.
const remember = document.querySelector("[data-remember]");
if (remember) {
  const key = `link:${remember.dataset.remember}:${location.pathname}`;
  remember.checked = Boolean(device.get(key));
  remember.addEventListener("change", () => remember.checked ? device.set(key, remember.value) : device.remove(key));
}
const remembered = document.querySelector("[data-remembered]");
for (const key of remembered ? device.keys(`link:${remembered.dataset.remembered}`) : []) {
  const link = Object.assign(document.createElement("a"), { href: key.split(":")[2], textContent: device.get(key) });
  remembered.querySelector("ul").appendChild(document.createElement("li")).append(link);
  remembered.hidden = false;
}

// While lists come in, the roster follows by itself. It holds still under a finger or the focus.
const live = document.querySelector("[data-live]");
const isInUse = () => document.hidden || live.matches(":active") || live.contains(document.activeElement);
if (live) {
  setInterval(async () => {
    const answer = isInUse() ? null : await fetch(location.href, { cache: "no-store" }).catch(() => null);
    if (!answer?.ok) return;
    const fresh = new DOMParser().parseFromString(await answer.text(), "text/html").getElementById(live.id);
    if (fresh && !isInUse() && fresh.textContent !== live.textContent) setChildren(live, [...fresh.children]);
  }, 10_000);
}
