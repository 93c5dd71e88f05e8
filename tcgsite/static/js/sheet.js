// Checks the sheet's list again when its date, format or text changes.
import { keepDraft } from "./drafts.js";

const form = document.querySelector("[data-recheck]");
const report = document.getElementById("sheet-report");
let pending;

async function recheck() {
  pending?.abort();
  const { signal } = (pending = new AbortController());
  // A verdict for another day must never stay on show.
  report.replaceChildren();
  try {
    const answer = await fetch(form.action, { method: "POST", body: new FormData(form), signal });
    const page = new DOMParser().parseFromString(await answer.text(), "text/html");
    report.replaceChildren(...page.getElementById(report.id).childNodes);
  } catch { /* The button checks again. */ }
}

form.addEventListener("change", ({ target }) => {
  if (["date", "format", "decklist", "pool"].includes(target.name)) recheck();
});
if (keepDraft(form).restored) recheck();
