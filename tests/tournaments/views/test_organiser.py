from datetime import UTC, datetime
from urllib.parse import quote

import pytest
from django.urls import reverse

from tests.tournaments.conftest import client_of
from tournaments.events.qr import is_local_only
from tournaments.models import Event, Revision

NEW = {
    "name": "Friday",
    "format": "modern",
    "date": "2026-05-08",
    "deadline": "2026-05-08T19:00",
    "time_zone": "America/Sao_Paulo",
    "level": "regular",
    "house_bans": "river sage\r\n\r\nGlutblitz",
}


@pytest.fixture
def organiser(owner, event):
    return client_of(owner)


@pytest.fixture
def invite(organiser, event):
    path = reverse("tournaments:judges", args=[event.code])
    return lambda: organiser.post(path, {"invite": ""}).context["link"]


def accept(user, link):
    client = client_of(user)
    return client.post(client.get(link).url)


def test_a_new_event_has_the_venues_deadline_and_full_card_names(organiser, owner):
    organiser.post(reverse("tournaments:create"), NEW)
    made = Event.objects.get(name="Friday")
    assert (made.organiser, made.deadline, made.house_bans) == (
        owner,
        datetime(2026, 5, 8, 22, tzinfo=UTC),
        ["Ember Bolt", "River Sage"],
    )


@pytest.mark.parametrize(
    ("field", "value"),
    [("house_bans", "Rivr Sage"), ("deadline", "0001-01-01T00:00"), ("deadline", "soon")],
)
def test_a_bad_field_is_marked(organiser, field, value):
    page = organiser.post(reverse("tournaments:create"), NEW | {field: value})
    assert list(page.context["form"].errors) == [field]


@pytest.mark.parametrize(
    "host", ["localhost:8000", "127.0.0.9", "[::1]:80", "0.0.0.0", "a.localhost"]
)
def test_a_phone_cannot_reach_loopback(host):
    assert is_local_only(f"http://{host}/e/X/")


@pytest.mark.parametrize(("host", "warns"), [("127.0.0.1", True), ("192.168.1.20", False)])
def test_the_poster_says_when_phones_cannot_follow_it(organiser, event, settings, host, warns):
    settings.ALLOWED_HOSTS = [host]
    page = organiser.get(reverse("tournaments:poster", args=[event.code]), headers={"Host": host})
    assert f"http://{host}/e/{event.code}/" in page.text
    assert ("--host 0.0.0.0" in page.text) == warns


def test_one_invitation_serves_several_judges(invite, event, rival, admin_user):
    link = invite()
    assert accept(rival, link).url == reverse("tournaments:desk", args=[event.code])
    accept(admin_user, link)
    assert set(event.judges.all()) == {rival, admin_user}


@pytest.mark.parametrize(
    ("way_in", "fields"),
    [
        ("login", {"username": "rival", "password": "correct horse 2"}),
        ("signup", {"username": "new", "password1": "tr0ub4dor &3", "password2": "tr0ub4dor &3"}),
    ],
)
def test_an_invitation_names_its_event_and_survives_logging_in(
    invite, client, event, rival, way_in, fields
):
    link, join = invite(), reverse("tournaments:join", query={"event": event.code})
    page = client.get(link, follow=True).text
    entry = f"{reverse(f'accounts:{way_in}')}?next={quote(join)}"
    assert "Spring Open" in page
    assert f'href="{entry}"' in page
    assert link.split("/")[-3] not in page
    client.post(join)
    assert not event.judges.exists()

    client.post(client.post(entry, fields).url)
    assert event.judges.get().username == fields["username"]


def test_an_invitation_gives_the_deadline_by_the_venues_clock(invite, rival):
    assert "09:00 CEST" in client_of(rival).get(invite(), follow=True).text


def test_a_removed_judge_cannot_use_the_invitation_again(invite, organiser, event, rival):
    link = invite()
    accept(rival, link)
    organiser.post(reverse("tournaments:remove_judge", args=[event.code, rival.pk]))
    assert accept(rival, link).status_code == 404
    assert not event.judges.exists()


def test_a_new_invitation_replaces_the_old(invite, rival):
    old, _new = invite(), invite()
    assert accept(rival, old).status_code == 404


def test_deleting_needs_the_code_and_erases_the_lists(organiser, event, enter):
    enter()
    path = reverse("tournaments:delete", args=[event.code])
    organiser.post(path, {"code": "yes"})
    assert Revision.objects.exists()
    organiser.post(path, {"code": event.code})
    assert not Revision.objects.exists()


def test_results_offers_publishing_without_standings_to_the_organiser_only(organiser, desk, event):
    results, publish = (f"{event.get_absolute_url()}{page}/" for page in ("standings", "publish"))
    assert [publish in each.get(results).text for each in (organiser, desk)] == [True, False]
