// @ts-check
// Checks the sheet's list again when its date, format or text changes.
import { keepDraft } from "./drafts.js";

const CHECKED_FIELDS = ["date", "format", "decklist", "pool"];
const form = /** @type {HTMLFormElement} */ (document.querySelector("[data-recheck]"));
const report = /** @type {HTMLElement} */ (document.getElementById("sheet-report"));
/** @type {AbortController | undefined} */
let pending;

async function recheck() {
  pending?.abort();
  pending = new AbortController();
  // A verdict for another day must never stay on show.
  report.replaceChildren();
  try {
    const answer = await fetch(form.action, { method: "POST", body: new FormData(form), signal: pending.signal });
    const page = new DOMParser().parseFromString(await answer.text(), "text/html");
    report.replaceChildren(...page.getElementById(report.id)?.childNodes ?? []);
  } catch {
    // The form's button checks the list again.
  }
}

form.addEventListener("change", (event) => {
  if (CHECKED_FIELDS.includes(/** @type {HTMLInputElement} */ (event.target).name)) recheck();
});
if (keepDraft(form).restored) recheck();
