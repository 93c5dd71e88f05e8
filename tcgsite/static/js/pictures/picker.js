// @ts-check
// Takes pictures, sends them one at a time, and shows each with what was read in it.
// Its markup is templates/cards/pictures/_picker.html. A picture lives only in this page's memory.

import { crop, isPicture, MAX_BYTES, prepare } from "./images.js";

/** @import { Box } from "./images.js" */
/** @typedef {{ zone: string, name: string, quantity: number, sure: boolean, number: number, text: string, boxes: Box[] }} Line */
/** @typedef {{ text: string, lines: Line[], notice: string } & Record<string, any>} Reading */

/**
 * @typedef {object} Shot The state of one picture.
 * @property {File} file
 * @property {Record<string, string>} fields These are sent with it.
 * @property {Record<string, HTMLElement>} parts
 * @property {HTMLElement} panel
 * @property {HTMLCanvasElement | null} copy
 * @property {string} status This is empty unless the picture is on its way.
 * @property {string} error
 * @property {boolean} mayRetry
 * @property {Reading | null} reading
 * @property {string} step The elements whose `data-step` holds this word are shown.
 * @property {Line[]} shown The places of these lines stand out in the picture.
 * @property {Map<Line, HTMLElement[]>} marks Each line's button comes first, and then its boxes.
 */

/**
 * @typedef {object} Use What a page does with pictures.
 * @property {string} [url]
 * @property {HTMLElement} area A picture can be dropped or pasted here.
 * @property {() => Record<string, string>} fields
 * @property {(shot: Shot, reading: Reading) => void} onRead
 * @property {Record<string, (shot: Shot) => void | Promise<void>>} [actions] These are named by `data-do`.
 */

const POLL_MS = 1500;
const PATIENCE_MS = 300_000;

/** @param {ParentNode} root */
export function partsOf(root) {
  const found = /** @type {HTMLElement[]} */ ([...root.querySelectorAll("[data-picture]")]);
  return Object.fromEntries(found.map((each) => [each.dataset.picture, each]));
}

/**
 * @param {HTMLElement} root
 * @param {string} url
 * @param {Record<string, string | Blob>} fields
 * @returns {Promise<Record<string, any>>} A failure has an `error`, and says whether one `mayRetry`.
 */
export async function post(root, url, fields) {
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  const headers = { Accept: "application/json", "X-CSRFToken": /csrftoken=(\w+)/.exec(document.cookie)?.[1] ?? "" };
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE_MS);
  const address = `${url}?lang=${document.documentElement.lang}`;
  const response = await fetch(address, { method: "POST", body, headers, signal: stop.signal }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  clearTimeout(timer);
  if (response?.ok && typeof answer?.text === "string") return answer;
  if (response?.status === 413) return { error: root.dataset.tooLarge, mayRetry: false };
  const fallback = response?.status === 429 ? root.dataset.tooMany : root.dataset.unanswered;
  return { error: answer?.error ?? fallback, mayRetry: response?.status !== 400 };
}

/** @param {Shot} shot */
export function draw(shot) {
  const { parts, reading } = shot;
  for (const [name, text] of Object.entries({ status: shot.status, error: shot.error, notice: reading?.notice ?? "" })) {
    if (parts[name].textContent !== text) parts[name].textContent = text;
    parts[name].hidden = !text;
  }
  parts.progress.hidden = !shot.status;
  parts.retry.hidden = !shot.mayRetry;
  parts.frame.hidden = !shot.copy;
  parts.doubts.hidden = !reading?.lines.some((line) => !line.sure);
  parts.others.hidden = !reading?.lines.some((line) => line.sure);
  for (const each of /** @type {HTMLElement[]} */ ([...shot.panel.querySelectorAll("[data-step]")])) {
    each.hidden = !each.dataset.step?.split(" ").includes(shot.step);
  }
  for (const [line, [button, ...boxes]] of shot.marks) {
    button.setAttribute("aria-pressed", String(shot.shown.includes(line)));
    for (const box of boxes) box.classList.toggle("shown", shot.shown.includes(line));
  }
}

/**
 * Makes a line's row, with a close-up of where it was read, and its boxes in the picture.
 * @param {Shot} shot
 * @param {Line} line
 */
function layOut(shot, line) {
  const className = line.sure ? "" : "doubtful";
  const button = Object.assign(document.createElement("button"), { type: "button", className, textContent: line.text });
  if (shot.copy && line.boxes.length) button.append(crop(shot.copy, line.boxes[0]));
  button.addEventListener("click", () => {
    shot.shown = [line];
    draw(shot);
    shot.parts.frame.scrollIntoView({ block: "nearest" });
  });
  shot.parts[line.sure ? "sure" : "doubtful"].appendChild(document.createElement("li")).append(button);
  const boxes = line.boxes.map(([left, top, right, bottom]) => {
    const box = Object.assign(document.createElement("span"), { className });
    box.style.inset = [top, 1 - right, 1 - bottom, left].map((side) => `${side * 100}%`).join(" ");
    return box;
  });
  shot.parts.frame.append(...boxes);
  shot.marks.set(line, [button, ...boxes]);
}

/**
 * Says where the picture stands in the site's queue, for as long as it is on its way.
 * @param {HTMLElement} root
 * @param {Shot} shot
 * @param {string} ticket
 */
async function followQueue(root, shot, ticket) {
  while (shot.status && shot.panel.isConnected) {
    const answer = await fetch(`${root.dataset.placeUrl}?ticket=${ticket}`).then((response) => response.json()).catch(() => ({}));
    if (shot.status && typeof answer.ahead === "number") {
      shot.status = (answer.ahead ? root.dataset.queued?.replace("{}", answer.ahead) : root.dataset.reading) ?? "";
      draw(shot);
    }
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

/**
 * @param {HTMLElement} root
 * @param {Use} use
 * @param {Shot} shot
 */
async function read(root, use, shot) {
  if (!shot.panel.isConnected) return;
  const { upload, copy } = await prepare(shot.file);
  if (copy && !shot.copy) {
    const { width, height } = copy;
    shot.copy = Object.assign(/** @type {HTMLCanvasElement} */ (shot.parts.canvas), { width, height });
    shot.copy.getContext("2d")?.drawImage(copy, 0, 0);
    draw(shot);
  }
  const ticket = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const isTooLarge = upload.size > MAX_BYTES;
  const sent = isTooLarge ? { error: root.dataset.tooLarge } : post(root, use.url ?? root.dataset.url ?? "", { ...shot.fields, ticket, file: upload });
  followQueue(root, shot, ticket);
  const answer = /** @type {Reading} */ (await sent);
  Object.assign(shot, { status: "", error: answer.error ?? "", mayRetry: Boolean(answer.mayRetry) });
  // A picture that was closed, or whose page was left, must change nothing.
  if (!shot.error && shot.panel.isConnected) {
    shot.reading = answer;
    for (const line of answer.lines) layOut(shot, line);
    if (answer.lines.length) use.onRead(shot, answer);
  }
  draw(shot);
}

/**
 * @param {HTMLElement} root
 * @param {Use} use
 */
export function takePictures(root, use) {
  const own = partsOf(root);
  /** @type {Set<Shot>} */
  const shots = new Set();
  let turn = Promise.resolve();

  /** @param {Shot} shot */
  function send(shot) {
    Object.assign(shot, { status: root.dataset.sending, error: "", mayRetry: false });
    draw(shot);
    const next = () => read(root, use, shot);
    turn = turn.then(next, next);
  }

  /**
   * Adds a picture's panel to the page, and sends nothing.
   * @param {File} file
   */
  function open(file) {
    const template = /** @type {HTMLTemplateElement} */ (own.shot);
    const panel = /** @type {HTMLElement} */ (document.importNode(template.content, true).firstElementChild);
    const blank = { copy: null, status: "", error: "", mayRetry: false, reading: null, step: "", shown: [] };
    /** @type {Shot} */
    const shot = { ...blank, file, panel, fields: use.fields(), parts: partsOf(panel), marks: new Map() };
    shots.add(shot);
    own.shots.prepend(panel);
    panel.addEventListener("click", async (event) => {
      const button = /** @type {HTMLElement} */ (event.target);
      // After the first tap of a double tap, another button may stand under the finger.
      if (event.detail > 1) return;
      if (button === shot.parts.retry) send(shot);
      if (button === shot.parts.close) {
        shots.delete(shot);
        panel.remove();
      }
      await use.actions?.[button.dataset.do ?? ""]?.(shot);
      draw(shot);
    });
    return shot;
  }

  /** @param {File} file */
  function take(file) {
    const shot = open(file);
    send(shot);
    shot.panel.scrollIntoView({ block: "nearest" });
  }

  /**
   * Other files, and text that comes with a picture of itself, are left to the page.
   * @param {Event} event
   * @param {FileList | null | undefined} files
   */
  function claim(event, files) {
    const isOwn = event.type === "change" && root.contains(/** @type {Node} */ (event.target));
    const pictures = [...(files ?? [])].filter((file) => isOwn || isPicture(file));
    if (!pictures.length) return false;
    event.preventDefault();
    event.stopPropagation();
    pictures.forEach(take);
    return true;
  }

  use.area.addEventListener("change", (event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    if (claim(event, input.files)) input.value = "";
  }, { capture: true });
  use.area.addEventListener("paste", (event) => {
    const isText = event.clipboardData?.getData("text/plain").includes("\n");
    if (!isText) claim(event, event.clipboardData?.files);
  });
  use.area.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  use.area.addEventListener("drop", (event) => {
    if (claim(event, event.dataTransfer?.files)) use.area.querySelector(".dropping")?.classList.remove("dropping");
  }, { capture: true });
  // On a slow network, a picture can be chosen before this script has arrived.
  for (const input of Array.from(root.querySelectorAll("input"))) {
    Array.from(input.files ?? []).forEach(take);
    input.value = "";
  }
  return { shots, open, take };
}
