import json

from tests.tournaments.conftest import LEGAL
from tests.tournaments.desk.phones import rule
from tournaments.desk import deck_checks
from tournaments.models import DeckCheck, Event, Intervention, Registration
from tournaments.registrations import interventions
from tournaments.reporting.personal_data import export_for


def test_the_download_holds_ones_own_lists_and_nobody_elses(enter, event, owner):
    enter("Olga Owner", user_id=owner.pk)
    other = enter("Zacarias", "60 Mountain").registration
    deck_checks.start(other, owner)
    interventions.withdraw(other, owner, "Zacarias left")

    data = export_for(owner)
    assert [(e["code"], e["role"]) for e in data["events"]] == [(event.code, "organiser")]
    assert [r["revisions"][0]["decklist"] for r in data["registrations"]] == [LEGAL]
    assert (len(data["deck_checks"]), len(data["staff_changes"])) == (1, 1)
    assert "Zacarias" not in json.dumps(data)


def test_deleting_accounts_destroys_no_registration_or_record(enter, event, owner, rival, desk):
    registration = enter(user_id=rival.pk).registration
    deck_checks.start(registration, owner)
    interventions.withdraw(registration, owner, "Absent")
    owner.delete()
    rival.delete()

    assert [m.objects.count() for m in (Event, Registration, DeckCheck, Intervention)] == [1] * 4
    assert "a deleted account" in desk.get(registration.get_absolute_url()).text


def test_the_download_holds_all_that_the_organiser_set(event, owner):
    Event.objects.update(house_bans=["River Sage"])
    assert export_for(owner)["events"] == [
        {
            "code": event.code,
            "name": "Spring Open",
            "format": "modern",
            "date": "2026-05-08",
            "deadline": "2026-05-08T09:00:00+02:00",
            "time_zone": "Europe/Berlin",
            "level": "competitive",
            "house_bans": ["River Sage"],
            "published": False,
            "role": "organiser",
        }
    ]


def test_a_ruling_is_in_the_download_of_the_judge_who_made_it(enter, event, owner, judge, clock):
    check = deck_checks.start(enter().registration, owner)
    rule(check, judge, "deck_problem", "warning", "Ana lost a card")

    own = {"event": event.code, "started_at": clock.now.isoformat(), "outcome": "deck_problem"}
    assert export_for(judge)["rulings"] == [own | {"penalty": "warning"}]
    assert (export_for(owner)["deck_checks"], export_for(owner)["rulings"]) == ([own], [])
