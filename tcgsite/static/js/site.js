// What every page shares. Pages work without it.
document.documentElement.classList.add("js");

// Pages change their address as they are used, so the switch reads it at the last moment.
for (const link of document.querySelectorAll(".language-switch a")) {
  link.addEventListener("click", () => {
    const url = new URL(location.href);
    url.searchParams.set("lang", link.hreflang);
    link.href = url;
  });
}

addEventListener("click", (event) => {
  const menu = document.querySelector(".language-switch[open]");
  if (menu && !menu.contains(event.target)) menu.open = false;
});

// Scripts hear of a box's text, and of its keys, only once an input method has finished composing.
// Phones compose Latin words too, and those are passed on as they are typed.
let isHeldBack = false;
addEventListener("input", (event) => {
  isHeldBack = event.isComposing && event.target.matches("input") && /[\u3000-\uffef]/.test(event.data ?? "");
  if (isHeldBack) event.stopImmediatePropagation();
}, { capture: true });
addEventListener("keydown", (event) => {
  if (isHeldBack && event.isComposing) event.stopImmediatePropagation();
}, { capture: true });
addEventListener("compositionend", (event) => {
  if (isHeldBack) event.target.dispatchEvent(new Event("input", { bubbles: true }));
});

// Only a device that keeps something has a service worker.
if (navigator.serviceWorker?.controller) addEventListener("load", () => import("./offline/upkeep.js"));

// The second tap of a double tap may land on the next page, where another button now stands.
addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("form[method=post] button")) event.preventDefault();
}, { capture: true, once: true });
