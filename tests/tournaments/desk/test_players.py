"""A player is a record, with or without a list."""

import pytest
from django.urls import reverse

from tests.tournaments.conftest import OTHER, send
from tournaments.desk import players, roster, seating
from tournaments.models import GivenPenalty, LogEntry, Player, Seat


@pytest.fixture
def give(desk, event):
    def give(**who):
        body = {"infraction": "IPG 3.3"} | who
        return send(desk.post, f"/api/v1/events/{event.code}/penalties/", body).json()

    return give


@pytest.fixture
def logged(desk, event):
    def logged():
        rows = desk.get(f"/api/v1/events/{event.code}/penalties/").json()["results"]
        return [(each["player"], each["registration"], each["advised"]) for each in rows]

    return logged


@pytest.mark.parametrize(
    "paste", [("enrolment", "Nora West\nBo"), ("rounds/1", "1  Nora West  Bo")]
)
def test_a_player_without_a_list_gets_a_penalty_and_keeps_it_when_the_list_comes(
    put, give, logged, enter, paste
):
    put(*paste)
    first = give(player="west, nora")
    assert (first["player"], first["registration"]) == ("Nora West", None)
    pk = enter("Nora West").registration.pk
    assert give(registration=pk)["penalty"] == "game_loss"
    assert logged() == [("Nora West", pk, "warning"), ("Nora West", pk, "game_loss")]
    assert GivenPenalty.objects.filter(pk=first["id"]).exists()


def test_a_name_is_one_player_through_all_pastes_and_outlasts_them(put, give, logged, enter):
    put("enrolment", "Name,ID\nNora West,7")
    give(player="7")
    for number in 1, 1, 2:
        put(f"rounds/{number}", "1  West, Nora  Bo")
    assert give(player="Nora West")["penalty"] == "game_loss"
    for route in "enrolment", "rounds/1", "rounds/2":
        put(route, "")
    pk = enter("Nora West").registration.pk
    assert [each[1] for each in logged()] == [pk, pk]


def test_undoing_a_match_takes_the_names_penalty_back(put, give, logged, enter, a):
    put("rounds/1", "1  Jon Smith  Bo")
    other = enter("Jonathan Smith").registration
    give(player="Jon Smith")
    give(registration=other.pk)
    seat = Seat.objects.get(name="Jon Smith")
    seating.choose(seat, other)
    assert [each[1:] for each in logged()] == [(other.pk, "warning"), (other.pk, "game_loss")]
    assert "advice_changed" in a.notices
    assert players.named(other.event, "Jon Smith") == [players.of(other)]
    seating.choose(seat, None)
    assert logged() == [("Jon Smith", None, "warning"), ("Jonathan Smith", other.pk, "warning")]
    assert a.notices == []


def test_a_penalty_that_waited_on_a_phone_finds_the_list_that_came_meanwhile(put, a, enter, logged):
    put("enrolment", "Nora West")
    a.give(Player.objects.get())
    pk = enter("Nora West").registration.pk
    a.send()
    assert logged() == [("Nora West", pk, "warning")]


def test_of_two_namesakes_the_one_without_a_list_stays_missing(put, give, enter, event):
    first = enter("Ana Lima", player_id="1").registration
    enter("Ana Lima", OTHER, player_id="1")
    put("enrolment", "Name,ID\nAna Lima,2\nAna Lima,1")
    assert [seat.player_id for seat in roster.missing(event)] == ["2"]
    assert "Several players" in give(player="Ana Lima")["player"][0]
    assert give(player="2")["registration"] is None
    assert not first.penalties.exists()


def test_two_rows_with_one_id_are_flagged(desk, event, enter):
    for name, player_id in ("Ana", "x-1"), ("Bo", "X-1"), ("Cy", "2"), ("Di", ""), ("Ed", ""):
        enter(name, player_id=player_id)
    assert [each.player for each in roster.search(event, show="same_id")] == ["Ana", "Bo"]
    assert desk.get(f"/e/{event.code}/desk/").text.count('warn">Same ID') == 2


@pytest.mark.parametrize("who", [{}, {"player": "Nobody"}, {"player": "?"}, {"registration": 99}])
def test_a_penalty_for_nobody_is_refused_by_its_field(give, ana, who):
    assert list(give(**who)) == list(who or ["registration"])


def test_a_retry_with_its_key_is_one_penalty_even_after_the_list_came(put, give, enter):
    put("enrolment", "Nora West")
    first = give(player="Nora West", key="k")
    enter("Nora West")
    assert give(player="Nora West", key="k")["id"] == first["id"]


def test_the_pages_lead_to_a_penalty_for_a_player_without_a_list(put, desk, event):
    put("rounds/1", "4  Nora West  Bo")
    nora = Player.objects.get(name="Nora West")
    path = reverse("tournaments:give_unlisted", args=[event.code, nora.pk])
    for page in "tables/", "tables/1/4/", "desk/?q=nora", "desk/?q=4":
        assert path in desk.get(f"/e/{event.code}/{page}").text, page
    page = desk.post(f"{path}?infraction=IPG 3.1", {"penalty": "game_loss"}, follow=True)
    assert "Nora West: Tardiness" in page.text
    assert "Nora West,,IPG 3.1" in desk.get(f"/e/{event.code}/penalties.csv").text


def test_erasing_a_registration_erases_the_record_from_before_its_list(put, give, enter):
    put("enrolment", "Nora West")
    give(player="Nora West")
    registration = enter("Nora West").registration
    players.erase(registration)
    assert [model.objects.count() for model in (Player, Seat, LogEntry, GivenPenalty)] == [0] * 4


def test_the_operator_erases_a_player_without_a_list(put, give, admin_client):
    put("enrolment", "Nora West")
    give(player="Nora West")
    path = reverse("admin:tournaments_player_delete", args=[Player.objects.get().pk])
    admin_client.post(path, {"post": "yes"})
    assert [model.objects.count() for model in (Player, Seat, LogEntry, GivenPenalty)] == [0] * 4


@pytest.mark.parametrize("typed", ["山田太郎", "山田", "太郎 山田"])
def test_a_japanese_name_is_found_with_or_without_its_space(event, enter, typed):
    for player in "山田\u3000太郎", "田中 花子":
        enter(player)
    assert [each.player[:2] for each in roster.search(event, typed)] == ["山田"]
