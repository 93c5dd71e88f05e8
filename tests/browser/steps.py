from urllib.parse import urlsplit

from playwright.sync_api import expect


def tap(page, name, role="button"):
    page.get_by_role(role, name=name).first.click()
    # If that led to another page, its scripts are awaited.
    page.wait_for_load_state("domcontentloaded")


def log_in(page, path):
    page.goto(path)
    page.locator("[name=username]").fill("owner")
    page.locator("[name=password]").fill("correct horse 1")
    page.keyboard.press("Enter")
    page.wait_for_url(lambda url: urlsplit(url).path == path)


def switch_language(page, code):
    page.locator(".language-switch summary").click()
    page.locator(f".language-switch [hreflang={code}]").click()
    expect(page.locator("html")).to_have_attribute("lang", code)


def row(page, card):
    return page.locator(f".tally-row[data-name='{card}']")


# The names and contents of all that the site has stored in the browser, as one text.
EVERYTHING_KEPT = """async () => {
  const texts = [JSON.stringify([{ ...localStorage }, { ...sessionStorage }])];
  texts.push(JSON.stringify(await indexedDB.databases()));
  for (const cacheName of await caches.keys()) {
    texts.push(`cache ${cacheName}`);
    // Opening a cache that is just being deleted would make it anew. Its name is enough.
    if (cacheName.startsWith("private-")) continue;
    for (const request of await (await caches.open(cacheName)).keys()) {
      const isCode = request.url.includes("/static/");
      if (!isCode) texts.push(await (await caches.match(request, { cacheName }))?.text());
    }
  }
  return texts.join(" ").replaceAll("deckwarden-private:", "");
}"""
