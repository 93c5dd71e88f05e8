import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from tests.tournaments.conftest import DEADLINE, ILLEGAL, LEGAL, OTHER, UNVERIFIED, client_of
from tournaments.models import Intervention, Registration
from tournaments.registrations.registering import Submission, revise


@pytest.fixture
def at(event):
    return lambda name, *more: reverse(f"tournaments:{name}", args=[event.code, *more])


@pytest.fixture
def players(enter):
    enter("Ana Abel")
    enter("João Müller", player_id="X-77")
    enter("muller, joao")
    enter("Uma Unsure", UNVERIFIED)
    enter("Zed Zulu", ILLEGAL)


def shown(page):
    return [entry.registration.player for entry, _ in page.context["rows"]]


def test_problems_come_first(players, desk, at):
    page = desk.get(at("desk"))
    assert shown(page) == ["Zed Zulu", "Uma Unsure", "João Müller", "muller, joao", "Ana Abel"]
    assert {key: count for key, _, count in page.context["filters"]} == {
        "all": 5,
        "illegal": 1,
        "unverified": 1,
        "legal": 3,
        "namesakes": 2,
    }


def test_search_and_filters_narrow_the_roster(players, desk, at):
    for query, expected in [
        ({"q": "MÜLL jo"}, ["João Müller", "muller, joao"]),
        ({"q": "x-77"}, ["João Müller"]),
        ({"q": "%\0"}, []),
        ({"show": "illegal"}, ["Zed Zulu"]),
        ({"show": "legal", "q": "abel", "page": "99"}, ["Ana Abel"]),
    ]:
        assert shown(desk.get(at("desk"), query)) == expected, query


def test_the_roster_costs_the_same_queries_for_any_number_of_players(enter, desk, at):
    def queries():
        # The first view after a change brings the players' records up to date.
        desk.get(at("desk"))
        with CaptureQueriesContext(connection) as captured:
            desk.get(at("desk"))
        return len(captured)

    enter("First", ILLEGAL)
    few = queries()
    for number in range(8):
        enter(f"Player {number}", ILLEGAL)
    assert queries() == few


def test_a_paper_list_is_entered_once_after_the_deadline_and_on_the_record(desk, judge, at, clock):
    clock.now = DEADLINE
    form = {"player": "Pat", "decklist": LEGAL, "reason": "No phone", "key": "k" * 32}
    desk.post(at("paper_list"), form)
    desk.post(at("paper_list"), form)

    assert Registration.objects.get().user is None
    assert list(Intervention.objects.values_list("kind", "by", "at", "reason")) == [
        ("entered", judge.pk, DEADLINE, "No phone")
    ]


@pytest.mark.parametrize(
    ("page", "kind"),
    [
        ("correct", "corrected"),
        ("new_link", "new_link"),
        ("reopen", "reopened"),
        ("withdraw", "withdrawn"),
    ],
)
def test_a_change_by_the_staff_needs_a_reason_and_is_recorded(enter, desk, judge, at, page, kind):
    path = at(page, enter().registration.pk)
    form = {"player": "Ana Lima", "decklist": OTHER, "minutes": 5}

    desk.post(path, form)
    assert not Intervention.objects.exists()
    desk.post(path, form | {"reason": "Asked"})
    assert list(Intervention.objects.values_list("kind", "by", "reason")) == [
        (kind, judge.pk, "Asked")
    ]


def test_a_new_link_shuts_out_the_old_one_and_its_account(enter, desk, client, rival, at):
    old = enter(user_id=rival.pk)
    link = desk.post(at("new_link", old.registration.pk), {"reason": "Lost"}).context["link"]

    assert "River Sage" in client.get(link).text
    assert client.get(reverse("tournaments:receipt", args=[old.token])).status_code == 404
    own = reverse("tournaments:own_receipt", args=[old.registration.pk])
    assert client_of(rival).get(own).status_code == 404


def test_a_withdrawn_player_is_told_and_can_be_reinstated(enter, desk, client, at):
    receipt = enter()
    link = reverse("tournaments:receipt", args=[receipt.token])
    desk.post(at("withdraw", receipt.registration.pk), {"reason": "Absent"})

    assert shown(desk.get(at("desk"))) == []
    assert client.post(link, {"player": "Ana", "decklist": OTHER}).status_code == 409
    desk.post(at("reinstate", receipt.registration.pk), {"reason": "Came after all"})
    assert shown(desk.get(at("desk"))) == ["Ana Lima"]


def test_revisions_show_their_differences_and_who_made_them(enter, desk, at):
    registration = revise(enter(decklist=ILLEGAL).registration, Submission("Ana", "", OTHER))
    desk.post(
        at("correct", registration.pk), {"player": "Ana L", "decklist": OTHER, "reason": "Name"}
    )

    third, second, first = desk.get(at("revisions", registration.pk)).context["steps"]
    assert (third.differences, third.by_staff.reason) == ([], "Name")
    assert [(d.name, d.change) for d in second.differences] == [("Ember Bolt", -1), ("Mountain", 1)]
    assert (first.differences, first.by_staff, first.revision.decklist) == (None, None, ILLEGAL)
