"""Decides which card one text spells, from the letters that were read and from its guess."""

import re

from msgspec.structs import replace
from rapidfuzz.distance import Indel

from cards.legality.pool.names import fold
from cards.pictures import anatomy
from cards.pictures.model import Box, Text
from cards.pictures.names import Fit, Match, Names, weight
from cards.pictures.title import Title

COUNT_FIRST = re.compile(r"^(?:(\d{1,2}) ?[x×X]\s+|(\d{1,2})[x×]?\s*|[Il|][x×]?\s+)(?=[^\W\d].)")
_COUNT_LAST = re.compile(r"(?<=\S\S)\s+[x×X] ?(\d{1,2})$")
# Above this confidence, a text is taken to say what was read.
LEGIBLE = 0.97


def title_of(text: Text, guess: Match | None, names: Names, *, follows_number: bool) -> Title:
    words, count = _without_count(text.text)
    is_legible = text.confidence > LEGIBLE
    if anatomy.is_type_line(words) and re.search("[—–-]", words):
        guess = None
    if anatomy.is_only_types(words) and (not guess or is_legible):
        return Title(text, words, None)
    if not guess and text.odds > 8 and anatomy.is_only_types(kind := text.guesses[0][0]):
        return Title(text, kind.title(), None, is_guessed=True)
    # Rules text is most of a picture, and looking for near names is slow.
    if anatomy.is_prose(words) and words[0].islower() and not (count or follows_number or guess):
        return Title(text, words, names.exactly(words))
    match = names.match(words, is_legible=is_legible)
    if guess and _may_spell(text, words, guess) and _outweighs(guess, match, words, names):
        face = next((f for f in guess.card.faces if fold(f.name) == guess.key), guess.card)
        is_confirmed = match and match.card is guess.card and match.fit > guess.fit
        return Title(text, face.name, match if is_confirmed else guess, count, is_guessed=True)
    return Title(text, words, None if match and is_refuted(match, text) else match, count)


def is_refuted(match: Match, text: Text) -> bool:
    """Whether a name is like the letters that were read, but not like the pixels."""
    if not text.guesses or match.fit == Fit.CLEAR or text.confidence >= 0.8:
        return False
    is_start = match.key.startswith(fold(text.text)[:-1]) and text.confidence > 0.7
    return not is_start and dict(text.guesses).get(match.key, 0) < 4


def _without_count(words: str) -> tuple[str, int | None]:
    if first := COUNT_FIRST.match(words):
        return words[first.end() :], int(first[1] or first[2] or 1) or None
    if last := _COUNT_LAST.search(words):
        return words[: last.start()], int(last[1]) or None
    return words, None


def _may_spell(text: Text, words: str, guess: Match) -> bool:
    """A legible text that is unlike a name says something else, unless it is that name's start."""
    key = fold(words)
    # A part of a name may be a part of others too.
    if text.confidence > 0.9 and key in guess.key and len(key) + 3 <= len(guess.key):
        return False
    if text.confidence <= LEGIBLE:
        return text.confidence < 0.85 or dict(text.guesses)[guess.key] > 0.4 * len(guess.key)
    start = guess.key[: len(key)]
    return start != guess.key and Indel.normalized_similarity(key, start) > 0.8


def _outweighs(guess: Match, match: Match | None, words: str, names: Names) -> bool:
    """A guess knows only whole English names, so it yields to others that were read well."""
    if not match or match.card is guess.card or match.fit == Fit.WEAK:
        return True
    if match.key != fold(words) and match.key.startswith(fold(words)):
        return False
    is_foreign = not names.is_english(match.key) and weight(match.key) >= 8
    return not is_foreign or (guess.fit == Fit.LIKELY and match.key != fold(words))


def joined(texts: list[Text], names: Names) -> list[Text]:
    """Join two texts where a gap between words has split one name."""
    result = sorted(texts, key=lambda text: text.x)
    for left in [text for text in result if text.text[-1:].isalpha() or text.text[-1:] == ","]:
        for right in result:
            along, down = left.offset_of(right)
            gap = (along - left.width) / left.height
            if abs(gap) > 0.9 or abs(down) > 0.4 * left.height or not right.text[:1].isalpha():
                continue
            words = f"{left.text} {right.text}"
            whole = names.match(COUNT_FIRST.sub("", words))
            if not (whole and whole.fit >= Fit.LIKELY and len(right.text) > 2 and left in result):
                continue
            is_whole_alone = names.exactly(left.text) or names.exactly(right.text)
            if names.exactly(words) or not is_whole_alone:
                box = Box(
                    *map(min, left.box[:2], right.box[:2]), *map(max, left.box[2:], right.box[2:])
                )
                result[result.index(left)] = replace(
                    left, text=words, width=along + right.width, box=box, guesses=()
                )
                result.remove(right)
                break
    return result
