// The service worker. The site's answer always comes first; what the device keeps stands in only when none comes.
// It is served behind `SITE` and reference.js (tcgsite/offline/views.py).

const FRAME = `frame-${SITE.release}`;
// A hall's Wi-Fi often connects and then carries nothing. After one such wait, the next requests are spared it.
const PATIENCE_MS = 4000;
const SILENT_FOR_MS = 15000;
let silentUntil = 0;
// Starting a check and drawing at random post a form, but one that holds nothing typed.
const DESK_BUTTON = /^\/e\/\w+\/(players\/\d+\/check|tables\/\d+\/draw|checks\/pick)\/$/;

addEventListener("install", (event) => event.waitUntil(keepFrame().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(dropOlderFrames().then(() => clients.claim())));
addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  // Scripts that ask for JSON, or for a fresh copy, deal with a failure themselves.
  const wantsSite = request.cache === "no-store" || request.headers.get("Accept") === "application/json";
  const isPage = request.mode === "navigate";
  const mayBeKept = request.method === "GET" ? isPage || !wantsSite : isPage && DESK_BUTTON.test(url.pathname);
  if (mayBeKept && url.origin === location.origin) event.respondWith(answer(request, url));
});

async function keepFrame() {
  const pages = Object.values(SITE.pages).flatMap((path) => SITE.languages.map((language) => `${path}?lang=${language}`));
  const requests = [...SITE.files, ...pages].map((address) => new Request(address, { cache: SITE.files.includes(address) ? "default" : "reload", credentials: "omit" }));
  await (await caches.open(FRAME)).addAll(requests);
}

async function dropOlderFrames() {
  for (const name of await caches.keys()) if (name.startsWith("frame-") && name !== FRAME) await caches.delete(name);
}

async function answer(request, url) {
  // A page that was kept under the last release names its files by that release's version.
  const file = url.pathname.replace(/^\/static\/(v-\w+\/)?/, SITE.static);
  const isFile = SITE.files.includes(file);
  const fromSite = fetch(request).catch(() => null);
  const isUp = (response) => response && ![502, 503, 504].includes(response.status);
  fromSite.then((response) => isUp(response) && (silentUntil = 0));
  const wait = Date.now() < silentUntil ? 0 : PATIENCE_MS;
  const early = await Promise.race([fromSite, new Promise((resume) => setTimeout(resume, wait, "silent"))]);
  if (early !== "silent" && isUp(early)) return early;

  const copy = await (isFile ? fromFrame(file) : keptPage(request, url)).catch(() => null);
  if (copy && early === "silent" && wait) silentUntil = Date.now() + SILENT_FOR_MS;
  return copy ?? await fromSite ?? (request.mode === "navigate" && request.method === "GET" ? await framePage("unavailable", url) : null) ?? Response.error();
}

async function keptPage(request, url) {
  const [name] = Object.entries(SITE.pages).find(([, path]) => path === url.pathname) ?? [];
  if (name) return framePage(name, url);
  return (request.mode === "navigate" && await keptDesk(url)) || fromReference(url);
}

// The pages of a kept event's desk lead to the same place in its copy.
async function keptDesk(url) {
  const [, code, place] = /^\/e\/(\w+)\/(desk|offline|(?:players|unlisted|tables|checks|penalties)(?:\/\d+)*(?:\/(?:penalty|check|draw|pick))?)\/$/.exec(url.pathname) ?? [];
  const events = (await caches.keys()).filter((name) => name.startsWith("private-event-"));
  if (url.pathname === "/events/" && events.length) return Response.redirect(new URL(SITE.pages.desk, url));
  const isKept = events.includes(`private-event-${code?.toUpperCase()}`);
  return isKept && Response.redirect(new URL(`${SITE.pages.desk}#${code.toUpperCase()}/${place}${url.search}`, url));
}

const fromFrame = (address) => caches.match(address, { cacheName: FRAME, ignoreVary: true });

// The worker cannot read the language cookie, so the pages note their language for it.
async function framePage(name, url) {
  const noted = await (await caches.match("/language", { cacheName: "language" }))?.text();
  const language = [url.searchParams.get("lang"), noted].find((code) => SITE.languages.includes(code)) ?? SITE.languages[0];
  const page = await fromFrame(`${SITE.pages[name]}?lang=${language}`);
  return page && html(page.body);
}

function html(body) {
  return new Response(body, { headers: { "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": SITE.policy } });
}
