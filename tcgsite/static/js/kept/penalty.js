// Recording a penalty at the kept desk. The server has worked out the advice beforehand.

import { Outbox } from "../outbox.js";
import { fill, items, link, part } from "./parts.js";
import { newKey, noteWork, workIn } from "./work.js";

export function penalty(event, player) {
  const known = player.penalties.map(({ id }) => id);
  const since = workIn(event.code).filter((work) => work.kind === "penalty" && work.player === player.id && !known.includes(work.storedId));
  const view = part("penalty-view", { name: player.name, penalties: items([...since, ...player.penalties].map(({ text }) => text)), advised: false, exception: "" });
  const { form } = view.slots;
  const fields = form.elements;
  const chosen = (name) => fields[name].selectedOptions[0].text;
  const id = newKey();
  let advice = "";
  fields.round.value = event.round ?? "";

  fields.infraction.addEventListener("change", () => {
    const section = fields.infraction.value;
    const steps = player.advice[section] ?? event.advice[section] ?? [];
    const further = since.filter((work) => work.infraction === section && work.penalty !== "none").length;
    advice = steps[Math.min(further, steps.length - 1)] ?? "";
    if (advice) fields.penalty.value = advice;
    fill(view.slots, { advised: Boolean(advice), advice: chosen("penalty"), exception: event.exceptions?.[section] ?? "" });
  });
  form.addEventListener("submit", (submit) => {
    submit.preventDefault();
    const url = `/e/${event.code}/players/${player.id}/offline/penalty/${id}/`;
    const ruling = Object.fromEntries(new FormData(form));
    const text = `${chosen("infraction")}: ${chosen("penalty")}`;
    noteWork(url, { kind: "penalty", id, player: player.id, name: player.name, at: Date.now(), text, infraction: ruling.infraction, penalty: ruling.penalty });
    const outbox = new Outbox(url);
    for (const field of Object.entries({ ...ruling, given_at: Date.now(), advice_shown: advice, last_known: Math.max(0, ...known) })) outbox.put(...field);
    location.replace(link(event, "work").href);
  });
  return view;
}
