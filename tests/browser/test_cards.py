from playwright.sync_api import expect

from cards.models import ImportRun
from tests.browser.accessibility import assert_accessible


def test_a_player_finds_a_card_by_its_portuguese_name_and_opens_it(page):
    page.goto("/cards/")
    page.get_by_label("Card name in any language").fill("fogo")
    page.get_by_text("Choose colours, type, cost and format").click()
    page.get_by_role("checkbox", name="Blue").check()
    page.get_by_role("button", name="Add to the search").click()
    assert_accessible(page)
    page.get_by_role("link", name="Fire // Ice").click()
    expect(page.get_by_role("listitem").filter(has_text="Pauper").first).to_contain_text("Legal")
    assert_accessible(page)


def test_an_open_page_follows_a_download_to_its_end(page):
    ImportRun.objects.create(stage="downloading", percent=42)
    page.clock.install()
    page.goto("/cards/magic/No Such Card")
    expect(page.locator("#card-data")).to_contain_text("Downloading: 42%")
    assert_accessible(page)
    ImportRun.objects.update(stage="failed", failure="unreachable")
    page.clock.run_for(2000)
    expect(page.locator("#card-data")).to_contain_text("could not be reached")
