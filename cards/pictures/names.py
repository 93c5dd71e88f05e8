"""Finds the card that a run of text names, although letters are misread or the end is hidden."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from enum import IntEnum
from functools import cache, partial
from itertools import islice

from msgspec import Struct
from rapidfuzz import fuzz, process
from rapidfuzz.distance import Indel, Levenshtein

from cards.legality.pool.card import Card
from cards.legality.pool.card_pool import CardPool
from cards.legality.pool.names import BASIC_LANDS, fold, names_of
from cards.legality.pool.traits import traits
from cards.legality.rulebook import FormatDay

_IDEOGRAPH = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]")
# A mana cost comes out as digits, signs, stray capitals or ideographs.
_COST = re.compile(r"(?<=[a-zà-ÿ.])(?:\s*[^a-zA-Zà-ÿÀ-Þ\s,'’.…/-].{0,6}|\s+[A-Z]{1,4}|\s+\w)$")
_COST_AFTER_IDEOGRAPHS = re.compile(r"(?<=[\u3040-\u9fff])[^\u3040-\u9fff]+$")
_PRINTING_OR_PRICE = re.compile(r"\s+(?:[(\[][A-Za-z0-9?]{1,6}[)\]]|[$€]\s?\d).*$")
_ELLIPSIS = re.compile(r"(?:\.\.+|…).{0,5}$")
# Many typefaces draw the end of "Will" as three strokes.
_LL = re.compile(r"(?<=[A-Za-z])I[Il]{1,2}\b")
_MOST_COMPLETIONS = 60
# Blurred letters keep little more than their height and their roundness.
_SHAPES = str.maketrans("itfjr1ceasu0hkdwygq", "lllllloooonobbbvvpp")


class Fit(IntEnum):
    # A weak fit is believed only where a card's name is due.
    WEAK = 1
    LIKELY = 2
    CLEAR = 3


class Match(Struct, frozen=True):
    card: Card
    fit: Fit
    # This is the folded name that was matched, which may be a face's or a translation.
    key: str


def has_ideographs(text: str) -> bool:
    return bool(_IDEOGRAPH.search(text))


def weight(key: str) -> int:
    """Return a name's length, in which an ideograph says as much as three letters."""
    return len(key) + 2 * len(_IDEOGRAPH.findall(key))


class Names:
    def __init__(self, rules: FormatDay, expected: Collection[Card] = ()) -> None:
        self._rules, self._pool = rules, rules.pool
        self.expected = frozenset(expected)
        self._nearest = cache(partial(_nearest_keys, self._pool))

    def match(self, text: str, *, is_legible: bool = False) -> Match | None:
        """Match a text against all cards. The expected list has no say here.

        A legible text that is several letters off a name is taken to say something else.
        """
        keys = _spellings(text)
        if is_cut_short(text) and (completed := self._completed(keys[-1], Fit.CLEAR)):
            return completed
        for key in keys:
            if cards := self._under(key):
                card = self._only(cards)
                is_clear = len(cards) == 1 and not is_cut_short(text)
                return Match(card, Fit.CLEAR if is_clear else Fit.WEAK, key) if card else None
        if is_cut_short(text):
            return self._completed_with_typos(keys[-1])
        found = [self._with_typos(key, 2 if is_legible else len(key)) for key in keys]
        found.append(self._completed(keys[-1], Fit.LIKELY))
        return max(filter(None, found), key=lambda match: match.fit, default=None)

    def match_among(self, text: str, known: dict[str, Card]) -> Match | None:
        """Match a blurred or covered name against the cards that are seen or expected.

        None of them is chosen if another card of the game is clearly nearer to what was read.
        """
        best: dict[Card, tuple[float, str]] = {}
        for key in _spellings(text):
            rival = max((score for score, _ in self._nearest(key)), default=0)
            near = process.extract(key, [*known], scorer=fuzz.partial_ratio, limit=20)
            near += process.extract(key, [*known], scorer=fuzz.ratio, limit=10)
            for name, card in ((name, known[name]) for name, *_ in near):
                # A far name in another language is a chance likeness.
                whole = _likeness(key, name)
                if whole < 0.72 and not has_ideographs(name) and not self.is_english(name):
                    whole = 0
                part = 0 if is_cut_short(text) else _likeness_of_part(key, name)
                if weight(key) >= 4 and (score := max(whole, part)) >= max(0.6, rival - 0.02):
                    best[card] = max(best.get(card, (0, "")), (score, name))
        ranked = sorted(best.items(), key=lambda item: item[1], reverse=True)
        if not ranked or (len(ranked) > 1 and ranked[0][1][0] - ranked[1][1][0] < 0.08):
            return None
        card, (score, name) = ranked[0]
        is_likely = score >= 0.78 and weight(_spellings(text)[-1]) >= 7
        return Match(card, Fit.LIKELY if is_likely else Fit.WEAK, name)

    def only_under(self, key: str) -> Card | None:
        return self._only(self._under(key))

    def exactly(self, text: str) -> Match | None:
        cards = self._under(key := _spellings(text)[-1])
        return Match(cards[0], Fit.CLEAR, key) if len(cards) == 1 else None

    def keys_of(self, cards: Iterable[Card]) -> dict[str, Card]:
        """Return the cards under each name, in any language, that means just one of them."""
        meant = defaultdict(list)
        for card in cards:
            for key in {fold(name) for name, _ in names_of(card)}:
                is_telling = weight(key) >= 8 or not is_back_face(card, key)
                if is_telling and card in self._under(key):
                    meant[key].append(card)
        return {key: cards[0] for key, cards in meant.items() if len(cards) == 1}

    def is_english(self, key: str) -> bool:
        keys = self._pool.english_keys
        at = bisect_left(keys, key)
        return keys[at : at + 1] == [key]

    def is_playable(self, card: Card) -> bool:
        return self._rules.is_playable(card)

    def _under(self, key: str) -> list[Card]:
        cards = [*{*self._pool.under(key), *self._pool.sharing[key]}]
        cards = [card for card in cards if not traits(card).extra]
        if self.is_english(key):
            cards = [card for card in cards if card in self._pool.under(key)]
        basics = [card for card in cards if card.name in BASIC_LANDS]
        return basics or [card for card in cards if card.legalities] or cards

    def _only(self, cards: Collection[Card]) -> Card | None:
        """Return the one card that fits, or else the one of them that the format allows."""
        fitting = [*cards] if len(cards) == 1 else [*filter(self.is_playable, cards)]
        return fitting[0] if len(fitting) == 1 else None

    def _with_typos(self, key: str, most_typos: int) -> Match | None:
        scores: dict[Card, tuple[float, str]] = {}
        for score, name in self._nearest(key):
            for card in self._under(name):
                odds = 0.04 * (self.is_playable(card) + (card.name in BASIC_LANDS) - 1)
                if weight(name) >= 8 or not is_back_face(card, name):
                    scores.setdefault(card, (score + odds, name))
        if not scores:
            return None
        (card, (best, name)), *others = sorted(scores.items(), key=lambda s: s[1], reverse=True)
        lead = best - (others[0][1][0] if others else 0.6)
        score, size = _likeness(key, name), weight(key)
        may_be_start = any(not other.startswith(name) for other in self._starting(key))
        if Levenshtein.distance(key, name) > most_typos or (may_be_start and size >= 5):
            return None
        if score >= 0.87 and lead >= 0.1 and size >= 9:
            return Match(card, Fit.CLEAR, name)
        if score >= 0.8 and lead >= 0.05 and size >= 8:
            return Match(card, Fit.LIKELY, name)
        least = 0.7 if size >= 10 or card.name in BASIC_LANDS else 0.82
        return Match(card, Fit.WEAK, name) if score >= least and lead >= 0.04 else None

    def _starting(self, start: str) -> list[str]:
        """Return the first names that start so: the English ones, or else the translated ones."""
        first = bisect_left(self._pool.english_keys, start)
        english = self._pool.english_keys[first : first + _MOST_COMPLETIONS]
        translated = islice(self._pool.translated_keys_starting(start), _MOST_COMPLETIONS)
        return [key for key in english if key.startswith(start)] or [*translated]

    def _completed(self, start: str, fit: Fit) -> Match | None:
        """Complete the start of a name, if only one card fits."""
        names = self._starting(start) if weight(start) >= 5 else []
        cards = {card: name for name in names for card in self._under(name)}
        card = self._only(cards) if len(names) < _MOST_COMPLETIONS else None
        is_plain = len(cards) == 1 and weight(start) >= 9
        return Match(card, fit if is_plain else Fit.WEAK, cards[card]) if card else None

    def _completed_with_typos(self, start: str) -> Match | None:
        if len(start) < 10:
            return None
        keys = self._pool.english_keys
        starts = [key[: len(start)] for key in keys]
        scorer = Indel.normalized_similarity
        found = process.extract(start, starts, scorer=scorer, score_cutoff=0.85, limit=10)
        cards = {card: keys[at] for *_, at in found for card in self._under(keys[at])}
        return next((Match(c, Fit.LIKELY, k) for c, k in cards.items() if len(cards) == 1), None)


def _nearest_keys(pool: CardPool, key: str) -> list[tuple[float, str]]:
    """The translated names are unpacked one length at a time, since all would fill a worker."""

    def among(keys: Sequence[str], least: float) -> list[tuple[float, str]]:
        scorer = Indel.normalized_similarity
        found = process.extract(key, keys, scorer=scorer, score_cutoff=least, limit=6)
        return [(_likeness(key, name), name) for name, *_ in found]

    if not 4 <= weight(key) <= 60:
        return []
    found = among(pool.english_keys, 0.6)
    if not found or max(found)[0] < 0.8:
        least = 0.66 if has_ideographs(key) else 0.82
        for length in range(len(key) - 2, len(key) + 3):
            found += among(pool.translated_keys_of_length(length), least)
    return sorted(found, reverse=True)


def is_back_face(card: Card, key: str) -> bool:
    return any(fold(face.name) == key for face in card.faces[1:])


def is_cut_short(text: str) -> bool:
    return bool(_ELLIPSIS.search(text))


def is_start_of(text: str, name: str) -> bool:
    """Whether a text is ten letters or more of a folded name's start. One in ten may be wrong."""
    key = _spellings(text)[-1]
    is_part = weight(key) >= 10 and len(key) < len(name)
    return is_part and Levenshtein.distance(key, name[: len(key)]) <= len(key) // 10


def _spellings(text: str) -> list[str]:
    """Return the text folded whole, and then without what may stand behind a name."""
    text = _ELLIPSIS.sub("", text) or text
    bare = _PRINTING_OR_PRICE.sub("", text)
    bare = _COST.sub("", _LL.sub("ill", bare))
    return [*dict.fromkeys(map(fold, (text, _COST_AFTER_IDEOGRAPHS.sub("", bare))))]


def _likeness(one: str, other: str) -> float:
    """Letters are both lost and mistaken, so this blends a measure of each."""
    lost, mistaken = Indel.normalized_similarity, Levenshtein.normalized_similarity
    return 0.6 * lost(one, other) + 0.4 * mistaken(one, other)


def resemblance(one: str, other: str) -> float:
    """Return how alike two blurred texts are, from 0 to 1."""
    return _blurred_likeness(_spellings(one)[-1], _spellings(other)[-1])


def shape_of(key: str) -> str:
    """Return what is left of a folded name when it is blurred."""
    return key.replace("ri", "n").replace("rn", "m").translate(_SHAPES)


def _blurred_likeness(one: str, other: str) -> float:
    return (_likeness(one, other) + _likeness(shape_of(one), shape_of(other))) / 2


def _likeness_of_part(key: str, name: str) -> float:
    """Another card may cover either end of a name. A short part proves little."""
    if len(key) >= len(name) or weight(key) < 5:
        return 0
    start = Indel.normalized_similarity(key, name[: len(key)])
    end = Indel.normalized_similarity(key, name[-len(key) :]) if weight(key) >= 7 else 0
    score = max(start, end)
    return score - 0.05 if score >= 0.8 else 0
