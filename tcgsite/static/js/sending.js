// @ts-check
// Sends a list without leaving its page, so that a failure leaves the form as it was.

import { keepDraft, pressedButton } from "./drafts.js";

const TIMEOUT_MS = 60_000;
const UNANSWERED_SECONDS = 30 * 24 * 3600;
const form = /** @type {HTMLFormElement} */ (document.getElementById("list-form"));
const failure = /** @type {HTMLElement} */ (form.querySelector("[data-not-sent]"));
/** @type {"idle" | "sending" | "failed"} */
let state = "idle";

/** @param {typeof state} next */
function draw(next) {
  state = next;
  form.setAttribute("aria-busy", String(state === "sending"));
  failure.hidden = state !== "failed";
  if (state !== "failed") return;
  failure.scrollIntoView({ block: "nearest" });
  failure.querySelector("button")?.focus();
}

/** Lets the event's page warn in any tab of a send that had no answer. @param {boolean} isUnanswered */
function setUnanswered(isUnanswered) {
  const name = form.dataset.unansweredCookie;
  if (name) document.cookie = `${name}=1; path=/; samesite=lax; max-age=${isUnanswered ? UNANSWERED_SECONDS : 0}`;
}

/** @returns {Promise<{url?: string} | null>} Null if no answer came, and no `url` for a refusal. */
async function send() {
  const body = new FormData(form);
  // A send that is held up must not overwrite a later one.
  body.set("sent_at", String(Date.now()));
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), TIMEOUT_MS);
  try {
    const headers = { Accept: "application/json" };
    const response = await fetch(location.href, { method: "POST", body, headers, redirect: "manual", signal: controller.signal });
    if (response.status >= 500 || response.status === 429) return null;
    return response.ok && response.headers.get("Content-Type") === "application/json" ? await response.json() : {};
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/** @param {string} url */
function open(url) {
  if (new URL(url, location.href).href !== location.href.split("#")[0]) {
    location.assign(url);
    return;
  }
  // Going to this page's own address would only scroll.
  history.scrollRestoration = "manual";
  history.replaceState(null, "", url);
  location.reload();
}

/** @param {Event} event */
async function submit(event) {
  if (pressedButton()?.name) return;
  event.preventDefault();
  if (state === "sending") return;
  draw("sending");
  const wasUnanswered = document.cookie.includes(`${form.dataset.unansweredCookie}=`);
  setUnanswered(true);
  const answer = await send();
  draw(answer ? "idle" : "failed");
  if (!answer) {
    keepDraft(form).noteFailure();
  } else if (answer.url) {
    setUnanswered(false);
    open(answer.url);
  } else {
    // This send stored nothing, and the site has a page that says why.
    setUnanswered(wasUnanswered);
    form.submit();
  }
}

form.addEventListener("submit", submit);
