// @ts-check
// Opens the page of the card in a picture, or offers the cards that it may be.

import { takePictures } from "./picker.js";

const root = /** @type {HTMLElement} */ (document.querySelector(".pictures"));
const game = /** @type {HTMLSelectElement | null} */ (document.querySelector("select[name=game]"));

/** @param {{ name: string, url: string }} card */
function linkTo({ name, url }) {
  return Object.assign(document.createElement("a"), { className: "button", href: url, textContent: name });
}

takePictures(root, {
  area: document.body,
  fields: () => ({ game: game?.value ?? "" }),
  onRead(shot, { cards, url }) {
    shot.parts.cards.replaceChildren(...cards.map(linkTo));
    shot.step = cards.length ? "choosing" : "";
    if (url) location.assign(url);
  },
});
