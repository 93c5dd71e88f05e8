// @ts-check
// A deck check, from the first tap to its outcome. Its markup is templates/tournaments/_check.html.

import { ask, now } from "./asking.js";
import { entryForm, mayLeave, showResult, showState } from "./forms.js";
import { fill, items, plain, setMarkup, slotsOf } from "./parts.js";
import { countPhotos } from "./photos.js";
import { copiesOf, layOut } from "./tally.js";
import { act, adviceFor, follow, unconfirmed, workOf } from "./work.js";

/** @import { Card, Check, Copies } from "./types.js" */
/** @import { Desk } from "./work.js" */
/** @import { Leave } from "./forms.js" */

const OFFERS_PATIENCE_MS = 2000;
const MOST_OFFERS = 10;

/**
 * @param {HTMLElement} root
 * @param {Desk} desk
 * @param {{ cards: Card[], cardNames?: string[], leave: Leave, signal?: AbortSignal }} page
 */
export function runCheck(root, desk, { cards, cardNames = [], leave, signal }) {
  const slots = slotsOf(root);
  const first = /** @type {Check} */ (workOf(desk).checks.find((each) => each.key === desk.subject));
  const check = () => workOf(desk).checks.find((each) => each.key === desk.subject) ?? first;
  const drawTally = layOut({ desk, slots, check, offer, lookUp, cards: new Map(cards.map((card) => [card.name, card])) });
  const ruling = entryForm(slots, desk, { leave, message: "outcome", name: desk.subject, actionOf, draw });
  let wasFinished = Boolean(first.finishedAt);
  let isLeaving = false;

  /** @param {string} text */
  async function offer(text) {
    const query = new URLSearchParams({ q: text, format: desk.facts.format });
    const reply = await ask(`${slots.offers.dataset.url}?${query}`, OFFERS_PATIENCE_MS);
    if (reply.state === "answered") return reply.answer.cards.map((/** @type {Card} */ card) => card.name);
    const known = new Set([...check().cards.map((card) => card[1]), ...cardNames]);
    return [...known].filter((name) => plain(name).includes(plain(text))).slice(0, MOST_OFFERS);
  }

  /** @param {string} text */
  async function lookUp(text) {
    const query = new URLSearchParams({ q: text, format: desk.facts.format, exact: "" });
    const reply = await ask(`${slots.offers.dataset.url}?${query}`, OFFERS_PATIENCE_MS);
    return reply.state === "answered" ? reply.answer.exact : undefined;
  }

  /** @param {Record<string, string>} values */
  function actionOf({ outcome, penalty, note }) {
    return { action: { kind: "rule", outcome, penalty, note } };
  }

  function drawClock() {
    const { at, finishedAt } = check();
    const seconds = Math.max(0, Math.floor(((finishedAt ?? now()) - at) / 1000));
    fill(slots, {
      clock: `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`,
      extension: Math.ceil(Math.max(seconds, 1) / 60) + desk.facts.extraMinutes,
    });
  }

  /** @param {Check} shown */
  function drawSummary(shown) {
    const counted = [...shown.counts, ...shown.extras];
    const missing = difference(shown.cards, counted, desk);
    const extra = difference(counted, shown.cards, desk);
    const differs = missing.length + extra.length > 0;
    fill(slots, {
      uncounted: !counted.length,
      matches: counted.length > 0 && !differs,
      differs: counted.length > 0 && differs,
      hasMissing: counted.length > 0 && missing.length > 0,
      hasExtra: extra.length > 0,
      missing: items(missing),
      extra: items(extra),
    });
  }

  function draw() {
    const shown = check();
    const isFinished = Boolean(shown.finishedAt);
    const { result } = desk;
    const isCurrent = result !== null && result.seen >= desk.stored.seen && !unconfirmed(desk).length;
    // While counting, an older result holds only notices, and hiding those at each tap would move the rows.
    showResult(slots, isCurrent || (!isFinished && !result?.isFinished) ? result : null);
    fill(slots, { tally: !isFinished, finished: isFinished || ruling.isEdited(), summary: isFinished && !isCurrent });
    fill(slots, { resume: isFinished && !shown.ruling });
    drawTally(shown);
    drawSummary(shown);
    drawClock();
    showState(slots.sending, desk);
    showState(slots.waiting, desk);
    ruling.draw((isCurrent ? result.suggested : shown.ruling) ?? {});
    const { outcome, penalty } = slots.form.elements;
    const section = isCurrent ? undefined : desk.facts.sections[outcome.value];
    setMarkup(slots.advice, section ? adviceFor(desk, section).html : "");
    slots.advice.hidden = !section;
    outcome.setCustomValidity(outcome.value === "no_problem" && penalty.value !== "none" ? slots.form.dataset.refusal : "");
    if (isFinished !== wasFinished) scrollTo(0, 0);
    wasFinished = isFinished;
    if (isLeaving && mayLeave(leave, desk)) {
      isLeaving = false;
      leave.now();
    }
  }

  root.addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    event.preventDefault();
    if (form === slots.tally) act(desk, { kind: "finish" });
    if (!("entry" in form.dataset)) return;
    const sent = new FormData(form);
    const kind = String(sent.get("kind"));
    const card = { zone: sent.get("zone"), name: sent.get("name"), copies: Number(sent.get("copies")) };
    isLeaving = kind === "discard";
    act(desk, sent.has("copies") ? { kind, ...card } : { kind });
  });
  const clock = setInterval(drawClock, 1000);
  signal?.addEventListener("abort", () => clearInterval(clock));
  countPhotos(slots.tally, desk, check);
  follow(desk, draw, signal);
}

/**
 * Words the copies that one list has more of than another.
 * @param {Copies[]} more
 * @param {Copies[]} fewer
 * @param {Desk} desk
 */
function difference(more, fewer, { facts }) {
  /** @type {Copies[]} */
  const balance = [];
  for (const [cards, sign] of /** @type {[Copies[], number][]} */ ([[more, 1], [fewer, -1]])) {
    for (const [zone, name, copies] of cards) balance.unshift([zone, name, copiesOf(balance, zone, name) + sign * copies]);
  }
  return facts.zones.flatMap(([zone, zoneName]) => {
    const names = new Set(more.filter((card) => card[0] === zone).map((card) => card[1]));
    const over = [...names].filter((name) => copiesOf(balance, zone, name) > 0);
    return over.map((name) => `${copiesOf(balance, zone, name)} ${name} (${zoneName})`);
  });
}
