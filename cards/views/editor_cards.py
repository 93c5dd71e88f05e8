"""Describes the editor's rows of cards, for its script to draw."""

import re
from typing import Any

from django.template.loader import render_to_string
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from cards.analysis import editor_layout as layout
from cards.analysis.set_lists import set_list
from cards.decklists.model import Zone
from cards.editing.changes import Edited
from cards.legality.pool.card import Card
from cards.legality.report import Report
from cards.search.language.tree import QueryError
from cards.search.offers import any_cards, playable_cards
from cards.search.wording import error_message
from cards.wording import group_name

POOL = "pool"
_COUNT_AND_QUERY = re.compile(r"(?:([1-9]\d?)x?\s+)?(.*)", re.DOTALL)


def laid_out(edited: Edited, report: Report | None, takes_pool: bool) -> dict[str, Any]:
    """`takes_pool` says whether the page has a box for a Limited pool."""
    deck, deck_format = edited.deck, edited.deck.rules.format
    slots, opened = layout.slots_of(deck), layout.pool_slots(deck, edited.pool)
    faulty = {name for problem in report.faults for name in problem.cards} if report else set()
    groups = [(key, group_name(key), own) for key, own in layout.grouped(slots).items()]
    zones: list[str] = [*layout.zones_of(deck_format)]
    if "limited_pool" in deck_format.checks:
        # These rows come first and never go, so none moves under the thumb.
        lands = layout.free_lands(deck)
        spells = [each for each in opened if all(each.card is not land.card for land in lands)]
        groups[:0] = [(POOL, _("Play from your pool"), spells), ("basic", _("Basic lands"), lands)]
        zones += [POOL] if takes_pool else []
    counts = {zone.value: {s.name: s.copies for s in slots if s.zone is zone} for zone in Zone}
    return {
        "zones": zones,
        "counts": counts | {POOL: {each.name: each.opened for each in opened}},
        "curve": layout.curve_of(slots),
        "groups": [
            {
                "key": key,
                "label": label,
                "rows": [
                    _row(each.name, each.card, each.zone)
                    | {
                        "opened": each.opened,
                        "moves": layout.destinations(each, deck_format),
                        "faulty": (each.card.name if each.card else each.name) in faulty,
                    }
                    for each in own
                ],
            }
            for key, label, own in groups
            if own
        ],
    }


def searched(
    edited: Edited, typed: str, zone: Zone | None, everything: bool, banned: list[str]
) -> dict[str, Any]:
    """A count may stand before the query. For a pool, no query lists the event's sets."""
    parts = _COUNT_AND_QUERY.fullmatch(typed.strip())
    count, text = parts.groups() if parts else ("", "")
    deck, language, place = edited.deck, get_language() or "en", zone or POOL
    pool, house = deck.rules.pool, deck.rules.format.house
    answer = {"rows": [], "step": int(count or 1), "note": "", "narrowed": False}
    if not text:
        rows = [
            _row(pool.sure_name(each.card), each.card, place)
            | {"number": f"{each.set_code.upper()} {each.number}"}
            for each in set_list(pool, house.sets if house and not zone else ())
        ]
        return answer | {"rows": rows}
    try:
        if everything:
            offers = any_cards(text, deck, language)
        else:
            offers = playable_cards(text, deck, edited.pool, zone, language, banned)
    except QueryError as error:
        return answer | {"note": error_message(error)}
    if offers.has_more:
        answer["note"] = _("More cards match. Type more to narrow them down.")
    elif not offers.cards and offers.is_narrowed:
        answer["note"] = _("No card that this deck may play matches.")
    elif not offers.cards:
        answer["note"] = _("No card of this game matches.")
    rows = [_row(pool.sure_name(card), card, place) for card in offers.cards]
    return answer | {"rows": rows, "narrowed": offers.is_narrowed}


def _row(name: str, card: Card | None, zone: str) -> dict[str, Any]:
    html = render_to_string("cards/editor/_card.html", {"card": card, "name": name})
    return {"name": name, "zone": zone, "html": html}
