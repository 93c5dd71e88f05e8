// The list editor: a live verdict, marked line numbers, repairs and files. The server does the judging.
import { completeNames } from "./completion.js";
import { keepDraft } from "./drafts.js";
import { keepInView } from "./in-view.js";

const MAX_BYTES = 1_000_000;
const MAX_NUMBERED_LINES = 5_000;
const PAUSE_MS = 250;
const CHECKED_FIELDS = ["decklist", "format", "date", "pool"];

const editor = document.querySelector(".editor");
const box = editor.querySelector("textarea");
const form = box.form;
const fileInput = editor.querySelector("input[type=file]");
const gutter = editor.querySelector(".editor-gutter > div");
const status = editor.querySelector(".editor-status");
const result = form.querySelector(".editor-result");
const emptyResult = result.querySelector(".empty")?.outerHTML ?? "";
let marks = {};
let timer;
let pending;
// A file that is on its way. Only typing in the box takes its place.
let upload;
const draft = keepDraft(form);

const setting = (name) => editor.dataset[name] || form.elements[name]?.value || "";

function numberLines() {
  const count = Math.min(box.value.split("\n").length, MAX_NUMBERED_LINES);
  gutter.replaceChildren(...Array.from({ length: count }, (_, index) =>
    Object.assign(document.createElement("span"), { textContent: index + 1, className: marks[index + 1] ?? "" })));
  followScroll();
}

function followScroll() {
  gutter.style.translate = `0 ${-box.scrollTop}px`;
}

// A verdict on older text must never stay on show.
function showNoVerdict(message) {
  marks = {};
  status.replaceChildren(Object.assign(document.createElement("span"), { className: "errorlist", textContent: message }));
  result.innerHTML = emptyResult;
  numberLines();
}

async function check(extra = {}) {
  clearTimeout(timer);
  pending?.abort();
  upload = extra.file ?? upload;
  if (upload) extra = { ...extra, file: upload };
  if (upload?.size > MAX_BYTES) upload = null;
  if (!box.value.trim() && !extra.file) return showNoVerdict("");
  if ((extra.file?.size ?? box.value.length) > MAX_BYTES) return showNoVerdict(editor.dataset.tooLarge);
  const body = new FormData();
  const fields = { decklist: box.value, house_bans: editor.dataset.houseBans, house_rules: editor.dataset.houseRules, ...extra };
  for (const name of ["format", "date", "pool"]) fields[name] = setting(name);
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  const { signal } = (pending = new AbortController());
  try {
    const url = `${editor.dataset.checkUrl}?lang=${document.documentElement.lang}`;
    const response = await fetch(url, { method: "POST", body, signal });
    if (!response.ok) throw new Error(response.statusText);
    show(await response.json());
  } catch {
    if (!signal.aborted) showNoVerdict(editor.dataset.offline);
  }
}

function show(answer) {
  const typed = box.value;
  if (typeof answer.text === "string") box.value = answer.text;
  if (upload) draft.setAside(typed);
  upload = null;
  const wasOpen = result.querySelector("details")?.open;
  const hadFocus = result.contains(document.activeElement);
  status.innerHTML = answer.status;
  result.innerHTML = answer.result;
  result.querySelector("details")?.toggleAttribute("open", Boolean(wasOpen));
  if (hadFocus) {
    result.tabIndex = -1;
    result.focus({ preventScroll: true });
  }
  marks = answer.marks;
  numberLines();
  if (typed !== box.value) draft.save();
}

function changed() {
  pending?.abort();
  editor.querySelector(":scope > .errorlist")?.remove();
  box.removeAttribute("aria-invalid");
  numberLines();
  clearTimeout(timer);
  timer = setTimeout(check, PAUSE_MS);
}

function setField(name, value) {
  form.elements[name].value = value;
  form.elements[name].dispatchEvent(new Event("input", { bubbles: true }));
}

function selectLine(number) {
  const lines = box.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + (lines[number - 1] ?? "").length);
  box.scrollTop = (number - 4) * parseFloat(getComputedStyle(box).lineHeight);
}

form.addEventListener("input", (event) => {
  if (event.target === box) upload = null;
  if (CHECKED_FIELDS.includes(event.target.name)) changed();
});
box.addEventListener("scroll", followScroll);
// A card that was unknown may have just arrived.
document.addEventListener("card-data-changed", () => box.value && changed());
fileInput.addEventListener("change", () => {
  const [file] = fileInput.files;
  if (file) check({ file });
  // The text box now holds the list, and later edits there must count.
  fileInput.value = "";
});
for (const type of ["dragover", "dragleave", "drop"]) {
  editor.addEventListener(type, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    box.parentElement.classList.toggle("dropping", type === "dragover");
    if (type === "drop") check({ file: event.dataTransfer.files[0] });
  });
}
result.addEventListener("click", (event) => {
  const target = event.target.closest("button[name=fix], [data-line], [data-field]");
  if (!target) return;
  event.preventDefault();
  if (target.dataset.line) selectLine(Number(target.dataset.line));
  else if (target.dataset.field) setField(target.dataset.field, target.value);
  else check({ fix: target.value });
});
// Enter in another field presses the form's first button, which must not be a repair.
new MutationObserver(() => {
  for (const button of result.querySelectorAll("button[name=fix]")) button.type = "button";
}).observe(result, { childList: true });

keepInView(box);
completeNames(box, editor.querySelector(".editor-completions"), (start) =>
  `${editor.dataset.completeUrl}?${new URLSearchParams({ q: start, format: setting("format") })}`);
numberLines();
if ("waits" in editor.dataset && !draft.restored) {
  // The page shows this text's report above, and most readers never come down to the editor.
  const watcher = new IntersectionObserver((sightings) => {
    if (!sightings.some((each) => each.isIntersecting)) return;
    watcher.disconnect();
    if (!pending) check();
  }, { rootMargin: "0px 0px -25%" });
  watcher.observe(box);
} else if (box.value.trim() && !box.hasAttribute("aria-invalid")) check();
