// @ts-check
// Keeps what a person has changed in a form[data-draft] until it is saved, or the tab is closed.
// A draft belongs to the version that its form showed, and the page says when one is put back.

import { session } from "./storage.js";

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Field */
/** @typedef {Record<string, string>} Values */
/**
 * @typedef {object} Stored
 * @property {string} version The version of the record that the form showed.
 * @property {string} query The part of the address that filled the form in.
 * @property {Values} changes
 * @property {Values} keys The hidden fields by which the site knows a second send of this form.
 * @property {boolean} isUnanswered Whether the form was sent and no answer came.
 * @property {Values} outdated Changes to an older version, which only a tap puts back.
 * @property {string} replacedList A list that an example, a stored deck or a file has replaced.
 */

// This entry names the draft that was sent just before the tab left for the present page.
const JUST_SENT = "just-sent";
// Once the draft holds what these parameters filled in, a reload must not fill it in again.
const USED_ONCE = ["example", "format", "date", "deck"];
const FILLING_NOTHING = ["lang", "draft"];

/** @type {Map<HTMLFormElement, Draft>} */
const drafts = new Map();

/** @param {Field} field @returns {field is HTMLInputElement} */
function isTickable(field) {
  return field.type === "checkbox" || field.type === "radio";
}

/** @param {Field} field */
function idOf(field) {
  return isTickable(field) ? `${field.name}=${field.value}` : field.name;
}

/** @param {Field} field */
function valueOf(field) {
  if (!isTickable(field)) return field.value;
  return /** @type {HTMLInputElement} */ (field).checked ? "on" : "";
}

/** The value that the server put in the page. @param {Field} field */
function shownValueOf(field) {
  if (field instanceof HTMLSelectElement) {
    const options = [...field.options];
    return (options.find((option) => option.defaultSelected) ?? options[0])?.value ?? "";
  }
  if (!isTickable(field)) return field.defaultValue;
  return /** @type {HTMLInputElement} */ (field).defaultChecked ? "on" : "";
}

/** @param {Field} field @param {string} value */
function setValue(field, value) {
  if (field instanceof HTMLSelectElement && ![...field.options].some((option) => option.value === value)) return;
  Object.assign(field, isTickable(field) ? { checked: Boolean(value) } : { value });
}

/** @param {HTMLFormElement | null} form */
function versionOf(form) {
  const field = /** @type {HTMLInputElement | null | undefined} */ (form?.querySelector("[name=base_revision], [name=based_on]"));
  return field?.value ?? form?.dataset.version ?? "";
}

/** @param {string[]} names @returns {URL} This page's address without those parameters. */
function addressWithout(names) {
  const url = new URL(location.href);
  names.forEach((name) => url.searchParams.delete(name));
  return url;
}

function navigationType() {
  const [entry] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return entry?.type ?? "navigate";
}

class Draft {
  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.form = form;
    this.name = `draft:${form.dataset.draft}`;
    this.notices = /** @type {HTMLElement} */ (form.querySelector("[data-draft-notices]"));
    this.list = /** @type {HTMLTextAreaElement | null} */ (form.elements.namedItem("decklist"));
    this.isBound = "bound" in this.notices.dataset;
    // Whether this page has put changes back.
    this.restored = false;
    /** Fields that the person chose on an earlier page, and that this one shows. @type {Set<string>} */
    this.chosen = new Set(this.notices.dataset.bound?.split(" "));
    /** @type {Stored} */
    this.state = {
      version: versionOf(form),
      query: addressWithout([...FILLING_NOTHING, ...USED_ONCE]).search,
      changes: {},
      keys: {},
      isUnanswered: false,
      outdated: {},
      replacedList: "",
    };
    this.resume(session.get(this.name));
    this.listen();
    this.save();
    const shorter = addressWithout(USED_ONCE);
    if (shorter.href !== location.href) history.replaceState(null, "", shorter);
  }

  get fields() {
    const all = /** @type {NodeListOf<Field>} */ (this.form.querySelectorAll("input, select, textarea"));
    const isLeftOut = (/** @type {Field} */ field) => ["hidden", "file", "password"].includes(field.type) || "noDraft" in field.dataset;
    return [...all].filter((field) => field.name && !isLeftOut(field));
  }

  /** The fields that this page's address has filled in, as a teammate's link does. */
  fieldsFromAddress() {
    const names = [...addressWithout(FILLING_NOTHING).searchParams.keys()];
    const named = this.fields.filter((field) => names.includes(field.name));
    return named.length === names.length && !names.includes("team") ? named : this.fields.filter(shownValueOf);
  }

  /** @param {Values} values */
  fieldsChangedBy(values) {
    return this.fields.filter((field) => idOf(field) in values && values[idOf(field)] !== shownValueOf(field));
  }

  /** Takes up what the tab has kept for this form. @param {Stored | null} earlier */
  resume(earlier) {
    const isJustAnswered = this.isBound && navigationType() === "navigate";
    const fromAddress = this.isBound ? [] : this.fieldsFromAddress();
    fromAddress.forEach((field) => this.chosen.add(field.name));
    if (!earlier?.changes) return;
    this.state.replacedList = earlier.replacedList;
    this.state.outdated = earlier.outdated;
    if (earlier.version !== this.state.version && !isJustAnswered) {
      if (this.fieldsChangedBy(earlier.changes).length) this.state.outdated = earlier.changes;
      return;
    }
    this.state.keys = earlier.keys;
    this.state.isUnanswered = earlier.isUnanswered && !isJustAnswered;
    this.setHidden(earlier.keys);
    const isSameAddress = earlier.query === addressWithout(FILLING_NOTHING).search;
    const newer = isJustAnswered ? this.fields : fromAddress.filter(() => !isSameAddress);
    for (const field of this.fieldsChangedBy(earlier.changes)) {
      const value = earlier.changes[idOf(field)];
      if (!newer.includes(field) && valueOf(field) === shownValueOf(field)) {
        setValue(field, value);
        this.restored = true;
      } else if (field === this.list) {
        this.state.replacedList = value;
      }
    }
    if (this.isBound) Object.keys(earlier.changes).forEach((id) => this.chosen.add(id.split("=")[0]));
  }

  /** @param {Values} values */
  setHidden(values) {
    for (const [name, value] of Object.entries(values)) {
      const field = this.form.elements.namedItem(name) ?? this.form.appendChild(document.createElement("input"));
      Object.assign(field, { type: "hidden", name, value });
    }
  }

  listen() {
    /** @param {string} action @param {() => void} act */
    const onTap = (action, act) => {
      this.form.querySelectorAll(`[data-${action}]`).forEach((button) => button.addEventListener("click", act));
    };
    onTap("bring-back", () => this.bringBackList());
    onTap("put-back", () => this.putBackOutdated());
    onTap("forget", () => this.update({ outdated: {} }));
    onTap("discard", () => this.discard());
    this.form.addEventListener("input", () => this.save());
    // `autocomplete="off"` stops a browser from restoring fields unannounced. But Safari empties
    // such a form when Back wakes the page, so a page that is only put to sleep goes without it.
    addEventListener("pagehide", (event) => {
      if (event.persisted) this.form.autocomplete = "on";
    });
    addEventListener("pageshow", (event) => {
      this.form.autocomplete = "off";
      if (event.persisted || navigationType() === "back_forward") this.reloadIfOutdated();
    });
  }

  save() {
    const changed = this.fields.filter((field) => this.chosen.has(field.name) || valueOf(field) !== shownValueOf(field));
    this.update({ changes: Object.fromEntries(changed.map((field) => [idOf(field), valueOf(field)])) });
  }

  /** @param {Partial<Stored>} change */
  update(change) {
    Object.assign(this.state, change);
    const { changes, outdated, replacedList } = this.state;
    if (replacedList || Object.keys({ ...changes, ...outdated }).length) session.set(this.name, this.state);
    else session.remove(this.name);
    this.draw();
  }

  draw() {
    const { isUnanswered, outdated, replacedList } = this.state;
    const shown = {
      "restored": this.restored && !isUnanswered,
      "unanswered": this.restored && isUnanswered,
      "outdated": this.fieldsChangedBy(outdated).length > 0,
      "bring-back": Boolean(replacedList.trim()) && replacedList !== this.list?.value,
    };
    for (const [name, isShown] of Object.entries(shown)) {
      this.form.querySelector(`[data-${name}]`)?.toggleAttribute("hidden", !isShown);
    }
    this.notices.hidden = !(this.restored || shown.outdated);
  }

  /** Offers back a list that something else has just replaced. @param {string} text */
  setAside(text) {
    if (text.trim() && text !== this.list?.value) this.update({ replacedList: text });
  }

  bringBackList() {
    const text = this.state.replacedList;
    this.state.replacedList = this.list?.value ?? "";
    this.enter({ decklist: text });
  }

  putBackOutdated() {
    const values = this.state.outdated;
    this.state.outdated = {};
    this.enter(values);
  }

  /** Fills fields in as typing would, so that the other scripts notice. @param {Values} values */
  enter(values) {
    for (const field of this.fields.filter((each) => idOf(each) in values)) {
      setValue(field, values[idOf(field)]);
      field.dispatchEvent(new Event("input", { bubbles: true }));
      field.dispatchEvent(new Event("change", { bubbles: true }));
    }
  }

  discard() {
    session.remove(this.name);
    const url = new URL(location.href);
    url.hash = "";
    history.replaceState(null, "", url);
    location.replace(url);
  }

  /** Notes a send, so that the site knows the form again even after a reload. */
  noteSend() {
    const sent = new FormData(this.form);
    const name = sent.has("key") ? "key" : "once";
    const key = String(sent.get(name) ?? sent.get("csrfmiddlewaretoken"));
    session.set(JUST_SENT, this.name);
    this.update({ keys: { [name]: key }, isUnanswered: true });
  }

  /** The send has failed, so no later page's notice can be about it. */
  noteFailure() {
    session.remove(JUST_SENT);
  }

  /** Back shows a copy of the page, and its record may have changed since. */
  async reloadIfOutdated() {
    if (!this.state.version || this.isBound) return;
    const answer = await fetch(location.href, { cache: "no-store" }).catch(() => null);
    if (!answer?.ok) return;
    const page = new DOMParser().parseFromString(await answer.text(), "text/html");
    const form = [...page.forms].find((each) => each.dataset.draft === this.form.dataset.draft);
    if (form && versionOf(form) !== this.state.version) location.reload();
  }
}

/** @param {HTMLFormElement} form */
export function keepDraft(form) {
  const draft = drafts.get(form) ?? new Draft(form);
  drafts.set(form, draft);
  return draft;
}

/** A draft ends when the page that follows its send confirms it. */
function endConfirmedDraft() {
  const name = session.get(JUST_SENT);
  session.remove(JUST_SENT);
  const confirmations = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-saved-draft]"));
  if ([...confirmations].some((each) => name?.startsWith(`draft:${each.dataset.savedDraft}`))) session.remove(name);
}

/** @type {HTMLButtonElement | null} */
let lastButton = null;

/** iOS 15 does not name the button on the submit event, but Enter too sends it a click. */
export function pressedButton() {
  return lastButton;
}

/** @param {MouseEvent} event */
function noteButton(event) {
  lastButton = event.target instanceof Element ? event.target.closest("button") : null;
}

/** A form may store a draft that another form holds, as a preview's button does. @param {Event} event */
function noteSubmit(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.dataset.stores === undefined || lastButton?.formNoValidate) return;
  if (form.dataset.stores) session.set(JUST_SENT, `draft:${form.dataset.stores}`);
  else drafts.get(form)?.noteSend();
}

function keepAllDrafts() {
  for (const form of [...document.forms].filter((each) => each.querySelector("[data-draft-notices]"))) {
    const draft = keepDraft(form);
    // Nothing that was put back stays folded away.
    for (const field of draft.restored ? draft.fieldsChangedBy(draft.state.changes) : []) {
      field.closest("details")?.setAttribute("open", "");
    }
  }
}

endConfirmedDraft();
addEventListener("click", noteButton, true);
addEventListener("submit", noteSubmit, true);
// The page's own scripts have run by then, and may have changed a field's default.
document.addEventListener("DOMContentLoaded", keepAllDrafts);
