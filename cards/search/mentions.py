"""Finds the cards that a sentence names: in full, in any language, by a short name, or mistyped.

Thousands of cards are named after everyday words, so such a word needs a capital to count.
"""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby, takewhile
from weakref import WeakKeyDictionary

from rapidfuzz import process
from rapidfuzz.distance import OSA

from cards.legality.pool.card import Card
from cards.legality.pool.card_pool import CardPool
from cards.legality.pool.names import BASIC_LANDS, NON_CARD_LAYOUTS, fold, names_by_language

MOST_CARDS = 5

# Japanese and Chinese have no spaces, so each of their characters is a word here.
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[{_UNSPACED}]|[^\W_{_UNSPACED}]+(?:['’][^\W_]+)*")
_ALL_UNSPACED = re.compile(f"[{_UNSPACED}、]+")
_ONE_SCRIPT = re.compile("[ァ-ヺー]{2}|[\u3400-\u9fff]{2}")
_POSSESSIVE = re.compile("['’]s$")
_SENTENCE_END = re.compile(r"(?:^|[.?!:])\W*$")
_MOST_WORDS, _MOST_CHARACTERS = 9, 20
_MOST_GUESSED_WORDS = 4
_MOST_TYPO_SEARCHES = 12
_SHORT_WORD = 3
_MOST_NAMESAKES = 40
# Each pool's English names, sorted from their ends, to find "Bolt" at the end of one.
_BACKWARDS: WeakKeyDictionary[CardPool, list[str]] = WeakKeyDictionary()


@dataclass(frozen=True, slots=True)
class Vocabulary:
    """The sentence's language, and what in it is probably not a card."""

    language: str
    is_ordinary: Callable[[str], bool]
    is_term: Callable[[str], bool]
    capitalises_nouns: bool


@dataclass(frozen=True, slots=True)
class Mention:
    card: Card
    span: tuple[int, int]
    is_guess: bool
    # This is false where the words might be meant in their everyday sense.
    is_plain: bool


@dataclass(frozen=True, slots=True)
class _Word:
    key: str
    start: int
    end: int
    is_ordinary: bool
    is_capital: bool
    # A capital that neither the start of a sentence nor German spelling explains.
    is_marked: bool
    is_possessive: bool


def find_mentions(text: str, pools: Sequence[CardPool], vocabulary: Vocabulary) -> list[Mention]:
    """In the sentence's order. Of two pools that have a name, the earlier one counts."""
    sentence = _Sentence(text, pools, vocabulary)
    most = _MOST_WORDS if text.isascii() else _MOST_CHARACTERS
    sentence.take(sentence.exact, partial(sentence.longest_name, most=most), is_guess=False)
    sentence.take(sentence.guessed, lambda start: _MOST_GUESSED_WORDS, is_guess=True)
    in_order = sorted(sentence.mentions, key=lambda mention: mention.span)
    first = {mention.card: mention for mention in reversed(in_order)}
    return [mention for mention in in_order if first[mention.card] is mention][:MOST_CARDS]


class _Sentence:
    def __init__(self, text: str, pools: Sequence[CardPool], vocabulary: Vocabulary) -> None:
        self.mentions: list[Mention] = []
        self._text, self._pools, self._vocabulary = text, pools, vocabulary
        self._words = [self._word(match) for match in _WORD.finditer(text)]
        self._taken: set[int] = set()
        self._typo_searches = 0
        # Someone who writes names with capitals means no card by a word without one.
        self._uses_capitals = any(word.is_marked for word in self._words)

    def take(
        self,
        find: Callable[[list[_Word]], Card | None],
        longest_from: Callable[[int], int],
        is_guess: bool,
    ) -> None:
        """Try each run of words that is still free, the longest first."""
        runs = [
            range(start, start + length)
            for start in range(len(self._words))
            for length in range(1, min(longest_from(start), len(self._words) - start) + 1)
        ]
        for places in sorted(runs, key=len, reverse=True):
            run = self._words[places.start : places.stop]
            if self._taken.isdisjoint(places) and (card := find(run)):
                self._taken.update(places)
                span = (run[0].start, run[-1].end)
                self.mentions.append(Mention(card, span, is_guess, self._is_plain(run, is_guess)))

    def longest_name(self, start: int, most: int) -> int:
        """A run can be a name only if some name starts with all its words but the last."""
        typed = ""
        for length, word in enumerate(self._words[start : start + most], 1):
            typed += word.key
            if not any(pool.has_key_starting(typed) for pool in self._pools):
                return length
        return most

    def _is_plain(self, run: list[_Word], is_guess: bool) -> bool:
        """Capitals show that a name is meant, and so does an exact name with an unusual word."""
        if run[-1].is_marked or (not is_guess and len(run) == len(self._words)):
            return True
        is_pointed = run[-1].is_capital or self._is_unusual(run)
        return not is_guess and len(run) > 1 and is_pointed

    def exact(self, run: list[_Word]) -> Card | None:
        typed = "".join([word.key for word in run])
        for key in (typed, typed[:-1]) if typed.endswith("s") else (typed,):
            for pool in self._pools:
                for card in _by_fame(pool.under(key)):
                    if self._is_meant(card, key, run, is_plural=key != typed):
                        return card
        return None

    def guessed(self, run: list[_Word]) -> Card | None:
        ends = (run[0], run[-1])
        if any(len(word.key) <= _SHORT_WORD and word.is_ordinary for word in ends):
            return None
        if all(word.is_ordinary for word in run) and not all(word.is_marked for word in ends):
            return None
        if self._is_term(run):
            return None
        key = "".join(word.key for word in run)
        key = key[:-1] if run[-1].is_possessive else key
        return self._shortened(key, run) or self._mistyped(key, run)

    def _is_meant(self, card: Card, key: str, run: list[_Word], is_plural: bool) -> bool:
        names = [(code, name) for code, name, _ in names_by_language(card) if fold(name) == key]
        is_whole = len(run) == len(self._words)
        if is_whole and not is_plural:
            return True
        if not names or self._is_term(run) or card.name in BASIC_LANDS:
            return False
        is_familiar = any(code in ("en", self._vocabulary.language) for code, _ in names)
        is_unusual = self._is_unusual(run)
        is_marked = run[0].is_capital and run[-1].is_marked
        if len(run) > 1 and is_familiar and self._is_set_off(run):
            return is_unusual or len(run) > _SHORT_WORD
        if len(run) > 1:
            # "A card" and "in turn" spell names too, if spaces are ignored.
            if all(len(_WORD.findall(name)) != len(run) for _, name in names):
                return len(key) > 8 and (is_unusual or is_marked)
            is_weighty = sum(len(word.key) > _SHORT_WORD for word in run) > 1
            return is_marked or (is_unusual and len(key) > 2) or (is_familiar and is_weighty)
        if len(key) < _SHORT_WORD:
            return False
        if is_unusual:
            return (
                run[0].is_capital or not key.isascii() or (is_familiar and not self._uses_capitals)
            )
        return is_marked and is_familiar and len(card.faces) <= 2

    def _shortened(self, key: str, run: list[_Word]) -> Card | None:
        if len(key) <= _SHORT_WORD or (self._uses_capitals and not run[0].is_capital):
            return None
        is_pointed = run[0].is_marked or len(self._words) <= len(run) + 1
        for pool in self._pools:
            cards = _by_fame([card for k in _holding(pool, key) for card in pool.under(k)])
            legends = [card for card in cards if _is_legend_called(card, key)]
            if legends:
                return legends[0]
            cards = [card for card in cards if _starts_or_ends(card, key, len(run))]
            is_telling = len(cards) == 1 and len(key) > 8 and not self._uses_capitals
            if cards and (is_pointed or is_telling) and not all(w.is_ordinary for w in run):
                return cards[0]
        return None

    def _mistyped(self, key: str, run: list[_Word]) -> Card | None:
        is_whole = len(run) == len(self._words)
        are_capitals = run[0].is_capital and run[-1].is_capital
        is_pointed = is_whole or (are_capitals and (len(run) > 1 or run[0].is_marked))
        if len(key) < (6 if is_pointed else 9) or (self._uses_capitals and not run[0].is_capital):
            return None
        self._typo_searches += 1
        if self._typo_searches > _MOST_TYPO_SEARCHES or all(word.is_ordinary for word in run):
            return None
        slips = 2 if len(key) > (9 if is_pointed else 12) else 1
        for pool in self._pools:
            lists = [_starting(pool.english_keys, key[:1])]
            if is_whole or (self._vocabulary.language != "en" and len(key) > 8):
                lists.append(list(pool.translated_keys_starting(key[:2])))
            for keys in lists:
                near = process.extractOne(key, keys, scorer=OSA.distance, score_cutoff=slips)
                if near and (cards := _by_fame(pool.under(near[0]))):
                    return cards[0]
        return None

    def _is_unusual(self, run: list[_Word]) -> bool:
        """Each character of タルモゴイフ is ordinary, but the word that they spell is not."""
        if self._is_set_off(run):
            return not self._vocabulary.is_ordinary(self._text[run[0].start : run[-1].end])
        return not all(word.is_ordinary for word in run)

    def _is_set_off(self, run: list[_Word]) -> bool:
        """Tells whether these are Japanese characters with a change of script at both ends."""
        start, end = run[0].start, run[-1].end
        edges = (self._text[max(start - 1, 0) : start + 1], self._text[end - 1 : end + 1])
        is_inside = any(map(_ONE_SCRIPT.fullmatch, edges))
        return not is_inside and _ALL_UNSPACED.fullmatch(self._text, start, end) is not None

    def _is_term(self, run: list[_Word]) -> bool:
        typed = _POSSESSIVE.sub("", self._text[run[0].start : run[-1].end])
        return any(map(self._vocabulary.is_term, (typed, typed.removesuffix("s"))))

    def _word(self, match: re.Match[str]) -> _Word:
        bare = _POSSESSIVE.sub("", match[0])
        is_capital = match[0][0].isupper() and not self._text.isupper()
        is_explained = (
            not is_capital
            or self._vocabulary.capitalises_nouns
            or bare.isupper()
            or _SENTENCE_END.search(self._text, 0, match.start()) is not None
        )
        is_ordinary = bare.isdigit() or self._vocabulary.is_ordinary(bare)
        return _Word(
            fold(match[0]),
            *match.span(),
            is_ordinary,
            is_capital,
            not is_explained,
            bare != match[0],
        )


def _by_fame(cards: Sequence[Card]) -> list[Card]:
    if not cards:
        return []
    real = (card for card in cards if card.layout not in NON_CARD_LAYOUTS)
    return sorted(dict.fromkeys(real), key=lambda card: (not card.legalities, -len(card.printings)))


def _starting(sorted_keys: list[str], start: str) -> list[str]:
    first = bisect_left(sorted_keys, start)
    return sorted_keys[first : bisect_left(sorted_keys, start + "\U0010ffff", first)]


def keys_from_their_ends(pool: CardPool) -> list[str]:
    if pool not in _BACKWARDS:
        _BACKWARDS[pool] = _sorted_backwards(pool.english_keys)
    return _BACKWARDS[pool]


def _holding(pool: CardPool, part: str) -> Iterator[str]:
    """The English names that start or end so."""
    backwards = keys_from_their_ends(pool)
    yield from _starting(pool.english_keys, part)[:_MOST_NAMESAKES]
    first = bisect_left(backwards, _backwards(part), key=_backwards)
    ending = backwards[first : first + _MOST_NAMESAKES]
    yield from (key for key in ending if key.endswith(part))


def _backwards(key: str) -> str:
    return key[::-1]


def _sorted_backwards(keys: list[str]) -> list[str]:
    """A last letter at a time, so that few reversed copies are held at once."""
    groups = groupby(sorted(keys, key=lambda key: key[-1:]), key=lambda key: key[-1:])
    return [key for _, group in groups for key in sorted(group, key=_backwards)]


def _is_legend_called(card: Card, key: str) -> bool:
    words = card.faces[0].name.replace(",", " , ").split()
    own_name = list(takewhile(lambda word: word not in (",", "the", "of"), words))
    is_legend = "Legendary" in card.faces[0].type_line or "," in words
    return is_legend and key == fold("".join(own_name))


def _starts_or_ends(card: Card, key: str, count: int) -> bool:
    words = card.faces[0].name.split()
    return key in (fold("".join(words[:count])), fold("".join(words[-count:])))
