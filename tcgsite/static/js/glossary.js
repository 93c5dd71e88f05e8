// Shows results while someone types. Without this script the form loads the same results as a page.
const form = document.getElementById("glossary-search");
const results = document.getElementById("glossary-results");
const announcement = document.getElementById("glossary-status");
const offline = document.getElementById("glossary-offline");
const PAUSE_MS = 100;
let timer;
let request;

async function refresh() {
  request?.abort();
  request = new AbortController();
  const parameters = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
  try {
    const response = await fetch(`${form.dataset.results}?${parameters}`, { signal: request.signal });
    if (!response.ok) throw new Error(response.statusText);
    results.innerHTML = await response.text();
  } catch (error) {
    offline.hidden = error.name === "AbortError";
    return;
  }
  offline.hidden = true;
  announcement.textContent = results.querySelector(".empty h2, .best h2 a, .named-card a, .guess, .hits a")?.textContent ?? "";
  // Back, reload and the language switch then keep the search.
  history.replaceState(null, "", `${location.pathname}?${parameters}`.replace(/\?$/, ""));
}

form.addEventListener("input", () => {
  clearTimeout(timer);
  timer = setTimeout(refresh, PAUSE_MS);
});

// The arrow keys walk from the box through the results.
document.addEventListener("keydown", (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  const stops = [form.elements.q, ...results.querySelectorAll(".best h2 a, .named-card h3 a, .hits a")];
  const position = stops.indexOf(document.activeElement);
  if (position >= 0 && stops[position + step]) {
    event.preventDefault();
    stops[position + step].focus();
  }
});
