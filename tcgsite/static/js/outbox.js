// Form fields on their way to the server. They wait on this device until it has confirmed them.

import { device } from "./storage.js";

const PAUSE_MS = 300;
const RETRY_MS = 3000;
const TIMEOUT_MS = 15000;
const KEY = "outbox:";
const open = new Set();

// Sends what other pages left behind. Each answer that a judge should read is announced on the document.
export function sendWhatWaits() {
  for (const key of device.keys(KEY)) if (!open.has(key)) new Outbox(key.slice(KEY.length)).send();
}

export const waiting = () => device.keys(KEY).map((key) => key.slice(KEY.length));

export const discard = (url) => device.remove(KEY + url);

export class Outbox {
  #key;
  #timer;
  #sending = false;
  // Only where storage is off or full.
  #inMemory = null;

  // `report` hears of each attempt's state and answer, also if another outbox for this address made it.
  constructor(url, report = () => {}) {
    this.url = url;
    document.addEventListener("outbox", ({ detail: { url: sent, state, answer } }) => {
      if (sent === url) report(state === "saved" && !this.isEmpty ? "saving" : state, answer);
    });
    open.add((this.#key = KEY + url));
    addEventListener("online", () => this.send());
  }

  // `seen` has, for each field, the values that the server may hold without a colleague's doing.
  #read() {
    return this.#inMemory ?? device.get(this.#key) ?? { fields: {}, seen: {} };
  }

  #write(entry) {
    const isEmpty = Object.keys(entry.fields).length === 0;
    if (isEmpty) device.remove(this.#key);
    this.#inMemory = isEmpty || device.set(this.#key, entry) ? null : entry;
  }

  get fields() {
    return this.#read().fields;
  }

  get isEmpty() {
    return Object.keys(this.fields).length === 0;
  }

  // A field named NAME_at holds a time on this device's clock, and is sent as NAME_ago in seconds.
  put(name, value, before) {
    const entry = this.#read();
    entry.fields[name] = value;
    if (before !== undefined) entry.seen[name] ??= [before];
    this.#write(entry);
    this.#sendIn(PAUSE_MS);
  }

  // One request at a time, from any tab, so that an older value does not overtake a newer one.
  async send() {
    if (this.#sending) return;
    this.#sending = true;
    await (navigator.locks?.request(this.#key, () => this.#send()) ?? this.#send());
    this.#sending = false;
  }

  async #send() {
    if (this.isEmpty) return;
    const entry = this.#read();
    const sent = entry.fields;
    const body = this.#encode(entry);
    for (const [name, values] of Object.entries(entry.seen)) if (!values.includes(sent[name])) values.push(sent[name]);
    this.#write(entry);
    const { state, answer } = await this.#post(body);
    if (state === "saved") {
      const { fields, seen } = this.#read();
      for (const name in sent) {
        if (fields[name] === sent[name]) [fields, seen].forEach((part) => delete part[name]);
        else if (name in seen) seen[name] = [sent[name]];
      }
      this.#write({ fields, seen });
    }
    if (state !== "refused") this.#sendIn(state === "saved" ? 0 : RETRY_MS);
    document.dispatchEvent(new CustomEvent("outbox", { detail: { url: this.url, state, answer } }));
  }

  #encode({ fields, seen }) {
    const body = new URLSearchParams({ seen: JSON.stringify(seen) });
    for (const [name, value] of Object.entries(fields)) {
      if (name.endsWith("_at")) body.set(name.replace(/at$/, "ago"), Math.max(0, Math.round((Date.now() - value) / 1000)));
      else body.set(name, value);
    }
    return body;
  }

  async #post(body) {
    try {
      const response = await fetch(this.url, {
        method: "POST",
        body,
        headers: { Accept: "application/json", "X-CSRFToken": /csrftoken=(\w+)/.exec(document.cookie)?.[1] },
        redirect: "manual",
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      if (response.status >= 500 || response.status === 429) return { state: "offline" };
      if (!response.ok && response.status !== 409) return { state: "refused" };
      // A venue's Wi-Fi may answer with its own page, which is no JSON and no confirmation.
      const answer = await response.json();
      return { state: answer.stored ? "saved" : "refused", answer };
    } catch {
      return { state: "offline" };
    }
  }

  #sendIn(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.send(), delay);
  }
}
