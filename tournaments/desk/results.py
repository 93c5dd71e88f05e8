"""An event's results: whose lists are published or open, in what order, and in which files."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.contrib.humanize.templatetags.humanize import ordinal
from django.db.models import F, OuterRef, QuerySet, Subquery
from django.utils import translation

from cards import catalogue
from cards.decklists.model import Zone
from cards.legality.formats import FORMATS
from cards.legality.pool.traits import traits
from tournaments.desk import card_index, seating
from tournaments.judging.pasting.model import Kind
from tournaments.models import Event, Registration, Seat

_CHART_ROWS = 15
# Neither the archives nor MTGTop8 have a command zone. Both put a commander in the sideboard.
_BESIDE_THE_DECK = (Zone.COMMANDER, Zone.COMPANION, Zone.SIDEBOARD, Zone.HYPERSPATIAL, Zone.GR)


@dataclass(frozen=True)
class Result:
    player: str
    deck_name: str
    rank: int | None
    points: int | None
    cards: list[tuple[str, str, int]]

    def in_zones(self, *zones: Zone) -> Counter[str]:
        found = Counter[str]()
        for zone, name, quantity in self.cards:
            found[name] += quantity * (zone in zones)
        return +found


@dataclass(frozen=True)
class Played:
    name: str
    decks: int
    copies: int


def ranked(event: Event, top: int | None) -> QuerySet[Registration]:
    """With `rank` and `points`. A list that no name in the standings is matched to has neither."""
    standings = seating.current(event, Kind.STANDINGS)
    own = Seat.objects.filter(paste=standings.pk if standings else 0, registration=OuterRef("pk"))
    players = event.registrations.active().annotate(
        rank=Subquery(own.values("number")[:1]), points=Subquery(own.values("points")[:1])
    )
    shown = players if top is None else players.filter(rank__lte=top)
    return shown.order_by(F("rank").asc(nulls_last=True), "sort_key", "pk")


def published(event: Event) -> QuerySet[Registration]:
    """All that the public may see comes through here."""
    lists = ranked(event, event.publish_top)
    return lists if event.lists_are_public else lists.none()


def top_cut(event: Event) -> QuerySet[Registration]:
    lists = ranked(event, event.top_cut or 0)
    return lists if event.top_cut and not event.is_open else lists.none()


def is_in_top_cut(registration: Registration) -> bool:
    event = registration.event
    return bool(event.top_cut) and top_cut(event).filter(pk=registration.public_id).exists()


def _results(event: Event, lists: QuerySet[Any]) -> Iterator[Result]:
    card_index.index(event, lists)
    rows = lists.values_list("player", "deck_name", "rank", "points", "card_index__cards")
    for player, deck_name, rank, points, cards in rows.iterator():
        yield Result(player, deck_name, rank, points, cards or [])


def most_played(event: Event, lists: QuerySet[Registration]) -> tuple[list[Played], list[Played]]:
    """The cards, without basic lands, and the commanders of the `published` lists."""
    pool = catalogue.current().pools[FORMATS[event.format].game]
    others = [zone for zone in Zone if zone is not Zone.COMMANDER]
    tallies = [(zones, Counter[str](), Counter[str]()) for zones in (others, [Zone.COMMANDER])]
    for result in _results(event, lists):
        for zones, decks, copies in tallies:
            copies.update(held := result.in_zones(*zones))
            decks.update(held.keys())

    def chart(decks: Counter[str], copies: Counter[str]) -> list[Played]:
        names = [n for n in decks if (card := pool.get(n)) and "Basic" not in traits(card).types]
        names.sort(key=lambda name: (-decks[name], -copies[name], name))
        return [Played(name, decks[name], copies[name]) for name in names[:_CHART_ROWS]]

    return chart(*tallies[0][1:]), chart(*tallies[1][1:])


@translation.override("en")
def community_json(event: Event, address: str) -> dict[str, Any]:
    """One event as MTG_decklistcache keeps it."""

    def board(cards: Counter[str]) -> list[dict[str, Any]]:
        return [{"Count": count, "CardName": name} for name, count in cards.items()]

    every = list(_results(event, published(event)))
    return {
        "Tournament": {
            "Date": event.date.isoformat(),
            "Name": event.name,
            "Uri": address,
            "Formats": str(event.format_name),
        },
        "Decks": [
            {
                "Player": each.player,
                "Result": f"{ordinal(each.rank)} Place" if each.rank else "",
                "Mainboard": board(each.in_zones(Zone.MAIN)),
                "Sideboard": board(each.in_zones(*_BESIDE_THE_DECK)),
            }
            for each in every
        ],
        "Standings": [
            {"Rank": each.rank, "Player": each.player, "Points": each.points}
            for each in every
            if each.rank
        ],
    }


def mtgtop8_text(event: Event) -> str:
    """For each deck, the four things that the site's form asks for."""
    blocks = []
    for each in _results(event, published(event)):
        lines = [f"Rank: {each.rank or ''}", f"Player: {each.player}", f"Title: {each.deck_name}"]
        for prefix, zones in ("", [Zone.MAIN]), ("SB: ", _BESIDE_THE_DECK):
            lines += [f"{prefix}{count} {name}" for name, count in each.in_zones(*zones).items()]
        blocks.append("".join(f"{line.rstrip()}\n" for line in lines))
    return "\n".join(blocks)
