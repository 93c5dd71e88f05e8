"""Finds the other cards that a ruling names. Rulings spell names exactly, so nothing is guessed."""

import re
from collections.abc import Iterator

from cards.legality.pool.card import Card
from cards.legality.pool.card_pool import CardPool
from cards.legality.pool.names import NON_CARD_LAYOUTS, fold

_WORD = re.compile(r"[^\W_]+(?:-[^\W_]+)*")
_MID_SENTENCE = re.compile(r"\b[a-z]+,? $")
_MOST_WORDS = 8


def cited_cards(text: str, about: Card, pool: CardPool) -> Iterator[tuple[int, int]]:
    """Yield where each name starts and ends. Of two that overlap, the first and longest counts."""
    words, done = list(_WORD.finditer(text)), 0
    own = " ".join(f"{face.name} {face.type_line} {face.text}" for face in about.faces)
    for position, first in enumerate(words):
        if first.start() < done or not first[0][0].isupper():
            continue
        for last in reversed(words[position : position + _MOST_WORDS]):
            name = text[first.start() : last.end()].replace("’", "'")
            if not (card := _card_named(name, pool)):
                continue
            done = last.end()
            is_clear = last is not first or _is_a_name(first, card, own)
            if is_clear and card.name != about.name:
                yield first.start(), done
            break


def _card_named(name: str, pool: CardPool) -> Card | None:
    cards = (card for card in pool.under(fold(name)) if card.layout not in NON_CARD_LAYOUTS)
    return next((card for card in cards if card.name == name), None)


def _is_a_name(word: re.Match[str], card: Card, own_words: str) -> bool:
    """One word may have its capital for opening a sentence, as a type, or in a longer name."""
    before, after = word.string[: word.start()], word.string[word.end() :]
    is_a_type = word[0] in card.faces[0].type_line
    stands_alone = _MID_SENTENCE.search(before) and not re.match(r" [A-Z]", after)
    return bool(stands_alone) and not is_a_type and word[0] not in own_words
