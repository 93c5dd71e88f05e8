// The deck check's live page.
import { runTally } from "./counting.js";
import { noteWork } from "./kept/work.js";
import { Outbox } from "./outbox.js";
import { device } from "./storage.js";

const form = document.querySelector(".tally");
const url = form.getAttribute("action");
const startedAt = Date.now() - form.dataset.elapsed * 1000;

// The first release kept unsent counts under another key.
try {
  const { finishedAt, ...fields } = JSON.parse(localStorage.getItem(`deckwarden-tally:${url}`)) ?? {};
  for (const field of Object.entries({ ...fields, ...finishedAt && { finished_at: finishedAt } })) new Outbox(url).put(...field);
  localStorage.removeItem(`deckwarden-tally:${url}`);
} catch { /* Storage is off. */ }

// If the event is kept, this check goes on at the kept desk when the page cannot be loaded again.
const { code, id, player, name, revision } = form.dataset;
const isKept = () => Boolean(device.get(`kept:${code}`));
if (isKept()) {
  const cards = JSON.parse(document.getElementById("listed-cards").textContent);
  const fields = Object.fromEntries([...form.querySelectorAll(".tally-zone [name]")].map((field) => [field.name, field.value]));
  noteWork(url, { kind: "check", id, player: Number(player), name, at: startedAt, revision: Number(revision), cards, fields, finishedAt: new Outbox(url).fields.finished_at });
}

runTally(form, {
  url,
  startedAt,
  onView(select, showOffline) {
    device.set("tally-view", { order: form.elements.order.value, names: form.elements.names.value });
    // Sorting needs the server or a kept event, and leaving for a page that cannot load would hide the list.
    if (isKept() || (navigator.onLine && form.dataset.state !== "offline")) {
      location.replace(`?${new URLSearchParams({ [select.name]: select.value })}`);
    } else {
      for (const option of select.options) option.selected = option.defaultSelected;
      showOffline();
    }
  },
  onFinish: (finishedAt) => isKept() && noteWork(url, { finishedAt }),
  onSaved: (answer, isFinished) => (isFinished || answer.fault) && location.replace(answer.url),
});
