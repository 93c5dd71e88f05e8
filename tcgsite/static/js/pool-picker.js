// Ticks a pool and a deck off a set's list. It only writes lines in the two text boxes, which stay the truth.

const picker = document.querySelector(".pool-picker");
const boxes = picker.closest("form").elements;
const LINE = /^\s*(\d+)x? (.+?)\s*$/;
const SIDEBOARD = /^\W*(side(board| deck)?|sb|reserva|nebendeck)\b/i;
const SMALLEST_DECK = 40;

// A box's own lines, and those of a sideboard that was typed under a heading or after a whole deck and a gap.
function parts(field) {
  const lines = boxes[field].value.trim().split("\n");
  if (field === "pool") return [lines, []];
  const heading = lines.findIndex((line) => SIDEBOARD.test(line));
  if (heading >= 0) return [lines.slice(0, heading), lines.slice(heading)];
  const gap = lines.findLastIndex((line) => !line.trim());
  const above = lines.slice(0, gap + 1).reduce((sum, line) => sum + Number(LINE.exec(line)?.[1] ?? 0), 0);
  return above >= SMALLEST_DECK ? [lines.slice(0, gap + 1), ["Sideboard", ...lines.slice(gap + 1)]] : [lines, []];
}

function counts(field) {
  const found = new Map();
  for (const [, copies, name] of parts(field)[0].map((line) => LINE.exec(line)).filter(Boolean)) {
    found.set(name, (found.get(name) ?? 0) + Number(copies));
  }
  return found;
}

function set(field, name, copies) {
  const [own, sideboard] = parts(field);
  const others = own.filter((line) => LINE.exec(line)?.[2] !== name);
  boxes[field].value = [...copies > 0 ? [`${copies} ${name}`] : [], ...others, ...sideboard].join("\n").trim();
  boxes[field].dispatchEvent(new Event("input", { bubbles: true }));
}

function draw() {
  for (const field of ["pool", "decklist"]) {
    const held = counts(field);
    for (const stepper of picker.querySelectorAll(`[data-field=${field}]:has(b)`)) {
      const copies = held.get(stepper.parentElement.dataset.name) ?? 0;
      stepper.querySelector("b").textContent = copies;
      stepper.classList.toggle("some", copies > 0);
    }
    const total = picker.querySelector(`[data-total=${field}]`);
    if (total) total.textContent = [...held.values()].reduce((sum, copies) => sum + copies, 0);
  }
}

picker.addEventListener("toggle", async () => {
  if (!picker.open || picker.querySelector("li")) return;
  const answer = await fetch(picker.dataset.url).catch(() => null);
  if (answer?.ok) picker.lastElementChild.innerHTML = await answer.text();
  else picker.open = false;
  draw();
});

picker.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-step]");
  if (!button) return;
  const { field } = button.parentElement.dataset;
  const row = button.closest("li");
  const { name } = row.dataset;
  const copies = Math.max(0, (counts(field).get(name) ?? 0) + Number(button.dataset.step));
  set(field, name, copies);
  // A card that is played was opened, unless it is a basic land.
  const other = field === "pool" ? "decklist" : "pool";
  const surplus = (counts(other).get(name) ?? 0) - copies;
  if (row.querySelector("[data-field=pool] b") && (field === "pool" ? surplus > 0 : surplus < 0)) set(other, name, copies);
});

picker.addEventListener("change", ({ target }) => {
  for (const row of picker.querySelectorAll("li")) row.hidden = ![row.dataset.pile, ""].includes(target.value);
});
picker.closest("form").addEventListener("input", draw);
