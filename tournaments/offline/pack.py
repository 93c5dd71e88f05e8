"""An event for a phone to keep, a page of changed players at a time.

The first download and a refresh are the same: the phone sends its cursor, and gets the players
who have changed since.
"""

import re
import zlib
from collections.abc import Sequence
from typing import Any

import msgspec
from django.db.models import Max, Q
from django.utils.translation import get_language

from cards import wording
from foundation.saving.versions import version_of
from tournaments.desk import players, roster, seating, tables
from tournaments.desk.tallies import Tallies
from tournaments.events.roles import Visitor
from tournaments.judging.infractions import INFRACTIONS
from tournaments.judging.pasting.model import Kind
from tournaments.models import Desk, Event, Player, Registration
from tournaments.offline import records
from tournaments.registrations.verdicts import EventChecker, recheck

PLAYERS_A_PAGE = 200
# A page ends early once its lists are this long, since one list may have a megabyte.
_CHARACTERS_A_PAGE = 1_000_000
_MOST_PROBLEMS = 10
_FULL_PAGES = Tallies("kept pages", most=60)
# A cursor has a digest, the newest player's ID, and the version and ID of the last player sent.
_CURSOR = re.compile(r"(\w{16})\.([0-9a-f]{12})\.([0-9a-f]{12})\.([0-9a-f]{12})")


def changes(event: Event, judge: Visitor, cursor: str, tables_version: str) -> dict[str, Any]:
    """An answer with `facts` starts the download again, and the phone drops what it had before."""
    checker = recheck(event)
    desk = players.catch_up(event)

    def digest(newest: int) -> str:
        """This changes with all that the whole copy depends on, and when a player is erased."""
        count = event.players.filter(pk__lte=newest).count()
        about = event.name, event.level, event.time_zone, str(event.deadline), checker.version
        return version_of(*about, get_language(), judge.pk, count)

    newest = event.players.aggregate(newest=Max("pk", default=0))["newest"]
    new_digest, answer, version, last = digest(newest), records.news(event, judge), 0, 0
    known = _CURSOR.fullmatch(cursor)
    # A version from the future means that the site was restored from a backup.
    if known and known[1] == digest(int(known[2], 16)) and int(known[3], 16) <= desk.version:
        version, last = int(known[3], 16), int(known[4], 16)
    else:
        answer["facts"] = records.facts(event, judge, INFRACTIONS)
    later = event.players.filter(Q(version__gt=version) | Q(version=version, pk__gt=last))
    changed = list(later.order_by("version", "pk")[: PLAYERS_A_PAGE + 1])
    page, lists = _shared_page(event, changed[:PLAYERS_A_PAGE], checker, desk)
    if page:
        version, last = page[-1].version, page[-1].pk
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
        "cursor": f"{new_digest}.{newest:012x}.{version:012x}.{last:012x}",
        "hasMore": len(page) < len(changed),
    }


def _shared_page(
    event: Event, changed: Sequence[Player], checker: EventChecker, desk: Desk
) -> tuple[Sequence[Player], list[dict[str, Any]]]:
    """Every judge downloads the same full pages, so each is built once."""
    if len(changed) < PLAYERS_A_PAGE:
        return _page(event, changed, checker)

    def build() -> bytes:
        page, lists = _page(event, changed, checker)
        return zlib.compress(msgspec.json.encode([len(page), lists]), 1)

    members = [(each.pk, each.version) for each in changed]
    key = version_of(event.code, desk.roster_version, checker.version, get_language(), members)
    count, lists = msgspec.json.decode(zlib.decompress(_FULL_PAGES.get(key, build)))
    return changed[:count], lists


def _page(
    event: Event, changed: Sequence[Player], checker: EventChecker
) -> tuple[Sequence[Player], list[dict[str, Any]]]:
    found = event.registrations.in_bulk([each.registration_id or 0 for each in changed])
    listed = [each for each in changed if each.registration_id in found]
    registrations = roster.with_lists(found[each.registration_id] for each in listed)
    lists, characters = [], 0
    for player, registration in zip(listed, registrations, strict=True):
        lists.append(_list(player, registration, checker))
        characters += len(registration.latest.decklist) + len(registration.latest.pool)
        # The registration would otherwise hold its list until the page is done.
        del registration.latest
        if characters > _CHARACTERS_A_PAGE:
            return changed[: changed.index(player) + 1], lists
    return changed, lists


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
