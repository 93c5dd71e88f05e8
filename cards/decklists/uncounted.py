"""Finds the known cards in whatever a reader passed over, so that the report can name them."""

import re
from collections.abc import Iterable, Iterator

from cards.decklists.lines.card_lines import read_card
from cards.decklists.model import MAX_LINE_LENGTH, NameTest, Reason, Skipped
from cards.decklists.typography import one_line, tidy
from cards.decklists.vocabulary import is_section_or_type

# These signs separate the cells of a row, a label from its value, and the values in markup.
_SEPARATORS = re.compile(r'[\t;|<>"=~]|\*\*|: |,(?! )| [-–—] ')
_WORD = re.compile(r"[^\W_]+(?:['’-][^\W_]+)*")
_MOST_WORDS_IN_A_NAME = 8
# Searching inside a text takes many look-ups, so it stops after this many characters in all.
MOST_CHARACTERS_SEARCHED = 30_000


def uncounted_cards(skipped: Iterable[Skipped], is_card: NameTest) -> tuple[Skipped, ...]:
    """Return each known card in the skipped texts, with its name in place of the text."""
    found: dict[tuple[int, str], Skipped] = {}
    searched = 0
    for each in skipped:
        text = each.text[:MAX_LINE_LENGTH]
        if searched >= MOST_CHARACTERS_SEARCHED and each.reason is Reason.FIELD:
            names = [text] if is_card(text) else []  # Markup can hold very many values.
        else:
            text = tidy(text).lstrip("/#>~ \t")
            names = [*_as_card_line(text, is_card)]
        if not names and searched < MOST_CHARACTERS_SEARCHED:
            searched += len(text)
            names = names_in(text, is_card)
        for name in names:
            found.setdefault((each.line, name), Skipped(each.line, name, each.reason))
    return tuple(sorted(found.values(), key=lambda each: each.line))


def names_in(text: str, is_card: NameTest) -> list[str]:
    """Return the cards that are a part of the text on their own, or are named in its prose."""
    return [
        name
        for part in map(one_line, _SEPARATORS.split(text))
        for name in [*_as_card_line(part, is_card)] or _in_prose(part, is_card)
    ]


def _as_card_line(text: str, is_card: NameTest) -> Iterator[str]:
    name = read_card(text, is_card).name if text else ""
    if name and is_card(name) and not is_section_or_type(name):
        yield name


def _in_prose(text: str, is_card: NameTest) -> Iterator[str]:
    """Yield capitalised names. A single word needs a count, since most words name some card."""
    words, start = list(_WORD.finditer(text)), 0
    is_count = [word[0].strip("xX").isdecimal() and len(word[0]) <= 3 for word in words]
    while start < len(words):
        shortest = 1 if any(is_count[max(start - 1, 0) : start + 2]) else 2
        longest = min(_MOST_WORDS_IN_A_NAME, len(words) - start) * words[start][0][0].isupper()
        for length in range(longest, shortest - 1, -1):
            name = text[words[start].start() : words[start + length - 1].end()]
            if is_card(name) and not is_section_or_type(name):
                yield name
                start += length - 1
                break
        start += 1
