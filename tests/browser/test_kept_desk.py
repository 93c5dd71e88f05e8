import pytest
from django.templatetags.static import static
from msgspec.structs import replace
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.steps import EVERYTHING_KEPT, log_in, row, tap
from tests.tournaments.conftest import CARDS, LEGAL
from tests.tournaments.desk.phones import counts_of
from tournaments.desk import deck_checks
from tournaments.models import DeckCheck, Event, Registration
from tournaments.registrations import interventions, registering
from tournaments.registrations.registering import Submission

PRIVATE = ("Zacarias", "Ember Bolt", "private-")
REFRESH = """async (code) => {
  const own = document.querySelector("[src$='keep.js']").src;
  await (await import(new URL("events.js", own))).refreshEvent(code);
}"""


@pytest.fixture
def player(open_event):
    return registering.register(open_event, Submission("Zacarias", "", LEGAL)).registration


@pytest.fixture
def kept(page, open_event, player):
    log_in(page, f"/e/{open_event.code}/offline/")
    tap(page, "Keep this event on this device")
    expect(page.get_by_text("The event is on this device.")).to_be_visible(timeout=30_000)
    return page


def count_a_card(page):
    tap(page, "Open the kept desk", "link")
    tap(page, "Zacarias", "link")
    tap(page, "Start a deck check")
    tap(page, "All copies: Ember Bolt")


def private_things(page):
    everything = page.evaluate(EVERYTHING_KEPT)
    return [each for each in PRIVATE if each in everything]


def assert_nothing_private_stays(page):
    for _ in range(50):
        if private_things(page):
            page.wait_for_timeout(200)
    assert private_things(page) == []


def test_every_view_is_accessible(kept):
    assert_accessible(kept)
    tap(kept, "Open the kept desk", "link")
    for name, role, title in [
        ("Tables", "link", "Tables"),
        ("Roster", "link", "Roster"),
        ("Zacarias", "link", "Zacarias"),
        ("Start a deck check", "button", "Zacarias"),
        ("Finish the check", "button", "Zacarias"),
        ("Zacarias", "link", "Zacarias"),
        ("Record a penalty", "link", "Which infraction?"),
        ("Slow Play", "link", "Slow Play"),
        ("Record the penalty", "button", "Zacarias"),
        ("Slow Play", "link", "Slow Play"),
        ("Correct the penalty", "button", "Zacarias"),
        ("My work", "link", "My work"),
    ]:
        tap(kept, name, role)
        expect(kept.locator("h1")).to_contain_text(title)
        assert_accessible(kept)
    kept.goto("/events/kept/")
    expect(kept.locator("h1")).to_have_text("Events on this device")
    assert_accessible(kept)


def test_nothing_private_stays_after_logout(kept):
    kept.route("**/log/*", lambda route: route.abort())
    count_a_card(kept)
    assert private_things(kept) == list(PRIVATE)
    kept.goto("/account/")
    asked = []
    kept.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.accept()))
    with kept.expect_navigation():
        tap(kept, "Log out")
    assert_nothing_private_stays(kept)
    assert asked == ["Some of your work has not been sent, and would be lost. Go on?"]


def test_an_event_that_is_removed_and_kept_again_opens_with_no_signal(kept, open_event):
    tap(kept, "Remove from this device")
    kept.wait_for_function("async () => !(await navigator.serviceWorker.getRegistration())")
    tap(kept, "Keep this event on this device")
    expect(kept.get_by_text("The event is on this device.")).to_be_visible(timeout=30_000)
    is_cached = "async (address) => Boolean(await caches.match(address))"
    assert kept.evaluate(is_cached, static("js/kept/shell.js"))


def test_the_lists_go_on_request(kept):
    tap(kept, "Remove from this device")
    assert_nothing_private_stays(kept)


def test_the_lists_go_at_the_first_contact_after_the_judge_is_removed(kept, django_user_model):
    count_a_card(kept)
    expect(kept.locator(".tally-state")).to_have_text("Saved", timeout=15_000)
    Event.objects.update(organiser=django_user_model.objects.create_user("successor"))
    kept.goto("/formats/")
    assert_nothing_private_stays(kept)


def test_a_refresh_drops_an_erased_player_and_renews_the_cards(
    kept, open_event, player, install_cards
):
    registering.register(open_event, Submission("Ana", "", LEGAL))
    kept.evaluate(REFRESH, open_event.code)
    interventions.erase(player)
    install_cards(
        [replace(card, faces=(replace(card.faces[0], text="Errata."),)) for card in CARDS]
    )
    # The first call may only join a refresh that began earlier.
    for _ in range(2):
        kept.evaluate(REFRESH, open_event.code)
    read = """async (code) => {
      const own = document.querySelector("[src$='keep.js']").src;
      const { readCards, readPlayers } = await import(new URL("database.js", own));
      return Promise.all([readPlayers(code), readCards(code, ["Ember Bolt"])]);
    }"""
    players, (bolt,) = kept.evaluate(read, open_event.code)
    assert [each["work"]["name"] for each in players] == ["Ana"]
    assert "Errata." in bolt["text"]


def test_a_proxys_error_page_erases_nothing(kept, open_event):
    kept.evaluate('() => { window.fetch = async () => new Response("None", { status: 404 }); }')
    kept.evaluate(REFRESH, open_event.code)
    assert private_things(kept)


@pytest.mark.parametrize(("days", "title"), [(2, "Roster"), (4, "Events on this device")])
def test_the_lists_go_a_few_days_after_the_event(kept, open_event, days, title):
    kept.clock.set_fixed_time(open_event.deadline.timestamp() + days * 86_400)
    kept.goto(f"/events/kept/#{open_event.code}")
    expect(kept.locator("h1")).to_have_text(title)
    assert bool(private_things(kept)) == (days == 2)


def test_any_page_sends_what_waits(kept):
    kept.route("**/log/*", lambda route: route.abort())
    count_a_card(kept)
    kept.goto("/healthz")
    kept.unroute("**/log/*")
    with kept.expect_response("**/log/"):
        kept.goto("/formats/")
    assert counts_of(DeckCheck.objects.get()) == {"Ember Bolt": 4}


def test_work_that_the_site_refuses_is_shown_until_its_judge_removes_it(kept, player):
    kept.route("**/log/*", lambda route: route.abort())
    count_a_card(kept)
    interventions.erase(player)
    kept.unroute("**/log/*")
    notice = kept.locator("#desk-status")
    expect(notice).to_contain_text("Not saved: Zacarias This player was erased from the site.")
    expect(notice).to_contain_text("4 Ember Bolt")
    kept.on("dialog", lambda dialog: dialog.accept())
    notice.get_by_role("button").click()
    kept.reload()
    expect(kept.get_by_role("heading", name="Roster")).to_be_visible()
    expect(kept.get_by_text("Zacarias")).to_have_count(0)


def test_an_older_browser_is_told_so_and_gets_the_plain_forms(page, player, owner):
    page.add_init_script("delete Element.prototype.replaceChildren")
    log_in(page, deck_checks.start(player, owner).get_absolute_url())
    expect(page.get_by_text("This browser is too old")).to_be_visible()
    page.get_by_label("4 Ember Bolt").fill("4")
    tap(page, "Finish the check")
    expect(page.get_by_text("The deck does not match the list.").first).to_be_visible()


def test_a_check_from_the_live_desk_goes_on_at_the_kept_one(kept, open_event, player, owner):
    check = deck_checks.start(player, owner)
    kept.goto(check.get_absolute_url())
    tap(kept, "All copies: Ember Bolt")
    expect(kept.locator(".tally-state")).to_have_text("Saved")
    kept.context.route("**/e/**", lambda route: route.abort())
    kept.reload()
    kept.wait_for_url(f"**/events/kept/#{open_event.code}/checks/{check.pk}*")
    expect(row(kept, "Ember Bolt").locator("b")).to_have_text("4")
    tap(kept, "All copies: Mountain")
    kept.context.unroute("**/e/**")
    expect(kept.locator(".tally-state")).to_have_text("Saved", timeout=15_000)
    assert counts_of(check) == {"Ember Bolt": 4, "Mountain": 52}


def test_a_live_tables_buttons_lead_to_the_kept_desk_when_the_signal_goes(page, open_event, player):
    event = open_event.get_absolute_url()
    log_in(page, f"{event}pairings/")
    page.locator("[name=names]").fill("1  Ana  Ben\n2  Zacarias  Cy")
    tap(page, "Show what was understood")
    tap(page, "Store this")
    expect(page.get_by_text("Stored.")).to_be_visible()
    page.goto(f"{event}offline/")
    tap(page, "Keep this event on this device")
    expect(page.get_by_text("The event is on this device.")).to_be_visible(timeout=30_000)
    for leave, view, shown in [
        (lambda: tap(page, "Start a deck check"), "h1", ["Zacarias"]),
        (lambda: page.locator(".seat a.button").first.click(), "h1", ["Which infraction?"]),
        (page.reload, ".row-title", ["Zacarias", "Cy"]),
    ]:
        page.goto(f"{event}tables/1/2/")
        page.context.route("**/e/**", lambda route: route.abort())
        leave()
        expect(page.locator(f"#kept {view}")).to_have_text(shown)
        page.context.unroute("**/e/**")
    page.goto(f"{event}tables/1/2/")
    tap(page, "Start a deck check")
    expect(row(page, "Ember Bolt")).to_be_visible()
    assert DeckCheck.objects.get().table == 2


@pytest.mark.parametrize("arrives", [False, True], ids=["request lost", "answer lost"])
def test_a_failed_send_keeps_the_list_and_can_be_tried_again(page, open_event, arrives):
    def fail(route):
        if arrives:
            route.fetch()
        route.abort()

    page.goto(f"/e/{open_event.code}/")
    page.locator("[name=player]").fill("Ana")
    page.locator("[name=decklist]").fill(LEGAL)
    page.route(f"**/e/{open_event.code}/", fail, times=1)
    tap(page, "Register this list")
    expect(page.get_by_text("This list is not registered yet.")).to_be_in_viewport()
    expect(page.locator("[name=decklist]")).to_have_value(LEGAL)
    assert_accessible(page)
    tap(page, "Try again")
    page.wait_for_url("**/p/*/")
    assert Registration.objects.get().revision == 1


def test_on_plain_http_the_page_says_why_nothing_can_be_kept(page):
    page.add_init_script(
        "Object.defineProperty(window, 'isSecureContext', { value: false });"
        "delete Navigator.prototype.serviceWorker;"
    )
    page.goto("/offline/")
    expect(page.get_by_text("browsers allow it only over HTTPS")).to_be_visible()
    expect(page.get_by_role("button", name="Keep the reference")).to_be_hidden()
