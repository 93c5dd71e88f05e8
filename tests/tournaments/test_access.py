"""Every page and route, as everyone who may come to it."""

from datetime import timedelta

import pytest
from django.db import transaction
from django.test import Client
from django.urls import URLResolver, reverse

from foundation.requests.arrival import GRACE
from tests.tournaments.conftest import DAY, DEADLINE, LEGAL, OTHER, client_of
from tournaments import urls
from tournaments.api import urls as api_urls
from tournaments.desk import deck_checks, penalties, players, seating
from tournaments.events import roles
from tournaments.judging.pasting.model import Kind
from tournaments.judging.pasting.reading import read_paste
from tournaments.models import (
    DeckCheck,
    Event,
    GivenPenalty,
    Intervention,
    Registration,
    Revision,
    Seat,
)
from tournaments.registrations import teams
from tournaments.registrations.registering import Submission, register

EVERYONE = {
    "organiser",
    "judge",
    "removed",
    "outsider",
    "player",
    "rival",
    "stranger",
    "co-organiser",
    "teammate",
    "false teammate",
}
ACCOUNTS = EVERYONE - {"stranger"}
OWNER = {"organiser"}
ORGANISER = OWNER | {"co-organiser"}
STAFF = ORGANISER | {"judge"}
HAS_A_LINK = {"player", "rival", "teammate", "false teammate"}
PLAYER = {"player"}
SECRETS = ("Zacarias", "River Sage", "ID-4711", "Dawdled")
# Each URL name: the arguments that it takes, and who gets through with each method.
PAGES = {
    "home": ("", {"get": EVERYONE}),
    "create": ("", {"get": ACCOUNTS, "post": ACCOUNTS}),
    "join": ("", {"get": set(), "post": set()}),
    "invitation": ("token", {"get": EVERYONE}),
    "event": ("code", {"get": EVERYONE, "post": EVERYONE}),
    "lists": ("code", {"get": set()}),
    "list": ("code registration", {"get": set()}),
    **dict.fromkeys(["results", "mtgtop8"], ("code", {"get": set()})),
    **dict.fromkeys(["list_file", "list_sheet"], ("code registration", {"get": set()})),
    "own_top_cut": ("registration", {"get": set()}),
    "receipt_top_cut": ("token", {"get": set()}),
    **dict.fromkeys(
        ["tables", "penalties", "penalties_csv", "penalties_xlsx", "top_cut"],
        ("code", {"get": STAFF}),
    ),
    **dict.fromkeys(["pairings", "standings"], ("code", {"get": STAFF, "post": STAFF})),
    "set_top_cut": ("code", {"post": ORGANISER}),
    "remove_paste": ("code paste", {"post": STAFF}),
    "choose": ("code seat", {"get": STAFF, "post": STAFF}),
    "draw": ("code one", {"post": STAFF}),
    "table": ("code one one", {"get": STAFF}),
    "give_penalty": ("code registration", {"get": STAFF, "post": STAFF}),
    "penalty": ("code penalty", {"get": STAFF, "post": STAFF}),
    "own_receipt": ("registration", {"get": PLAYER, "post": PLAYER}),
    "own_sheet": ("registration", {"get": PLAYER}),
    "receipt": ("token", {"get": HAS_A_LINK, "post": HAS_A_LINK}),
    "receipt_sheet": ("token", {"get": HAS_A_LINK}),
    "teams": ("code", {"get": STAFF}),
    "confirm_team": ("code registration", {"post": STAFF}),
    "copy": ("code", {"get": ORGANISER, "post": ORGANISER}),
    "update_format": ("code", {"post": ORGANISER}),
    "co_organiser": ("code judge", {"post": OWNER}),
    "settings": ("code", {"get": ORGANISER, "post": ORGANISER}),
    "publish": ("code", {"post": ORGANISER}),
    "delete": ("code", {"get": OWNER, "post": OWNER}),
    "judges": ("code", {"get": ORGANISER, "post": ORGANISER}),
    "remove_judge": ("code judge", {"post": ORGANISER}),
    **dict.fromkeys(
        ["poster", "desk", "spreadsheet", "workbook", "sheets", "checks"], ("code", {"get": STAFF})
    ),
    **dict.fromkeys(
        ["roll_call", "paper_list", "paper_lists"], ("code", {"get": STAFF, "post": STAFF})
    ),
    **dict.fromkeys(["paper_picture", "check_photo"], ("code", {"post": STAFF})),
    "bans": ("code", {"get": ORGANISER, "post": ORGANISER}),
    **dict.fromkeys(["pick", "lift_limits"], ("code", {"post": STAFF})),
    "export_progress": ("code", {"get": STAFF}),
    "kept": ("", {"get": EVERYONE}),
    **dict.fromkeys(["keep", "kept_changes", "kept_cards"], ("code", {"get": STAFF})),
    "log": ("code", {"get": STAFF}),
    "give_unlisted": ("code record", {"get": STAFF, "post": STAFF}),
    **dict.fromkeys(["player", "revisions", "player_sheet"], ("code registration", {"get": STAFF})),
    **dict.fromkeys(
        ["correct", "new_link", "reopen", "withdraw", "reinstate"],
        ("code registration", {"get": STAFF, "post": STAFF}),
    ),
    "start_check": ("code registration", {"post": STAFF}),
    "check": ("code check", {"get": STAFF, "post": STAFF}),
}
ROUTES = {
    "events": ("", {"get": ACCOUNTS, "post": ACCOUNTS}),
    "event": ("code", {"get": EVERYONE, "patch": ORGANISER, "delete": OWNER}),
    "results": ("code", {"get": set()}),
    **dict.fromkeys(["enrolment", "standings"], ("code", {"put": STAFF})),
    "round": ("code one", {"put": STAFF}),
    "penalties": ("code", {"get": STAFF, "post": STAFF}),
    "event_export": ("code", {"get": STAFF}),
    "registrations": ("code", {"get": STAFF, "post": EVERYONE}),
    "registration": ("code registration", {"get": STAFF | PLAYER, "put": STAFF | PLAYER}),
}
# Good input for every form at once, so that only the visitor's role can stop a change.
INPUT = {
    "name": "Taken over",
    "format": "legacy",
    "date": "2026-06-01",
    "deadline": "2026-06-01T09:00+00:00",
    "time_zone": "UTC",
    "level": "regular",
    "player": "Somebody Else",
    "team": "Embers",
    "decklist": OTHER,
    "reason": "Because",
    "minutes": 5,
    "names": "Somebody",
    "count-0": 1,
    "invite": "",
    "text": "1  Somebody Else  Nobody Else",
    "infraction": "IPG 2.5",
    "penalty": "warning",
}


def names_in(patterns):
    for pattern in patterns:
        if isinstance(pattern, URLResolver):
            yield from names_in(pattern.url_patterns)
        else:
            yield pattern.name


def stored():
    models = Event, Event.judges.through, Registration, Revision, Intervention, DeckCheck
    models += Seat, GivenPenalty
    return [list(model.objects.order_by("pk").values()) for model in models]


@pytest.fixture
def cast(event, enter, owner, judge, rival, django_user_model):
    """Each visitor's client and the token that they hold, and the things to ask for."""
    player, removed, outsider = (
        django_user_model.objects.create_user(name) for name in ("player", "removed", "outsider")
    )
    event.judges.add(removed)
    roles.remove_judge(event, removed.pk)
    elsewhere = Event.objects.create(name="Other", format="modern", date=DAY, deadline=DEADLINE)
    elsewhere.judges.add(outsider)
    Event.objects.filter(pk=event.pk).update(team_size=3)
    event.refresh_from_db()
    target = register(
        event, Submission("Zacarias Lima", "ID-4711", LEGAL, team="Embers"), user_id=player.pk
    )
    mate, spy = (
        register(event, Submission(name, "", decklist, team="Embers"))
        for name, decklist in [("Mia", "60 Mountain"), ("Spy", "4 Iron Idol\n56 Mountain")]
    )
    teams.change(mate.registration, teams.Change(link=target.registration.team_code), by_staff=True)
    tokens = {"player": target.token, "rival": enter("Rita", OTHER, user_id=rival.pk).token}
    tokens |= {"teammate": mate.token, "false teammate": spy.token}
    others = {
        role: django_user_model.objects.create_user(role)
        for role in ("co-organiser", "teammate", "false teammate")
    }
    event.judges.add(others["co-organiser"])
    event.co_organisers.add(others["co-organiser"])
    users = others | {
        "organiser": owner,
        "judge": judge,
        "removed": removed,
        "outsider": outsider,
        "player": player,
        "rival": rival,
    }
    reading = read_paste("1  Zacarias Lima  Rita", Kind.PAIRINGS)
    seat = seating.store(event, Kind.PAIRINGS, 1, reading, judge)[0]
    things = {
        "one": 1,
        "seat": seat.pk,
        "record": players.of(target.registration).pk,
        "paste": seat.paste.pk,
        "penalty": penalties.record(target.registration, judge, "IPG 3.3", 1, note="Dawdled").pk,
        "code": event.code,
        "elsewhere": elsewhere.code,
        "registration": target.registration.pk,
        "judge": judge.pk,
        "check": deck_checks.start(target.registration, judge).pk,
    }

    def visitor(role):
        client = client_of(users[role]) if role in users else Client()
        return client, things | {"token": tokens.get(role, "0" * 32)}

    return visitor


def walk(client, things):
    for namespace, table in ("tournaments", PAGES), ("api", ROUTES):
        for name, (arguments, methods) in table.items():
            path = reverse(f"{namespace}:{name}", args=[things[a] for a in arguments.split()])
            options = {"headers": {"X-Edit-Token": things["token"]}}
            if namespace == "api":
                options["content_type"] = "application/json"
            for method, allowed in methods.items():
                body = (
                    None
                    if method == "get"
                    else INPUT | {k: things[k] for k in ("code", "registration")}
                )
                with transaction.atomic():
                    response = getattr(client, method)(path, body, **options)
                    yield f"{method} {path}", arguments, allowed, response
                    transaction.set_rollback(True)


def test_the_walk_leaves_no_page_or_route_out():
    assert set(names_in(urls.urlpatterns)) == set(PAGES)
    assert set(names_in(api_urls.urlpatterns)) == set(ROUTES)


@pytest.mark.parametrize("role", sorted(EVERYONE))
def test_everyone_gets_exactly_what_their_role_allows(cast, role):
    client, things = cast(role)
    before = stored()
    for request, _arguments, allowed, response in walk(client, things):
        sent_to_login = response.get("Location", "").startswith(reverse("accounts:login"))
        if role in allowed:
            # The walk sends no picture, so these routes get as far as asking for one.
            is_picture = request.endswith(("/photo/", "/picture/"))
            assert response.status_code <= (400 if is_picture else 399), request
            assert not sent_to_login, request
        else:
            assert response.status_code in (401, 403, 404) or sent_to_login, request
            assert stored() == before, request
        if role in PLAYER:
            assert b"Dawdled" not in response.content, request
        elif role not in STAFF:
            text = response.content.decode(errors="replace")
            # Teammates see each other's names.
            secrets = SECRETS[1:] if role == "teammate" else SECRETS
            assert not any(secret in text for secret in secrets), request


def test_ones_own_event_is_no_way_into_anothers_registrations(cast):
    client, things = cast("outsider")
    for request, arguments, _, response in walk(client, things | {"code": things["elsewhere"]}):
        if arguments in ("code registration", "code check", "code penalty"):
            assert response.status_code == 404, request


def test_published_lists_are_public_without_ids_and_only_while_closed(cast, event, clock):
    (organiser, things), (stranger, _) = cast("organiser"), cast("stranger")
    publish = reverse("tournaments:publish", args=[event.code])
    one_list = reverse("tournaments:list", args=[event.code, things["registration"]])

    organiser.post(publish, {"publish": ""})
    clock.now = DEADLINE + GRACE
    assert stranger.get(one_list).status_code == 404

    organiser.post(publish, {"publish": ""})
    assert "Zacarias" in stranger.get(reverse("tournaments:lists", args=[event.code])).text
    assert [secret in stranger.get(one_list).text for secret in SECRETS] == [
        True,
        True,
        False,
        False,
    ]

    Event.objects.update(deadline=DEADLINE + timedelta(hours=1))
    assert stranger.get(one_list).status_code == 404
