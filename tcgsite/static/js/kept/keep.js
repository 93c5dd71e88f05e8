// The page on which a judge keeps an event.

import { canKeep } from "../offline/worker.js";
import { dropEvent, factsOf, keepEvent } from "./events.js";
import { hasUnsent } from "./work.js";

const panel = document.querySelector(".keeping");
const find = (name) => panel.querySelector(`[data-${name}]`);
const { code } = panel.dataset;

function show() {
  const until = factsOf(code)?.until;
  for (const name of ["kept", "open", "drop"]) find(name).hidden = !until;
  find("keep").hidden = Boolean(until) || !canKeep;
  if (until) find("until").textContent = new Date(until).toLocaleDateString(document.documentElement.lang, { dateStyle: "long" });
}

find("keep").addEventListener("click", async () => {
  find("keep").disabled = find("failed").hidden = true;
  await keepEvent(code).catch(() => (find("failed").hidden = false));
  find("keep").disabled = false;
  show();
});
find("drop").addEventListener("click", () => (!hasUnsent(code) || confirm(find("drop").dataset.unsent)) && dropEvent(code).then(show));

find("insecure").hidden = isSecureContext;
find("unable").hidden = canKeep || !isSecureContext;
show();
