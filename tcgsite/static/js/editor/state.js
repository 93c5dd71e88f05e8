// @ts-check
// The editor's parts, and all that it knows besides the text in its boxes.

/** @typedef {{do: string, name?: string, zone?: string, step?: number, to?: string, copies?: number, new?: string}} Change */
/** @typedef {[decklist: string, pool: string]} Texts */
/** @typedef {{name: string, zone: string, html: string, opened?: number, moves?: string[], faulty?: boolean, number?: string}} Row */
/** @typedef {{key: string, label: string, rows: Row[]}} Group */
/** @typedef {{zones: string[], counts: Record<string, Record<string, number>>, curve: number[], groups: Group[]}} Cards */
/** @typedef {{rows: Row[], step: number, note: string, narrowed: boolean}} Offers */
/** @typedef {{status: string, result: string, marks: Record<string, string>}} Verdict */

export const editor = /** @type {HTMLElement} */ (document.querySelector(".editor"));
export const box = /** @type {HTMLTextAreaElement} */ (editor.querySelector("textarea"));
export const form = /** @type {HTMLFormElement} */ (box.form);
export const poolBox = /** @type {HTMLTextAreaElement | null} */ (form.elements.namedItem("pool"));
export const result = /** @type {HTMLElement} */ (form.querySelector(".editor-result"));
export const searchBox = /** @type {HTMLInputElement} */ (part("#editor-search"));

/** @type {Offers} */
export const NO_OFFERS = { rows: [], step: 1, note: "", narrowed: false };

export const state = {
  view: "text",
  /** @type {Verdict | null} This is null while the page shows the verdict that it came with. */
  verdict: null,
  /** @type {Cards | null} */
  cards: null,
  /** @type {Change[]} These changes are not in the text yet. The oldest comes first. */
  waiting: [],
  // Whether the site could not be asked for the waiting changes, or could not read the text.
  isStuck: false,
  /** @type {Change[]} */
  refused: [],
  /** @type {Change | null} With the player's consent, this lets the refused changes be made. */
  conversion: null,
  /** @type {Texts[]} */
  earlier: [],
  /** @type {Texts[]} */
  undone: [],
  /** @type {Texts | null} The texts as the editor last wrote them. Any difference was typed. */
  written: null,
  /** @type {Set<string>} These lines are marked until they are changed. */
  doubtful: new Set(),
  target: "main",
  everything: false,
  offers: NO_OFFERS,
  // This is the key of the row whose menu is open.
  menu: "",
  /** @type {Row | null} */
  swapping: null,
};

/** @param {string} selector @param {ParentNode} parent */
export function part(selector, parent = editor) {
  return /** @type {HTMLElement} */ (parent.querySelector(selector));
}

/** @param {string} selector @param {ParentNode} parent */
export function parts(selector, parent = editor) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}

/** @returns {Texts} */
export function texts() {
  return [box.value, poolBox?.value ?? ""];
}

/** @param {Texts} one @param {Texts} other */
export function areSame(one, other) {
  return one[0] === other[0] && one[1] === other[1];
}

/** @param {string} name */
export function setting(name) {
  const field = /** @type {HTMLInputElement | null} */ (form.elements.namedItem(name));
  return editor.dataset[name] || field?.value || "";
}

/** Counts a card with the waiting taps on + and −, so that a tap shows at once. @param {Row} row */
export function copiesOf({ name, zone }) {
  let copies = state.cards?.counts[zone]?.[name] ?? 0;
  for (const change of state.waiting.filter((each) => each.name === name)) {
    if (change.do === "play" && zone === "main") {
      copies += 1;
    } else if (change.do === "open" ? zone === "pool" : change.zone === zone) {
      copies = Math.max(0, copies + (change.step ?? 0));
    }
  }
  return copies;
}

/**
 * Sends the list and its rules to the site, which stores nothing.
 * @param {string | undefined} address
 * @param {Record<string, string | File>} extra
 * @param {AbortSignal} signal
 */
export async function ask(address, extra, signal) {
  const body = new FormData();
  const fields = {
    decklist: box.value,
    format: setting("format"),
    date: setting("date"),
    house_bans: setting("houseBans"),
    house_rules: setting("houseRules"),
    ...(poolBox ? { pool: poolBox.value } : {}),
    ...extra,
  };
  Object.entries(fields).forEach(([name, value]) => body.set(name, value));
  const response = await fetch(`${address}?lang=${document.documentElement.lang}`, { method: "POST", body, signal });
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}
