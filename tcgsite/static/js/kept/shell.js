// @ts-check
// The kept desk. What follows the # in its address picks the view, as the path does at the live desk:
// CODE, CODE/tables, CODE/players/7, CODE/players/7/penalty, CODE/checks/3 and so on.

import { runCheck } from "../desk/check.js";
import { runCorrect, runGive } from "../desk/forms.js";
import { listen, waiting } from "../desk/outbox.js";
import { part, setMarkup } from "../desk/parts.js";
import { readCardNames, readCards, readCopy, readPlayers } from "./database.js";
import { canKeepEvents, dropExpired, keptAs, keptCodes } from "./events.js";
import { deskFor, eventOf, infractionName, link, linkTo, moment, myWork, player, roster, row, tables, workRows } from "./people.js";

/** @import { KeptEvent, Person } from "./people.js" */

const root = /** @type {HTMLElement} */ (document.getElementById("kept"));
const notices = /** @type {HTMLElement} */ (document.getElementById("desk-notices"));
let drawing = new AbortController();

function route() {
  const [path, query] = location.hash.slice(1).split("?");
  const [code, section = "", id = "", detail = ""] = path.split("/");
  return { code, section, id, detail, infraction: new URLSearchParams(query).get("infraction") ?? "" };
}

/**
 * @param {KeptEvent} event
 * @param {string} section
 */
function head(event, section) {
  const { code, name } = event.facts;
  const unsent = new Set(waiting().filter((entry) => entry.code === code).map((entry) => entry.subject));
  const view = part("desk-head", {
    name,
    time: moment(keptAs(code)?.checkedAt ?? Date.now()),
    roster: link(event),
    tables: link(event, "tables"),
    work: link(event, "work"),
    live: { href: `/e/${code}/desk/` },
    waiting: unsent.size || "",
  });
  view.slots[["tables", "work"].includes(section) ? section : "roster"].setAttribute("aria-current", "true");
  return view;
}

/**
 * Gives a page for one check or penalty, and what its script needs.
 * @param {KeptEvent} event
 * @param {Person} person
 * @param {string} template
 * @param {string} title
 */
function workPage(event, person, template, title) {
  const back = part("back", { link: linkTo(event, person), name: person.work.name });
  const element = /** @type {HTMLElement} */ (part(template).firstElementChild);
  const leave = { waitsForSite: false, now: () => location.replace(linkTo(event, person).href) };
  return { nodes: [back, part("heading", { title }), element], element, leave };
}

/**
 * @param {KeptEvent} event
 * @param {Person} person
 * @param {string} infraction
 * @param {AbortSignal} signal
 */
function penaltyView(event, person, infraction, signal) {
  const rows = workRows(event, person.now.penalties.map((given) => [given]));
  const soFar = rows.length ? [part("so-far", { rows })] : [];
  if (!(infraction in event.facts.advice)) {
    const view = part("infractions-view");
    for (const choice of Array.from(view.querySelectorAll("a"))) choice.href = location.hash + choice.search;
    return [part("back", { link: linkTo(event, person), name: person.work.name }), view, ...soFar];
  }
  const { nodes, element, leave } = workPage(event, person, "give-view", infractionName(infraction));
  runGive(element, deskFor(event, person), { infraction, leave, signal });
  return [...nodes, ...soFar];
}

/**
 * @param {KeptEvent} event
 * @param {AbortSignal} signal
 * @returns {Promise<Node[]>}
 */
async function viewOf(event, signal) {
  const { code, section, id, detail, infraction } = route();
  /** @param {{ key: string, id: number | null }} done */
  const isAsked = (done) => done.key === id || String(done.id) === id;
  for (const person of event.people) {
    const { checks, penalties, registration } = person.now;
    const given = section === "penalties" ? penalties.find(isAsked) : undefined;
    const check = checks.find((each) => (section === "checks" && isAsked(each)) || each.key === given?.check);
    const isMeant = section === "players" ? String(registration) === id : section === "unlisted" && person.ids.includes(Number(id));
    if (check) {
      const cards = await readCards(code, check.cards.map((card) => card[1]));
      const cardNames = await readCardNames(code);
      const { nodes, element, leave } = workPage(event, person, "check-view", person.work.name);
      if (!signal.aborted) runCheck(element, deskFor(event, person, check.key), { cards, cardNames, leave, signal });
      return nodes;
    }
    if (given) {
      const { nodes, element, leave } = workPage(event, person, "correct-view", infractionName(given.infraction));
      runCorrect(element, deskFor(event, person, given.key), { leave, signal });
      return nodes;
    }
    if (isMeant && detail === "penalty") return penaltyView(event, person, infraction, signal);
    if (isMeant) return [head(event, section), await player(event, person)];
  }
  if (section === "tables") return [head(event, section), tables(event, Number(id) === event.round && Number(detail) ? detail : "")];
  return [head(event, section), section === "work" ? myWork(event) : roster(event)];
}

function eventsView() {
  const events = keptCodes().map((code) => {
    const { name = code, needsLogin } = keptAs(code) ?? {};
    // The live desk asks for the login, and then the event is fetched again.
    return row({ link: needsLogin ? { href: `/e/${code}/desk/` } : link({ facts: { code } }), title: name, aside: code });
  });
  return [part("events-view", { events, none: !events.length && !waiting().length })];
}

async function draw() {
  drawing.abort();
  drawing = new AbortController();
  const { signal } = drawing;
  const { code } = route();
  if (canKeepEvents) await dropExpired();
  const copy = canKeepEvents ? await readCopy(code) : undefined;
  const players = copy ? await readPlayers(code) : [];
  if (signal.aborted) return;
  const nodes = copy ? await viewOf(eventOf(copy, players), signal) : eventsView();
  if (signal.aborted) return;
  root.replaceChildren(...nodes);
  // A check or a penalty shows its own notices.
  setMarkup(notices, root.querySelector("[data-slot=result]") ? "" : (copy?.notices ?? ""));
}

/** News must not take a half-filled form from under the judge's thumb, but a removal takes everything. */
function redrawIfIdle() {
  const kept = keptAs(route().code);
  const isTyping = root.querySelector("input")?.value || document.activeElement?.matches("input");
  const isInUse = isTyping || root.querySelector("form, details[open]");
  if (!kept || kept.needsLogin || !isInUse) draw();
}

addEventListener("hashchange", async () => {
  if (location.hash === "#main") return;
  await draw();
  const heading = root.querySelector("h1");
  if (heading) Object.assign(heading, { tabIndex: -1 }).focus({ preventScroll: true });
  scrollTo(0, 0);
});
listen((_code, answer) => answer && redrawIfIdle());
document.addEventListener("kept-event", redrawIfIdle);
addEventListener("pageshow", ({ persisted }) => persisted && redrawIfIdle());
addEventListener("storage", ({ key }) => key?.includes(":kept:") && redrawIfIdle());
draw();
