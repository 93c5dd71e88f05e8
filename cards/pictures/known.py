"""Reads blurred and covered names with the help of the cards that are seen or expected."""

import re

from msgspec.structs import replace

from cards.legality.pool.card import Card
from cards.legality.pool.names import BASIC_LANDS, fold
from cards.pictures import anatomy
from cards.pictures.model import CHANCE_ODDS, Text
from cards.pictures.names import Fit, Match, Names, is_cut_short, is_start_of, weight
from cards.pictures.spelling import LEGIBLE, is_refuted
from cards.pictures.title import Title

# Two names whose odds differ by less than this fit alike.
_ALIKE = 3


def matched_with_known(
    named: list[Title], rest: list[Title], texts: list[Text], names: Names
) -> list[Title]:
    """Improve the titles' matches, and return `rest` with names that ran together split apart."""
    return _Matcher(named, texts, names).matched(rest)


class _Matcher:
    def __init__(self, named: list[Title], texts: list[Text], names: Names) -> None:
        self._named, self._texts, self._names = named, texts, names

    def matched(self, rest: list[Title]) -> list[Title]:
        seen = {each.match.card for each in self._named if each.match and each.fit == Fit.CLEAR}
        seen |= {each.match.card for each in rest if each.match and _is_start_of_name(each)}
        known = self._names.keys_of(seen | self._names.expected)
        in_view = {key: card for key, card in known.items() if card in seen}
        # A like name on the list must not keep a text from the card that is in view.
        choices = [known] if len(known) == len(in_view) else [known, in_view]
        for title in self._named + rest:
            self._reconsider(title, in_view)
        # A few letters start some name on any list, so only the cards in view complete them.
        rest = [part for title in rest for part in self._parts(title, in_view)]
        for title in rest:
            # A legible "Land" is a heading, although Wastes is "Landes" in French.
            if title.text.confidence > LEGIBLE and anatomy.is_only_types(title.words):
                continue
            if title.fit < Fit.CLEAR:
                found = (self._match_among(title, cards) for cards in choices)
                title.match = next(filter(None, found), title.match)
            title.match = title.match or self._match_covered(title, in_view)
        return rest

    def _match_among(self, title: Title, known: dict[str, Card]) -> Match | None:
        """A weak guess yields to a known name, of which another card may cover the end."""
        words = title.text.text if title.is_guessed else title.words
        if not (match := self._names.match_among(words, known)):
            return None
        is_seen = any(other.card is match.card for other in self._named)
        if not (is_seen or _is_shown(match, words, title.text)):
            return None
        if title.is_guessed:
            return match if match.fit > title.fit else None
        is_too_long = match.fit == Fit.WEAK and len(fold(words)) > len(match.key) + 5
        return None if is_too_long or is_refuted(match, title.text) else match

    def _reconsider(self, title: Title, known: dict[str, Card]) -> None:
        """A whole name may be the start of a longer one, as "Fear" is of "Fear of Missing Out"."""
        match = title.match
        if not match or match.fit < Fit.CLEAR or title.count or match.card.name in BASIC_LANDS:
            return
        longer = {
            card: key
            for key, card in known.items()
            if key.startswith(match.key) and card is not match.card and self._names.is_english(key)
        }
        is_cut = self._is_covered(title.text) or not self._names.is_playable(match.card)
        if len(longer) == 1 and is_cut:
            card, key = longer.popitem()
            title.match = Match(card, Fit.WEAK, key)
        elif longer and match.card not in self._names.expected:
            title.in_doubt = True

    def _is_covered(self, text: Text) -> bool:
        """Whether the next card's name starts where this one ends."""
        offsets = (text.offset_of(other) for other in self._texts if len(other.text) > 3)
        return any(
            0.8 * text.width < along < text.width + 3 * text.height
            and abs(down) < 1.5 * text.height
            for along, down in offsets
        )

    def _match_covered(self, title: Title, known: dict[str, Card]) -> Match | None:
        """A few letters are enough for a covered name, if just one known card starts with them."""
        key = fold(title.words)
        cards = {card: name for name, card in known.items() if name.startswith(key)}
        if len(cards) == 1 and title.words[0].isupper() and self._is_covered(title.text):
            card, name = cards.popitem()
            return Match(card, Fit.WEAK, name)
        return None

    def _parts(self, title: Title, known: dict[str, Card]) -> list[Title]:
        """The names of cards that lie side by side may be read as one text."""
        words = title.words
        if title.fit >= Fit.LIKELY or title.count or title.is_guessed or not 12 < len(words) < 90:
            return [title]
        for cut in (found.start() for found in re.finditer(r"(?<=.{5})[A-Z](?=[a-z].{3})", words)):
            start, end = (self._part(title, *span, known) for span in ((0, cut), (cut, len(words))))
            if start.fit >= Fit.LIKELY and (rest := self._parts(end, known))[-1].fit >= Fit.LIKELY:
                return [start, *rest]
        return [title]

    def _part(self, title: Title, start: int, end: int, known: dict[str, Card]) -> Title:
        words, text = title.words[start:end].strip(), title.text
        key = fold(words.rstrip("0123456789"))
        cards = {card: name for name, card in known.items() if name.startswith(key)}
        match = next((Match(c, Fit.LIKELY, k) for c, k in cards.items() if len(cards) == 1), None)
        share = text.width / len(title.words)
        part = replace(text, text=words, x=text.x + start * share, width=(end - start) * share)
        return Title(part, words, self._names.exactly(words) or match, in_doubt=True)


def _is_shown(match: Match, words: str, text: Text) -> bool:
    """Whether a text by itself bears out a card that nothing else in the picture shows.

    A few blurred letters are like some name on any list, and so is a line of rules text. So the
    text must be a long start of the name, or fit all of it beyond chance and as well as any.
    """
    if is_start_of(words, match.key):
        return True
    if is_cut_short(words):
        return False
    odds = dict(text.guesses).get(match.key)
    if odds is None:
        # A translated name has no odds, and a clear text may not have been weighed.
        is_whole = len(fold(words)) >= 0.75 * len(match.key)
        return (
            is_whole
            and text.odds < CHANCE_ODDS
            and (match.fit > Fit.WEAK or weight(match.key) >= 8)
        )
    return odds >= max(CHANCE_ODDS, text.odds - _ALIKE)


def _is_start_of_name(title: Title) -> bool:
    match = title.match
    return match is not None and match.fit == Fit.LIKELY and match.key.startswith(fold(title.words))
