"""The other names that a printing gives its card."""

import re
from collections.abc import Iterator

from cards.sources.scryfall.objects import CardObject

# Phyrexian names are stored as the keystrokes of a font.
UNTYPABLE_LANGUAGES = {"ph"}
_FURIGANA = re.compile("[（(][\u3040-\u30ff]+[）)]")


def printed_name(source: CardObject) -> str | None:
    """The full name on the printing, if it is not the English one.

    A face whose name is missing, or is plainly another face's, keeps its English name.
    """
    if source.lang in UNTYPABLE_LANGUAGES:
        return None
    english = [face.name for face in source.faces]
    printed = [_tidy(face.printed_name) for face in source.faces]
    for whole in (_tidy(source.printed_name), *printed):
        if " // " in whole or (whole and not any(printed)):
            printed = whole.split(" // ")
            break
    names: list[str] = []
    for own, name in zip(english, printed + [""] * len(english), strict=False):
        names.append(name if name and name not in english and name not in names else own)
    return " // ".join(names) if names != english else None


def is_wholly_translated(name: str, source: CardObject) -> bool:
    return {face.name for face in source.faces}.isdisjoint(name.split(" // "))


def flavour_names(source: CardObject) -> Iterator[str]:
    if whole := _tidy(source.flavor_name):
        yield whole
    names = dict.fromkeys(filter(None, (_tidy(face.flavor_name) for face in source.sides)))
    if source.is_reversible:
        yield from names
    elif names:
        yield " // ".join(names)


def _tidy(name: str | None) -> str:
    return " ".join(_FURIGANA.sub("", name).split()) if name else ""
