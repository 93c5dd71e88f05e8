"""Reads a card of Duel Masters."""

import re
from collections.abc import Iterator

from rules.explaining.masking import without_quotes, without_reminders
from rules.explaining.model import CardFace, Kind, Meaning, Note, Part, RealCard, Term

_KEYWORDS = {
    "blocker": r"Blocker$",
    "double-breaker": r"Double breaker$",
    "triple-breaker": r"Triple breaker$",
    "shield-trigger": r"Shield trigger$",
    "slayer": r"Slayer$",
    "charger": r"Charger$",
    "speed-attacker": r"Speed attacker$",
    "power-attacker": r"Power attacker(?= \+\d+$)",
    "stealth": r"\w+ stealth$",
    "crew-breaker": r"Crew breaker",
    "silent-skill": r"Silent skill",
    "wave-striker": r"Wave striker",
    "survivor": r"Survivor\b",
    "turbo-rush": r"Turbo rush",
    "vortex-evolution": r"Vortex evolution(?=—)",
    "evolution-creature": r"Evolution(?=—)",
    "tap-ability": r"Instead of having this creature attack",
}
# Alone on its line, such a keyword may decide when the lines after it apply.
_GOVERNING = re.compile(r"(?:Silent skill|Wave striker|Survivor|Turbo rush|Accelerator)\W*", re.I)
_TYPES = {"Evolution": "evolution-creature", "Creature": "creature", "Spell": "spell"}
_STATIC = re.compile(r"(?:This creature|While|Each|Your \w+ |Players can't|The crossed creature)")


def read_face(card: RealCard, face: CardFace) -> Iterator[Part]:
    cost = face.mana_cost.strip("{}")
    civilizations = "dm-civilizations" if len(card.colours) > 1 else "dm-civilization"
    notes = (Note("dm-cost", cost), Note(civilizations), Note("dm-timing"))
    yield Part(Kind.COST, face.mana_cost, notes)
    types, _, races = face.type_line.partition(" — ")
    terms = tuple(
        Term(*word.span(), _TYPES[word[0]])
        for word in re.finditer(r"\w+", types)
        if word[0] in _TYPES and types != "Evolution Cross Gear"
    )
    race = (Note("dm-race", races),) if races and "Creature" in types else ()
    # The usual evolution creature goes on one creature, which is not true of these.
    unusual = "evolution-creature" if re.search("(?i)vortex evolution", face.text) else ""
    meanings = (Meaning(term.slug) for term in terms if term.slug != unusual)
    yield Part(Kind.TYPE, face.type_line, (*meanings, *race), terms)
    is_governed = False
    for line in filter(None, map(str.strip, face.text.splitlines())):
        part = _read_line(line, is_spell="Spell" in types)
        yield Part(Kind.UNSURE, line) if is_governed and part.kind is not Kind.REMINDER else part
        is_governed |= bool(_GOVERNING.fullmatch(without_reminders(line)))
    if face.power:
        plus = (Note("dm-plus"),) if face.power.endswith("+") else ()
        yield Part(Kind.NUMBERS, face.power, (Note("dm-power", face.power.rstrip("+")), *plus))


def _read_line(line: str, *, is_spell: bool) -> Part:
    text = without_quotes(without_reminders(line)).rstrip()
    if not text:
        return Part(Kind.REMINDER, line, (Note("dm-reminder"),))
    for slug, pattern in _KEYWORDS.items():
        if found := re.match(pattern, text, re.I):
            return Part(Kind.KEYWORD, line, (Meaning(slug),), (Term(*found.span(), slug),))
    if text.startswith("$tap"):
        return Part(Kind.ACTIVATED, line, (Meaning("tap-ability"),))
    if text[0] in "$ " or not text.endswith("."):
        return Part(Kind.UNSURE, line)
    if is_spell:
        if re.search(r"this (?:spell|card)|crossed creature|^Metamorph", text, re.I):
            return Part(Kind.UNSURE, line)
        return Part(Kind.SPELL, line, (Note("dm-spell"),))
    if re.match(r"(?:When|Whenever|If) [^.]*\bwould\b.*\binstead\b", text):
        return Part(Kind.STATIC, line, (Note("dm-replacement"),))
    if re.search(r"\b(?:would|instead)\b", text):
        return Part(Kind.UNSURE, line)
    if re.match(r"(?:When|Whenever|At the) ", text):
        return Part(Kind.TRIGGERED, line, (Note("triggered"),))
    if _STATIC.match(text) and not re.search(r"\b[Ww]hen|\bmay tap", text):
        return Part(Kind.STATIC, line, (Note("dm-static"),))
    return Part(Kind.UNSURE, line)
