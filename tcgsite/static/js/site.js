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

// Only a device that keeps something has a service worker.
if (navigator.serviceWorker?.controller) addEventListener("load", () => import("./offline/upkeep.js"));

// The second tap of a double tap may land on the next page, where another button now stands.
addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("form[method=post] button")) event.preventDefault();
}, { capture: true, once: true });
