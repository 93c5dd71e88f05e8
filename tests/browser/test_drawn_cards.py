import io
from datetime import date
from urllib.parse import urlsplit

import pytest
from django.utils import timezone, translation
from PIL import Image
from playwright.sync_api import expect

from cards.analysis.drawing import draw
from cards.decks.storing import create_deck
from cards.legality.pool.card import Card, Face
from cards.sources.files import CardFile, read_files
from cards.templatetags.drawn_cards import drawn_card
from foundation.requests.arrival import GRACE
from tests.browser.accessibility import assert_accessible
from tests.browser.steps import log_in, row, tap
from tests.cards import test_images
from tests.shared import shared_path
from tests.tournaments.conftest import OTHER
from tournaments.models import Event
from tournaments.registrations.registering import Submission, register

mirror = test_images.mirror

DESKTOP = {"width": 1200, "height": 800}
TYRANT = Card(
    "Ember Tyrant",
    (Face("Ember Tyrant", "{2}{R}", "Creature — Dragon", "Flying", "4", "4"),),
    colours=("R",),
    legalities={"modern": "legal"},
    image_url="https://cards.scryfall.io/normal/tyrant.jpg",
)
ROWS = "/cards/?q=tyrant&view=rows"
# The parts of drawn cards that are wider than their box, or that reach out of their card.
OVERFLOWING = """() => [...document.querySelectorAll(".drawn, .drawn-row")].filter((card) => {
  const edge = card.getBoundingClientRect();
  const parts = card.querySelectorAll("div, .drawn-name, .drawn-cost");
  return edge.right > innerWidth || [...parts].some((part) => {
    const box = part.getBoundingClientRect();
    const isOutside = box.right > edge.right + 1 || box.bottom > edge.bottom + 1;
    return isOutside || part.scrollWidth > part.clientWidth + 1;
  });
}).map((card) => card.className + ": " + card.querySelector(".drawn-name").textContent)"""


@pytest.fixture
def tyrant(install_cards, transactional_db):
    install_cards([TYRANT])


@pytest.fixture
def images(mirror, monkeypatch):
    file = io.BytesIO()
    Image.new("RGB", (488, 680), "teal").save(file, "JPEG")
    monkeypatch.setattr(test_images, "JPEG", file.getvalue())
    return mirror


def sample_drawings():
    """Each card of the Scryfall samples, in English and in each language that has its text."""
    files = [CardFile(path) for path in sorted(shared_path("data/scryfall-samples").iterdir())]
    [game] = read_files(files, date(2026, 12, 1))
    for card in game.cards:
        yield draw(card, "en")
        for language, printed in game.printed.of(card).items():
            yield draw(card, language, printed)


def test_every_card_of_the_scryfall_samples_fits_a_phone(page):
    drawings = list(sample_drawings())
    assert len({each.card.layout for each in drawings}) >= 15
    with translation.override("de"):
        tiles = "".join(f"<li>{drawn_card(each, 'tile')}</li>" for each in drawings)
        others = "".join(drawn_card(each, size) for each in drawings for size in ("row", "full"))
    page.goto("/formats/")
    html = f'<ul class="plain-list drawn-tiles">{tiles}</ul>{others}'
    html = html.replace("<details", "<details open")
    page.locator("main").evaluate("(main, html) => { main.innerHTML = html; }", html)
    assert page.evaluate(OVERFLOWING) == []


def test_a_name_shows_its_card_on_hover_and_on_focus(new_page, tyrant):
    page = new_page(viewport=DESKTOP)
    page.goto(ROWS)
    name, preview = page.locator(".drawn-row"), page.get_by_role("dialog")
    name.hover()
    expect(preview).to_contain_text("Flying")
    assert_accessible(page)
    page.mouse.move(0, 0)
    expect(preview).to_be_hidden()
    page.get_by_role("link", name="Rows").focus()
    page.keyboard.press("Tab")
    expect(preview).to_contain_text("Flying")
    page.keyboard.press("Escape")
    expect(preview).to_be_hidden()
    name.click()
    expect(page.locator("h1")).to_have_text("Ember Tyrant")


def test_a_tap_shows_the_card_over_the_page_and_says_when_it_cannot(new_page, tyrant):
    page = new_page(has_touch=True)
    page.goto(ROWS)
    name, preview = page.locator(".drawn-row"), page.get_by_role("dialog")
    page.context.set_offline(True)
    name.tap()
    expect(preview.get_by_text("could not be loaded")).to_be_visible()
    page.get_by_role("button", name="Close").tap()
    expect(name).to_be_focused()
    page.context.set_offline(False)
    name.tap()
    expect(preview).to_contain_text("Flying")
    assert_accessible(page)
    tap(page, "Rulings and legality", "link")
    expect(page.locator("h1")).to_have_text("Ember Tyrant")


def test_without_scripts_a_name_is_a_link(new_page, tyrant):
    page = new_page(java_script_enabled=False, has_touch=True)
    page.goto(ROWS)
    page.locator(".drawn-row").tap()
    expect(page.locator(".drawn-text")).to_have_text("Flying")


def test_the_drawn_card_stands_in_until_its_image_is_there(page, tyrant, images):
    page.route("**/card-images/*", lambda route: route.fulfill(status=204), times=1)
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    page.goto("/cards/magic/Ember Tyrant")
    expect(page.locator(".drawn-art")).to_be_visible()
    page.clock.run_for(2000)
    expect(page.locator(".has-image img")).to_be_visible()
    expect(page.locator(".drawn-art")).to_be_hidden()
    expect(page.locator(".drawn-text")).to_be_visible()


def test_no_page_asks_another_host_for_anything(page, live_server, open_event, tyrant, images):
    hosts = set()
    page.context.on("request", lambda request: hosts.add(urlsplit(request.url).netloc))
    deck = create_deck(open_event.organiser, "Dragons", "modern", "5 Ember Tyrant\n1 Nonesuch")
    log_in(page, "/decks/")
    with_cards = deck.get_absolute_url(), "/cards/?q=tyrant", "/cards/magic/Ember Tyrant"
    for path in with_cards:
        page.goto(path)
        expect(page.locator(".has-image").first).to_be_visible()
        assert_accessible(page)
    others = "/", "/formats/modern/", "/events/", f"/e/{open_event.code}/", "/glossary/", "/learn/"
    for path in *others, "/learn/play/magic/", "/account/", "/api/v1/docs/":
        assert page.goto(path).ok
    assert hosts == {urlsplit(live_server.url).netloc}
    assert images.requests == ["/normal/tyrant.jpg"]


def test_at_the_desk_a_tap_counts_and_only_the_link_beside_it_shows_the_card(new_page, open_event):
    register(open_event, Submission("Ana", "", OTHER))
    Event.objects.update(deadline=timezone.now() - GRACE)
    page = new_page(has_touch=True)
    log_in(page, f"/e/{open_event.code}/desk/")
    tap(page, "Ana", "link")
    tap(page, "Start a deck check")
    bolt, preview = row(page, "Ember Bolt"), page.get_by_role("dialog")
    bolt.get_by_text("Ember Bolt").tap()
    expect(bolt.locator(".tally-count")).to_have_text("1/4")
    expect(preview).to_be_hidden()
    bolt.get_by_role("link", name="Show the card: Ember Bolt").tap()
    expect(preview).to_contain_text("Some text.")
    page.get_by_role("button", name="Close").tap()
    expect(bolt.locator(".tally-count")).to_have_text("1/4")


def test_a_card_is_drawn_and_previewed_in_safaris_engine(webkit, live_server, tyrant):
    webkit.goto(live_server.url + ROWS)
    webkit.run("document.querySelector('.drawn-row').focus()")
    webkit.expect_text("Flying", ".card-preview-box")
