"""An event's results: whose lists are published or open, in what order, and in which files."""

import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any
from urllib.parse import urljoin

import msgspec
from django.contrib.humanize.templatetags.humanize import ordinal
from django.db.models import BigIntegerField, Count, F, OuterRef, QuerySet, Subquery, Sum
from django.urls import reverse
from django.utils import translation

from cards import catalogue
from cards.decklists.model import Zone
from cards.legality.formats import FORMATS
from cards.legality.pool.card_pool import CardPool
from cards.legality.pool.traits import traits
from tournaments.desk import card_index, seating
from tournaments.events import tokens
from tournaments.judging.pasting.model import Kind
from tournaments.models import Event, Registration, Seat
from tournaments.registrations.verdicts import EventChecker
from tournaments.reporting.tallies import Tallies

_CHART_ROWS = 15
# More lists than this are counted in the background.
_MOST_IN_A_REQUEST = 200
# Neither the archives nor MTGTop8 have a command zone. Both put a commander in the sideboard.
_BESIDE_THE_DECK = (Zone.COMMANDER, Zone.COMPANION, Zone.SIDEBOARD, Zone.HYPERSPATIAL, Zone.GR)
_CHARTS = Tallies("charts", most=200)
_COUNTS = Tallies("published counts", most=200)
_FILES = Tallies("result files", most=8)


@dataclass(frozen=True)
class Result:
    registration: int
    player: str
    deck_name: str
    rank: int | None
    points: int | None
    cards: list[tuple[str, str, int]]

    def in_zones(self, *zones: Zone) -> Counter[str]:
        found = Counter[str]()
        for zone, name, quantity in self.cards:
            if quantity and zone in zones:
                found[name] += quantity
        return found


@dataclass(frozen=True)
class Played:
    name: str
    decks: int
    copies: int


# The most played cards, and the most played commanders.
Charts = tuple[list[Played], list[Played]]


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
    rows = lists.values_list("pk", "player", "deck_name", "rank", "points", "card_index__cards")
    for pk, player, deck_name, rank, points, cards in rows.iterator(200):
        yield Result(pk, player, deck_name, rank, points, cards or [])


def published_version(event: Event) -> str:
    """Changes whenever `published` would give other lists, names or ranks. It reads no rows."""
    if standings := seating.current(event, Kind.STANDINGS):
        matched = standings.seats.aggregate(
            Count("registration"),
            ranks=Sum(F("number") * F("registration"), output_field=BigIntegerField()),
        )
        state = [standings.roster_version, standings.version, *map(str, matched.values())]
    else:
        state = [seating.roster_version(event)]
    return _version(event, [event.lists_are_public, event.publish_top, state])


def published_count(event: Event, version: str) -> int:
    return _COUNTS.get(version, lambda: published(event).count())


def most_played(event: Event, version: str, count: int) -> Charts | None:
    """Chart the `published` lists, without basic lands. None means that a count is under way."""
    get = _CHARTS.get_or_start if count > _MOST_IN_A_REQUEST else _CHARTS.get_unless_busy
    return get(version, lambda: _charts(event, published(event)))


def community_json(event: Event, address: str) -> bytes:
    """Write the event as MTG_decklistcache keeps one. `address` is that of its published lists."""
    about = [address, event.name, event.house_rules.get("name")]
    return _file(event, about, lambda lists: _community_json(event, lists, address))


def mtgtop8_text(event: Event) -> bytes:
    """Write for each deck the four things that the site's form asks for."""
    return _file(event, "mtgtop8", lambda lists: _mtgtop8_text(event, lists).encode())


def _file(event: Event, about: object, write: Callable[[QuerySet[Any]], bytes]) -> bytes:
    lists: QuerySet[Any] = published(event)
    key = _version(event, [about, list(lists.values_list("pk", "revision", "rank", "points"))])
    return zlib.decompress(_FILES.get(key, lambda: zlib.compress(write(lists), 1)))


def _version(event: Event, content: object) -> str:
    return tokens.hashed(
        event.code, EventChecker(event).version, msgspec.json.encode(content).decode()
    )


def _charts(event: Event, lists: QuerySet[Registration]) -> Charts:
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


def _archive_name(name: str, pool: CardPool) -> str:
    """Only split cards keep both halves' names, and Scryfall gives Rooms that layout too."""
    card = pool.get(name)
    return name if card is None or card.layout == "split" else name.partition(" // ")[0]


@translation.override("en")
def _community_json(event: Event, lists: QuerySet[Any], address: str) -> bytes:
    pool = catalogue.current().pools[FORMATS[event.format].game]

    def board(cards: Counter[str]) -> list[dict[str, Any]]:
        return [
            {"Count": count, "CardName": _archive_name(name, pool) if " // " in name else name}
            for name, count in cards.items()
        ]

    decks, standings = [], []
    for each in _results(event, lists):
        page = reverse("tournaments:list", args=[event.code, each.registration])
        deck = {
            "Player": each.player,
            "Result": f"{ordinal(each.rank)} Place" if each.rank else "",
            "AnchorUri": urljoin(address, page),
            "Mainboard": board(each.in_zones(Zone.MAIN)),
            "Sideboard": board(each.in_zones(*_BESIDE_THE_DECK)),
        }
        # Thousands of decks take far less memory once they are encoded.
        decks.append(msgspec.Raw(msgspec.json.encode(deck)))
        if each.rank:
            standings.append({"Rank": each.rank, "Player": each.player, "Points": each.points})
    tournament = {
        "Date": event.date.isoformat(),
        "Name": event.name,
        "Uri": address,
        "Formats": str(event.format_name),
    }
    return msgspec.json.encode({"Tournament": tournament, "Decks": decks, "Standings": standings})


def _mtgtop8_text(event: Event, lists: QuerySet[Any]) -> str:
    blocks = []
    for each in _results(event, lists):
        lines = [f"Rank: {each.rank or ''}", f"Player: {each.player}", f"Title: {each.deck_name}"]
        for prefix, zones in ("", [Zone.MAIN]), ("SB: ", _BESIDE_THE_DECK):
            lines += [f"{prefix}{count} {name}" for name, count in each.in_zones(*zones).items()]
        blocks.append("".join(f"{line.rstrip()}\n" for line in lines))
    return "\n".join(blocks)
