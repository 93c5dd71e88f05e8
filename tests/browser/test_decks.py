import pytest
from msgspec.structs import replace
from playwright.sync_api import expect
from pypdf import PdfReader

from cards.decks import storing
from tests.browser.accessibility import assert_accessible
from tests.cards.decks.cast import BOLT, BURN, KNIGHTS, MOUNTAIN, POOL


@pytest.fixture(autouse=True)
def pool(transactional_db, install_cards):
    install_cards(POOL)


def press(page, name, role="button"):
    page.get_by_role("main").get_by_role(role, name=name).first.click()


def sign_up(page):
    page.get_by_label("Username").fill("ana")
    page.get_by_label("Password", exact=True).fill("three red goblins")
    page.get_by_label("Password again").fill("three red goblins")
    press(page, "Sign up")


def test_from_pasting_a_list_through_sign_up_and_editing_to_the_pdf(page):
    page.goto("/")
    page.get_by_label("Decklist").fill(BURN)
    press(page, "Save deck")
    assert_accessible(page)
    sign_up(page)

    expect(page.get_by_label("Decklist")).to_have_value(BURN)
    page.get_by_label("Deck name").fill("Sparks")
    press(page, "Save deck")
    expect(page.get_by_role("heading", level=1)).to_have_text("Sparks")
    expect(page.get_by_role("img", name="Mana curve")).to_be_visible()
    assert_accessible(page)

    press(page, "Edit", "link")
    page.get_by_label("Decklist").fill("5 Ember Bolt\n55 Mountain")
    expect(page.locator(".editor-status")).to_contain_text("Illegal")
    assert_accessible(page)
    page.get_by_label("Decklist").fill(KNIGHTS)
    press(page, "Save deck")

    press(page, "History", "link")
    assert_accessible(page)
    press(page, "Compare")
    expect(page.locator(".deck-differences li").first).to_have_text("+4 Dawn Knight 0 → 4")
    assert_accessible(page)

    press(page, "Sparks", "link")
    press(page, "Registration sheet", "link")
    page.get_by_label("Player", exact=True).fill("Ana Álvares")
    assert_accessible(page)
    with page.expect_download() as download:
        press(page, "Download the PDF")
    (sheet,) = PdfReader(download.value.path()).pages
    assert download.value.suggested_filename == "Ana-Álvares-Sparks.pdf"
    assert "Ana Álvares" in sheet.extract_text()
    assert "4 Dawn Knight" in sheet.extract_text()


def test_the_pages_off_that_path_are_accessible(page, owner, install_cards):
    deck = storing.create_deck(owner, "Sparks", "modern", BURN).get_absolute_url()
    install_cards([MOUNTAIN, replace(BOLT, legalities={"modern": "banned"})])
    page.goto("/account/login/")
    assert_accessible(page)
    page.get_by_label("Username").fill("owner")
    page.get_by_label("Password").fill("correct horse 1")
    press(page, "Log in")
    expect(page.locator(".deck-changes")).to_contain_text("Ember Bolt")
    assert_accessible(page)
    for path in ("revisions/1/", "rename/", "delete/"):
        assert page.goto(deck + path).ok
        assert_accessible(page)


@pytest.mark.parametrize("scripts", [True, False])
def test_a_checked_list_survives_signing_up_from_the_menu(new_page, scripts):
    page = new_page(java_script_enabled=scripts)
    page.goto("/")
    page.get_by_label("Decklist").fill(BURN)
    press(page, "Check the deck")
    page.get_by_role("link", name="Log in").click()
    press(page, "Create an account", "link")
    sign_up(page)
    page.get_by_role("link", name="Check a deck" if scripts else "Open in the editor").click()
    expect(page.get_by_label("Decklist")).to_have_value(BURN)


def test_a_shared_deck_is_copied_without_its_link_in_any_referer(page, owner):
    deck = storing.create_deck(owner, "Knights", "modern", KNIGHTS)
    storing.share(deck)
    referers = []
    page.on("request", lambda request: referers.append(request.headers.get("referer", "")))
    page.goto(deck.share_path)
    assert_accessible(page)
    press(page, "Copy to my decks")
    sign_up(page)
    expect(page.get_by_label("Decklist")).to_have_value(KNIGHTS)
    assert any(referers)
    assert [referer for referer in referers if deck.share_key in referer] == []
