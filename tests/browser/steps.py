from urllib.parse import urlsplit


def tap(page, name, role="button"):
    page.get_by_role(role, name=name).first.click()


def log_in(page, path):
    page.goto(path)
    page.locator("[name=username]").fill("owner")
    page.locator("[name=password]").fill("correct horse 1")
    page.keyboard.press("Enter")
    page.wait_for_url(lambda url: urlsplit(url).path == path)


def row(page, card):
    return page.locator(f".tally-row[data-name='{card}']")
