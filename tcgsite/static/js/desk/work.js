// @ts-check
// A player's checks and penalties as the site last gave them, with this device's newer entries on top.
// The site works out the results. This only shows a judge what they did until its answer comes.

import { now } from "./asking.js";
import { add, listen, newId, recentEntries, watch } from "./outbox.js";

/** @import { Action, Advice, Check, Copies, Entry, Facts, Result, Work } from "./types.js" */

/**
 * @typedef {object} Desk The state of a page on which a judge works with one player.
 * @property {Facts} facts
 * @property {Work} stored
 * @property {number[]} ids The player's record, and those that are linked to it.
 * @property {number | null} round
 * @property {string} subject
 * @property {Result | null} result
 */

const DAY_MS = 24 * 3600_000;

/**
 * Keeps the state up to date with the site, and calls `draw` after each change.
 * @param {Desk} desk
 * @param {() => void} draw
 * @param {AbortSignal} [signal]
 */
export function follow(desk, draw, signal) {
  listen((code, answer) => {
    if (code !== desk.facts.code) return;
    if (answer) {
      const own = answer.work.find((work) => work.id === desk.stored.id);
      const main = answer.work.find((work) => work.id === own?.sameAs) ?? own;
      if (main && !desk.ids.includes(main.id)) desk.ids.push(main.id);
      desk.stored = main ?? desk.stored;
      desk.round = answer.round;
      if (answer.result?.subject === desk.subject) desk.result = answer.result;
    }
    draw();
  }, signal);
  watch({ code: desk.facts.code, player: desk.stored.id, subject: desk.subject }, signal);
  draw();
}

/**
 * Makes an entry, and returns the key of its check or penalty.
 * @param {Desk} desk
 * @param {Action} action
 * @param {{ round?: number | null, seen?: number }} [chosen] A round that is given was chosen by the judge.
 */
export function act(desk, action, chosen = {}) {
  const id = newId();
  const isOpening = ["start", "give"].includes(action.kind);
  const subject = isOpening ? id : desk.subject;
  add({
    id,
    subject,
    action,
    code: desk.facts.code,
    judge: desk.facts.judge,
    player: desk.stored.id,
    name: desk.stored.name,
    seen: chosen.seen ?? desk.stored.seen,
    round: chosen.round === undefined ? desk.round : chosen.round,
    is_current_round: isOpening && chosen.round === undefined,
  });
  return subject;
}

/**
 * @param {Pick<Desk, "facts" | "stored" | "ids">} desk
 * @param {Entry[]} [entries]
 */
export function unconfirmed({ facts, stored, ids }, entries = recentEntries(facts.code)) {
  return entries.filter((entry) => ids.includes(entry.player) && !stored.entries.includes(entry.id));
}

/**
 * @param {Pick<Desk, "facts" | "stored" | "ids">} desk
 * @param {Entry[]} [entries]
 * @returns {Work}
 */
export function workOf(desk, entries) {
  const newer = unconfirmed(desk, entries);
  if (!newer.length) return desk.stored;
  const work = JSON.parse(JSON.stringify(desk.stored));
  for (const entry of newer) apply(work, entry, desk.facts);
  return work;
}

/**
 * Picks the step of the site's advice that fits the penalties which this device knows.
 * @param {Desk} desk
 * @param {string} section
 * @returns {Advice}
 */
export function adviceFor(desk, section) {
  const { counts, isDaily, steps } = desk.facts.advice[section];
  /** @param {number} time */
  const dayOf = (time) => Math.floor((time - desk.facts.dayStarts) / DAY_MS);
  const { penalties } = workOf(desk);
  const own = penalties.findIndex((each) => each.check && each.check === desk.subject);
  const earlier = penalties
    .slice(0, own < 0 ? undefined : own)
    .filter((each) => !each.isVoid && each.infraction === section && counts.includes(each.penalty))
    .filter((each) => !isDaily || dayOf(each.at) === dayOf(now()));
  return steps[Math.min(earlier.length, steps.length - 1)];
}

/**
 * @param {Work} work
 * @param {Entry} entry
 * @param {Facts} facts
 */
function apply(work, entry, facts) {
  const { action, subject, at, round, judge } = entry;
  const check = work.checks.find((each) => each.key === subject);
  const opened = { key: subject, id: null, judges: [judge], at, round };
  const { infraction, penalty, note } = action;
  if (action.kind === "start") {
    const blank = { counts: [], extras: [], finishedAt: null, ruling: null, isDiscarded: false };
    work.checks.push({ ...opened, ...blank, revision: action.revision, cards: action.cards });
  } else if (action.kind === "give") {
    work.penalties.push({ ...opened, check: "", infraction, penalty, note, isVoid: false });
  } else if (action.kind === "correct") {
    const given = work.penalties.find((each) => each.key === subject);
    Object.assign(given ?? {}, { round, infraction, penalty, note, isVoid: action.is_void });
  } else if (check) {
    applyToCheck(check, entry);
  }
  if (check && action.kind === "rule") {
    const section = facts.sections[action.outcome] ?? "";
    const ruled = { infraction: section, penalty, note, isVoid: !section && penalty === "none" };
    const own = work.penalties.find((each) => each.check === subject);
    if (own) Object.assign(own, ruled.isVoid ? { isVoid: true } : ruled);
    else if (!ruled.isVoid) work.penalties.push({ ...opened, ...ruled, round: check.round, check: subject });
  }
}

/**
 * @param {Check} check
 * @param {Entry} entry
 */
function applyToCheck(check, { action, at, judge }) {
  check.judges.push(judge);
  check.isDiscarded = action.kind === "discard";
  if (action.kind === "count") check.counts = withCopies(check.counts, action);
  if (action.kind === "extra") check.extras = withCopies(check.extras, action);
  if (action.kind === "resume" && !check.ruling) check.finishedAt = null;
  if (action.kind === "finish" || action.kind === "rule") check.finishedAt ??= at;
  if (action.kind === "rule") check.ruling = { outcome: action.outcome, penalty: action.penalty, note: action.note };
}

/**
 * @param {Copies[]} cards
 * @param {Action} action
 * @returns {Copies[]}
 */
function withCopies(cards, { zone, name, copies }) {
  const place = cards.findIndex((card) => card[0] === zone && card[1] === name);
  cards[place < 0 ? cards.length : place] = [zone, name, copies];
  return cards.filter((card) => card[2] > 0);
}
