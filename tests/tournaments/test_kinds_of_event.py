"""Sealed, teams, house formats and the weekly copy."""

from datetime import timedelta
from functools import partial

import pytest
from django.test import Client
from django.urls import reverse
from msgspec.structs import replace

from cards.decklists.decoding import to_text
from cards.models import Deck, HouseFormat
from tests.cards.legality.world import printed
from tests.tournaments.conftest import CARDS, DAY, LEGAL, OTHER, card, client_of, send
from tests.tournaments.desk.phones import state_of
from tournaments.desk import deck_checks
from tournaments.models import Event, Registration

SETTINGS = {"name": "Friday", "date": DAY, "deadline": "2026-05-08T09:00"}
SETTINGS |= {"time_zone": "UTC", "level": "regular"}
POOL = "6 Ember Bolt\n2 River Sage\n1 Bonus Relic"


def at(event, name, *arguments):
    return reverse(f"tournaments:{name}", args=[event.code, *arguments])


def register(client, event, player, decklist, **more):
    body = {"player": player, "decklist": decklist} | more
    return send(client.post, f"/api/v1/events/{event.code}/registrations/", body).json()


def own(event, entry, method="get", **body):
    path = f"/api/v1/events/{event.code}/registrations/{entry['id']}/"
    return send(getattr(Client(), method), path, body, X_Edit_Token=entry["edit_token"]).json()


def codes(entry):
    return [problem["code"] for problem in entry["report"]["problems"]]


@pytest.fixture
def sealed(event, install_cards):
    sheets = {"Bonus Relic": ("2026-01-01", "bon"), "Listed": ("2020-01-01", "plst")}
    cards = [replace(each, printings=(printed("2026-01-01", code="emb"),)) for each in CARDS]
    cards[2] = replace(cards[2], printings=(printed("2001-01-01", code="old"),))
    cards += [
        card(name, "{1}", "Artifact", 1, printings=(printed(day, "masterpiece", code=code),))
        for name, (day, code) in sheets.items()
    ]
    precon = printed("2026-01-01", "commander", code="emc")
    cards.append(card("Precon Ring", "{1}", "Artifact", 1, printings=(precon,)))
    install_cards(cards)
    Event.objects.update(format="limited", house_rules={"sets": ["emb"]})
    return Event.objects.get()


@pytest.mark.parametrize(
    ("deck", "pool", "problems"),
    [
        ("6 Ember Bolt\n1 Bonus Relic\n33 Mountain", POOL, []),
        ("7 Ember Bolt\n33 Mountain", POOL, ["not_in_pool"]),
        ("6 Ember Bolt\n33 Mountain", POOL, ["deck_too_small"]),
        ("40 Mountain", f"{POOL}\n1 Iron Idol", ["not_in_format"]),
        ("1 Listed\n39 Mountain", "1 Listed", ["printing_unverified"]),
        ("1 Precon Ring\n39 Mountain", "1 Precon Ring", ["printing_unverified"]),
        ("40 Mountain", "1 Embr Bolt", ["unreadable_line"]),
        ("23 Ember Bolt\n17 Mountain", "", ["no_pool"]),
    ],
)
def test_a_sealed_deck_is_checked_against_its_pool_and_the_events_sets(
    client, sealed, deck, pool, problems
):
    assert codes(register(client, sealed, "Ana", deck, pool=pool)) == problems


def test_the_rest_of_the_pool_is_the_sideboard_on_the_sheet_and_in_a_check(
    client, sealed, desk, judge
):
    entry = register(client, sealed, "Ana", "5 Ember Bolt\n35 Mountain", pool="5 Ember Bolt")
    assert own(sealed, entry, "put", decklist=entry["decklist"], pool=POOL)["revision"] == 2
    check = deck_checks.start(Registration.objects.get(), judge)
    rest = [
        ["sideboard", "Ember Bolt", 1],
        ["sideboard", "River Sage", 2],
        ["sideboard", "Bonus Relic", 1],
    ]
    assert [list(card) for card in state_of(check).start.action.cards[2:]] == rest
    assert "2 River Sage" in to_text(desk.get(at(sealed, "player_sheet", entry["id"])).content)


@pytest.fixture
def pairs(event):
    Event.objects.update(team_size=2)
    return Event.objects.get()


def verdicts(desk, event):
    return {
        e.registration.player: e.registration.verdict
        for e, _ in desk.get(at(event, "desk")).context["rows"]
    }


def test_a_shared_card_is_an_error_on_both_lists_until_either_changes(desk, pairs):
    ana = register(desk, pairs, "Ana", LEGAL, team="Embers")
    ben = register(desk, pairs, "Ben", OTHER, team="EMBERS")
    assert codes(ben) == codes(own(pairs, ana)) == ["shared_by_team"]
    assert "Ember Bolt is also on the list of Ana" in ben["report"]["problems"][0]["message"]
    assert verdicts(desk, pairs) == {"Ana": "illegal", "Ben": "illegal"}
    own(pairs, ben, "put", decklist="60 Mountain")
    assert (codes(own(pairs, ana)), verdicts(desk, pairs)) == ([], {"Ana": "legal", "Ben": "legal"})


def test_a_false_teammate_neither_sees_a_clash_nor_causes_one(client, desk, pairs):
    spy = register(client, pairs, "Spy", LEGAL, team="Embers", team_code="0" * 32)
    ana = register(desk, pairs, "Ana", LEGAL, team="Embers")
    assert codes(own(pairs, spy)) == codes(own(pairs, ana)) == []
    assert "Ana" not in client.get(f"/p/{spy['edit_token']}/").text
    assert "Not confirmed" in desk.get(at(pairs, "teams")).text

    desk.post(at(pairs, "confirm_team", spy["id"]))
    assert set(codes(own(pairs, ana))) == {"shared_by_team"}
    own(pairs, spy, "put", decklist=LEGAL, team="")
    assert verdicts(desk, pairs) == {"Ana": "legal", "Spy": "legal"}


def test_a_teammates_link_confirms_as_many_as_the_team_has_seats(client, pairs):
    ana = register(client, pairs, "Ana", LEGAL, team="Embers")
    link = client.get(f"/p/{ana['edit_token']}/").context["team_link"]
    form = client.get(link).context["form"].initial | {"decklist": OTHER}
    ben, late = (client.post(link, form | {"player": name}, follow=True) for name in ("Ben", "Cy"))
    assert "also on the list of Ana" in ben.text
    assert ("its team is full" in late.text, "Ana" in late.text) == (True, False)


def test_an_event_keeps_its_version_of_a_house_format_and_a_deck_follows_it(client, event, owner):
    organiser, rules = client_of(owner), {"name": "Tiny", "base": "modern", "max_points": 8}
    organiser.post(reverse("cards:house_format_new"), rules | {"points": "Ember Bolt 2"})
    key = HouseFormat.objects.get().key
    assert "Ember Bolt 2" in client.get(f"/formats/{key}/").text
    assert f'value="{key}" selected' in client.get(f"/?format={key}").text
    organiser.post(reverse("tournaments:create"), SETTINGS | {"format": key})
    organiser.post(reverse("cards:deck_new"), {"name": "Mine", "format": key, "decklist": LEGAL})
    made = Event.objects.get(name="Friday")
    entry = register(client, made, "Ana", LEGAL)

    edit = reverse("cards:house_format_edit", args=[key])
    assert (
        "Embr Bolt"
        in organiser.post(edit, rules | {"points": "Embr Bolt 3"})
        .context["form"]
        .errors["points"][0]
    )
    organiser.post(edit, rules | {"points": "Ember Bolt 3"})
    organiser.post(at(made, "settings"), SETTINGS | {"format": key, "name": "Renamed"})
    assert codes(own(made, entry)) == []
    assert "12 points" in organiser.get(Deck.objects.get().get_absolute_url()).text
    organiser.post(at(made, "update_format"))
    assert codes(own(made, entry)) == ["too_many_points"]


def test_rules_that_a_program_sends_back_unchanged_keep_their_house_format(event, owner):
    rules = {"name": "Tiny", "key": "house-tiny", "revision": 1, "max_copies": 2}
    Event.objects.update(house_rules=rules)
    patch = partial(send, client_of(owner).patch, f"/api/v1/events/{event.code}/")
    assert patch({"house_rules": rules, "format": event.format}).json()["house_rules"] == rules
    assert patch({"house_rules": rules | {"max_copies": 3}}).json()["house_rules"] == {
        "max_copies": 3
    }


def test_only_its_owner_changes_a_house_format(owner, rival):
    saved = HouseFormat.objects.create(owner=owner, name="Mine", base="modern", rules={})
    assert client_of(rival).get(f"/formats/{saved.key}/edit/").status_code == 404


def test_a_copy_is_a_week_later_with_the_same_settings_and_judges(event, enter, owner, judge):
    enter()
    Event.objects.update(place="The shop", house_rules={"max_copies": 2})
    organiser = client_of(owner)
    shown = organiser.get(at(event, "copy")).context["form"].initial
    organiser.post(at(event, "copy"), shown)
    copy = Event.objects.exclude(pk=event.pk).get()
    assert (copy.deadline - event.deadline, copy.place) == (timedelta(weeks=1), "The shop")
    assert (copy.house_rules, list(copy.judges.all())) == ({"max_copies": 2}, [judge])
    assert not copy.registrations.exists()


def test_a_plain_event_asks_for_no_team_and_no_pool(client, event):
    page = client.get(event.get_absolute_url()).text
    assert [word for word in ("Team", "opened", "House rules") if word in page] == []


def test_a_player_who_pastes_a_third_players_link_keeps_the_first_teammate(client, desk, event):
    Event.objects.update(team_size=3)
    decks = {"Ana": LEGAL, "Ben": OTHER, "Cy": "60 Mountain"}
    sent = {name: register(client, event, name, decks[name], team="Embers") for name in decks}
    for name, mate in (("Ana", "Ben"), ("Ben", "Cy")):
        link = client.get(f"/p/{sent[mate]['edit_token']}/").context["team_link"]
        page = f"/p/{sent[name]['edit_token']}/"
        client.post(page, client.get(page).context["form"].initial | {"team_link": link})
    assert verdicts(desk, event) == {"Ana": "illegal", "Ben": "illegal", "Cy": "legal"}


def test_a_judge_cannot_confirm_more_players_than_a_team_has(client, desk, pairs):
    for name in ("Ana", "Ben", "Spy"):
        entry = register(client, pairs, name, LEGAL, team="Embers")
        answer = desk.post(at(pairs, "confirm_team", entry["id"]), follow=True)
    assert "This team is full" in answer.text
    assert verdicts(desk, pairs) == {"Ana": "illegal", "Ben": "illegal", "Spy": "legal"}


def test_a_judge_is_told_when_the_player_has_left_the_team_shown(client, desk, pairs):
    entry = register(client, pairs, "Ana", LEGAL, team="Others")
    answer = desk.post(at(pairs, "confirm_team", entry["id"]), {"team": "Embers"}, follow=True)
    assert "Nobody was confirmed" in answer.text


def test_sets_are_refused_for_a_constructed_event_which_could_not_show_them(sealed, owner):
    organiser, modern = client_of(owner), SETTINGS | {"format": "modern", "sets": "EMB"}
    assert organiser.post(at(sealed, "settings"), modern).status_code == 302
    for path in (at(sealed, "settings"), reverse("tournaments:create")):
        assert "Only a Limited event" in organiser.post(path, modern).text
    assert Event.objects.get().house_rules == {}


def test_a_copy_says_when_its_house_format_is_out_of_date(event, owner):
    saved = HouseFormat.objects.create(name="Tiny", base="modern", rules={}, revision=2)
    Event.objects.update(house_rules={"name": "Tiny", "key": saved.key, "revision": 1})
    organiser = client_of(owner)
    shown = organiser.get(at(event, "copy")).context["form"].initial
    assert "an older version" in organiser.post(at(event, "copy"), shown, follow=True).text


def test_a_points_list_may_not_give_one_card_two_values(event, owner):
    rules = {"name": "Tiny", "base": "modern", "max_points": 8}
    rules["points"] = "Ember Bolt 2\nIron Idol 1\nIron Idol 1\nEmber Bolt 3"
    answer = client_of(owner).post(reverse("cards:house_format_new"), rules)
    assert answer.context["form"].errors == {
        "points": ["These cards are listed twice, with different points: Ember Bolt."]
    }


def test_set_codes_may_be_typed_in_lower_case_with_spaces_between(sealed, owner):
    client_of(owner).post(
        at(sealed, "settings"), SETTINGS | {"format": "limited", "sets": "old emb"}
    )
    assert Event.objects.get().house_rules == {"sets": ["emb", "old"]}


def test_correcting_a_rivals_id_does_not_let_him_into_the_team_whose_name_he_typed(desk, pairs):
    ana = register(desk, pairs, "Ana", LEGAL, team="Embers")
    rival = register(Client(), pairs, "Rex", LEGAL, team="Embers")
    path = f"/api/v1/events/{pairs.code}/registrations/{rival['id']}/"
    assert send(desk.put, path, {"decklist": LEGAL, "player_id": "7"}).status_code == 200
    seen = own(pairs, rival)
    assert (seen["team_code"] == ana["team_code"], codes(seen)) == (False, [])


def test_the_staff_cannot_overfill_a_team_by_the_api_or_on_paper(desk, pairs):
    ana, ben, cy = (register(desk, pairs, name, LEGAL, team="Embers") for name in "ABC")
    assert ana["team_code"] == ben["team_code"] != cy["team_code"]
    assert codes(cy) == []
    paper = {"player": "D", "decklist": LEGAL, "team": "Embers", "reason": "On paper"}
    assert "This team is full" in desk.post(at(pairs, "paper_list"), paper, follow=True).text
    assert Registration.objects.filter(team__code=ana["team_code"]).count() == 2


def test_pasting_a_team_link_says_that_the_team_was_joined(client, pairs):
    ana, ben = (register(client, pairs, name, LEGAL, team="Embers") for name in "AB")
    form = {"player": "B", "decklist": LEGAL, "team": "Embers", "team_link": ana["team_code"]}
    page = client.post(f"/p/{ben['edit_token']}/", form, follow=True)
    assert [str(each) for each in page.context["messages"]] == ["You are in the team Embers."]
