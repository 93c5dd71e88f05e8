// The deck check: taps count copies, and the outbox carries them across reloads and lost connections.
import { Outbox } from "./outbox.js";

// `stored` has the fields as the server last held them, where the form does not. `signal` ends it.
export function runTally(form, { url, startedAt, finishedAt, stored = {}, signal, onView, onFinish, onSaved }) {
  const find = (selector) => form.querySelector(selector);
  const outbox = new Outbox(url, (...news) => signal?.aborted || showState(...news));
  // Each field's value before the judge's next change, and the cards in each note as the server read it.
  const shown = {};
  let extraCards = {};
  finishedAt ??= outbox.fields.finished_at;

  // Until the server has read a note: "2 Shock", "Shock x2", or else one card a line.
  function cardsIn(notes) {
    const count = (line) => Number(/^\d+(?=\s*x?\s)|(?<=\sx?\s?)\d+(?=x?$)/i.exec(line)?.[0] ?? 1);
    return extraCards[notes.trim()] ?? notes.split("\n").map((line) => line.trim()).filter(Boolean).reduce((sum, line) => sum + count(line), 0);
  }

  function showState(state, answer) {
    const status = find(".tally-state");
    const text = answer?.fault ?? form.dataset[state];
    // A screen reader would read the same words out again at every retry.
    if (status.textContent !== text) status.textContent = text;
    form.dataset.state = state;
    extraCards = answer?.extra_cards ?? extraCards;
    if (answer?.fields) fill(answer.fields);
    if (state === "saved") onSaved(answer, Boolean(finishedAt));
  }

  // What the server holds, such as another judge's counts, under what is still waiting to be sent.
  function fill(stored) {
    for (const [name, value] of Object.entries({ ...stored, ...outbox.fields })) {
      const field = form.elements[name];
      if (field && field !== document.activeElement) field.value = value;
    }
    for (const field of form.querySelectorAll(".tally-zone [name]")) shown[field.name] = field.value;
    draw();
  }

  function change(name, value) {
    outbox.put(name, value, shown[name]);
    if (name in shown) shown[name] = value;
    if (form.dataset.state !== "offline") showState("saving");
    draw();
  }

  function draw() {
    const missing = [];
    const extra = [];
    for (const zone of form.querySelectorAll(".tally-zone")) {
      const item = (text) => Object.assign(document.createElement("li"), { textContent: `${text} (${zone.dataset.zone})` });
      let total = 0;
      for (const row of zone.querySelectorAll(".tally-row")) {
        const counted = Number(row.querySelector("input").value);
        const over = counted - row.dataset.listed;
        total += counted;
        row.querySelector("b").textContent = counted;
        row.dataset.state = over > 0 ? "over" : over === 0 ? "done" : "open";
        if (over) (over > 0 ? extra : missing).push(item(`${Math.abs(over)} ${row.dataset.name}`));
      }
      extra.push(...zone.querySelector("textarea").value.split("\n").filter((line) => line.trim()).map(item));
      zone.querySelector(".tally-total").textContent = total + cardsIn(zone.querySelector("textarea").value);
    }
    // The server shows the result. This stands in for it while the server is out of reach.
    find("[data-missing]").replaceChildren(...missing);
    find("[data-extra]").replaceChildren(...extra);
    find(".tally-summary").hidden = !finishedAt;
    tick();
  }

  function tick() {
    const seconds = Math.max(0, Math.floor(((finishedAt ?? Date.now()) - startedAt) / 1000));
    find(".tally-clock").textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    find("[data-extension]").textContent = Math.ceil(Math.max(seconds, 1) / 60) + Number(form.dataset.extraMinutes);
  }

  form.addEventListener("click", (event) => {
    const button = event.target.closest(".tally-row button");
    if (!button) return;
    const row = button.closest(".tally-row");
    const input = row.querySelector("input");
    input.value = "all" in button.dataset ? row.dataset.listed : Math.max(0, Number(input.value) + Number(button.dataset.step));
    change(input.name, input.value);
  });
  form.addEventListener("input", ({ target }) => {
    if (target.matches("textarea")) change(target.name, target.value);
  });
  form.addEventListener("change", ({ target }) => target.matches("select") && onView(target, () => showState("offline")));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    finishedAt = Date.now();
    change("finished_at", finishedAt);
    onFinish(finishedAt);
    find(".tally-summary").scrollIntoView({ block: "center" });
    outbox.send();
  });

  fill(stored);
  const clock = setInterval(tick, 1000);
  signal?.addEventListener("abort", () => clearInterval(clock));
  // The last save before a reload can arrive after this page was drawn, so ask for the tally again.
  outbox.put("opened", Date.now());
  outbox.send();
}
