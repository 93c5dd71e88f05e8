// Steps through a lesson or a game without reloading. The server still renders every step.
import { noteProgress } from "./progress.js";
import { animateFrom, drawArrows, snapshot } from "./table.js";

const player = document.getElementById("player");
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const felt = () => player.querySelector(".felt");
// One step at a time, so that three quick presses of Next move three steps.
let queue = Promise.resolve();
const DOUBLE_TAP_MS = 450;
const OPENING_MS = 300;
let isAnswering = false;

function go(findUrl, { remember = true } = {}) {
  queue = queue.then(async () => {
    const url = findUrl();
    if (!url) return;
    try {
      const response = await fetch(url);
      if (!response.ok) throw new Error(response.statusText);
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      if (remember) history.pushState(null, "", `${response.url}#player`);
      show(page);
    } catch {
      location.assign(url);
    }
  });
}

function show(page) {
  const before = snapshot(felt());
  const focused = player.contains(document.activeElement) ? document.activeElement.id : null;
  document.title = page.title;
  player.replaceChildren(...page.getElementById("player").children);
  drawArrows(felt());
  if (!calm.matches) animateFrom(before, felt());

  const refusal = document.getElementById("refusal");
  const keepsFocus = refusal || ["next", "back", "undo"].includes(focused);
  const control = (keepsFocus && document.getElementById(focused)) || player.querySelector("[data-focus]");
  if (focused !== null) (control || document.getElementById("step-title")).focus({ preventScroll: true });
  document.getElementById("announcer").textContent = (refusal ?? player.querySelector(".coach")).innerText;
  if (player.querySelector(".journal [aria-current]")) {
    player.querySelector(".journal").scrollBy(0, box(".journal [aria-current]").top - box(".journal").top);
  }
  bringIntoView();
  keepScoreInView();
  noteProgress();
}

const box = (selector) => player.querySelector(selector).getBoundingClientRect();

function keepScoreInView() {
  const total = box(".side-opponent :is(.total-life, .row-split .area-name)");
  player.classList.toggle("is-cut", total.top < box(".rail").bottom);
}

// Shows the table from its top, unless that would hide the end of the explanation or the choices.
function bringIntoView() {
  const floats = getComputedStyle(player.querySelector(".pager")).position === "sticky";
  const hidden = box(".coach").bottom + (floats ? box(".pager").height : 0) - innerHeight;
  const { top, bottom } = box(".board");
  if (top >= 0 && hidden <= 0 && bottom <= innerHeight) return;
  // The opponent's creatures stay clear of the rail, unless the screen is too short for the question too.
  const creatures = innerHeight >= 640 && player.querySelector(".side-opponent .field .slot");
  const furthest = creatures ? box(".side-opponent .field").top - box(".rail").height : Infinity;
  scrollBy({ top: Math.max(top, Math.min(hidden, furthest)), behavior: calm.matches ? "instant" : "smooth" });
}

const follow = (id) => go(() => document.getElementById(id)?.href);

function answer(url) {
  if (isAnswering) return;
  go(() => url);
  // The second half of a double tap would land on the next question.
  isAnswering = true;
  player.classList.add("is-settling");
  const pause = new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
  queue = queue.then(() => (isAnswering = false));
  Promise.all([queue, pause]).then(() => player.classList.toggle("is-settling", isAnswering));
}

player.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-step]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (link.closest(".advice")) answer(link.href);
  else if (link.id) follow(link.id);
  else go(() => link.href);
});

player.addEventListener("submit", (event) => {
  event.preventDefault();
  answer(`?${new URLSearchParams(new FormData(event.target, event.submitter))}`);
});

// A card opens under the finger, where the second half of a double tap would choose one of its moves.
player.addEventListener("beforetoggle", ({ target, newState }) => {
  if (newState !== "open") return;
  target.classList.add("is-opening");
  setTimeout(() => target.classList.remove("is-opening"), OPENING_MS);
}, { capture: true });

addEventListener("keydown", (event) => {
  const id = { ArrowLeft: "back", ArrowRight: "next" }[event.key];
  if (id && !(event.altKey || event.ctrlKey || event.metaKey || event.shiftKey)) follow(id);
});

addEventListener("popstate", () => go(() => location.href, { remember: false }));
addEventListener("scroll", keepScoreInView, { passive: true });
addEventListener("resize", () => drawArrows(felt()));
drawArrows(felt());
// Unless it stands beside the table, the explanation starts below the fold.
if (location.hash === "#player" || getComputedStyle(player).display !== "grid") addEventListener("load", bringIntoView);
