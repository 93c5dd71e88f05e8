// @ts-check
// The forms for an outcome, a penalty and a correction, each of which makes one entry.

import { stateOf } from "./outbox.js";
import { setMarkup, setText, slotsOf, word } from "./parts.js";
import { act, adviceFor, follow, workOf } from "./work.js";

/** @import { Action, Result } from "./types.js" */
/** @import { Desk } from "./work.js" */
/** @import { Slots } from "./parts.js" */

/**
 * @typedef {object} Leave How a page moves on after its entry is made.
 * @property {(message?: string) => void} now
 * @property {boolean} waitsForSite The next page comes from the site, so the entry must get there first.
 */

/**
 * @param {HTMLElement} element
 * @param {Desk} desk
 */
export function showState(element, desk) {
  const state = stateOf(desk.facts.code);
  element.dataset.state = state;
  setText(element, word(state));
}

/**
 * @param {Slots} slots
 * @param {Result | null} result
 */
export function showResult(slots, result) {
  if (result) setMarkup(slots.result, result.html);
  slots.result.hidden = !result;
}

/**
 * A field follows what the page suggests until the judge changes it, and never afterwards.
 * @param {Slots} slots
 * @param {Desk} desk
 * @param {object} options
 * @param {Leave} options.leave
 * @param {string} options.message
 * @param {(values: Record<string, string>, edited: Set<string>) => { action: Action, round?: number | null }} options.actionOf
 * @param {() => void} options.draw
 */
export function entryForm({ form, sent }, desk, { leave, message, actionOf, draw }) {
  /** @type {Set<string>} */
  const edited = new Set();
  /** @type {number | undefined} What arrives while the judge is typing does not count as seen. */
  let seen;
  let isSent = false;
  let hasLeft = false;

  for (const type of ["input", "change"]) {
    form.addEventListener(type, (/** @type {Event} */ event) => {
      edited.add(/** @type {HTMLInputElement} */ (event.target).name);
      seen ??= desk.stored.seen;
      draw();
    });
  }
  form.addEventListener("submit", (/** @type {Event} */ event) => {
    event.preventDefault();
    if (isSent) return;
    const values = /** @type {Record<string, string>} */ (Object.fromEntries(/** @type {any} */ (new FormData(form))));
    const { action, round } = actionOf(values, edited);
    isSent = true;
    act(desk, action, { round, seen });
  });

  return {
    isEdited: () => edited.size > 0,
    isSent: () => isSent,
    /** @param {Record<string, string | number | boolean | null>} suggested */
    draw(suggested) {
      for (const [name, value] of Object.entries(isSent ? {} : suggested)) {
        const field = form.elements[name];
        if (!edited.has(name)) field[field.type === "checkbox" ? "checked" : "value"] = value ?? "";
      }
      if (!isSent || hasLeft) return;
      for (const field of Array.from(form.elements)) field.disabled = true;
      showState(sent, desk);
      hasLeft = !leave.waitsForSite || ["saved", "refused"].includes(sent.dataset.state);
      if (hasLeft) leave.now(sent.dataset.state === "saved" ? word(message) : "");
    },
  };
}

/**
 * @param {HTMLElement} root
 * @param {Desk} desk
 * @param {{ infraction: string, leave: Leave, signal?: AbortSignal }} page
 */
export function runGive(root, desk, { infraction, leave, signal }) {
  const slots = slotsOf(root);
  const form = entryForm(slots, desk, {
    leave,
    draw,
    message: "given",
    actionOf: ({ penalty, note, round }, edited) => ({
      action: { kind: "give", infraction, penalty, note },
      round: edited.has("round") ? Number(round) || null : undefined,
    }),
  });

  function draw() {
    const { penalty, html } = adviceFor(desk, infraction);
    // Once it is given, the penalty would count as an earlier one.
    if (!form.isSent()) setMarkup(slots.advice, html);
    form.draw({ penalty, round: desk.round });
  }

  follow(desk, draw, signal);
}

/**
 * @param {HTMLElement} root
 * @param {Desk} desk
 * @param {{ leave: Leave, signal?: AbortSignal }} page
 */
export function runCorrect(root, desk, { leave, signal }) {
  const slots = slotsOf(root);
  const form = entryForm(slots, desk, {
    leave,
    draw,
    message: "corrected",
    actionOf: ({ infraction, penalty, note, round, is_void }) => ({
      action: { kind: "correct", infraction, penalty, note, is_void: Boolean(is_void) },
      round: Number(round) || null,
    }),
  });

  function draw() {
    const given = workOf(desk).penalties.find((each) => each.key === desk.subject);
    showResult(slots, desk.result);
    if (!given) return;
    const { infraction, penalty, round, note, isVoid } = given;
    form.draw({ infraction, penalty, round, note, is_void: isVoid });
  }

  follow(desk, draw, signal);
}
