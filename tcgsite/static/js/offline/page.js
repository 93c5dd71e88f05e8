// The page /offline/.

import { dropReference, keepReference, keptReference, refreshReference } from "./reference.js";
import { canKeep } from "./worker.js";

const panel = document.querySelector(".keeping");
const find = (name) => panel.querySelector(`[data-${name}]`);
const language = document.documentElement.lang;

async function show() {
  const kept = await keptReference();
  find("kept").hidden = find("drop").hidden = !kept;
  find("keep").hidden = kept?.language === language;
  if (!kept) return;
  const time = new Intl.DateTimeFormat(language, { dateStyle: "long", timeStyle: "short" });
  const size = new Intl.NumberFormat(language, { style: "unit", unit: "megabyte", maximumFractionDigits: 1 });
  find("language").textContent = new Intl.DisplayNames(language, { type: "language" }).of(kept.language);
  find("size").textContent = size.format((kept.bytes + Number(panel.dataset.frameBytes)) / 2 ** 20);
  find("kept-at").textContent = time.format(kept.keptAt);
  find("checked-at").textContent = time.format(kept.checkedAt);
}

find("keep").addEventListener("click", async () => {
  const bar = Object.assign(panel.querySelector("progress"), { hidden: false, value: 0 });
  find("keep").disabled = find("failed").hidden = true;
  try {
    await keepReference(language, (share) => (bar.value = share));
  } catch {
    find("failed").hidden = false;
  }
  bar.hidden = true;
  find("keep").disabled = false;
  show();
});
find("drop").addEventListener("click", () => dropReference().then(show));

find("keep").hidden = !canKeep;
find("insecure").hidden = isSecureContext;
find("unable").hidden = canKeep || !isSecureContext;
if (canKeep) show().then(refreshReference).then(show, () => {});
