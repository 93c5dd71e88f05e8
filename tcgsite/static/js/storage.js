// What this device keeps for its user. All of it goes when they log out, in every tab.

const PREFIX = "deckwarden-private:";
const LOGOUTS = "deckwarden-logouts";
export const PRIVATE_CACHE = "private-";

// Storage may be off or full, and the pages work without it.
function safely(action, otherwise = null) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

function store(area) {
  return {
    get: (key) => safely(() => JSON.parse(window[area].getItem(PREFIX + key))),
    set: (key, value) => safely(() => window[area].setItem(PREFIX + key, JSON.stringify(value)) ?? true, false),
    remove: (key) => safely(() => window[area].removeItem(PREFIX + key)),
    keys: (start = "") => safely(() => Object.keys(window[area]), [])
      .filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice(PREFIX.length)),
  };
}

export const session = store("sessionStorage");
export const device = store("localStorage");

export async function forgetAll() {
  for (const area of [session, device]) area.keys().forEach(area.remove);
  safely(() => localStorage.setItem(LOGOUTS, Date.now()));
  for (const name of (await window.caches?.keys() ?? []).filter((each) => each.startsWith(PRIVATE_CACHE))) {
    // A kept event has a database of the same name as its cache.
    indexedDB.deleteDatabase(name);
    await caches.delete(name);
  }
}

function followLogouts() {
  const last = safely(() => localStorage.getItem(LOGOUTS));
  const seen = session.get("logout");
  if (seen !== null && seen.last !== last) session.keys().forEach(session.remove);
  session.set("logout", { last });
}

if (document.cookie.split("; ").includes("logged_out=1")) {
  document.cookie = "logged_out=; max-age=0; path=/";
  forgetAll();
}
followLogouts();
addEventListener("storage", ({ key }) => key === LOGOUTS && followLogouts());

const logout = document.querySelector("form[data-unsent]");
logout?.addEventListener("submit", (event) => device.keys("outbox:").length && !confirm(logout.dataset.unsent) && event.preventDefault());
