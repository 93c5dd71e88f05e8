// @ts-check
// Ticks a pool and a deck off a set's list. The site reads and edits the two text boxes.

/** @typedef {"pool" | "decklist"} Field */
/** @typedef {{field: Field, name: string, step: number}} Tap */
/** @typedef {{text: string, copies: Record<string, number>, total: number}} Box */
/** @typedef {Record<Field, Box>} Boxes */

/** @type {Field[]} */
const FIELDS = ["pool", "decklist"];
const TIMEOUT_MS = 10000;
const PAUSE_MS = 400;
const TRIES = 3;

const picker = /** @type {HTMLDetailsElement} */ (document.querySelector(".pool-picker"));
const form = /** @type {HTMLFormElement} */ (picker.closest("form"));
const address = picker.dataset.url ?? "";

const state = {
  /** @type {Boxes | null} The boxes as the site last read them. */
  read: null,
  /** @type {Tap[]} The taps that are not in the boxes yet, oldest first. */
  taps: [],
  pile: "",
  error: "",
  isAsking: false,
  /** @type {{button: HTMLElement | null} | null} A send of the form that waits for the taps. */
  heldSend: null,
};
let typingTimer = 0;

/** @param {string} name */
function input(name) {
  return /** @type {HTMLTextAreaElement} */ (form.elements.namedItem(name));
}

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
function all(parent, selector) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}

/**
 * Gives a box's counts with the waiting taps in them, so that a tap shows at once.
 * @param {Field} field
 */
function counted(field) {
  const copies = new Map(Object.entries(state.read?.[field].copies ?? {}));
  let total = state.read?.[field].total ?? 0;
  for (const tap of state.taps.filter((each) => each.field === field)) {
    const before = copies.get(tap.name) ?? 0;
    const after = Math.max(0, before + tap.step);
    copies.set(tap.name, after);
    total += after - before;
  }
  return { copies, total };
}

function draw() {
  for (const field of FIELDS) {
    const { copies, total } = counted(field);
    for (const number of all(picker, `[data-field=${field}] b`)) {
      const count = copies.get(number.closest("li")?.dataset.name ?? "") ?? 0;
      number.textContent = String(count);
      number.closest(".stepper")?.classList.toggle("some", count > 0);
    }
    for (const number of all(picker, `[data-total=${field}]`)) {
      number.textContent = state.read ? String(total) : "?";
    }
  }
  for (const row of all(picker, "li")) {
    row.hidden = ![row.dataset.pile, ""].includes(state.pile);
  }
  for (const notice of all(picker, "[role=alert]")) {
    notice.textContent = state.error;
    notice.hidden = !state.error;
  }
  picker.setAttribute("aria-busy", String(state.taps.length > 0));
}

/** @param {string} name */
function setting(name) {
  return all(picker, ".picker-bar")[0].dataset[name] ?? "";
}

/**
 * Asking stores nothing, so a request that fails is simply sent again.
 * @param {object} question
 * @returns {Promise<Boxes | {error: string}>}
 */
async function ask(question) {
  for (let tried = 1; tried <= TRIES; tried += 1) {
    const controller = new AbortController();
    const timer = setTimeout(() => controller.abort(), TIMEOUT_MS);
    const answer = await fetch(address, {
      method: "POST",
      body: JSON.stringify(question),
      headers: { "Content-Type": "application/json", "X-CSRFToken": input("csrfmiddlewaretoken").value },
      signal: controller.signal,
    }).then((response) => ([200, 400].includes(response.status) ? response.json() : null)).catch(() => null);
    clearTimeout(timer);
    if (answer) {
      return answer;
    }
    await new Promise((resolve) => {
      setTimeout(resolve, PAUSE_MS * tried);
    });
  }
  return { error: setting("unreachable") };
}

function boxesAreRead() {
  return FIELDS.every((field) => state.read?.[field].text === input(field).value);
}

/** @param {Boxes} boxes */
function write(boxes) {
  state.read = boxes;
  for (const field of FIELDS) {
    if (input(field).value !== boxes[field].text) {
      input(field).value = boxes[field].text;
      input(field).dispatchEvent(new Event("input", { bubbles: true }));
    }
  }
}

async function catchUp() {
  if (state.isAsking || !picker.querySelector("li")) {
    return;
  }
  state.isAsking = true;
  while (state.taps.length > 0 || !boxesAreRead()) {
    const taps = state.taps.slice(0, Number(setting("mostTaps")));
    const texts = { pool: input("pool").value, decklist: input("decklist").value };
    const answer = await ask({ ...texts, taps });
    if ("error" in answer) {
      Object.assign(state, { error: answer.error, taps: [], heldSend: null });
      state.read = boxesAreRead() ? state.read : null;
      break;
    }
    // If the player has typed meanwhile, the same taps are sent again with the new text.
    if (FIELDS.every((field) => input(field).value === texts[field])) {
      state.taps.splice(0, taps.length);
      state.error = "";
      write(answer);
      draw();
    }
  }
  state.isAsking = false;
  draw();
  if (state.heldSend) {
    const { button } = state.heldSend;
    state.heldSend = null;
    (button ?? all(form, "button.primary")[0]).click();
  }
}

picker.addEventListener("toggle", async () => {
  if (picker.open && !picker.querySelector("li")) {
    const list = await fetch(address).then((response) => (response.ok ? response.text() : "")).catch(() => "");
    all(picker, ":scope > div")[0].innerHTML = list;
    picker.open = picker.open && list !== "";
  }
  draw();
  await catchUp();
});

picker.addEventListener("click", ({ target }) => {
  const button = /** @type {HTMLElement} */ (target).closest("button");
  const name = button?.closest("li")?.dataset.name;
  if (button && name) {
    const field = /** @type {Field} */ (button.parentElement?.dataset.field);
    state.taps.push({ field, name, step: Number(button.dataset.step) });
    draw();
    catchUp();
  }
});

picker.addEventListener("change", ({ target }) => {
  state.pile = /** @type {HTMLSelectElement} */ (target).value;
  draw();
});

form.addEventListener("input", () => {
  clearTimeout(typingTimer);
  if (picker.open) {
    typingTimer = setTimeout(catchUp, PAUSE_MS);
  }
});

// The list must not be sent without its last taps.
document.addEventListener("submit", (event) => {
  if (event.target === form && state.taps.length > 0) {
    event.preventDefault();
    event.stopPropagation();
    state.heldSend = { button: event.submitter ?? null };
  }
}, { capture: true });
