"""Pastes, tables, penalties and results, through the pages and the API."""

from datetime import timedelta

import pytest
from django.urls import reverse

from foundation.requests.arrival import GRACE
from tests.tournaments.conftest import DEADLINE, LEGAL, OTHER, client_of, send
from tests.tournaments.desk.phones import finish, rule
from tournaments.desk import deck_checks, penalties, roster, seating, tables
from tournaments.models import Event, GivenPenalty, Seat
from tournaments.registrations import interventions
from tournaments.registrations.registering import Submission, register


@pytest.fixture
def at(event):
    return lambda name, *more: reverse(f"tournaments:{name}", args=[event.code, *more])


@pytest.fixture
def put(desk, event):
    def put(route, text):
        return send(desk.put, f"/api/v1/events/{event.code}/{route}/", {"text": text}).json()

    return put


@pytest.fixture
def four(event, put):
    lists = {"Ana Lima": LEGAL, "Jörg Schröder": OTHER, "Eva Rocha": OTHER, "Kai Ott": OTHER}
    receipts = [
        register(event, Submission(name, f"ID-{n}", text, deck_name=f"Pile {name[0]}x"))
        for n, (name, text) in enumerate(lists.items())
    ]
    put("rounds/1", "1  Lima, Ana  Schroeder, Joerg\n2  Eva Rocha  Kai Ott")
    return receipts


def test_nothing_is_stored_until_the_judge_has_seen_that_very_text(desk, at, enter):
    enter("Ana Lima")
    page = desk.post(at("roll_call"), {"names": "Lima, Ana\r\nNora Nobody"})
    assert [each.seat.name for each in page.context["unmatched"]] == ["Nora Nobody"]
    desk.post(at("roll_call"), {"names": "Other", "store": page.context["shown"]})
    assert not Seat.objects.exists()
    desk.post(at("roll_call"), {"names": "Lima, Ana\nNora Nobody", "store": page.context["shown"]})
    assert Seat.objects.count() == 2


def test_the_roster_follows_lists_that_come_after_the_enrolment(event, put, enter):
    assert put("enrolment", "Ana Lima\nNora West")["missing"] == ["Ana Lima", "Nora West"]
    enter("Lima, Ana")
    enter("Walk In")
    assert [seat.name for seat in roster.missing(event)] == ["Nora West"]
    assert [each.player for each in roster.search(event, show="not_enrolled")] == ["Walk In"]
    assert put("enrolment", "")["players"] == list(roster.missing(event)) == []


def test_a_doubtful_match_is_offered_and_the_choice_holds_for_later_rounds(desk, at, put, enter):
    pk = enter("Jonathan Smith").registration.pk

    def seated(number):
        [table] = put(f"rounds/{number}", "1  Jonathon Smith  Nora West")["tables"]
        return [each["registration"] for each in table["players"]]

    assert seated(1) == [None, None]
    doubt = desk.get(at("tables")).context["unmatched"][0]
    assert [offer.id for offer in doubt.offers] == [pk]
    desk.post(at("choose", doubt.seat.pk), {"registration": pk})
    assert seated(2) == [pk, None]


def test_a_page_of_tables_ends_with_the_byes(desk, at, put):
    put("rounds/1", "".join(f"{n}  Ana {n}a  Bo {n}b\n" for n in range(1, 52)) + "Cy Lima  BYE")
    first, second = (desk.get(at("tables"), {"page": n}).context["tables"] for n in (1, 2))
    assert [each.number for each in first + second] == [*range(1, 52), None]


def test_a_judge_can_undo_a_match(desk, at, event, four):
    desk.post(at("choose", Seat.objects.first().pk), {"registration": ""})
    assert tables.tables_of(event, 1)[0].seats[0].registration is None


def test_an_id_in_the_enrolment_explains_a_name_in_the_pairings(put, enter):
    pk = enter("Jonathan Smith", player_id="77").registration.pk
    put("enrolment", "Name;ID\nJS the Great;77")
    assert put("standings", "1  JS the Great")["standings"][0]["registration"] == pk


def test_the_roster_is_searched_by_table_deck_and_card(event, four):
    def found(text):
        return sorted(each.player[0] for each in roster.search(event, text))

    assert [found("2"), found("Table 1"), found("pile kx")] == [["E", "K"], ["A", "J"], ["K"]]
    assert [found("river sa"), found("Iron Idol"), len(found("Glutblitz"))] == [["A"], ["A"], 4]


def test_a_draw_prefers_the_unchecked_and_a_match_has_one_extension(event, four, judge, clock):
    for receipt in four[:2]:
        check = deck_checks.start(receipt.registration, judge)
        clock.now += timedelta(minutes=2)
        finish(check, judge)
    assert (check.round, check.table) == (1, 1)
    assert {tables.draw(event, 1) for _ in range(10)} == {2}
    assert tables.match_extension(tables.checks_at(event, 1, 1)) == 7


def test_a_check_abandoned_in_an_earlier_round_is_not_rejoined(four, put, judge):
    abandoned = deck_checks.start(four[0].registration, judge)
    put("rounds/2", "5  Ana Lima  Kai Ott")
    assert (abandoned.table, deck_checks.start(four[0].registration, judge).table) == (1, 5)


def test_a_checks_ruling_is_a_penalty_that_upgrades_the_next(event, four, desk, judge):
    ana = four[0].registration
    first = deck_checks.start(ana, judge)
    rule(first, judge, "deck_problem", "warning", "")
    body = {"registration": ana.pk, "infraction": "IPG 3.5", "round": 2}
    given = send(desk.post, f"/api/v1/events/{event.code}/penalties/", body).json()
    assert (given["advised"], given["penalty"]) == ("game_loss", "game_loss")
    listed = desk.get(f"/api/v1/events/{event.code}/penalties/").json()
    assert (listed["count"], listed["results"][1]) == (2, given)
    rule(first, judge, "no_problem", "none", "")
    assert list(GivenPenalty.objects.values_list("is_void", "advised")) == [
        (False, "warning"),
        (True, "warning"),
    ]


def test_only_the_top_is_published_on_every_page_and_in_every_file(
    event, four, put, at, client, clock, judge, owner
):
    put("standings", "Rank,Name,Points\n1,Kai Ott,9\n2,Ana Lima,6")
    penalties.record(four[3].registration, judge, "IPG 3.3", 1, note="Dawdled")
    clock.now = DEADLINE + GRACE
    done = client_of(owner).post(at("publish"), {"publish": "", "top": 1}, follow=True)
    assert "Only the top 1 are shown." in done.text
    pages = [at(name) for name in ("lists", "results", "mtgtop8")]
    for name in "list", "list_file", "list_sheet":
        pages.append(at(name, four[3].registration.pk))
        assert client.get(at(name, four[0].registration.pk)).status_code == 404
    for path in [*pages, f"/api/v1/events/{event.code}/results.json"]:
        page = client.get(path)
        assert page.status_code == 200
        for secret in b"Lima", b"River Sage", b"ID-", b"Dawdled", b"Slow Play":
            assert secret not in page.content, path
    assert page.json()["Standings"] == [{"Rank": 1, "Player": "Kai Ott", "Points": 9}]
    assert page.json()["Decks"][0]["Result"] == "1st Place"
    assert [(c.name, c.copies) for c in client.get(at("lists")).context["cards"]] == [
        ("Ember Bolt", 4)
    ]
    Event.objects.update(publish_top=None)
    assert "52 Mountain\nSB: 2 Iron Idol\n" in client.get(at("mtgtop8")).text


def test_the_top_cut_is_open_only_to_its_players_after_the_deadline(
    four, put, owner, at, client, clock
):
    put("standings", "1  Kai Ott\n2  Eva Rocha\n3  Ana Lima")
    client_of(owner).post(at("set_top_cut"), {"top": 2})
    ana, kai = (f"/p/{four[n].token}/top-cut/" for n in (0, 3))
    assert client.get(kai).status_code == 404
    clock.now = DEADLINE + GRACE
    assert client.get(ana).status_code == 404
    assert [each in client.get(kai).text for each in ("Eva", "Lima", "ID-")] == [True, False, False]


def test_erasing_a_player_takes_the_name_out_of_every_round(four):
    interventions.erase(four[0].registration)
    assert not Seat.objects.filter(name__contains="Lima").exists()


def test_an_enrolled_id_that_no_list_has_does_not_choose_between_namesakes(put, enter):
    enter("Ana Lima")
    enter("Ana Lima", OTHER)
    put("enrolment", "Name,ID\nAna Lima,123")
    assert put("standings", "1 Ana Lima")["standings"][0]["registration"] is None


def test_a_japanese_name_matches_with_or_without_its_space(put, enter):
    enter("山田 太郎")
    enter("Jo Anna")
    assert put("enrolment", "山田太郎\nJoanna")["missing"] == ["Joanna"]


def test_an_old_preview_does_not_replace_a_colleagues_paste_unseen(desk, at, put):
    mine = {"names": "1 Ana Lima"}
    mine["store"] = desk.post(at("standings"), mine).context["shown"]
    put("standings", "1 Kai Ott")
    again = desk.post(at("standings"), mine)
    assert ("This replaces" in again.text, Seat.objects.get().name) == (True, "Kai Ott")
    mine["store"] = again.context["shown"]
    assert [desk.post(at("standings"), mine).status_code for _tap in range(2)] == [302, 302]
    assert Seat.objects.get().name == "Ana Lima"


def test_a_colleagues_paste_that_lands_during_the_save_is_not_replaced(desk, at, put, monkeypatch):
    mine, replace = {"names": "1 Ana Lima"}, seating.replace
    mine["store"] = desk.post(at("standings"), mine).context["shown"]

    def after_a_colleague(*arguments):
        put("standings", "1 Kai Ott")
        return replace(*arguments)

    monkeypatch.setattr(seating, "replace", after_a_colleague)
    answer = desk.post(at("standings"), mine)
    assert ("This replaces" in answer.text, Seat.objects.get().name) == (True, "Kai Ott")


def test_an_old_page_does_not_remove_a_newer_paste(desk, at, put, clock):
    put("standings", "1 Ana Lima")
    seen = desk.get(at("standings")).context["stored"]
    clock.now += timedelta(minutes=1)
    put("standings", "1 Kai Ott")
    answer = desk.post(at("remove_paste", seen.pk), {"version": seen.version}, follow=True)
    assert "Nothing was done" in answer.text
    desk.post(at("remove_paste", seen.pk), {"version": answer.context["stored"].version})
    assert not Seat.objects.exists()
