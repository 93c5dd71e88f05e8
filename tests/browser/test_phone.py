import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.steps import tap
from tests.languages import LANGUAGES
from tests.tournaments.conftest import ILLEGAL
from tournaments.registrations.registering import Submission, register

LINES_OF_LABEL = """control => {
  const label = document.createRange();
  label.selectNode(control.lastChild);
  return label.getClientRects().length;
}"""


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_header_is_one_row_and_the_menu_is_at_the_bottom(page, language):
    page.goto(f"/formats/?lang={language}")
    assert page.locator(".site-header").bounding_box()["height"] < 50
    for control in page.locator(".site-nav > :is(a, button)").all():
        box = control.bounding_box()
        assert 680 < box["y"] <= 740.5 - box["height"]
        assert min(box["width"], box["height"]) >= 44
        assert 0 <= box["x"] <= 360.5 - box["width"]
        assert control.evaluate(LINES_OF_LABEL) == 1


def test_a_job_leads_to_its_pages_without_scripts(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("/events/")
    tap(page, "Build a deck", "link")
    tap(page, "Formats", "link")
    assert page.url.endswith("/formats/")


def test_one_tap_puts_the_cursor_in_the_rules_search(page):
    page.goto("/events/")
    assert_accessible(page)
    tap(page, "Search the rules", "link")
    expect(page.locator("#q")).to_be_focused()


@pytest.mark.parametrize("height", [740, 380], ids=["whole screen", "above a keyboard"])
def test_names_and_the_verdict_are_in_view_while_typing(new_page, open_event, height):
    page = new_page(viewport={"width": 360, "height": height})
    for path in "/", f"/e/{open_event.code}/":
        page.goto(path)
        page.locator("[name=decklist]").press_sequentially("20 Mountain\n4 Embe")
        expect(page.locator(".editor-completions")).to_contain_text("Ember Bolt")
        expect(page.locator(".editor-status .badge")).to_be_visible()
        menu = page.locator(".site-nav").bounding_box()["y"]
        for part in "[name=decklist]", ".editor-completions", ".editor-status":
            box = page.locator(part).bounding_box()
            assert 0 <= box["y"] <= menu - box["height"], part


def test_the_browser_finds_the_site_installable(page):
    page.goto("/events/")
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    icons = page.request.get(manifest["url"]).json()["icons"]
    assert {icon["sizes"] for icon in icons} == {"192x192", "512x512"}
    assert all(page.request.get(icon["src"]).body().startswith(b"\x89PNG") for icon in icons)


def test_a_receipt_asks_for_no_check_until_its_editor_is_in_view(page, open_event):
    token = register(open_event, Submission("Ana", "", ILLEGAL)).token
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request.url))
    page.goto(f"/p/{token}/", wait_until="networkidle")
    assert sent == []
    page.locator("[name=decklist]").evaluate("box => box.scrollIntoView()")
    expect(page.locator(".editor-status")).to_contain_text("Illegal")
    tap(page, "See why", "link")
    expect(page.locator(".editor-result .verdict")).to_be_in_viewport()
