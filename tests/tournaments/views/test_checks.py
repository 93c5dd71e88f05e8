"""Deck checks and penalties in a browser without scripts."""

import re
from datetime import timedelta

import pytest
from django.urls import reverse

from tests.tournaments.conftest import LEGAL, OTHER, client_of
from tests.tournaments.desk.phones import counts_of, rule
from tournaments.desk import deck_checks, penalties, seating
from tournaments.judging.pasting.model import Kind
from tournaments.judging.pasting.reading import read_paste
from tournaments.judging.tally import Copies
from tournaments.models import DeckCheck, Event, GivenPenalty
from tournaments.registrations import interventions
from tournaments.registrations.registering import Submission

# The rows are Ember Bolt, River Sage, Mountain and Iron Idol.
ALL = {"count-0": 4, "count-1": 4, "count-2": 52, "count-3": 2}
FINISH = {"kind": "finish"}
RULING = {"kind": "rule", "outcome": "deck_problem", "penalty": "warning", "note": "Round 2"}
HIDDEN = re.compile(r'<input type="hidden" name="(entry|seen|shown_round)" value="([^"]*)"')


def hidden(page):
    return dict(HIDDEN.findall(page.text))


@pytest.fixture
def check(enter, judge):
    return deck_checks.start(enter().registration, judge)


@pytest.fixture
def post(desk, check):
    def post(fields):
        path = check.get_absolute_url()
        return desk.post(path, hidden(desk.get(path)) | fields, follow=True)

    return post


@pytest.fixture
def roster_page(desk, event):
    return lambda: desk.get(reverse("tournaments:desk", args=[event.code])).text


def advice(page):
    return [(each.infraction, each.penalty, each.section) for each in page.context["guidance"]]


def test_a_double_tap_starts_one_check_and_a_colleague_is_offered_it(enter, desk, owner):
    player = enter().registration.get_absolute_url()
    form = hidden(desk.get(player))
    first, second = (desk.post(f"{player}check/", form).url for _ in range(2))
    assert first == second == DeckCheck.objects.get().get_absolute_url()
    assert f'href="{first}">Go on counting' in client_of(owner).get(player).text


def test_a_card_is_a_link_in_the_count_and_among_the_missing_cards(check, desk, post):
    address = 'href="/cards/magic/Ember%20Bolt"'
    assert f'{address} target="_blank"' in desk.get(check.get_absolute_url()).text
    page = post(ALL | FINISH | {"count-0": 3, "new-main": "Nonesuch", "copies-main": 1}).text
    assert f"<strong>1 <a {address} data-card>Ember Bolt</a></strong>" in page
    assert "<strong>1 Nonesuch</strong>" in page


def test_a_table_is_not_called_checked_before_the_outcome(event, check, desk, post, judge):
    def badges():
        page = desk.get(reverse("tournaments:tables", args=[event.code])).text
        return [text for text in ("Check under way", "Deck checked") if text in page]

    seating.store(event, Kind.PAIRINGS, 1, read_paste("1  Ana Lima  Eva Ott", Kind.PAIRINGS), judge)
    assert badges() == ["Check under way"]
    post(ALL | FINISH)
    post(RULING)
    assert badges() == ["Deck checked"]


def test_a_table_shows_each_player_with_their_own_work(event, enter, check, desk, post, judge):
    eva = enter("Eva Ott", OTHER).registration
    seating.store(event, Kind.PAIRINGS, 1, read_paste("1  Eva Ott  Ana Lima", Kind.PAIRINGS), judge)
    post({"count-0": 3})
    places = desk.get(reverse("tournaments:table", args=[event.code, 1, 1])).context["places"]
    own_pages = [desk.get(each.get_absolute_url()) for each in (eva, check.registration)]
    assert [place["entry"].registration for place in places] == [eva, check.registration]
    seen = [place["entry_fields"].initial["seen"] for place in places]
    assert seen == [page.context["entry_fields"].initial["seen"] for page in own_pages]
    assert seen[0] != seen[1]


def test_a_stale_tally_changes_only_what_its_judge_changed(check, post, owner):
    second, path = client_of(owner), check.get_absolute_url()
    stale = hidden(second.get(path)) | dict.fromkeys(ALL, 0)
    post({"count-0": 3, "new-main": "Shock", "copies-main": 2})
    for _ in range(2):
        second.post(path, stale | {"count-3": 2, "new-sideboard": "Opt"})
    assert counts_of(check) == {"Ember Bolt": 3, "Iron Idol": 2, "+Shock": 2, "+Opt": 1}
    post({"extra-0": 1, "extra-1": 0})
    assert counts_of(check) == {"Ember Bolt": 3, "Iron Idol": 2, "+Shock": 1}


def test_a_button_settles_two_counts_of_a_card(check, post, owner):
    second, path = client_of(owner), check.get_absolute_url()
    stale = hidden(second.get(path))
    post({"count-0": 4})
    assert "Use 4 · judge" in second.post(path, stale | {"count-0": 3}, follow=True).text
    page = post({"kind": "count", "zone": "main", "name": "Ember Bolt", "copies": 4})
    assert ("differently" in page.text, counts_of(check)) == (False, {"Ember Bolt": 4})


def test_a_bad_count_loses_no_good_one_and_finishes_nothing(check, post):
    assert "not a whole number" in post({"count-0": -1, "count-1": 4} | FINISH).text
    assert (counts_of(check), DeckCheck.objects.get().finished_at) == ({"River Sage": 4}, None)


def test_the_result_has_the_time_taken_and_the_extension(post, clock):
    clock.now += timedelta(minutes=4, seconds=30)
    page = post(ALL | FINISH)
    assert ["4:30" in page.text, "8 minutes" in page.text, advice(page)] == [True, True, []]


def test_a_swapped_card_is_a_deck_or_a_decklist_problem(post):
    page = post(ALL | {"count-0": 3, "new-main": "Sho"} | FINISH)

    findings = page.context["findings"]
    assert findings.missing == [Copies("main", "Ember Bolt", 1)]
    assert findings.extra == [Copies("main", "Sho", 1)]
    assert "The site knows no card named “Sho”" in page.text
    assert advice(page) == [
        ("Deck Problem", "Warning", "IPG 3.5"),
        ("Decklist Problem", "Game Loss", "IPG 3.4"),
    ]


def test_a_deck_of_59_is_upgraded_on_the_page_and_in_the_log(post):
    assert advice(post(ALL | {"count-0": 3} | FINISH))[0][:2] == ("Deck Problem", "Game Loss")
    post(RULING)
    assert GivenPenalty.objects.get().advised == "game_loss"


def test_missing_sideboard_cards_earn_no_penalty(post):
    assert advice(post(ALL | {"count-3": 1} | FINISH)) == [("No problem", "No penalty", "IPG 3.5")]


def test_magics_policy_is_not_offered_for_duel_masters(post):
    Event.objects.update(format="duel-masters")
    assert advice(post({"count-0": 1} | FINISH)) == []


def test_the_judge_records_the_outcome_in_the_log(post, judge):
    post(FINISH)
    assert post(RULING | {"outcome": "no_problem"}).context["outcome_form"].errors
    log = post(RULING).text

    assert "Deck Problem: Warning" in log
    assert "Decks checked: 1<" in log
    assert "The target is 1," in log
    post({"kind": "resume"})
    post({"kind": "discard"})
    assert DeckCheck.objects.exclude(finished_at=None).get().ruled_by == judge


def test_the_outcome_starts_from_a_penalty_that_was_given_for_it(check, post, judge, clock):
    clock.now += timedelta(minutes=1)
    penalties.record(check.registration, judge, "IPG 3.5", None, note="A Shock")
    page = post(ALL | {"new-main": "Shock"} | FINISH)
    assert "Already in the log: Deck Problem: Warning." in page.text
    assert advice(page)[0][:2] == ("Deck Problem", "Warning")
    post(page.context["outcome_form"].initial | {"kind": "rule"})
    assert GivenPenalty.objects.values_list("deck_check", "note").get() == (check.pk, "A Shock")


def test_an_empty_tally_is_queried_and_earns_no_penalty(post):
    page = post(FINISH)
    assert "No card was counted" in page.text
    assert "<strong>52 Mountain" not in page.text
    assert advice(page) == []


def test_a_deck_counts_as_checked_once_the_outcome_is_recorded(post, event, roster_page):
    def state():
        page = roster_page()
        badges = [text for text in ("Awaiting ruling", "Deck checked", "Warning") if text in page]
        return badges, deck_checks.progress(event).checked

    assert state() == ([], 0)
    post(FINISH)
    assert state() == (["Awaiting ruling"], 0)
    post(RULING)
    assert state() == (["Deck checked", "Warning"], 1)


def test_a_later_clean_check_does_not_hide_a_penalty(check, post, judge, roster_page):
    post(RULING)
    rule(deck_checks.start(check.registration, judge), judge, "no_problem", "none")
    assert "Warning" in roster_page()
    assert "No penalty" not in roster_page()


def test_a_check_follows_a_ban_until_its_outcome_is_recorded(check, post, desk):
    Event.objects.update(house_bans=["Ember Bolt"])
    assert "See the problems with this list" in desk.get(check.get_absolute_url()).text
    page = post(ALL | FINISH)
    assert "The verdict was “Legal” when this check began" in page.text
    assert advice(page) == [("Decklist Problem", "Game Loss", "IPG 3.4")]
    assert page.context["outcome_form"]["outcome"].value() == ""

    post(RULING)
    Event.objects.update(house_bans=[])
    page = desk.get(check.get_absolute_url())
    assert page.context["verdict"] == "illegal"
    assert "when this check began" not in page.text


def test_a_check_without_an_outcome_can_be_resumed_and_discarded(post):
    for kind in "finish", "resume", "discard":
        post({"kind": kind})
    assert not DeckCheck.objects.exists()


def test_a_correction_does_not_shift_a_tally_under_way(check, desk, judge):
    interventions.correct(check.registration, Submission("Ana Lima", "", OTHER), judge, "Typo")
    page = desk.get(check.get_absolute_url()).text
    assert "4 River Sage</label>" in page
    assert "The list has been changed since" in page


def test_the_order_and_second_language_last_for_the_session(post):
    post({"order": "mana_value", "names": "de"})
    page = post({"order": "nonsense"}).text
    assert "Glutblitz</small>" in page
    assert page.index("Mana value 1<") < page.index("Mana value 2<") < page.index("Lands<")


def test_the_random_pick_passes_over_checked_and_withdrawn_players(check, enter, event, judge):
    interventions.withdraw(enter("Gone", LEGAL).registration, judge, "Absent")
    assert deck_checks.pick_unchecked(event) is None
    waiting = enter("Bob").registration
    assert deck_checks.pick_unchecked(event) == waiting


def test_a_double_tap_gives_one_penalty_and_a_second_judge_is_told(enter, desk, owner, event):
    path = f"{enter().registration.get_absolute_url()}penalty/?infraction=IPG 3.3"
    second = client_of(owner)
    stale = hidden(second.get(path))
    form = hidden(desk.get(path)) | {"penalty": "warning", "note": "=1+1"}
    assert [desk.post(path, form).status_code for _ in range(2)] == [302, 302]
    page = second.post(path, stale | {"penalty": "disqualification"}, follow=True)
    assert "Slow Play was recorded twice" in page.text
    assert [each.penalty for each in GivenPenalty.objects.all()] == ["disqualification", "warning"]
    assert ",Ana Lima,,IPG 3.3,Slow Play,warning,warning,judge,0,0,'=1+1" in (
        desk.get(f"/e/{event.code}/penalties.csv").text
    )


def test_a_correction_keeps_what_it_replaced(enter, desk, judge):
    path = penalties.record(
        enter().registration, judge, "IPG 2.5", 1, note="Ten"
    ).get_absolute_url()
    form = hidden(desk.get(path)) | {"infraction": "IPG 2.5", "penalty": "warning", "is_void": 1}
    desk.post(path, form)
    assert GivenPenalty.objects.values_list("is_void", "note").get() == (True, "")
    assert [each["before"].note for each in desk.get(path).context["corrections"]] == ["Ten"]
