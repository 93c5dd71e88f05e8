"""A team is a record: its members stay together whatever happens to its name."""

from datetime import timedelta

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from tests.tcgsite.test_upgrade import empty_database
from tests.tournaments.conftest import DAY, DEADLINE, LEGAL, OTHER, send
from tests.tournaments.test_kinds_of_event import at, codes, own, register, verdicts
from tournaments.models import Event, Registration, Team
from tournaments.registrations import interventions

BOTH_ILLEGAL = {"Ana": "illegal", "Ben": "illegal"}


@pytest.fixture
def ana(client, event):
    Event.objects.update(team_size=2)
    return register(client, event, "Ana", LEGAL, team="Embres")


@pytest.fixture
def ben(client, event, ana):
    return register(client, event, "Ben", LEGAL, team="Embres", team_code=ana["team_code"])


def shown(client, path):
    initial = client.get(path).context["form"].initial
    return initial | {"initial-team": initial.get("team", "")}


def receipt(entry):
    return f"/p/{entry['edit_token']}/"


def test_correcting_the_name_renames_the_team_for_all(client, desk, event, ana, ben):
    stale_tab = shown(client, receipt(ben))
    client.post(receipt(ana), shown(client, receipt(ana)) | {"team": "Embers"})
    client.post(receipt(ben), stale_tab | {"decklist": OTHER})
    assert verdicts(desk, event) == BOTH_ILLEGAL
    assert own(event, ben)["team"] == "Embers"
    assert "Embres" not in desk.get(f"/api/v1/events/{event.code}/export.csv").text


def test_a_renaming_by_the_api_keeps_the_members(desk, event, ana, ben):
    assert own(event, ana, "put", decklist=LEGAL, team="Embers")["verdict"] == "illegal"
    path = f"/api/v1/events/{event.code}/registrations/{ben['id']}/"
    send(desk.put, path, {"decklist": LEGAL, "team": "Sparks"})
    assert (verdicts(desk, event), own(event, ana)["team"]) == (BOTH_ILLEGAL, "Sparks")


def test_a_team_outlasts_a_change_of_the_team_size(client, desk, event, ana, ben):
    Event.objects.update(team_size=1)
    client.post(receipt(ana), shown(client, receipt(ana)) | {"decklist": OTHER})
    Event.objects.update(team_size=3)
    assert verdicts(desk, event) == BOTH_ILLEGAL


def test_a_player_leaves_only_by_asking_to(client, desk, event, ana, ben):
    leaving = {"team": "Sparks", "leave_team": "on"}
    client.post(receipt(ben), shown(client, receipt(ben)) | leaving)
    assert [own(event, each)["team"] for each in (ana, ben)] == ["Embres", "Sparks"]
    assert verdicts(desk, event) == {"Ana": "legal", "Ben": "legal"}


def test_another_teams_link_moves_only_the_player(client, event, ana, ben):
    cy = register(client, event, "Cy", OTHER, team="Sparks")
    own(event, ben, "put", decklist=LEGAL, team="Sparks", team_code=cy["team_code"])
    assert [own(event, each)["team"] for each in (ana, ben)] == ["Embres", "Sparks"]


@pytest.mark.parametrize(
    "link",
    [
        "https://x.example/e/A/?team={}&lang=de",
        "https://x.example/e/A/?lang=de&team={}#top",
        "Join us: localhost:8000/e/A/?team={}.",
        " {} ",
    ],
)
def test_a_judge_can_use_a_team_link_however_it_was_copied(client, desk, event, ana, link):
    ben = register(client, event, "Ben", LEGAL, team="Something else")
    path = at(event, "correct", ben["id"])
    desk.post(path, shown(desk, path) | {"reason": "r", "team_link": link.format(ana["team_code"])})
    assert verdicts(desk, event) == BOTH_ILLEGAL
    assert Team.objects.get().name == "Embres"


def test_a_rival_who_takes_the_name_is_not_taken_for_the_team(desk, event, ana):
    rival = register(desk, event, "Rex", LEGAL, team="Others")
    own(event, rival, "put", decklist=LEGAL, team="Embres")
    desk.post(at(event, "confirm_team", ana["id"]))
    assert codes(own(event, rival)) == []


def test_a_repeated_request_does_not_overfill_a_team(client, event, ana, ben):
    repeat = register(client, event, "Ben", LEGAL, team="Embres", team_code=ana["team_code"])
    own(event, repeat, "put", player="Cy", decklist=OTHER)
    members = Registration.objects.active().filter(team__code=ana["team_code"])
    assert sorted(each.player for each in members) == ["Ana", "Ben"]


def test_reinstating_a_player_does_not_overfill_a_team(client, event, judge, ana, ben):
    gone = Registration.objects.get(player="Ben")
    interventions.withdraw(gone, judge, "No show")
    register(client, event, "Cy", OTHER, team="Embres", team_code=ana["team_code"])
    interventions.reinstate(gone, judge, "Back")
    assert own(event, ben)["team_code"] != ana["team_code"]


def test_a_form_sent_again_after_the_deadline_changes_no_team(client, desk, event, clock, ana):
    form = {"player": "Ben", "decklist": LEGAL, "team": "Embres", "key": "k" * 32}
    client.post(event.get_absolute_url(), form | {"team_link": ana["team_code"]})
    clock.now = DEADLINE + timedelta(hours=1)
    client.post(event.get_absolute_url(), form | {"leave_team": "on"})
    assert verdicts(desk, event) == BOTH_ILLEGAL


def test_erasing_its_last_player_erases_a_team(ana):
    interventions.erase(Registration.objects.get())
    assert not Team.objects.exists()


@pytest.fixture
def old(transactional_db, tmp_path):
    """Give the models of a database from before teams were records."""
    before = [("tournaments", "0006_rulings_as_penalties")]
    with empty_database(tmp_path):
        yield MigrationExecutor(connection).migrate(before).apps


def test_players_who_shared_a_code_become_one_team(old):
    event = old.get_model("tournaments", "Event").objects.create(date=DAY, deadline=DEADLINE)
    for player, name, code in ("AEa", "Bea", "CEb", ("D", "🔥", ""), ("F", "", "")):
        event.registrations.create(
            player=player,
            team=name,
            team_key="e" if code else "",
            team_code=code,
            team_confirmed_by_staff=player == "B",
            token_hash=player,
            fingerprint=player,
        )
    call_command("migrate", verbosity=0)
    assert [
        (team.name, team.confirmed_by_staff, sorted(each.player for each in team.members.all()))
        for team in Team.objects.order_by("pk")
    ] == [("E", True, ["A", "B"]), ("E", False, ["C"]), ("🔥", False, ["D"])]
    assert Registration.objects.get(player="A").team_code == "a"
