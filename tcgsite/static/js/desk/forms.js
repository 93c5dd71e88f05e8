// @ts-check
// The forms for an outcome, a penalty and a correction, each of which makes one entry.

import { keepDraft } from "../drafts.js";
import { stateOf } from "./outbox.js";
import { isChanged, setMarkup, setText, slotsOf, word } from "./parts.js";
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
 * @param {Leave} leave
 * @param {Desk} desk
 */
export function mayLeave(leave, desk) {
  return !leave.waitsForSite || ["saved", "refused"].includes(stateOf(desk.facts.code));
}

/**
 * Sets a field's default as well, so that a draft does not take the value for the judge's own.
 * @param {any} field
 * @param {string | number | boolean | null} value
 */
function suggest(field, value) {
  const text = String(value ?? "");
  if (field.type === "checkbox") Object.assign(field, { defaultChecked: value, checked: value });
  else if (!field.options) Object.assign(field, { defaultValue: text, value: text });
  else if (field.value !== text) {
    for (const option of field.options) option.defaultSelected = option.value === text;
    field.value = text;
  }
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
 * @param {string} options.name This tells the form's draft from those of the player's other forms.
 * @param {(values: Record<string, string>, edited: Set<string>) => { action: Action, round?: number | null }} options.actionOf
 * @param {() => void} options.draw
 */
export function entryForm({ form, sent }, desk, { leave, message, name, actionOf, draw }) {
  /** @type {Set<string>} */
  const edited = new Set(Array.from(form.querySelectorAll("input, select, textarea")).filter(isChanged).map((field) => field.name));
  /** @type {number | undefined} What arrives while the judge is typing does not count as seen. */
  let seen;
  let isSent = false;
  let hasLeft = false;
  /** @type {ReturnType<typeof keepDraft> | undefined} */
  let draft;
  Object.assign(form.dataset, { draft: `desk-${desk.stored.id}-${name}`, version: desk.stored.seen });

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
    draft?.update({ changes: {}, outdated: {} });
    act(desk, action, { round, seen });
  });

  /** Other forms drop the # of their address here, but at the kept desk it picks the view. */
  function discardDraft() {
    draft?.update({ changes: {}, outdated: {} });
    location.reload();
  }

  return {
    isEdited: () => edited.size > 0,
    isSent: () => isSent,
    /** @param {Record<string, string | number | boolean | null>} suggested */
    draw(suggested) {
      for (const [field, value] of Object.entries(isSent ? {} : suggested)) {
        if (!edited.has(field)) suggest(form.elements[field], value);
      }
      if (!draft) {
        draft = Object.assign(keepDraft(form), { discard: discardDraft });
        for (const field of Object.keys(draft.state.changes)) edited.add(field.split("=")[0]);
      }
      if (!isSent || hasLeft) return;
      for (const field of Array.from(form.elements)) field.disabled = true;
      showState(sent, desk);
      hasLeft = mayLeave(leave, desk);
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
    name: infraction,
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
    name: desk.subject,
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
