// The kept desk. What follows the # in its address picks the view: CODE, CODE/tables, CODE/players/7, …

import { canKeep } from "../offline/worker.js";
import { check } from "./check.js";
import { dropExpired, factsOf, keptCodes, openEvent } from "./events.js";
import { link, moment, part, row } from "./parts.js";
import { penalty } from "./penalty.js";
import { myWork, player, roster, tables } from "./people.js";
import { isWaiting, workIn } from "./work.js";

const root = document.getElementById("kept");
const route = () => location.hash.slice(1).split("/");
let drawn = new AbortController();

function head(event, section) {
  const view = part("desk-head", {
    name: event.name,
    time: moment(factsOf(event.code).checkedAt),
    roster: link(event),
    tables: link(event, "tables"),
    work: link(event, "work"),
    live: { href: `/e/${event.code}/desk/` },
    waiting: workIn(event.code).filter(isWaiting).length || "",
  });
  view.slots[["tables", "work"].includes(section) ? section : "roster"].setAttribute("aria-current", "true");
  return view;
}

function viewOf(event, [section, id, detail], signal) {
  const person = event.players.find((each) => String(each.id) === id);
  const counted = section === "checks" && workIn(event.code).find((work) => work.kind === "check" && work.id === id);
  if (counted) return [check(event, counted, { signal, redraw: draw })];
  // The live desk's addresses end in players/7/penalty and in tables/ROUND/TABLE.
  const ofPerson = person && { players: detail === "penalty" ? penalty : player, penalty }[section];
  if (section === "tables") return [head(event, section), tables(event, Number(id) === event.round && Number(detail) ? detail : "")];
  return [head(event, section), (ofPerson || { work: myWork }[section] || roster)(event, person)];
}

async function draw() {
  drawn.abort();
  const { signal } = (drawn = new AbortController());
  const [code, ...place] = route();
  const event = canKeep && await dropExpired().then(() => openEvent(code));
  if (signal.aborted) return;
  const events = keptCodes().map((each) => row({ link: link({ code: each }), title: factsOf(each).name ?? "", aside: each }));
  root.replaceChildren(...event ? viewOf(event, place, signal) : [part("events-view", { events, none: !events.length })]);
}

// News must not take a half-filled form from under the judge's thumb, but a removal takes everything.
function redrawIfIdle() {
  const isInUse = root.querySelector("form, details[open]") || root.querySelector("input")?.value || document.activeElement.matches("input");
  if (!factsOf(route()[0]) || !isInUse) draw();
}

addEventListener("hashchange", async () => {
  if (location.hash === "#main") return;
  await draw();
  Object.assign(root.querySelector("h1"), { tabIndex: -1 }).focus({ preventScroll: true });
  scrollTo(0, 0);
  // Of a finished check, a judge wants the result and what to do next.
  root.querySelector(".kept-next:not([hidden])")?.scrollIntoView({ block: "end" });
});
document.addEventListener("outbox", ({ detail }) => detail.state === "offline" || redrawIfIdle());
document.addEventListener("kept-event", redrawIfIdle);
addEventListener("storage", ({ key }) => key?.includes(":kept:") && redrawIfIdle());
draw();
