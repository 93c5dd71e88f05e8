// @ts-check

/** @type {(selector: string, within?: ParentNode) => HTMLElement} */
export function one(selector, within = document) {
  return /** @type {HTMLElement} */ (within.querySelector(selector));
}

/** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
export function all(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/** @type {(tag: string, text: string) => HTMLElement} */
export function withText(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}
