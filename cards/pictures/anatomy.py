"""Tells a card's name from the other words on cards and screens, by their form and their place.

Distances are counted in heights of a text, so they hold at any size. A card is 10 to 15 heights of
its name wide, and its type line is about 10 below the name.
"""

import re
from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import Indel

from cards.decklists.typography import key_of, words_of
from cards.pictures.model import Text
from cards.pictures.names import weight

# A type line starts with one of these, in English, Portuguese, Spanish, French, Italian or German.
_TYPES = words_of("""
    artifact basic battle creature enchant enchantment instant interrupt kindred land legendary
    planeswalker snow sorcery summon tribal artefato criatura encantamento feitico instantanea
    magica terreno artefacto conjuro encantamiento instantaneo tierra artefact enchantement
    ephemere rituel terrain artefatto creatura incantesimo istantaneo stregoneria terra artefakt
    hexerei kreatur legendare legendarer legendares spontanzauber standardland verzauberung
""")
_TYPE_IN_IDEOGRAPHS = re.compile(
    "^(?:伝説の|基本|传奇|傳奇)?(?:クリーチャー|インスタント|ソーサリー|エンチャント|アーティファクト"
    "|土地|生物|瞬间|瞬間|法术|巫術|结界|結界|神器|地)(?:$|[ —–－～~一ー-])"
)
_CONTROLS = frozenset(
    words_of(
        """
    applyfilters back bestofthreeonly cancel clone close collection compare copy craft craftall
    decks delete display done download edit export filter filters follow formats help home import
    login menu more options play playtest price print profile save search settings share sort stats
    store tools total view visual
    about account articles blog cards contact events forum forums mastery metagame news packs
    premium prices register signin signup tournaments
    """
    )
)
NUMBER = re.compile(r"^([1-9]\d?) ?[x×X.]?$")
_DECK_SIZE = re.compile(r"^(\d{1,3})(?: ?/ ?\d{1,3})? ?(?:cards|cartas|karten|cartes|carte)$", re.I)
_NAME_AND_SIZE = re.compile(r"^[^:]{3,}: ?(\d{2,3})$")


def is_type_line(text: str) -> bool:
    words = words_of(text)
    if _TYPE_IN_IDEOGRAPHS.match(text):
        return True
    if not words or len(words[0]) < 4 or words[0] == "magic" or ":" in text or is_prose(text):
        return False
    # A short first word is often like a type by chance, as "Ketria" is like "terra".
    least = 0.85 if len(words) > 1 and len(words[0]) < 7 and not re.search("[—–-]", text) else 0.8
    scorer = Indel.normalized_similarity
    return bool(process.extractOne(words[0], _TYPES, scorer=scorer, score_cutoff=least))


def is_only_types(text: str) -> bool:
    """Whether a text is a type line beyond doubt. "Land Tax" and "Summon: Fenrir" are not."""
    return all(word in _TYPES for word in words_of(re.split(" [—–-]|[—–]", text)[0]))


def is_control(text: str) -> bool:
    return key_of(text) in _CONTROLS


def is_in_menu(text: Text, controls: Iterable[Text]) -> bool:
    """Whether a text stands in a row of buttons. "Explore" is a card only elsewhere."""
    offsets = [text.offset_of(other) for other in controls if other is not text]
    in_row = [along for along, down in offsets if abs(down) < 0.4 * text.height]
    return len(in_row) >= 2 and min(map(abs, in_row)) < 9 * text.height


def is_prose(text: str) -> bool:
    """Whether a text reads like part of a sentence. A name has no full stop or small first word."""
    return bool(re.search(r"^[a-z].* [^A-Z\s]\S*$|[a-z]{2}[.,:;][\"”)]?$|[a-z]{3}\. [A-Z]", text))


def stated_size(text: str) -> int | None:
    """Return the number in Arena's "60/60 Cards" or Magic Online's "Burn: 60"."""
    found = _DECK_SIZE.match(text) or _NAME_AND_SIZE.match(text)
    return int(found[1]) if found else None


def is_arena_size(text: str) -> bool:
    return bool(_DECK_SIZE.match(text)) and "/" in text


def is_online_title(text: str) -> bool:
    return bool(_NAME_AND_SIZE.match(text))


def is_deck_title(text: Text, texts: Iterable[Text]) -> bool:
    """Magic Online writes the deck's size behind its title, and Arena under it."""
    return is_online_title(text.text) or any(
        _DECK_SIZE.match(other.text) and lies_below(text, other, 0.3, 1.8) for other in texts
    )


def lies_below(upper: Text, lower: Text, least: float, most: float, aside: float = 2) -> bool:
    """Whether `lower` starts in the same column, from `least` to `most` heights further down."""
    along, down = upper.offset_of(lower)
    height = (upper.height + lower.height) / 2
    return (
        least * height < down < most * height
        and abs(along) < aside * height + 0.08 * down
        and upper.is_parallel_to(lower)
    )


def gap_before(name: Text, number: Text) -> float | None:
    """Return how far a text is from standing just before a name, or None if it is elsewhere."""
    along, down = name.offset_of(number)
    gap = (-along - number.width) / name.height
    is_near = -0.7 < gap < 4 and abs(down) < 0.55 * name.height
    return gap + 4 * abs(down) / name.height if is_near else None


def is_in_paragraph(text: Text, others: Iterable[Text], spacing: float = 1.25) -> bool:
    """Whether a long text that is no name touches this one, as the lines of rules text do."""
    return any(
        weight(other.text) >= 12
        and 0.7 < other.height / text.height < 1.5
        and (lies_below(text, other, 0.3, spacing) or lies_below(other, text, 0.3, spacing))
        for other in others
    )


def are_neighbours(one: Text, other: Text) -> bool:
    """Whether two texts stand as names do in one pile, or in one row of cards."""
    if one is other or not 0.65 < one.height / other.height < 1.55:
        return False
    in_pile = lies_below(one, other, 0.8, 9.5) or lies_below(other, one, 0.8, 9.5)
    return in_pile or are_in_row(one, other)


def are_in_row(one: Text, other: Text) -> bool:
    along, down = one.offset_of(other)
    is_level = abs(down) < 0.6 * one.height + 0.03 * abs(along)
    return is_level and abs(along) < 20 * one.height and one.is_parallel_to(other)
