import re

from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.rules.api.test_search import CARDS
from tests.rules.documents import IPG, MTR
from tests.rules.editions import CITED, LATER


def test_results_appear_while_typing_and_survive_a_change_of_language(page, import_rules):
    import_rules(CITED)
    page.goto("/glossary/")
    page.get_by_role("searchbox").press_sequentially("atrop")
    best = page.locator(".best h2")
    expect(best.locator("mark")).to_have_text("Atropelar")
    expect(page).to_have_url(re.compile(r"\?q=atrop$"))
    assert_accessible(page)

    page.locator(".language-switch summary").click()
    page.get_by_role("link", name="Deutsch").click()
    expect(best.get_by_role("link")).to_contain_text("Trampelschaden")
    page.get_by_role("searchbox").press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Trampelschaden")
    assert_accessible(page)


def test_the_search_works_without_scripts(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("/glossary/")
    page.get_by_role("searchbox").fill("tap")
    page.get_by_label("Duel Masters", exact=True).check()
    page.get_by_role("button", name="Search").click()
    expect(page.locator(".hits li").first).to_contain_text("Duel Masters")


def test_a_lost_connection_is_told(page):
    page.goto("/glossary/")
    page.context.set_offline(True)
    page.get_by_role("searchbox").fill("tap")
    expect(page.get_by_role("alert")).to_contain_text("could not reach the site")


def test_the_other_pages_are_accessible(page, import_rules):
    page.goto("/rules/")
    expect(page.get_by_role("main")).to_contain_text("have not been imported")
    assert_accessible(page)
    import_rules(CITED, LATER)
    for path in (
        "/glossary/?game=duel-masters&order=topic",
        "/glossary/?game=duel-masters&lang=de",
        "/glossary/?q=vijjilanz",
        "/glossary/duel-masters/summoning-sickness/?lang=pt&cited=DM+301.5",
        "/glossary/duel-masters/summoning-sickness/languages/",
        "/rules/",
        "/rules/7/",
        "/rules/702.20c/",
        "/rules/702.99/",
        "/rules/definitions/",
        "/rules/changes/",
    ):
        page.goto(path)
        assert_accessible(page)


def test_the_books_and_named_cards_are_accessible(
    page, import_rules, import_documents, install_cards
):
    import_rules(CITED)
    import_documents(MTR, IPG)
    install_cards(CARDS)
    for path in (
        "/glossary/?q=zorvath+and+Blood+Comet",
        "/rules/7/text/",
        "/books/MTR/",
        "/books/IPG/3.1/",
        "/books/JAR/",
    ):
        page.goto(path)
        assert_accessible(page)
