"""With a real server that is stopped, and a browser profile that outlives its browser."""

import shutil
import sqlite3
import sys
from contextlib import closing, contextmanager
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.conftest import PHONE, chromium
from tests.browser.steps import EVERYTHING_KEPT, row, tap
from tests.harness.server import PASSWORD, ROOT, free_port, scratch_site
from tests.rules.editions import CITED

LIST = "4 Lightning Bolt\n56 Mountain\n"
DOWNLOAD_MS = 150_000


@pytest.fixture
def port():
    return free_port()


@pytest.fixture
def phone(browser, tmp_path, port):
    """Each use starts the browser anew, on the same profile."""

    @contextmanager
    def start():
        options = {"base_url": f"http://127.0.0.1:{port}", "viewport": PHONE, "locale": "en-GB"}
        profile, errors = tmp_path / "profile", []
        context = browser.browser_type.launch_persistent_context(profile, **chromium(), **options)
        with closing(context):
            page = context.new_page()
            page.on("pageerror", lambda error: errors.append(str(error)))
            yield page
        assert errors == []

    return start


@pytest.fixture
def site(tmp_path):
    (tmp_path / "rules.txt").write_text(CITED, "utf-8")
    with scratch_site() as site:
        site.run("import_rules", tmp_path / "rules.txt")
        yield site


def keep_the_reference(page):
    page.goto("/offline/")
    assert_accessible(page)
    tap(page, "Keep the reference on this device")
    expect(page.get_by_text("The reference is on this device.")).to_be_visible(timeout=DOWNLOAD_MS)


def open_an_event(server, token):
    event = {
        "name": "Open",
        "format": "modern",
        "date": "2026-05-08",
        "deadline": "2099-01-01T10:00Z",
    }
    with server.client() as client:
        client.headers["Authorization"] = f"Bearer {token}"
        code = client.post("/api/v1/events/", json=event).json()["code"]
        route = f"/api/v1/events/{code}"
        client.post(f"{route}/registrations/", json={"player": "Ana Lima", "decklist": LIST})
    return code


def stored(site, query):
    (file,) = site.folder.glob("*.sqlite3")
    with closing(sqlite3.connect(file)) as database:
        return database.execute(query).fetchall()


def test_a_day_with_the_server_stopped(site, phone, port):
    token = site.new_token()
    with site.serving("--workers=1", port=port) as server, phone() as page:
        code = open_an_event(server, token)
        page.goto(f"/e/{code}/offline/")
        page.locator("[name=username]").fill("organiser")
        page.locator("[name=password]").fill(PASSWORD)
        page.keyboard.press("Enter")
        tap(page, "Keep this event on this device")
        expect(page.get_by_text("The event is on this device.")).to_be_visible(timeout=30_000)
        keep_the_reference(page)
        assert_accessible(page)

    with phone() as page:
        page.goto("/glossary/?q=block&game=duel-masters")
        expect(page.locator(".hits a").first).to_contain_text("(Duel Masters)")
        expect(page.locator(".hits a:not([href*='/duel-masters/'])")).to_have_count(0)
        page.locator("#q").fill("")
        tap(page, "By topic", "link")
        expect(page.locator(".jump-topics")).to_be_visible()
        expect(page.locator(".link-list a[href*='/magic/']")).to_have_count(0)
        page.goto("/glossary/?q=deathtouch")
        page.locator(".hits a").first.click()
        expect(page.locator("h1")).to_contain_text("Deathtouch")
        tap(page, "Search the rules", "link")
        page.locator("#q").fill("702.19b")
        expect(page.locator(".hits a")).to_have_text(["CR 702.19b Trample"])
        assert_accessible(page)
        page.locator(".hits a").click()
        expect(page.get_by_text("Whatever damage the blockers do not need")).to_be_in_viewport()
        page.goto("/rules/100.2a/")
        expect(page.get_by_text("A built deck holds sixty cards")).to_be_in_viewport()
        page.goto("/learn/magic-turn/")
        page.locator("#next").click()
        expect(page.locator(".pager")).to_contain_text("2 /")
        page.goto("/cards/")
        expect(page.locator("h1")).to_have_text("No connection")
        assert_accessible(page)

        page.goto(f"/e/{code}/desk/")
        tap(page, "Ana Lima", "link")
        tap(page, "Start a deck check")
        for _ in range(3):
            row(page, "Lightning Bolt").locator(".tally-add").click()
        page.get_by_label("Sort by").select_option("colour")
        expect(page.locator(".tally-zone h3").first).to_have_text("Red")
        page.reload()
        expect(row(page, "Lightning Bolt").locator("b")).to_have_text("3")
        tap(page, "All copies: Mountain")
        tap(page, "Finish the check")
        expect(page.locator("[data-slot=missing]")).to_have_text("1 Lightning Bolt (Deck)")
        page.get_by_label("Finding").select_option(label="Deck Problem")
        page.get_by_label("Penalty").select_option("game_loss")
        tap(page, "Record the outcome")
        tap(page, "Record a penalty", "link")
        tap(page, "Slow Play", "link")
        tap(page, "Record the penalty")
        expect(page.get_by_text("Not sent yet")).to_have_count(3)
        unsent = page.evaluate("Object.entries(localStorage).filter(([k]) => k.includes('outbox'))")

    with site.serving("--workers=1", port=port), phone() as page:
        for _ in range(2):
            page.goto("/events/kept/")
            # The second time, as if the first answers had been lost on their way.
            page.evaluate("all => all.forEach((each) => localStorage.setItem(...each))", unsent)
            page.goto(f"/events/kept/?lang=en#{code}/work")
            expect(page.locator("#kept .badge-good")).to_have_count(3, timeout=30_000)
    checks = "select outcome, finished_at is not null from tournaments_deckcheck"
    assert stored(site, checks) == [("deck_problem", 1)]
    counts = (
        "select json_extract(action, '$.name'), json_extract(action, '$.copies')"
        " from tournaments_logentry where json_extract(action, '$.kind') = 'count' order by place"
    )
    bolts = [("Lightning Bolt", copies) for copies in (1, 2, 3)]
    assert stored(site, counts) == [*bolts, ("Mountain", 56)]
    penalties = "select infraction, penalty from tournaments_givenpenalty order by infraction"
    assert stored(site, penalties) == [("IPG 3.3", "warning"), ("IPG 3.5", "game_loss")]


def test_an_upgrade_replaces_what_is_kept(site, phone, port, tmp_path):
    newer = tmp_path / "newer"
    for name in (
        "tcgsite",
        "tournaments",
        "cards",
        "rules",
        "foundation",
        "templates",
        "tests/harness",
    ):
        shutil.copytree(ROOT / name, newer / name)
    for name in "manage.py", "tests/__init__.py":
        shutil.copy(ROOT / name, newer / name)
    with (newer / "tcgsite/static/css/site.css").open("a") as styles:
        styles.write("h1 { color: rgb(1, 2, 3); }")
    base = newer / "templates/base.html"
    base.write_text(base.read_text("utf-8").replace("</footer>", "Newer!</footer>"), "utf-8")
    upgraded = replace(site, command=(sys.executable, str(newer / "manage.py")))

    def is_newer(page):
        expect(page.locator("footer")).to_contain_text("Newer!")
        expect(page.locator("h1")).to_have_css("color", "rgb(1, 2, 3)")

    with phone() as page:
        with site.serving("--workers=1", port=port):
            keep_the_reference(page)
            older = set(page.evaluate("caches.keys()")) - {"language"}
        with upgraded.serving("--workers=1", port=port):
            page.goto("/formats/")
            is_newer(page)
            for _ in range(DOWNLOAD_MS // 500):
                if older.isdisjoint(page.evaluate("caches.keys()")):
                    break
                page.wait_for_timeout(500)
        assert len(older) == 2
        assert not any(name in page.evaluate(EVERYTHING_KEPT) for name in older)
        page.goto("/glossary/magic/trample/")
        is_newer(page)
        # A page that is still open, or still kept, names the files of its own release.
        styles = "fetch('/static/v-0123456789ab/css/site.css').then((answer) => answer.text())"
        assert "rgb(1, 2, 3)" in page.evaluate(styles)
