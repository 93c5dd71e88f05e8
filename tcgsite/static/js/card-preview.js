// @ts-check
// Shows the card of any `a[data-card]`: beside it on hover or focus, and over the page on a tap.
// A click with a mouse and the Enter key follow the link, and nothing else on a page is touched.

const HOVER_DELAY_MS = 180;
const LONGEST_WAIT_MS = 8000;
const MARGIN = 12;

/**
 * @typedef {object} Preview
 * @property {HTMLAnchorElement} link
 * @property {boolean} tapped
 * @property {string | null | undefined} html It is undefined while loading, and null after a failure.
 */

/** @type {Preview | null} */
let shown = null;
let timer = 0;
let lastPointer = "";
/** @type {Map<string, string>} */
const loaded = new Map();

const layer = /** @type {HTMLElement} */ (document.getElementById("card-preview"));
const box = /** @type {HTMLElement} */ (layer.firstElementChild);

/** @param {string} name */
function part(name) {
  return /** @type {HTMLElement} */ (box.querySelector(`[data-part="${name}"]`));
}

function draw() {
  layer.hidden = !shown || !(shown.tapped || shown.html);
  part("card").innerHTML = shown?.html ?? "";
  if (!shown) return;
  layer.classList.toggle("is-tapped", shown.tapped);
  part("waiting").hidden = shown.html !== undefined;
  part("failed").hidden = shown.html !== null;
  part("page").setAttribute("href", shown.link.href);
  place();
}

/** Puts the box beside its link, or else above or below it, so that the link stays in view. */
function place() {
  box.style.cssText = "";
  if (!shown || shown.tapped) return;
  const link = shown.link.getBoundingClientRect();
  const width = document.documentElement.clientWidth;
  const sides = [link.right + MARGIN, link.left - MARGIN - box.offsetWidth];
  const left = sides.find((each) => each >= 0 && each + box.offsetWidth <= width);
  let top = Math.max(MARGIN, Math.min(link.top - 60, innerHeight - box.offsetHeight - MARGIN));
  if (left === undefined) {
    const above = link.top > innerHeight - link.bottom;
    box.style.maxHeight = `${(above ? link.top : innerHeight - link.bottom) - 2 * MARGIN}px`;
    top = above ? link.top - MARGIN - box.offsetHeight : link.bottom + MARGIN;
  }
  box.style.left = `${left ?? Math.max(0, (width - box.offsetWidth) / 2)}px`;
  box.style.top = `${top}px`;
}

/** @param {string} href */
async function load(href) {
  const url = new URL(href);
  url.searchParams.set("preview", "");
  const request = new AbortController();
  setTimeout(() => request.abort(), LONGEST_WAIT_MS);
  try {
    const response = await fetch(url, { signal: request.signal, redirect: "error" });
    if (response.ok) loaded.set(href, await response.text());
  } catch {
    return null;
  }
  return loaded.get(href) ?? null;
}

/**
 * @param {HTMLAnchorElement} link
 * @param {boolean} tapped
 */
async function show(link, tapped) {
  clearTimeout(timer);
  /** @type {Preview} */
  const preview = { link, tapped, html: loaded.get(link.href) };
  shown = preview;
  draw();
  if (tapped) box.focus({ preventScroll: true });
  if (preview.html) return;
  preview.html = await load(link.href);
  if (shown !== preview) return;
  if (!tapped && !link.isConnected) shown = null;
  draw();
}

function hide() {
  clearTimeout(timer);
  if (!shown) return;
  if (box.contains(document.activeElement)) shown.link.focus({ preventScroll: true });
  clearTimeout(timer);
  shown = null;
  draw();
}

/** @param {Event} event */
function cardLink(event) {
  const link = event.target instanceof Element && event.target.closest("a[data-card]");
  return link instanceof HTMLAnchorElement ? link : null;
}

/** @param {Event} event */
function isInBox(event) {
  return event.target instanceof Node && box.contains(event.target);
}

/**
 * The pointer or the focus has moved. The delay lets a pointer cross other names to reach the box.
 * @param {HTMLAnchorElement | null} link
 * @param {boolean} inBox
 */
function follow(link, inBox) {
  if (shown?.tapped) return;
  clearTimeout(timer);
  if (inBox || link === (shown?.link ?? null)) return;
  timer = setTimeout(() => link ? show(link, false) : hide(), HOVER_DELAY_MS);
}

addEventListener("pointermove", (event) => {
  if (event.pointerType === "mouse") follow(cardLink(event), isInBox(event));
});
addEventListener("focusin", (event) => {
  if (shown?.tapped && !isInBox(event) && cardLink(event) !== shown.link) hide();
  if (!lastPointer) follow(cardLink(event), isInBox(event));
});
addEventListener("pointerdown", (event) => {
  lastPointer = event.pointerType;
}, true);
addEventListener("keydown", (event) => {
  lastPointer = "";
  if (event.key === "Escape") hide();
}, true);
addEventListener("click", (event) => {
  const link = cardLink(event);
  if (link && ["touch", "pen"].includes(lastPointer)) {
    event.preventDefault();
    show(link, true);
  } else if (!isInBox(event) && !shown?.tapped) {
    hide();
  }
});
layer.addEventListener("click", (event) => {
  // The second tap of a double tap lands on the backdrop, and must not close what the first opened.
  if (event.target === part("close") || (event.target === layer && event.detail < 2)) hide();
});
addEventListener("scroll", () => shown?.tapped === false && place(), { passive: true });
addEventListener("pagehide", hide);
new ResizeObserver(() => requestAnimationFrame(place)).observe(part("card"));
