// Keeps what is typed in a form[data-draft] for as long as the tab lives, until it is saved or its author logs out.

import { session } from "./storage.js";

// A draft also keeps the version that it started from, and the key that makes a second send harmless.
const HIDDEN = ["base_revision", "based_on", "key", "once"];

function fieldsOf(form) {
  const kept = (field) => field.type === "hidden" ? HIDDEN.includes(field.name) : !["file", "password", "checkbox", "radio"].includes(field.type);
  return [...form.elements].filter((field) => field.name && field.matches("input, select, textarea") && kept(field) && !("noDraft" in field.dataset));
}

export function keepDraft(form) {
  const key = `draft:${form.dataset.draft}`;
  const values = () => Object.fromEntries(fieldsOf(form).map((field) => [field.name, field.value]));
  const differs = (draft) => fieldsOf(form).some((field) => field.type !== "hidden" && (draft[field.name] ?? field.value) !== field.value);
  const box = form.elements.decklist;
  const undo = form.querySelector("[data-bring-back]");
  const draft = session.get(key);
  const save = (more = {}) => session.set(key, { ...values(), ...more });

  // Text that an example, a stored deck or a file takes the place of.
  function setAside(text) {
    if (text?.trim() && text !== box.value) session.set(`${key}:aside`, text);
    if (undo) undo.hidden = [null, box.value].includes(session.get(`${key}:aside`));
  }

  undo?.addEventListener("click", () => {
    const replaced = box.value;
    box.value = session.get(`${key}:aside`);
    setAside(replaced);
    box.dispatchEvent(new Event("input", { bubbles: true }));
  });

  const url = new URL(location.href);
  const isFresh = "bound" in form.dataset || url.searchParams.has("draft");
  const restored = Boolean(draft) && !isFresh && differs(draft);
  if (restored) {
    for (const field of fieldsOf(form)) {
      const isAsked = url.searchParams.has(field.name) || (field === box && url.searchParams.has("deck"));
      if (field.name in draft && !isAsked) field.value = draft[field.name];
    }
    // Over a stored text, say that this is not it.
    if (box?.defaultValue) form.querySelector("[data-restored]")?.removeAttribute("hidden");
  }
  if (box) setAside(isFresh || restored ? draft?.decklist : "");
  if (isFresh || restored) save();
  // From here on the draft holds these, and a reload must not undo what was changed since.
  for (const name of ["example", "format", "date", "deck"]) url.searchParams.delete(name);
  if (url.href !== location.href) history.replaceState(null, "", url);

  form.addEventListener("input", () => save());
  form.addEventListener("submit", () => "stores" in form.dataset && save({ sent: true }));
  form.querySelector("[data-discard]")?.addEventListener("click", () => {
    session.remove(key);
    location.replace(location.pathname);
  });
  return { restored, save, setAside };
}
