// @ts-check
// The page on which a judge keeps an event.

import { fill, slotsOf } from "../desk/parts.js";
import { canKeepEvents, keepEvent, keptAs, removeEvent } from "./events.js";

const panel = /** @type {HTMLElement} */ (document.querySelector(".keeping"));
const slots = slotsOf(panel);
const code = panel.dataset.code ?? "";
const state = { isBusy: false, hasFailed: false };

function draw() {
  const until = keptAs(code)?.until;
  const isKept = Boolean(until);
  fill(slots, {
    kept: isKept,
    open: isKept,
    drop: isKept,
    keep: !isKept && canKeepEvents,
    until: until ? new Date(until).toLocaleDateString(document.documentElement.lang, { dateStyle: "long" }) : "",
    failed: state.hasFailed,
    insecure: !isSecureContext,
    unable: isSecureContext && !canKeepEvents,
  });
  slots.keep.disabled = state.isBusy;
}

slots.keep.addEventListener("click", async () => {
  Object.assign(state, { isBusy: true, hasFailed: false });
  draw();
  state.hasFailed = await keepEvent(code).then(() => false, () => true);
  state.isBusy = false;
  draw();
});
slots.drop.addEventListener("click", () => removeEvent(code, slots.drop.dataset.unsent).then(draw));
draw();
