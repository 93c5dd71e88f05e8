// Prints a turn sheet, and shows the validator's answer beside the list that a learner is mending.
import { noteProgress } from "./progress.js";

document.getElementById("print")?.addEventListener("click", () => print());

const form = document.getElementById("mend");

async function check() {
  const response = await fetch(form.dataset.api, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ decklist: form.decklist.value, format: form.format.value }),
  });
  if (!response.ok) throw new Error(response.statusText);
  const { verdict, problems } = await response.json();
  const items = problems
    .filter((problem) => problem.severity !== "note")
    .map((problem) => Object.assign(document.createElement("li"), { textContent: problem.message }));
  const [faults, mended] = [document.getElementById("faults"), document.getElementById("mended")];
  faults.querySelector("ul").replaceChildren(...items);
  faults.hidden = verdict === "legal";
  mended.hidden = !faults.hidden;
  if (verdict === "legal") mended.dataset.done = form.dataset.key;
  noteProgress();
  (faults.hidden ? mended : faults).scrollIntoView({ block: "nearest" });
}

form?.addEventListener("submit", (event) => {
  event.preventDefault();
  // The validator's own page explains whatever went wrong.
  check().catch(() => form.submit());
});
