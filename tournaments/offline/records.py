"""What a phone shows of an event, worded and sorted here so that its scripts hold no rule.

`static/js/desk/types.js` describes the shapes. Times are in milliseconds since 1970.
"""

from collections.abc import Iterable, Sequence
from dataclasses import astuple
from datetime import datetime, time
from typing import Any

from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from cards import catalogue, wording
from cards.legality.pool.card import Card
from cards.legality.pool.names import fold
from cards.wording.cards import language_tag
from tournaments import labels
from tournaments.desk import guidance, log, tables
from tournaments.desk.tally_sheet import CARD_LANGUAGES, usual_zones
from tournaments.events.roles import Visitor
from tournaments.judging import infractions
from tournaments.judging.checks import Check
from tournaments.judging.history import Given, History
from tournaments.judging.infractions import Advised, Earlier
from tournaments.judging.piles import ZONES, Order, pile_of
from tournaments.judging.policy import SECTIONS, Level, Penalty
from tournaments.judging.tally import EXTRA_MINUTES
from tournaments.models import DeckCheck, Event, GivenPenalty, Player

DAYS_KEPT = 3
# The advice for more earlier penalties than this is the same, apart from their number.
_MOST_EARLIER = 5


def milliseconds(moment: datetime) -> int:
    return round(moment.timestamp() * 1000)


def facts(event: Event, judge: Visitor, sections: Iterable[str]) -> dict[str, Any]:
    """The facts about an event, with the advice for the infractions of these sections."""
    ends = max(datetime.combine(event.date, time.max, event.zone), event.deadline)
    return {
        "code": event.code,
        "name": event.name,
        "format": event.format,
        "judge": judge.pk,
        "language": get_language(),
        "ends": milliseconds(ends),
        "daysKept": DAYS_KEPT,
        "dayStarts": milliseconds(infractions.start_of_play(timezone.localdate(), event.zone)),
        "extraMinutes": EXTRA_MINUTES,
        "zones": [[zone, wording.zone_name(zone)] for zone in ZONES],
        "usualZones": usual_zones(event),
        "languageTags": {code: language_tag(code) for code in CARD_LANGUAGES},
        "sections": SECTIONS,
        "advice": {section: _advice(event, section) for section in sections},
    }


def news(event: Event, judge: Visitor) -> dict[str, Any]:
    """Every answer to a phone carries this."""
    context = {"event": event, "user": judge}
    return {
        "now": milliseconds(timezone.now()),
        "round": tables.current_round(event),
        "notices": render_to_string("tournaments/_notices.html", context).strip(),
    }


def advice_panel(event: Event, section: str, advised: Advised) -> str:
    context = {
        "event": event,
        "has_policy": log.has_policy(event),
        "reasons": guidance.reasons_for(section, advised),
    }
    return render_to_string("tournaments/_advice.html", context)


def _advice(event: Event, section: str) -> dict[str, Any]:
    """The advice after each number of earlier penalties, and which penalties count as such."""
    rule, now = infractions.upgrade_of(section), timezone.now()
    steps = [Advised(Penalty.NONE)]
    if log.has_policy(event):
        earlier = [Earlier(section, Penalty.WARNING, now)]
        steps = [
            infractions.advise_penalty(section, Level(event.level), earlier * count, now)
            for count in range(_MOST_EARLIER + 1 if rule else 1)
        ]
    return {
        "counts": infractions.penalties_that_count(rule) if rule else [],
        "isDaily": bool(rule and rule.warnings_of_the_day),
        "steps": [
            {"penalty": each.penalty, "html": advice_panel(event, section, each)} for each in steps
        ],
    }


def work(event: Event, players: Sequence[Player]) -> list[dict[str, Any]]:
    """Each player's checks and penalties. Read the players first, so that no version runs ahead."""
    mains = [each for each in players if not each.same_as_id]
    histories = log.histories_of(event, mains)
    logged = [pk for pk, history in histories.items() if history.entries]
    checks = DeckCheck.with_discarded.filter(registration__record__in=logged)
    check_ids = dict(checks.values_list("key", "pk"))
    penalty_ids = dict(GivenPenalty.objects.filter(player__in=logged).values_list("key", "pk"))
    return [_work(each, histories.get(each.pk), check_ids, penalty_ids) for each in players]


def _work(
    player: Player, history: History | None, check_ids: dict[str, int], penalty_ids: dict[str, int]
) -> dict[str, Any]:
    checks = history.checks.values() if history else ()
    penalties = history.penalties.values() if history else ()
    return {
        "id": player.pk,
        "version": player.version,
        "name": player.name,
        "playerId": player.player_id,
        "registration": player.registration_id,
        "sameAs": player.same_as_id,
        "isPresent": player.is_present,
        "seen": history.seen if history else 0,
        "entries": [each.id for each in history.entries] if history else [],
        "checks": [_check(each, check_ids.get(each.key)) for each in checks],
        "penalties": [_penalty(each, penalty_ids.get(each.key)) for each in penalties],
    }


def _check(check: Check, pk: int | None) -> dict[str, Any]:
    start, ruling = check.start, check.ruling and check.ruling.action
    return {
        "key": check.key,
        "id": pk,
        "judges": sorted({each.judge for each in check.entries if each.judge}),
        "round": start.round,
        "revision": start.action.revision,
        "cards": start.action.cards,
        "counts": [astuple(each) for each in check.counts],
        "extras": [astuple(each) for each in check.extras],
        "at": milliseconds(start.at),
        "finishedAt": check.finished_at and milliseconds(check.finished_at),
        "ruling": ruling
        and {"outcome": ruling.outcome, "penalty": ruling.penalty, "note": ruling.note},
        "isDiscarded": check.is_discarded,
    }


def _penalty(given: Given, pk: int | None) -> dict[str, Any]:
    now = given.now
    return {
        "key": given.key,
        "id": pk,
        "judges": sorted({each.entry.judge for each in given.states if each.entry.judge}),
        "check": given.check,
        "at": milliseconds(given.first.at),
        "round": now.round,
        "infraction": now.infraction,
        "penalty": now.penalty,
        "note": now.note,
        "isVoid": now.is_void,
    }


def cards(event: Event, names: Iterable[str]) -> list[dict[str, Any]]:
    pool = catalogue.current().pools[event.deck_format.game]
    return [_card(name, pool.get(name)) for name in names]


def _card(name: str, card: Card | None) -> dict[str, Any]:
    piles = {order.value: pile_of(card, order) for order in Order}
    faces = card.faces if card else ()
    return {
        "name": name,
        "sortKey": fold(name),
        "url": reverse("cards:card", args=[card.game, card.name]) if card else "",
        # A split card shows both its names at once, and any other only its front.
        "hasBack": len(faces) > 1 and card is not None and card.layout != "split",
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
