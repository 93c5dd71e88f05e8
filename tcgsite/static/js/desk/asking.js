// @ts-check
// Requests to the site, and the site's clock as this device knows it.

import { device } from "../storage.js";

const QUICK_MS = 2000;
let ownOffset = 0;

/** @typedef {{ state: "answered", answer: any } | { state: "offline" | "login" | "erase" }} Reply */

/** Gives the time by the site's clock, since a phone's own may be wrong. */
export function now() {
  return Date.now() + (device.get("clock") ?? ownOffset);
}

/** @param {number} siteTime */
export function setClock(siteTime) {
  ownOffset = siteTime - Date.now();
  device.set("clock", ownOffset);
}

/**
 * @param {string} url
 * @param {number} patience The milliseconds to wait.
 * @param {unknown} [body]
 * @returns {Promise<Reply>}
 */
export async function ask(url, patience, body) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), patience);
  const began = Date.now();
  const token = /csrftoken=(\w+)/.exec(document.cookie)?.[1] ?? "";
  try {
    const response = await fetch(url, {
      method: body ? "POST" : "GET",
      body: body ? JSON.stringify(body) : undefined,
      headers: { Accept: "application/json", "Content-Type": "application/json", "X-CSRFToken": token },
      cache: "no-store",
      redirect: "manual",
      signal: stop.signal,
    });
    // Without its cookie, the site refuses a POST before it looks at the login.
    if (response.type === "opaqueredirect" || (response.status === 403 && !token)) return { state: "login" };
    // A venue's Wi-Fi or a proxy may answer with its own page, which is no JSON and confirms nothing.
    const answer = await response.json();
    if (answer.erase) return { state: "erase" };
    if (!response.ok) return { state: "offline" };
    // A slow answer tells the time badly, but better than a clock that may be hours out.
    if (answer.now && (Date.now() - began < QUICK_MS || device.get("clock") === null)) setClock(answer.now);
    return { state: "answered", answer };
  } catch {
    return { state: "offline" };
  } finally {
    clearTimeout(timer);
  }
}
