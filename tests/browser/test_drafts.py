"""A draft belongs to a version. Each test runs in Chromium and in WebKit."""

import json

import pytest
from playwright.sync_api import expect

from cards.decks.storing import create_deck, save_deck
from cards.models import Deck
from tests.tournaments.conftest import ILLEGAL, LEGAL, OTHER
from tournaments.models import Event, Paste, Registration
from tournaments.registrations.registering import Submission, register

LIST, NAME, PLAYER = "[name=decklist]", "main [name=name]", "[name=player]"
SEND, RESTORED = "#list-form button.primary", "[data-restored]"
LOSE_THE_NEXT_ANSWER = """
  const real = window.fetch;
  window.fetch = async (address, options) => {
    const answer = await real(address, options);
    if (options?.redirect !== "manual") return answer;
    window.fetch = real;
    throw new TypeError("The answer was lost.");
  };
  delete AbortSignal.timeout;
  delete HTMLFormElement.prototype.requestSubmit;
"""


class InChromium:
    def __init__(self, page):
        self.page = page
        self.goto, self.back, self.reload = page.goto, page.go_back, page.reload
        self.fill, self.tap = page.fill, page.click

    def run(self, script):
        return self.page.evaluate(f"() => {{ {script} }}")

    def shows(self, selector, text=""):
        expect(self.page.locator(selector, has_text=text).first).to_be_visible()

    def holds(self, selector, value):
        expect(self.page.locator(selector).first).to_have_value(value)


class InWebKit:
    def __init__(self, window, site):
        self.window = window
        self.goto = lambda path: window.goto(site + path)
        self.back, self.reload = window.driver.back, window.driver.refresh
        self.fill, self.tap, self.run = window.fill, window.tap, window.run

    def shows(self, selector, text=""):
        self.window.expect_text(text, selector)

    def holds(self, selector, value):
        self.window.until(lambda: self.window.value(selector) == value)


@pytest.fixture(params=["chromium", "webkit"])
def tab(request, live_server, open_event):
    if request.param == "chromium":
        return InChromium(request.getfixturevalue("page"))
    return InWebKit(request.getfixturevalue("webkit"), live_server.url)


@pytest.fixture
def own_tab(tab):
    tab.goto("/account/login/")
    tab.fill("[name=username]", "owner")
    tab.fill("[name=password]", "correct horse 1")
    tab.tap("main button.primary")
    tab.shows("h1", "My decks")
    return tab


def kept(tab):
    drafts = tab.run("return Object.entries(sessionStorage).filter(([k]) => k.includes(':draft:'))")
    return [json.loads(value)["changes"] for _key, value in drafts]


def test_a_sheet_has_the_decks_newest_list_also_after_back(own_tab, owner):
    deck = create_deck(owner, "Mine", "modern", LEGAL)
    own_tab.goto(f"/decks/{deck.pk}/sheet/")
    own_tab.fill(PLAYER, "Ana")
    assert kept(own_tab) == [{"player": "Ana"}]
    for decklist, come_back in (ILLEGAL, own_tab.back), (OTHER, None):
        own_tab.goto("/formats/")
        save_deck(deck, decklist=decklist)
        come_back() if come_back else own_tab.goto(f"/decks/{deck.pk}/sheet/")
        own_tab.shows("[data-outdated]")
        own_tab.tap("[data-draft] summary")
        own_tab.shows(LIST)
        own_tab.holds(LIST, decklist)
        own_tab.holds(PLAYER, "")
    own_tab.tap("[data-put-back]")
    own_tab.holds(PLAYER, "Ana")
    own_tab.holds(LIST, OTHER)


def test_a_teammates_link_outranks_a_draft(tab, open_event):
    Event.objects.update(team_size=2)
    open_event.refresh_from_db()
    mate = register(open_event, Submission("Mia", "", OTHER, team="Embers")).registration
    tab.goto(open_event.get_absolute_url())
    for selector, text in (PLAYER, "Ana"), ("[name=team]", "Emb"), (LIST, LEGAL):
        tab.fill(selector, text)
    tab.goto(f"{open_event.get_absolute_url()}?team={mate.team_code}")
    tab.shows(RESTORED)
    tab.reload()
    tab.holds("[name=team]", "Embers")
    tab.tap(SEND)
    tab.shows("h1", "Your registration")
    assert Registration.objects.get(player="Ana").team == mate.team
    assert kept(tab) == []


def test_changes_after_save_deck_outlive_a_reload_and_back(own_tab):
    own_tab.goto("/")
    own_tab.fill(LIST, LEGAL)
    own_tab.tap("[formaction='/decks/drafts/']")
    own_tab.fill(NAME, "Renamed")
    own_tab.fill(LIST, OTHER)
    for step in own_tab.reload, lambda: (own_tab.goto("/formats/"), own_tab.back()):
        step()
        own_tab.shows(RESTORED)
        own_tab.holds(NAME, "Renamed")
        own_tab.holds(LIST, OTHER)
    own_tab.tap("main button.primary")
    own_tab.shows(".notice-success", "The deck is saved")
    assert Deck.objects.get().name == "Renamed"
    assert kept(own_tab) == [{"decklist": LEGAL}]


def test_a_draft_can_be_discarded(own_tab, owner):
    own_tab.goto(f"/decks/{create_deck(owner, 'Mine', 'modern', LEGAL).pk}/edit/")
    own_tab.fill(NAME, "Renamed")
    own_tab.reload()
    own_tab.tap(f"{RESTORED} [data-discard]")
    own_tab.holds(NAME, "Mine")
    assert kept(own_tab) == []


def test_pasted_standings_outlive_a_change_of_language(own_tab, open_event):
    names = "1 Ana Lima\n2 Kai Ott"
    own_tab.goto(f"/e/{open_event.code}/standings/")
    own_tab.fill("[name=names]", names)
    for language in "de", "en":
        own_tab.tap(".language-switch summary")
        own_tab.tap(f"a[hreflang={language}]")
        own_tab.shows(f"html[lang={language}] {RESTORED}")
        own_tab.holds("[name=names]", names)
        own_tab.tap("#paste button.primary")
        own_tab.shows("[name=store]")
    own_tab.tap("[name=store]")
    own_tab.shows(".notice-success", "Stored")
    own_tab.holds("[name=names]", "")
    assert Paste.objects.get().seats.count() == 2


@pytest.mark.parametrize("reloads", [False, True])
def test_a_lost_answer_and_a_corrected_name_make_one_registration(tab, open_event, reloads):
    tab.goto(open_event.get_absolute_url())
    tab.fill(PLAYER, "Ana Lmia")
    tab.fill(LIST, LEGAL)
    tab.run(LOSE_THE_NEXT_ANSWER)
    tab.tap(SEND)
    tab.shows("[data-not-sent]")
    if reloads:
        tab.reload()
        tab.shows(".notice-warning", "no answer came")
        tab.shows("[data-unanswered]")
    tab.fill(PLAYER, "Ana Lima")
    tab.tap(SEND if reloads else "[data-not-sent] button")
    tab.shows("h1", "Your registration")
    assert list(Registration.objects.values_list("player", "revision")) == [("Ana Lima", 2)]

    tab.back()
    tab.fill(PLAYER, "Bob")
    tab.fill(LIST, OTHER)
    tab.tap(SEND)
    tab.shows(".receipt-name", "Bob")
    assert Registration.objects.count() == 2


def test_a_restored_draft_that_was_stored_makes_no_second_deck(own_tab):
    own_tab.goto("/decks/new/")
    own_tab.fill(NAME, "Mine")
    own_tab.fill(LIST, LEGAL)
    own_tab.run("""document.querySelector("[data-stores]").addEventListener("submit", (event) => {
      event.preventDefault();
      const options = { method: "POST", body: new FormData(event.target), redirect: "manual" };
      fetch(location.href, options).then(() => fetch("/decks/")).then(() => location.reload());
    });""")
    own_tab.tap("main button.primary")
    own_tab.shows("[data-unanswered]")
    own_tab.tap("main button.primary")
    own_tab.shows(".notice-success", "The deck is saved")
    assert Deck.objects.count() == 1


def test_the_second_tap_of_a_double_tap_presses_nothing_on_the_next_page(page, open_event):
    page.goto("/account/signup/")
    page.evaluate("addEventListener('click', (event) => window.stopped = event.defaultPrevented)")
    page.locator("main button.primary").hover()
    for count, stopped in (2, True), (1, False):
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        assert page.evaluate("window.stopped") is stopped
