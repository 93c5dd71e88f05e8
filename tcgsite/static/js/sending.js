// Sends a list without leaving its page, so that a failure leaves the form as it was.

const TIMEOUT_MS = 60000;
const form = document.getElementById("list-form");
const failure = form.querySelector("[data-not-sent]");
let isSending = false;
let leavesItToTheBrowser = false;

async function send() {
  try {
    const options = { method: "POST", body: new FormData(form), headers: { Accept: "application/json" }, redirect: "manual" };
    const response = await fetch(location.href, { ...options, signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (response.status >= 500 || response.status === 429) return null;
    return response.ok && response.headers.get("Content-Type") === "application/json" ? await response.json() : {};
  } catch {
    return null;
  }
}

form.addEventListener("submit", async (event) => {
  if (leavesItToTheBrowser || event.submitter?.name) return;
  event.preventDefault();
  if (isSending) return;
  isSending = failure.hidden = true;
  form.setAttribute("aria-busy", "true");
  const answer = await send();
  isSending = false;
  form.removeAttribute("aria-busy");
  if (answer?.url) {
    // An address that is this page's own would only scroll.
    if (new URL(answer.url, location.href).href !== location.href.split("#")[0]) return location.assign(answer.url);
    history.scrollRestoration = "manual";
    history.replaceState(null, "", answer.url);
    location.reload();
  } else if (answer) {
    // Nothing was stored, and the site has a page that says why.
    leavesItToTheBrowser = true;
    form.requestSubmit();
    leavesItToTheBrowser = false;
  } else {
    // The draft is then no longer marked as sent.
    form.dispatchEvent(new Event("input"));
    failure.hidden = false;
    failure.scrollIntoView({ block: "nearest" });
    failure.querySelector("button").focus();
  }
});
