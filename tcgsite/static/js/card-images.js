// @ts-check
// Reveals a card's image once it has loaded. The drawn card stands in until then.

// The server answers without an image while it is still fetching one, so the page asks again.
const RETRY_AFTER_MS = [2000, 5000, 15000];
/** @type {WeakMap<HTMLImageElement, number>} */
const failures = new WeakMap();

/** @param {EventTarget | null} image */
function settle(image) {
  if (!(image instanceof HTMLImageElement) || !image.matches(".drawn-image") || !image.complete) return;
  if (image.naturalWidth) {
    image.parentElement?.classList.add("has-image");
    return;
  }
  const failed = failures.get(image) ?? 0;
  failures.set(image, failed + 1);
  if (failed < RETRY_AFTER_MS.length) setTimeout(() => retry(image), RETRY_AFTER_MS[failed]);
}

/** @param {HTMLImageElement} image */
function retry(image) {
  if (image.isConnected && !image.naturalWidth) image.setAttribute("src", image.src);
}

document.addEventListener("load", (event) => settle(event.target), true);
document.addEventListener("error", (event) => settle(event.target), true);
document.querySelectorAll(".drawn-image").forEach(settle);
