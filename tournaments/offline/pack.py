"""An event for a phone to keep, a page of changed players at a time.

The first download and a refresh are the same: the phone sends its cursor, and gets the players
who have changed since.
"""

import re
import zlib
from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec
from django.db.models import Count, Max, Q
from django.utils.translation import get_language

from cards import catalogue, wording
from foundation.release import release
from foundation.saving.versions import version_of
from tournaments.desk import players, roster, seating, tables
from tournaments.events.roles import Visitor
from tournaments.judging.infractions import INFRACTIONS
from tournaments.judging.pasting.model import Kind
from tournaments.models import Desk, Event, Player, Registration
from tournaments.offline import records
from tournaments.registrations.verdicts import EventChecker, has_pending, recheck
from tournaments.reporting.tallies import Tallies

PLAYERS_A_PAGE = 500
# A page ends early once its lists are this long, since one list may have a megabyte.
_CHARACTERS_A_PAGE = 1_000_000
_MOST_PROBLEMS = 10
_FULL_PAGES = Tallies("kept pages", most=24)
_CURSOR = re.compile(r"(\w{16})\.(\w{16})" + 4 * r"\.([0-9a-f]{12})")

# A page is how many of the players fit, and their lists as JSON, which takes far less memory.
_Page = tuple[int, list[msgspec.Raw]]


class _Cursor(NamedTuple):
    """What a phone has. Its text always has the same length."""

    # These are digests of all that the facts and the cards' texts depend on.
    facts: str
    cards: str
    # The newest player's ID and the number of players show whether one was erased since.
    newest: int
    players: int
    # These are the version and the ID of the last player sent.
    version: int = 0
    last: int = 0

    @classmethod
    def read(cls, text: str) -> "_Cursor | None":
        found = _CURSOR.fullmatch(text)
        return found and cls(found[1], found[2], *(int(n, 16) for n in found.groups()[2:]))

    def __str__(self) -> str:
        return ".".join([self.facts, self.cards, *(f"{number:012x}" for number in self[2:])])


def changes(event: Event, judge: Visitor, cursor: str, tables_version: str) -> dict[str, Any]:
    """An answer with `facts` starts the download again, and the phone drops what it had before."""
    checker = recheck(event)
    if has_pending(event):
        # The phone asks again, and so never takes its old verdicts for refreshed ones.
        return {"isRechecking": True}
    desk, answer = players.catch_up(event), records.news(event, judge)
    known, now = _Cursor.read(cursor), _start(event, judge)
    # A version from the future means that the site was restored from a backup.
    if known and known.facts == now.facts and known.version <= desk.version:
        now = now._replace(version=known.version, last=known.last)
        if known.cards != now.cards:
            answer["hasNewCards"] = True
        if event.players.filter(pk__lte=known.newest).count() != known.players:
            answer["remaining"] = list(event.players.values_list("pk", flat=True))
    else:
        answer["facts"] = records.facts(event, judge, INFRACTIONS)
    is_later = Q(version__gt=now.version) | Q(version=now.version, pk__gt=now.last)
    changed = list(event.players.filter(is_later).order_by("version", "pk")[: PLAYERS_A_PAGE + 1])
    # A player who has changed since this request began may be one whom its cursor has not counted.
    # They are left for one more page, without which the phone would take its copy to be whole.
    due = [each for each in changed[:PLAYERS_A_PAGE] if each.version <= desk.version]
    count, lists = _shared_page(event, due, checker, desk)
    if page := changed[:count]:
        now = now._replace(version=page[-1].version, last=page[-1].pk)
    if tables_version != desk.tables_version:
        round_ = answer["round"]
        pairings = seating.current(event, Kind.PAIRINGS, round_) if round_ else None
        answer["tables"] = {
            "version": desk.tables_version,
            "seats": tables.seated_players(pairings),
        }
    return answer | {
        "work": records.work(event, page),
        "lists": lists,
        "cursor": str(now),
        "hasMore": len(page) < len(changed),
    }


def _start(event: Event, judge: Visitor) -> _Cursor:
    when = event.date, event.time_zone, str(event.deadline)
    about = event.name, event.level, event.format, event.house_rules, when
    return _Cursor(
        facts=version_of(release(), about, get_language(), judge.pk),
        cards=version_of(catalogue.current().data_version),
        **event.players.aggregate(newest=Max("pk", default=0), players=Count("pk")),
    )


def _shared_page(
    event: Event, changed: Sequence[Player], checker: EventChecker, desk: Desk
) -> _Page:
    """Every judge downloads the same full pages, so each is built once."""
    if len(changed) < PLAYERS_A_PAGE:
        return _page(event, changed, checker)

    def build() -> bytes:
        return zlib.compress(msgspec.json.encode(_page(event, changed, checker)), 1)

    members = [(each.pk, each.version) for each in changed]
    key = version_of(event.code, desk.roster_version, checker.version, get_language(), members)
    stored = zlib.decompress(_FULL_PAGES.get(key, build))
    return msgspec.json.decode(stored, type=_Page)


def _page(event: Event, changed: Sequence[Player], checker: EventChecker) -> _Page:
    found = event.registrations.in_bulk([each.registration_id or 0 for each in changed])
    listed = [each for each in changed if each.registration_id in found]
    registrations = roster.with_lists(found[each.registration_id] for each in listed)
    lists, characters = [], 0
    for player, registration in zip(listed, registrations, strict=True):
        lists.append(msgspec.Raw(msgspec.json.encode(_list(player, registration, checker))))
        characters += len(registration.latest.decklist) + len(registration.latest.pool)
        # The registration would otherwise hold its list until the page is done.
        del registration.latest
        if characters > _CHARACTERS_A_PAGE:
            return changed.index(player) + 1, lists
    return len(changed), lists


def _list(player: Player, registration: Registration, checker: EventChecker) -> dict[str, Any]:
    report = checker.report_now(latest := registration.latest)
    return {
        "id": player.pk,
        "sortKey": registration.sort_key,
        "revision": latest.number,
        "verdict": report.verdict,
        "problems": [wording.message(each, report) for each in report.faults[:_MOST_PROBLEMS]],
        "cards": [[card.zone, card.name, card.quantity] for card in report.cards],
        "asSent": latest.decklist,
        "pool": latest.pool,
    }
