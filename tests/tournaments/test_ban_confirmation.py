import html
import re
from datetime import UTC, date, datetime

import pytest
from django.urls import reverse

from tests.tournaments.conftest import LEGAL, client_of
from tournaments.events.copying import a_week_later
from tournaments.models import Event
from tournaments.registrations.verdicts import recheck

DAY = date(2026, 12, 28)


@pytest.fixture
def event(event, clock, verdict_day):
    verdict_day.today, clock.now = DAY, datetime(2026, 12, 28, 9, tzinfo=UTC)
    event.date, event.deadline = DAY, datetime(2026, 12, 28, 12, tzinfo=UTC)
    event.save()
    return event


@pytest.fixture
def confirm(event, owner):
    def confirm(client=None, **form):
        form = {"until": DAY} | form
        return (client or client_of(owner)).post(url(event, "bans"), form)

    return confirm


def url(event, name):
    return reverse(f"tournaments:{name}", args=[event.code])


def verdicts(event):
    event.refresh_from_db()
    recheck(event)
    return list(event.registrations.values_list("verdict", flat=True))


def test_the_organisers_word_makes_the_lists_legal_until_it_is_withdrawn(
    event, owner, enter, confirm, client
):
    receipt = f"/p/{enter().token}/"
    assert verdicts(event) == ["unverified"]
    assert url(event, "bans") in client_of(owner).get(url(event, "desk")).text
    confirm(name="<Rita>")
    assert verdicts(event) == ["legal"]
    vouched = "organiser has checked the bans up to 28 December 2026. Signed: &lt;Rita&gt;"
    assert vouched in client.get(receipt).text
    confirm(withdraw="")
    assert verdicts(event) == ["unverified"]


def test_the_roster_says_once_that_the_bans_are_not_known(event, enter, desk):
    enter()
    assert desk.get(url(event, "desk")).text.count("12 October 2026") == 1


def test_the_passing_of_days_alone_changes_the_roster(event, enter, verdict_day):
    verdict_day.today = date(2026, 10, 19)
    enter()
    assert verdicts(event) == ["legal"]
    verdict_day.today = date(2026, 10, 20)
    assert verdicts(event) == ["unverified"]


def test_the_live_editor_gives_the_events_verdict(event, confirm, client):
    confirm()
    rules = re.search('data-house-rules="(.*?)"', client.get(url(event, "event")).text)[1]
    form = {"decklist": LEGAL, "format": "modern", "date": DAY, "house_rules": html.unescape(rules)}
    result = client.post(reverse("cards:live_check"), form).json()["result"]
    assert 'data-verdict="legal"' in result
    assert "House rules" not in result


def test_a_judge_a_future_day_or_a_stale_page_confirms_nothing(event, confirm, desk):
    assert confirm(desk).status_code == 403
    assert "only up to today" in confirm(until=date(2026, 12, 29)).text
    seen = client_of(event.organiser).get(url(event, "bans")).context["version"]
    Event.objects.update(format="legacy")
    assert confirm(version=seen).url == url(event, "bans")
    assert Event.objects.get().bans_confirmed == {}


def test_a_confirmation_holds_for_one_event_in_one_format(event, owner, confirm):
    confirm()
    event.refresh_from_db()
    assert a_week_later(event, owner.pk).bans_confirmed == {}
    event.format = "legacy"
    assert not recheck(event).rules.bans_are_known
