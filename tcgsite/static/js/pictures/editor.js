// @ts-check
// Puts what was read in a picture into the list editor. It never sends the form.

import { setText } from "../editor.js";
import { box, editor, part, setting, state } from "../editor/state.js";
import { draw, partsOf, post, takePictures } from "./picker.js";

/** @import { Reading, Shot } from "./picker.js" */

const root = part(".pictures");
const { scan } = partsOf(root);
const { shots, take } = takePictures(root, {
  area: editor,
  fields: () => ({ format: setting("format") }),
  onRead(shot) {
    shot.step = "asking";
    if (!box.value.trim()) replace(shot);
  },
  actions: { add, replace },
});
/** @type {{ file: File, textBefore: string } | null} The editor was given this PDF, which may be a scan. */
let pdf = null;

/** @param {Shot} shot */
function replace(shot) {
  if (shot.step !== "asking") return;
  const { text, lines } = /** @type {Reading} */ (shot.reading);
  setText(text, lines.filter((line) => !line.sure).map((line) => line.number));
  Object.assign(shot, { step: "used", error: "" });
}

/** @param {Shot} shot */
async function add(shot) {
  if (shot.step !== "asking") return;
  Object.assign(shot, { step: "", error: "", status: root.dataset.sending });
  draw(shot);
  const decklist = box.value;
  const fields = { decklist, format: setting("format"), lines: JSON.stringify(shot.reading?.lines) };
  const answer = await post(root, part("[data-add-url]").dataset.addUrl ?? "", fields);
  Object.assign(shot, { step: "asking", error: answer.error ?? "", status: "" });
  if (answer.error || !shot.panel.isConnected) return;
  // What was typed in the meantime is not in the answer.
  if (box.value !== decklist) return add(shot);
  const rows = /** @type {string} */ (answer.text).split(/\r\n?|\n/);
  const earlier = rows.flatMap((row, index) => (state.doubtful.has(row) ? [index + 1] : []));
  setText(answer.text, [...earlier, ...answer.doubtful]);
  shot.step = "used";
}

/** Shows where the line with the cursor was read. */
function followCursor() {
  /** @param {string} row */
  const nameIn = (row) => row.replace(/^\s*\d+\s*/, "").trim();
  const number = box.value.slice(0, box.selectionStart).split("\n").length;
  const name = nameIn(box.value.split("\n")[number - 1]);
  for (const shot of shots) {
    shot.shown = shot.reading?.lines.filter((line) => nameIn(line.text) === name) ?? [];
    draw(shot);
  }
}

function drawScanOffer() {
  scan.hidden = pdf?.textBefore !== box.value;
}

/** @param {File | undefined} file */
function notePdf(file) {
  if (!file) return;
  pdf = file.type === "application/pdf" ? { file, textBefore: box.value } : null;
  drawScanOffer();
}

box.addEventListener("click", followCursor);
box.addEventListener("keyup", followCursor);
editor.addEventListener("checked", drawScanOffer);
editor.addEventListener("drop", (event) => notePdf(event.dataTransfer?.files[0]));
editor.addEventListener("change", (event) => notePdf(/** @type {HTMLInputElement} */ (event.target).files?.[0]), { capture: true });
scan.addEventListener("click", () => {
  if (pdf) take(pdf.file);
  pdf = null;
  drawScanOffer();
});
