"""All that a judge's phone needs of an event, worded and sorted here so that it only shows it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime, time, timedelta
from typing import Any

from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from cards import wording
from cards.decklists.model import Zone
from cards.legality.pool.card import Card
from cards.legality.pool.names import fold
from cards.wording.cards import language_tag
from foundation.saving.versions import version_of
from tournaments import labels
from tournaments.desk import guidance, penalties, roster, tables
from tournaments.desk.tally_sheet import CARD_LANGUAGES
from tournaments.judging.infractions import INFRACTIONS, Earlier, advise_penalty
from tournaments.judging.piles import ZONES, Order, pile_of
from tournaments.judging.policy import Level, Penalty
from tournaments.models import DeckCheck, Event, GivenPenalty, Registration
from tournaments.registrations.verdicts import EventChecker

DAYS_KEPT = 3
_MOST_PROBLEMS = 10
# No upgrade takes more earlier penalties than this.
_ADVICE_STEPS = 4


def version(event: Event) -> str:
    """Changes whenever the pack would, and costs no look at a list."""
    round_ = tables.current_round(event)
    parts: list[Iterable[object]] = [
        [event.name, event.level, str(event.deadline), str(timezone.localdate()), get_language()],
        [EventChecker(event).version, round_],
        event.registrations.order_by("pk").values_list("pk", "revision", "status", "player"),
        tables.seats_in(event, round_).values_list("number", "name", "registration"),
        penalties.log(event).values_list("pk", "infraction", "round", "penalty", "note", "is_void"),
        sorted(_checked(event)),
    ]
    return version_of(*(list(part) for part in parts))


def build(event: Event) -> dict[str, Any]:
    stamp, checker, checked = version(event), EventChecker(event), _checked(event)
    given = defaultdict(list)
    for each in penalties.log(event).filter(is_void=False):
        given[each.registration_id].append(each)
    players: list[dict[str, Any]] = [
        _player(each, checker) | _record(event, given[each.pk]) | {"checked": each.pk in checked}
        for each in roster.with_lists(roster.in_name_order(event))
    ]
    names = {name for player in players for _zone, name, _copies in player["cards"]}
    round_ = tables.current_round(event)
    return {
        "version": stamp,
        "code": event.code,
        "name": event.name,
        "language": get_language(),
        "ends": _end_of(event),
        "days_kept": DAYS_KEPT,
        "players": players,
        "cards": {name: _card(name, checker.rules.pool.get(name)) for name in names},
        "zones": [[zone, wording.zone_name(zone)] for zone in ZONES],
        # A deck box may hold cards for a zone of which the list has none.
        "usual_zones": [Zone.MAIN, *[Zone.SIDEBOARD] * (event.deck_format.max_sideboard != 0)],
        "language_tags": {code: language_tag(code) for code in CARD_LANGUAGES},
        "round": round_,
        "tables": [
            [table.number, [[seat.name, seat.registration_id] for seat in table.seats]]
            for table in tables.tables_of(event, round_)
        ],
        "advice": {section: _advice(event, section, []) for section in INFRACTIONS},
        "exceptions": guidance.exceptions_in_brief(event),
    }


def _end_of(event: Event) -> datetime:
    midnight = datetime.combine(event.date, time.max, event.zone)
    return max(midnight, event.deadline)


def _checked(event: Event) -> set[int]:
    finished = DeckCheck.objects.filter(registration__event=event).exclude(finished_at=None)
    return set(finished.values_list("registration", flat=True))


def _player(registration: Registration, checker: EventChecker) -> dict[str, Any]:
    report = checker.report_now(latest := registration.latest)
    return {
        "id": registration.pk,
        "name": registration.player,
        "player_id": registration.player_id,
        "revision": latest.number,
        "verdict": report.verdict,
        "problems": [wording.message(each, report) for each in report.faults[:_MOST_PROBLEMS]],
        "cards": [[card.zone, card.name, card.quantity] for card in report.cards],
        "as_sent": latest.decklist,
        "pool": latest.pool,
    }


def _record(event: Event, given: Sequence[GivenPenalty]) -> dict[str, Any]:
    sections = {each.infraction for each in given} & INFRACTIONS.keys()
    return {
        "penalties": [{"id": each.pk, "text": str(each), "round": each.round} for each in given],
        "advice": {section: _advice(event, section, given) for section in sections},
    }


def _advice(event: Event, section: str, given: Sequence[GivenPenalty]) -> list[Penalty]:
    """The advice now, then after each further such penalty that the phone records meanwhile."""
    if not penalties.has_policy(event):
        return []
    now = timezone.now().astimezone(event.zone)
    earlier = [
        Earlier(each.infraction, each.penalty, each.at.astimezone(event.zone)) for each in given
    ]
    further = Earlier(section, Penalty.WARNING, now - timedelta(seconds=1))
    return [
        advise_penalty(section, Level(event.level), earlier + [further] * count, now).penalty
        for count in range(_ADVICE_STEPS)
    ]


def _card(name: str, card: Card | None) -> dict[str, Any]:
    piles = {order.value: pile_of(card, order) for order in Order}
    faces = card.faces if card else ()
    return {
        "sort_key": fold(name),
        "piles": {
            order: [rank, key, key and labels.pile_name(key)]
            for order, (rank, key) in piles.items()
        },
        "names": {
            code: other for code in CARD_LANGUAGES if card and (other := card.name_in(code)) != name
        },
        "text": [
            line
            for face in faces
            for line in (
                f"{face.name if len(faces) > 1 else ''} {face.mana_cost}".strip(),
                face.type_line,
                *face.text.splitlines(),
                "/".join(filter(None, (face.power, face.toughness))),
                face.loyalty and _("Loyalty %(loyalty)s") % {"loyalty": face.loyalty},
            )
            if line
        ],
    }
