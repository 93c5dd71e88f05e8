// @ts-check
// On every page of the desk: sends what waits, and shows the site's notices and whatever cannot be sent.

import { device, session } from "../storage.js";
import { discard, listen, refusalOf, send, stateOf, waiting } from "./outbox.js";
import { items, part, setChildren, setMarkup } from "./parts.js";

/** @import { Action, Copies } from "./types.js" */
/** @typedef {{ name: string, href?: string, reason: string, lines: string[], isEarlier: boolean, remove: () => void }} Unsent */

const box = document.getElementById("desk-status");
const shownCode = /^\/e\/(\w+)\//.exec(location.pathname)?.[1].toUpperCase();
let drawn = "";

/** @param {Action} action */
function inWords({ kind, zone, name, copies, infraction, outcome, penalty, note }) {
  const facts = name ? [`${copies} ${name} (${zone})`] : [infraction, outcome, penalty, note];
  return kind === "start" ? "" : facts.filter(Boolean).join(" · ");
}

/** @returns {Unsent[]} */
function refused() {
  const entries = waiting().filter((entry) => refusalOf(entry) || stateOf(entry.code) === "refused");
  return [...new Set(entries.map((entry) => entry.subject))].map((subject) => {
    const own = entries.filter((entry) => entry.subject === subject);
    const last = new Map(own.map(({ id, action }) => [action.name ? `${action.zone} ${action.name}` : id, action]));
    const lines = [...last.values()].map(inWords).filter(Boolean);
    return { name: own[0].name, reason: refusalOf(own[0]) ?? "", lines, isEarlier: false, remove: () => discard(own) };
  });
}

/**
 * Before the log, a phone queued form fields under their address. The site may already have them
 * if only its answer was lost, so their judge decides what to enter again.
 * @returns {Unsent[]}
 */
function fromBeforeTheLog() {
  const shown = JSON.parse(document.getElementById("desk-data")?.textContent ?? "null");
  for (const key of device.keys("work:")) {
    if (!device.get(key.replace("work:", "outbox:"))) device.remove(key);
  }
  return device.keys("outbox:/").flatMap((/** @type {string} */ key) => {
    const { fields } = device.get(key);
    const url = key.slice("outbox:".length);
    const work = device.get(`work:${url}`) ?? {};
    const href = url.replace(/(offline\/.*|tally\/)$/, "");
    const check = shown?.work[0].checks.find((/** @type {any} */ each) => href.endsWith(`/checks/${each.id}/`));
    /** @type {Copies[]} */
    const cards = work.cards ?? check?.cards ?? [];
    const lines = Object.entries(fields).flatMap(([name, value]) => {
      const [kind, which] = name.split("-");
      const card = cards[Number(which)];
      if (kind === "count") return card ? `${value}/${card[2]} ${card[1]} (${card[0]})` : `#${Number(which) + 1}: ${value}`;
      if (kind === "extras") return `+ ${value} (${which})`;
      if (kind === "given_at" || kind === "finished_at") return new Date(value).toLocaleString(document.documentElement.lang);
      if (kind === "infraction") return work.text ?? `${value}: ${fields.penalty}`;
      return kind === "note" && value ? value : [];
    });
    const remove = () => [key, `work:${url}`].forEach(device.remove);
    if (!lines.length) remove();
    return lines.length ? { name: work.name ?? href, href, reason: "", lines, isEarlier: true, remove } : [];
  });
}

/** @param {Unsent} unsent */
function noticeOf({ name, href, reason, lines, isEarlier, remove }) {
  const notice = part("unsent-notice", { name, reason, isEarlier, lines: items(lines) });
  const button = notice.slots.remove;
  if (href) notice.slots.name.href = href;
  button.addEventListener("click", () => {
    if (confirm(button.dataset.confirm)) remove();
    draw();
  });
  return notice;
}

function loginNotice() {
  const notice = part("login-notice");
  notice.slots.link.search = new URLSearchParams({ next: location.pathname + location.search + location.hash });
  return notice;
}

function draw() {
  const codes = [...new Set(waiting().map((entry) => entry.code))];
  const needsLogin = codes.some((code) => stateOf(code) === "login");
  const unsent = [...refused(), ...fromBeforeTheLog()];
  const state = JSON.stringify([needsLogin, unsent]);
  if (box && state !== drawn) setChildren(box, [...(needsLogin ? [loginNotice()] : []), ...unsent.map(noticeOf)]);
  drawn = state;
}

function showMessage() {
  const textContent = session.get("desk-message");
  const notice = Object.assign(document.createElement("p"), { className: "notice notice-success", textContent });
  notice.setAttribute("role", "status");
  if (textContent) box?.before(notice);
  session.remove("desk-message");
}

if (box) {
  listen((code, answer) => {
    const notices = document.getElementById("desk-notices");
    if (notices && answer && code === shownCode) setMarkup(notices, answer.notices);
    draw();
  });
  showMessage();
  draw();
}
send();
