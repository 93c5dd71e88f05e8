// A deck check at the kept desk. The counting is that of the live page.

import { runTally } from "../counting.js";
import { Outbox } from "../outbox.js";
import { device } from "../storage.js";
import { fill, link, part, sorted } from "./parts.js";
import { isWaiting, newKey, noteWork, workAt, workIn } from "./work.js";

export function startCheck(event, player) {
  const { revision, cards } = player;
  const begun = workIn(event.code).find((work) => work.player === player.id && work.revision === revision && !work.finishedAt);
  if (begun) return begun;
  const id = newKey();
  const url = `/e/${event.code}/players/${player.id}/offline/check/${id}/`;
  const work = noteWork(url, { kind: "check", id, player: player.id, name: player.name, at: Date.now(), revision, cards });
  const outbox = new Outbox(url);
  for (const field of Object.entries({ revision, cards: JSON.stringify(cards), round: event.round ?? "", started_at: work.at })) outbox.put(...field);
  return work;
}

function tallyRow(event, { name, listed, position, card }, language) {
  const view = part("tally-row", { name, listed, other: card.names[language] ?? "", count: { name: `count-${position}` } });
  Object.assign(view.slots.row.dataset, { name, listed });
  view.slots.other.lang = event.language_tags[language] ?? "";
  for (const button of view.querySelectorAll("[aria-label]")) button.setAttribute("aria-label", button.getAttribute("aria-label").replace("{}", () => name));
  return view;
}

function tallyZone(event, { zone, name, size, piles }, language) {
  const view = part("tally-zone", {
    name,
    size,
    piles: piles.map(([pile, rows]) => part("tally-pile", { name: pile, rows: rows.map((each) => tallyRow(event, each, language)) })),
    extras: { id: `extras-${zone}`, name: `extras-${zone}` },
  });
  view.slots.zone.dataset.zone = name;
  fill(view.slots, { label: { htmlFor: `extras-${zone}`, textContent: view.slots.label.textContent.replace("{}", name) } });
  return view;
}

export function check(event, work, { signal, redraw }) {
  const chosen = device.get("tally-view") ?? { order: "type", names: event.language in event.language_tags ? event.language : "" };
  const zones = sorted(event, work.cards, chosen.order).filter(({ zone, rows }) => rows.length || event.usual_zones.includes(zone));
  const view = part("check-view", {
    name: work.name,
    back: link(event, "players", work.player),
    penalty: link(event, "penalty", work.player),
    roster: link(event),
    zones: zones.map((zone) => tallyZone(event, zone, chosen.names)),
  });
  const { form } = view.slots;
  for (const name in chosen) form.elements[name].value = chosen[name];

  function showNextSteps() {
    const now = workAt(work.url) ?? work;
    fill(view.slots, { next: Boolean(now.finishedAt), outcome: now.page && !isWaiting(now) ? { href: now.page } : false });
    view.slots.penalty.classList.toggle("primary", view.slots.outcome.hidden);
    if (!now.finishedAt) return;
    for (const control of form.querySelectorAll(".tally-zone :is(button, textarea)")) control.disabled = true;
    form.querySelector(".tally-bar button").hidden = true;
  }

  runTally(form, {
    url: work.url,
    startedAt: work.at,
    finishedAt: work.finishedAt,
    stored: work.fields,
    signal,
    onView: () => device.set("tally-view", { order: form.elements.order.value, names: form.elements.names.value }) && redraw(),
    onFinish: (finishedAt) => noteWork(work.url, { finishedAt }) && showNextSteps(),
    onSaved: showNextSteps,
  });
  showNextSteps();
  return view;
}
