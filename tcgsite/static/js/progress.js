// Remembers on this device which lessons, puzzles and games are done, and marks them in lists.
const KEY = "learned";

function learned() {
  try {
    return JSON.parse(localStorage.getItem(KEY)).map(String);
  } catch {
    return [];
  }
}

export function noteProgress() {
  const now = [...document.querySelectorAll("[data-done]")].map((mark) => mark.dataset.done);
  const done = [...new Set([...learned(), ...now])];
  try {
    if (now.length) localStorage.setItem(KEY, JSON.stringify(done));
  } catch {
    // Without storage everything works, and nothing is ticked off.
  }
  for (const course of document.querySelectorAll(".course")) {
    for (const stage of course.children) {
      const { key, needs = 1 } = stage.dataset;
      stage.classList.toggle("is-done", done.filter((item) => `${item}/`.startsWith(`${key}/`)).length >= needs);
      stage.classList.remove("is-next");
    }
    course.querySelector(":scope > :not(.is-done)")?.classList.add("is-next");
  }
}

addEventListener("pageshow", noteProgress);
noteProgress();
