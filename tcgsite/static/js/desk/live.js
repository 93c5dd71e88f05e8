// @ts-check
// Runs a check or a penalty on a page that came from the site. kept/shell.js runs the same from the device's copy.

import { keepAnswer } from "../kept/database.js";
import { session } from "../storage.js";
import { setClock } from "./asking.js";
import { runCheck } from "./check.js";
import { runCorrect, runGive } from "./forms.js";

const root = /** @type {HTMLElement} */ (document.getElementById("work"));
const data = JSON.parse(document.getElementById("desk-data")?.textContent ?? "");
const { facts, round, subject = "", result = null } = data;
const [stored] = data.work;

const leave = {
  waitsForSite: true,
  /** @param {string} [message] */
  now(message) {
    if (message) session.set("desk-message", message);
    location.replace(data.next);
  },
};

// browser.js takes the class away in a browser that is too old, which then keeps the plain forms.
if (document.documentElement.classList.contains("js")) {
  const run = { check: runCheck, give: runGive, correct: runCorrect }[root.dataset.view ?? ""];
  setClock(data.now);
  keepAnswer(facts.code, data);
  run?.(root, { facts, round, subject, result, stored, ids: [stored.id] }, { ...data, leave });
}
