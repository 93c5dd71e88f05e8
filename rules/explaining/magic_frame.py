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
_OWN_TIMING = re.compile(
    rf"(?im)\bflash\b|\bcast {SELF}|{SELF} can't be cast|\baftermath\b|^\w+ offering\b|^sneak\b"
)
_RESTRICTED = re.compile(rf"(?i)\bcast {SELF} only|can't cast {SELF}|{SELF} can't be cast")
_MOVES_ITSELF = re.compile(
    rf"(?m)(?:^|\. |, then )(?i:exile|shuffle|return|put) {SELF}(?! from)|^(?:Rebound|Paradigm)\b"
)
_DEFINES_NUMBERS = re.compile(r"\b(?:power|toughness) (?:is|are)\b")
_ANIMATES_ITSELF = re.compile(r"(?i)\b(?:becomes?|is|it's) [^.]*\bcreature|living metal")


def read_cost(face: CardFace, *, is_prepare_spell: bool) -> Iterator[Part]:
    if not face.mana_cost:
        return
    notes = []
    for symbol, count in Counter(re.findall(r"\{([^{}]+)\}", face.mana_cost)).items():
        for pattern, key in _SYMBOL_NOTES.items():
            if re.fullmatch(pattern, symbol) and symbol != "0":
                if key == "coloured":
                    notes.append(Note(f"mana-{symbol.lower()}", str(count)))
                else:
                    notes.append(Note(key, symbol if key == "generic" else f"{{{symbol}}}"))
    if is_prepare_spell:
        # Only a copy of it is ever cast, and only while its permanent is prepared (CR 722.3).
        yield Part(Kind.COST, face.mana_cost, tuple(notes))
        return
    notes.insert(0, Note("free" if face.mana_cost == "{0}" else "cost"))
    text = without_names(without_reminders(face.text), face.name)
    yield Part(Kind.COST, face.mana_cost, (*notes, *_timing(text, face.type_line)))


def _timing(text: str, type_line: str) -> list[Note]:
    # A legendary instant or sorcery needs a legendary creature or planeswalker (CR 205.4e).
    if _RESTRICTED.search(text) or re.match("Legendary (?:Instant|Sorcery)", type_line):
        return []
    if re.search(r"(?m)^Flash *(?:,|$)", text):
        return [Note("cast-any-time")]
    # Missing text may hold flash, so the timing is stated only for a text that was read.
    if not text or _OWN_TIMING.search(text):
        return []
    return [Note("cast-any-time" if "Instant" in type_line else "cast-in-main-phase")]


def read_type_line(face: CardFace, *, is_played: bool, is_prepare_spell: bool) -> Part:
    terms = tuple(
        Term(*word.span(), _TYPE_ENTRIES[word[0]])
        for word in re.finditer(r"\w+", face.type_line)
        if word[0] in _TYPE_ENTRIES and (word[0] != "Basic" or "Land" in face.type_line)
    )
    types, _, subtypes = face.type_line.partition(" — ")
    unexplained = _exceptions(face, is_played=is_played, is_prepare_spell=is_prepare_spell)
    statements: list[Statement] = [
        Note(f"type-{term.slug}") if term.slug in _TYPES else Meaning(term.slug)
        for term in terms
        if term.slug not in unexplained
    ]
    if subtypes and "Creature" in types:
        statements.append(Note("subtypes", subtypes))
    return Part(Kind.TYPE, face.type_line, tuple(statements), terms)


def _exceptions(face: CardFace, *, is_played: bool, is_prepare_spell: bool) -> set[str]:
    """Returns the types whose usual sentence would be false of this card."""
    words, text = set(face.type_line.split()), without_reminders(face.text)
    slugs = set() if is_played else {"land"}
    # The legend rule is about permanents, and so says nothing of a legendary instant or sorcery.
    if words & {"Instant", "Sorcery"}:
        slugs.add("legendary")
    # These spells do not go to the graveyard (CR 702.127a, 715.3d, 720.3d, 722.3).
    if is_prepare_spell or words & {"Adventure", "Omen"} or text.startswith("Aftermath"):
        slugs |= {"instant", "sorcery"}
    if "Creature" in words or _MOVES_ITSELF.search(without_names(text, face.name)):
        slugs |= {"instant", "sorcery"}
    if "Crew" not in text or _ANIMATES_ITSELF.search(text):
        slugs.add("vehicle")
    if re.search(r"(?i)\battach [^.]* to target creature an opponent controls", text):
        slugs.add("equipment")
    return slugs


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
        if "*" in both and _DEFINES_NUMBERS.search(face.text):
            notes.append(Note("star"))
        if "Creature" not in face.type_line:
            notes.append(Note("only-as-creature"))
        yield Part(Kind.NUMBERS, both, tuple(notes))
    for key, number, card_type in (
        ("loyalty", face.loyalty, "Planeswalker"),
        ("defence", face.defence, "Battle"),
    ):
        if number:
            is_usual = number.isdecimal() and card_type in face.type_line
            yield Part(Kind.NUMBERS, number, (Note(key, number),) if is_usual else ())
