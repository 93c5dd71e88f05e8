"""Names that fit several cards, read in the light of their list.

The evidence is weighed in this order: the list's languages, a basic land, the exact spelling, the
number of copies, and the cards that the format has that day. Language comes before the format, so
that a banned card is never read as a legal card of another language.
"""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import compress
from operator import attrgetter

from msgspec import Struct

from cards.decklists.model import Entry
from cards.legality.memo import Memo, forgettable
from cards.legality.pool.card import Card
from cards.legality.pool.names import BASIC_LANDS, Rank, fold, names_by_language
from cards.legality.problems import Kind, Problem
from cards.legality.rulebook import FormatDay

_name_of = attrgetter("name")


class Names(Struct, frozen=True):
    # Typed name to its card. None if it is unknown, or if the list must say which it means.
    cards: Mapping[str, Card | None]
    # Folded name to the cards among which the list leaves the choice.
    asked: dict[str, list[Card]] = {}
    notes: list[Problem] = []


class _Fit(Struct, frozen=True):
    """One way in which a name fits a card."""

    card: Card
    language: str
    name: str
    rank: Rank


def read_names(entries: Sequence[Entry], rules: FormatDay) -> Names:
    pool, typed_names = rules.pool, [entry.name for entry in entries]
    if not any(map(pool.sharing.__getitem__, typed_names)):
        return Names(pool.by_name)
    spellings = defaultdict(list)
    for entry in compress(entries, map(pool.sharing.__getitem__, typed_names)):
        spellings[entry.name].append(entry)
    # This is a copy, so that one list's readings do not reach the shared cache.
    cards = Memo(pool.by_name.__getitem__)
    cards.update(zip(typed_names, map(pool.by_name.__getitem__, typed_names), strict=True))
    evidence = _Evidence(
        {n: card for n, card in cards.items() if card and n not in spellings}, rules
    )
    names = Names(cards)
    for typed, own in spellings.items():
        left, passed_over = evidence.weigh(typed, sum(entry.quantity for entry in own))
        cards[typed] = left[0] if len(left) == 1 else None
        if len(left) > 1:
            names.asked[fold(typed)] = left
        elif passed_over:
            names.notes.append(
                Problem(
                    Kind.NAME_ASSUMED,
                    rules.format.rules.names,
                    (left[0].name,),
                    tuple(entry.line for entry in own if entry.line),
                    {"typed": typed},
                    tuple(card.name for card in passed_over),
                )
            )
    return names


class _Evidence:
    def __init__(self, others: Mapping[str, Card], rules: FormatDay) -> None:
        """`others` are the list's names that mean one card."""
        self._others, self._rules = others, rules

    def weigh(self, typed: str, copies: int) -> tuple[list[Card], list[Card]]:
        """Return the cards that the name may still mean, and the rejected ones worth mentioning."""
        fits, exact = _best_fits(self._rules.pool.sharing[typed], typed)
        everything = _cards(fits)
        english = [fit for fit in fits if fit.language == "en"]
        if english and not self._foreign:
            # Nothing in an English list suggests a translation, unless its card is not allowed.
            left = _cards(_prefer(english, exact.__contains__))
            if len(left) == 1:
                others = [card for card in everything if card not in left and self._allows(card)]
                return left, [] if self._allows(left[0]) else others
        if self._foreign:
            fits = _prefer(fits, self._is_in_the_lists_language)
        fits = _prefer(fits, lambda fit: _is_basic(fit.card))
        left = _cards(_prefer(fits, exact.__contains__))
        left = [card for card in left if copies <= self._rules.copy_limit(card)] or left
        if copies > self._rules.copy_limit(left[0]):
            left = [card for card in everything if _is_basic(card)] or left
        left = [card for card in left if self._allows(card)] or left
        if _is_basic(left[0]) or left == _cards(exact):
            return left, []
        return left, [card for card in everything if card not in left]

    def _allows(self, card: Card) -> bool:
        return self._rules.is_playable(card)

    @cached_property
    def _foreign(self) -> set[str]:
        """Return the fewest languages that explain the lines which are not English."""
        found: set[str] = set()
        unusual = (_languages_of(c, name) for name, c in self._others.items() if name != c.name)
        lines = [languages for languages in unusual if languages and "en" not in languages]
        while lines:
            votes = Counter(language for languages in lines for language in languages)
            found.update(language for language in votes if votes[language] == max(votes.values()))
            lines = [languages for languages in lines if found.isdisjoint(languages)]
        return found

    @cached_property
    def _mixes_in_english(self) -> bool:
        """Whether the list uses English for a card that has a name in its other languages."""
        return any(
            "en" in _languages_of(card, name) and self._is_translated(card)
            for name, card in self._others.items()
        )

    def _is_translated(self, card: Card) -> bool:
        return not self._foreign.isdisjoint(card.translations)

    def _is_in_the_lists_language(self, fit: _Fit) -> bool:
        if fit.language == "en":
            return not self._is_translated(fit.card) or self._mixes_in_english
        return fit.language in self._foreign


@forgettable
@lru_cache(maxsize=4096)
def _languages_of(card: Card, typed: str) -> frozenset[str]:
    if typed == card.name:
        return frozenset({"en"})
    key = fold(typed)
    return frozenset(code for code, name, _ in names_by_language(card) if fold(name) == key)


@forgettable
@lru_cache(maxsize=1024)
def _best_fits(cards: tuple[Card, ...], typed: str) -> tuple[list[_Fit], list[_Fit]]:
    """Return the ways in which a name fits cards, and those spelt most like the typed name.

    Within one language a whole name outranks a face's, and any card outranks a token.
    """
    key = fold(typed)
    fits = [
        _Fit(card, *fit) for card in cards for fit in names_by_language(card) if fold(fit[1]) == key
    ]
    fits = _prefer(fits, lambda fit: fit.rank is not Rank.NON_CARD)
    # A playtest card gives way to the real card of its name.
    real = {fit.card.name for fit in fits if fit.card.legalities}
    fits = [fit for fit in fits if fit.card.legalities or fit.card.name not in real]
    best = {fit.language: fit.rank for fit in sorted(fits, key=lambda fit: -fit.rank)}
    fits = [fit for fit in fits if fit.rank == best[fit.language]]
    return fits, _prefer(fits, lambda fit: _spelling(fit.name) == _spelling(typed))


def _prefer(fits: list[_Fit], test: Callable[[_Fit], bool]) -> list[_Fit]:
    return [fit for fit in fits if test(fit)] or fits


def _cards(fits: list[_Fit]) -> list[Card]:
    return sorted({fit.card.name: fit.card for fit in fits}.values(), key=_name_of)


def _is_basic(card: Card) -> bool:
    return card.name in BASIC_LANDS


def _spelling(name: str) -> str:
    """Return the name with its accents, but without case, spaces or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", name).casefold()))
