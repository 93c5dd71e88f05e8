"""The card search. The page, the API and anything else that looks for cards call `find_cards`."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import overload

from cards.checking import Checker, CheckError
from cards.legality.formats import FORMATS
from cards.legality.history.bans import Status
from cards.legality.pool.card import Card, Game
from cards.legality.rulebook import FormatDay
from cards.models import CardRow
from cards.search.index.columns import Mask, Positions, mask_of
from cards.search.index.matching import run
from cards.search.index.names import Names
from cards.search.language.parsing import name_query, parse
from cards.search.language.tree import (
    And,
    Fault,
    Field,
    Node,
    Place,
    Query,
    QueryError,
    Term,
    terms_of,
)
from cards.search.stored import ReplacedError, StoredIndex, decode_card, live_index

_PLAYABLE = tuple(status for status in Status if status not in (Status.BANNED, Status.NOT_LEGAL))
_STATUSES = {
    Field.LEGAL: _PLAYABLE,
    Field.BANNED: (Status.BANNED,),
    # Scryfall lists a card that is banned only as a commander as restricted.
    Field.RESTRICTED: (Status.RESTRICTED, Status.BANNED_AS_COMMANDER),
}
_FORMAT_KEYS = {"edh": "commander", "duelmasters": "duel-masters"}


class Matches(Sequence[Card]):
    """The cards found, in order. Only those that are looked at are loaded."""

    def __init__(self, query: Query, stored: StoredIndex, positions: list[int]) -> None:
        self.query, self.stored, self._positions = query, stored, positions

    def __len__(self) -> int:
        return len(self._positions)

    @overload
    def __getitem__(self, index: int) -> Card: ...
    @overload
    def __getitem__(self, index: slice) -> list[Card]: ...
    def __getitem__(self, index: int | slice) -> Card | list[Card]:
        if isinstance(index, int):
            return self._cards([self._positions[index]])[0]
        return self._cards(self._positions[index])

    def _cards(self, positions: list[int]) -> list[Card]:
        ids = [self.stored.row_ids[position] for position in positions]
        records = dict(CardRow.objects.filter(id__in=ids).values_list("id", "record"))
        # An import may have deleted a row since the search ran.
        return [decode_card(records[each]) for each in ids if each in records]


def find_cards(
    text: str,
    *,
    filters: Sequence[Node] = (),
    game: Game | None = None,
    rules: FormatDay | None = None,
    identity: Collection[str] | None = None,
) -> Matches:
    """The cards that match the text of a query and all `filters`. Raises `QueryError`.

    `rules` come from `Checker.rules`, and keep the cards that a deck may hold in that format, on
    that day and under those house rules. `identity` keeps those within a commander's colours.
    """
    while True:
        with suppress(ReplacedError):
            stored = live_index()
            query = read_with_names(text, stored.index.names)
            if filters:
                query = replace(query, condition=And((query.condition, *filters)))
            return _run(query, stored, game, rules, identity)


def read_query(text: str) -> Query:
    """The query that `find_cards` runs for a text. Raises `QueryError`."""
    while True:
        with suppress(ReplacedError):
            return read_with_names(text, live_index().index.names)


def format_key(term: Term) -> str:
    return _FORMAT_KEYS.get(str(term.value), str(term.value))


def read_with_names(text: str, names: Names) -> Query:
    """A card's name is a name, even if it could be read as syntax or is broken as syntax."""
    if names.is_name_like_syntax(text):
        return name_query(text)
    try:
        return parse(text)
    except QueryError:
        if names.is_part_like_syntax(text):
            return name_query(text)
        raise


def _run(
    query: Query,
    stored: StoredIndex,
    game: Game | None,
    rules: FormatDay | None,
    identity: Collection[str] | None,
) -> Matches:
    index, checker = stored.index, cache(Checker)
    knows_game_changers = "gamechanger" in index.traits.rows

    def with_status(
        rules: FormatDay, statuses: Sequence[Status], place: Place, cards: Positions
    ) -> Mask:
        if not rules.covered:
            raise QueryError(Fault.LEGALITY_NOT_KNOWN, place, rules.format.key)
        return stored.with_status(rules, statuses, cards)

    def by_legality(term: Term, cards: Mask) -> Mask:
        try:
            named = checker().rules(format_key(term), rules.day if rules else None)
        except CheckError:
            examples = ", ".join(f"{term.field}:{key}" for key in FORMATS)
            raise QueryError(Fault.BAD_VALUE, term.place, examples) from None
        asked = cards.nonzero()[0]
        found = asked[with_status(named, _STATUSES[term.field], term.place, asked)]
        return mask_of(found, index.size)

    for term in terms_of(query.condition):
        if (term.field, term.value) == (Field.IS, "gamechanger") and not knows_game_changers:
            raise QueryError(Fault.GAME_CHANGERS_NOT_KNOWN, term.place)
    among = index.games.having([game] if game else Game)
    if identity is not None:
        among &= index.identities.where(frozenset(identity).issuperset)
    found = run(query, index, among, by_legality)
    if rules:
        found = found[with_status(rules, _PLAYABLE, Place(rules.format.key), found)]
    return Matches(query, stored, found.tolist())
