// @ts-check
// Counts the cards that the site surely saw in a photo, as ordinary entries of the check.
// A photo cannot tell whether it shows copies that are already counted, so only the judge adds those.

import { draw, partsOf, takePictures } from "../pictures/picker.js";
import { session } from "../storage.js";
import { copiesOf } from "./tally.js";
import { act } from "./work.js";

/** @import { Reading, Shot } from "../pictures/picker.js" */
/** @import { Check, Copies } from "./types.js" */
/** @import { Desk } from "./work.js" */
/** @typedef {{ added: Copies[], overlap: Copies[] }} Photo */

/**
 * @param {HTMLElement} area
 * @param {Desk} desk
 * @param {() => Check} check
 */
export function countPhotos(area, desk, check) {
  const root = /** @type {HTMLElement} */ (area.querySelector(".pictures"));
  const pile = /** @type {HTMLSelectElement} */ (partsOf(root).pile);
  const storageKey = `photos:${desk.subject}`;
  /** @type {Map<Shot, Photo>} */
  const photos = new Map();
  /** @type {Map<string, string>} This gives the English name of each extra card that was typed. */
  const typed = new Map();

  /** @param {Copies} card */
  const isListed = ([zone, name]) => copiesOf(check().cards, zone, name) > 0;
  /** @param {Copies} card */
  const extrasOf = ([zone, name]) => check().extras.filter((row) => row[0] === zone && (typed.get(row[1]) ?? row[1]) === name);
  /** @param {Copies} card */
  const counted = (card) => copiesOf(check().counts, card[0], card[1]) + totalOf(extrasOf(card));

  /**
   * @param {Copies[]} cards
   * @param {1 | -1} sign
   */
  function count(cards, sign) {
    for (const card of cards) {
      const [zone, english, step] = card;
      const kind = isListed(card) ? "count" : "extra";
      const [, name, before] = (kind === "extra" && extrasOf(card)[0]) || [zone, english, copiesOf(check().counts, zone, english)];
      const copies = Math.max(0, before + sign * step);
      if (copies !== before) act(desk, { kind, zone, name, copies });
    }
  }

  /** The picture is never kept, but what it counted is, so that it can be undone after a reload. */
  function keep() {
    session.set(storageKey, [...photos.values()].filter((photo) => photo.added.length || photo.overlap.length));
  }

  /**
   * @param {Shot} shot
   * @param {Copies[]} added
   * @param {Copies[]} overlap
   */
  function show(shot, added, overlap) {
    const extras = added.filter((card) => !isListed(card));
    photos.set(shot, { added, overlap });
    keep();
    shot.step = overlap.length ? "overlapping" : "counted";
    shot.parts.total.textContent = String(totalOf(added));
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
    for (const [name, english] of Object.entries(reading.typed)) typed.set(name, english);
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

  /** @param {Shot} shot */
  function close(shot) {
    photos.delete(shot);
    keep();
  }

  const { open } = takePictures(root, {
    area,
    url: `/e/${desk.facts.code}/checks/photo/`,
    fields: () => ({ pile: pile.value, listed: JSON.stringify(check().cards), extras: JSON.stringify(check().extras) }),
    onRead,
    actions: { add, undo, close },
  });
  for (const { added, overlap } of /** @type {Photo[]} */ (session.get(storageKey) ?? [])) {
    const shot = open(new File([], ""));
    show(shot, added, overlap);
    draw(shot);
  }
}

/** @param {Copies[]} cards */
function totalOf(cards) {
  return cards.reduce((sum, card) => sum + card[2], 0);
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
