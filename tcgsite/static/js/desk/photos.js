// @ts-check
// Counts the cards that the site surely saw in a photo, as ordinary entries of the check.
// A photo cannot tell whether it shows copies that are already counted, so only the judge adds those.

import { partsOf, takePictures } from "../pictures/picker.js";
import { copiesOf } from "./tally.js";
import { act } from "./work.js";

/** @import { Reading, Shot } from "../pictures/picker.js" */
/** @import { Check, Copies } from "./types.js" */
/** @import { Desk } from "./work.js" */

/**
 * @param {HTMLElement} area
 * @param {Desk} desk
 * @param {() => Check} check
 */
export function countPhotos(area, desk, check) {
  const root = /** @type {HTMLElement} */ (area.querySelector(".pictures"));
  const pile = /** @type {HTMLSelectElement} */ (partsOf(root).pile);
  /** @type {Map<Shot, { added: Copies[], overlap: Copies[] }>} */
  const photos = new Map();

  /** @param {Copies} card */
  const isListed = ([zone, name]) => copiesOf(check().cards, zone, name) > 0;
  /** @param {Copies} card */
  const counted = (card) => copiesOf(isListed(card) ? check().counts : check().extras, card[0], card[1]);

  /**
   * @param {Copies[]} cards
   * @param {1 | -1} sign
   */
  function count(cards, sign) {
    for (const card of cards) {
      const [zone, name, step] = card;
      const copies = Math.max(0, counted(card) + sign * step);
      if (copies !== counted(card)) act(desk, { kind: isListed(card) ? "count" : "extra", zone, name, copies });
    }
  }

  /**
   * @param {Shot} shot
   * @param {Copies[]} added
   * @param {Copies[]} overlap
   */
  function show(shot, added, overlap) {
    const extras = added.filter((card) => !isListed(card));
    photos.set(shot, { added, overlap });
    shot.step = overlap.length ? "overlapping" : "counted";
    shot.parts.total.textContent = String(added.reduce((sum, card) => sum + card[2], 0));
    shot.parts.overlap.textContent = inWords(overlap);
    shot.parts.extras.textContent = inWords(extras);
    shot.parts.extra.hidden = !extras.length;
  }

  /**
   * @param {Shot} shot
   * @param {Reading} reading
   */
  function onRead(shot, reading) {
    shot.step = "late";
    if (check().finishedAt || check().isDiscarded) return;
    const seen = /** @type {Copies[]} */ (reading.seen);
    const added = recounted(seen, (card) => card[2] - counted(card));
    const overlap = recounted(seen, (card) => Math.min(card[2], counted(card)));
    count(added, 1);
    show(shot, added, overlap);
  }

  /** @param {Shot} shot */
  function add(shot) {
    const { added = [], overlap = [] } = photos.get(shot) ?? {};
    count(overlap, 1);
    show(shot, [...added, ...overlap], []);
  }

  /** @param {Shot} shot */
  function undo(shot) {
    count(photos.get(shot)?.added ?? [], -1);
    show(shot, [], []);
    shot.step = "undone";
  }

  takePictures(root, {
    area,
    url: `/e/${desk.facts.code}/checks/photo/`,
    fields: () => ({ pile: pile.value, listed: JSON.stringify(check().cards) }),
    onRead,
    actions: { add, undo },
  });
}

/**
 * Gives each card a new number of copies, and leaves out those that have none.
 * @param {Copies[]} cards
 * @param {(card: Copies) => number} copies
 */
function recounted(cards, copies) {
  return cards.map((card) => /** @type {Copies} */ ([card[0], card[1], copies(card)])).filter((card) => card[2] > 0);
}

/** @param {Copies[]} cards */
function inWords(cards) {
  return cards.map(([, name, copies]) => `${copies} ${name}`).join("; ");
}
