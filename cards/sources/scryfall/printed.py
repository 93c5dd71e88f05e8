"""Translated printings' words, read from Scryfall's objects."""

from cards.legality.pool.printed import Printed, PrintedFace
from cards.sources.scryfall.names import UNTYPABLE_LANGUAGES, flavour_names, printed_name
from cards.sources.scryfall.objects import CardObject


def printed_of(source: CardObject) -> Printed | None:
    """None unless the printing is translated, and has more than its name to show for it."""
    if source.lang == "en" or source.lang in UNTYPABLE_LANGUAGES:
        return None
    words = [(face.printed_type_line or "", face.printed_text or "") for face in source.faces]
    if not any(map(any, words)):
        # Some objects with several faces have the words of the first on the whole card.
        words[0] = source.printed_type_line or "", source.printed_text or ""
    if not any(map(any, words)):
        return None
    names = (printed_name(source) or "").split(" // ")
    if len(names) != len(words) or not names[0]:
        names = [face.name for face in source.faces]
    faces = tuple(PrintedFace(name, *own) for name, own in zip(names, words, strict=True))
    return Printed(faces, source.released_at, any(flavour_names(source)))
