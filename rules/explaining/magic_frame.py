"""Reads what surrounds a Magic card's text: its cost, its type line and its numbers."""

import re
from collections import Counter
from collections.abc import Iterator

from rules.explaining.masking import SELF, without_names, without_reminders
from rules.explaining.model import CardFace, Kind, Meaning, Note, Part, Statement, Term

# These types have a sentence of their own. The glossary's summary explains the others.
_TYPES = (
    *("legendary", "artifact", "creature", "enchantment", "instant", "land", "planeswalker"),
    "sorcery",
)
_OTHER_TYPES = ("battle", "aura", "equipment", "vehicle", "spacecraft", "saga", "adventure")
_TYPE_ENTRIES = {slug.title(): slug for slug in _TYPES + _OTHER_TYPES} | {"Basic": "basic-land"}
_SYMBOL_NOTES = {
    r"\d+": "generic",
    r"[WUBRGC]": "coloured",
    r"X": "x",
    r"[WUBRGC2]/[WUBRG]": "hybrid",
    r"[WUBRG]/P": "phyrexian",
}
_OWN_TIMING = re.compile(rf"(?i)\bflash\b|\bcast {SELF}|{SELF} can't be cast")


def read_cost(face: CardFace) -> Iterator[Part]:
    if not face.mana_cost:
        return
    notes = [Note("free" if face.mana_cost == "{0}" else "cost")]
    for symbol, count in Counter(re.findall(r"\{([^{}]+)\}", face.mana_cost)).items():
        for pattern, key in _SYMBOL_NOTES.items():
            if re.fullmatch(pattern, symbol) and symbol != "0":
                if key == "coloured":
                    notes.append(Note(f"mana-{symbol.lower()}", str(count)))
                else:
                    notes.append(Note(key, symbol if key == "generic" else f"{{{symbol}}}"))
    text = without_names(without_reminders(face.text), face.name)
    if re.search(r"(?m)^Flash *(?:,|$)", text):
        notes.append(Note("cast-any-time"))
    # Missing text may hold flash, so the timing is stated only for a text that was read.
    elif text and not _OWN_TIMING.search(text):
        notes.append(Note("cast-any-time" if "Instant" in face.type_line else "cast-in-main-phase"))
    yield Part(Kind.COST, face.mana_cost, tuple(notes))


def read_type_line(face: CardFace) -> Part:
    terms = tuple(
        Term(*word.span(), _TYPE_ENTRIES[word[0]])
        for word in re.finditer(r"\w+", face.type_line)
        if word[0] in _TYPE_ENTRIES
    )
    types, _, subtypes = face.type_line.partition(" — ")
    # The legend rule is about permanents, and so says nothing of a legendary instant or sorcery.
    is_spell = "Instant" in types or "Sorcery" in types
    statements: list[Statement] = [
        Note(f"type-{term.slug}") if term.slug in _TYPES else Meaning(term.slug)
        for term in terms
        if not (is_spell and term.slug == "legendary")
    ]
    if subtypes and "Creature" in types:
        statements.append(Note("subtypes", subtypes))
    return Part(Kind.TYPE, face.type_line, tuple(statements), terms)


def read_numbers(face: CardFace) -> Iterator[Part]:
    if face.power is not None and face.toughness is not None:
        both = f"{face.power}/{face.toughness}"
        notes = []
        if face.power.isdecimal():
            notes.append(Note("power", face.power))
        if face.toughness.isdecimal():
            notes.append(
                Note("toughness" if int(face.toughness) else "no-toughness", face.toughness)
            )
        if "*" in both:
            notes.append(Note("star"))
        if "Creature" not in face.type_line:
            notes.append(Note("only-as-creature"))
        yield Part(Kind.NUMBERS, both, tuple(notes))
    for key, number in (("loyalty", face.loyalty), ("defence", face.defence)):
        if number:
            yield Part(Kind.NUMBERS, number, (Note(key, number),) if number.isdecimal() else ())
