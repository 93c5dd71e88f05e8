"""A card search, run on the live editions' rows."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import overload

from django.db.models import Case, Q, QuerySet, When
from django.utils.translation import gettext as _

from cards.checking import Checker
from cards.importing import ensure_cards
from cards.legality.pool.card import Card
from cards.legality.pool.colours import COLOURLESS
from cards.legality.pool.names import fold
from cards.models import CardRow, Edition
from cards.search.playable import playable_rows
from cards.wording import format_name

LONGEST_TEXT = 200
_MOST_WORDS = 12


@dataclass(frozen=True)
class CardQuery:
    """A card must meet every field that is set."""

    q: str = ""
    game: str = ""
    type: str = ""
    color: Iterable[str] = ()
    mana_value: float | None = None
    text: str = ""
    format: str = ""


class UnknownLegalityError(ValueError):
    """The card data cannot say what is legal in the format. The message is translated."""


class Matches(Sequence[Card]):
    """The cards found, in order. Only those that are looked at are loaded."""

    def __init__(self, ids: list[int]) -> None:
        self._ids = ids

    def __len__(self) -> int:
        return len(self._ids)

    @overload
    def __getitem__(self, index: int) -> Card: ...
    @overload
    def __getitem__(self, index: slice) -> list[Card]: ...
    def __getitem__(self, index: int | slice) -> Card | list[Card]:
        if isinstance(index, int):
            return CardRow.objects.get(id=self._ids[index]).card
        rows = CardRow.objects.only("record").in_bulk(self._ids[index])
        # An import may have swept a row away since the search ran.
        return [rows[each].card for each in self._ids[index] if each in rows]


def find_cards(query: CardQuery) -> Matches:
    ensure_cards()
    editions = Edition.objects.live()
    rows = CardRow.objects.filter(
        *_conditions(query),
        edition__in=editions.filter(game=query.game) if query.game else editions,
        is_deck_card=True,
    )
    ids = list(by_name(rows, query.q).values_list("id", flat=True))
    if query.format:
        rules = Checker().rules(query.format)
        if not rules.covered:
            message = _("This site's card data does not say what is legal in %(format)s.")
            raise UnknownLegalityError(message % {"format": format_name(query.format)})
        playable = playable_rows(rules)
        ids = [each for each in ids if each in playable]
    return Matches(ids)


def _conditions(query: CardQuery) -> Iterable[Q]:
    for word in _words(query.type):
        yield Q(type_line__icontains=word)
    for word in _words(query.text):
        yield Q(text__icontains=word) | Q(type_line__icontains=word)
    for colour in set(query.color):
        yield Q(colours="|") if colour == COLOURLESS else Q(colours__contains=f"|{colour}|")
    if query.mana_value is not None:
        yield Q(mana_value=query.mana_value)


def by_name(rows: QuerySet[CardRow], typed: str) -> QuerySet[CardRow]:
    """Whole names first, then names that start with what was typed; English before others."""
    if not (name := fold(typed)):
        return rows.order_by("folded_name", "id")
    words = [fold(word) for word in _words(typed) if any(map(str.isalnum, word))]
    english = Q(*(Q(folded_name__contains=word) for word in words or [name]))
    anywhere = Q(*(Q(folded_names__contains=word.replace("|", "/")) for word in words or [name]))
    closeness = [
        Q(folded_name=name),
        Q(folded_names__contains=f"|{name}|"),
        Q(folded_name__startswith=name),
        Q(folded_names__contains=f"|{name}"),
        english,
        Q(folded_names__contains=name.replace("|", "/")),
    ]
    rank = Case(*(When(test, then=n) for n, test in enumerate(closeness)), default=len(closeness))
    return rows.filter(english | anywhere).order_by(rank, "folded_name", "id")


def _words(text: str) -> list[str]:
    """The words, or past a dozen of them the whole phrase, which keeps the SQL small."""
    words = text.split()
    return words if len(words) <= _MOST_WORDS else [" ".join(words)]
