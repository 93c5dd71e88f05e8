// The worker's reading of the kept reference: pages by address, and the look-up by name or number.

const MOST_HITS = 30;
const JAPANESE = /[ァ-ー一-鿿]/;
let opened;

// A copy's contents are stored last, so a copy that has them is whole.
async function openReference() {
  for (const name of (await caches.keys()).filter((each) => each.startsWith("reference-")).reverse()) {
    if (opened?.name === name) return opened;
    const contents = await (await caches.match("/contents", { cacheName: name }))?.json();
    if (contents) return (opened = { ...contents, name, names: contents.lookup.map(([match]) => match.split("|").map(fold)) });
  }
  return null;
}

async function fromReference(url) {
  const reference = await openReference();
  if (!reference) return null;
  const query = url.searchParams.get("q")?.trim();
  if (url.pathname === SITE.results && query) return html(results(reference, query, url.searchParams.get("game")));

  const address = url.pathname === SITE.glossary ? url.pathname : plain(url);
  const part = Object.keys(reference.parts).find((each) => reference.parts[each].some((kept) => plain(new URL(kept, url)) === address));
  if (!part) return cited(reference, url);
  const packed = await caches.match(part, { cacheName: reference.name, ignoreVary: true });
  const pages = await new Response(packed.body.pipeThrough(new DecompressionStream("gzip"))).json();
  const [, page] = Object.entries(pages).find(([kept]) => plain(new URL(kept, url)) === address);
  return page.redirect ? Response.redirect(new URL(page.redirect, url)) : html(page.html);
}

// An address without what does not choose the page.
function plain(url) {
  const query = new URLSearchParams([...url.searchParams].filter(([name]) => !["lang", "cited", "q"].includes(name)));
  query.sort();
  return `${url.pathname}?${query}`.replace(/\?$/, "");
}

// A single rule or section is kept as a place on its chapter's page.
function cited(reference, url) {
  const path = decodeURIComponent(url.pathname).replace(/^\/rules\/$/, "/rules/1/").replace(/^\/rules\//, "/cite/CR ");
  const citation = fold(/^\/(?:cite|books)\/(.+)\/$/.exec(path)?.[1].replace("/", " ") ?? "");
  const row = citation ? reference.lookup[reference.names.findIndex(([first]) => first === citation)] : null;
  return row ? Response.redirect(new URL(row[2], url)) : null;
}

function fold(text) {
  return text.normalize("NFKD").replace(/[\u0300-\u036f・]/g, "").normalize("NFC").toLowerCase().replace(/ß/g, "ss").replace(/œ/g, "oe")
    .replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + 0x60))
    .replace(/^(cr|mtr|ipg|jar)(?=\d)/, "$1 ").replace(/[^\p{L}\p{N}.]+/gu, " ").replace(/^ |[. ]+$/g, "");
}

function closeness(name, query) {
  if (name === query || (/^\d/.test(query) && name.endsWith(` ${query}`))) return 0;
  if (name.startsWith(query)) return 1;
  if (query.split(" ").every((word) => ` ${name}`.includes(` ${word}`))) return 2;
  // Japanese has no spaces, and its longest name within a question is the likeliest.
  if (JAPANESE.test(name) && name.length > 1) {
    if (JAPANESE.test(query) && name.includes(query)) return 2;
    if (query.includes(name)) return 3 + 1 / name.length;
  }
  // A name within a question.
  return name.length > 3 && ` ${query} `.includes(` ${name} `) ? 3 : Infinity;
}

// An entry's address names its game, and the books are Magic's.
const gameOf = ([, , address]) => address.startsWith(SITE.glossary) ? address.slice(SITE.glossary.length).split("/")[0] : "magic";

function results({ lookup, names, words }, typed, game) {
  const query = fold(typed.slice(0, 200));
  const escape = (text) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const hits = (query ? lookup : [])
    .map((row, index) => ({ row, rank: Math.min(...names[index].map((name) => closeness(name, query))) }))
    .filter(({ row, rank }) => rank < Infinity && (!game || gameOf(row) === game))
    .sort((one, other) => one.rank - other.rank).slice(0, MOST_HITS)
    .map(({ row: [, title, address] }) => `<li><a href="${escape(address)}">${escape(title)}</a></li>`);
  const found = hits.length ? `<ol class="hits">${hits.join("")}</ol>` : `<div class="empty"><h2 class="results-title">${escape(words.nothing)}</h2></div>`;
  return `<p class="muted small">${escape(words.note)}</p>${found}`;
}
