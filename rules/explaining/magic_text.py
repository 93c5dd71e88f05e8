"""Divides the text box of a Magic card into abilities, and reads what frames each of them."""

import re
from collections.abc import Iterator

from rules.explaining.magic_abilities import effect_notes, read_ability
from rules.explaining.magic_keywords import KeywordReader
from rules.explaining.masking import without_names, without_quotes, without_reminders
from rules.explaining.model import CardFace, Kind, Meaning, Note, Part, Statement

# Modes, the results of a die and a level's numbers belong to the line before them.
_NEW_PARAGRAPH = re.compile(
    r"\n(?!•|\+ \{|(?:\{P\})+ —|\d+(?:[—–-]\d+| or \w+)? \||[\d*]+/[\d*]+$)", re.M
)
_HIGH_ROLL = re.compile(r"\d+\+ \|")
_CHAPTER = re.compile(r"([IVX]+(?:, [IVX]+)*) — ")
_CLASS_LEVEL = re.compile(r"((?:\{[^{}]+\})+): Level \d+$")
_LEVEL = re.compile(r"LEVEL (\d+(?:-\d+|\+))")
_LABEL = re.compile(r"((?:[\w'’!?,.&-]+ ){1,6})— (?=\S)")
_ANY_LABEL = re.compile(rf"(?:^|(?<=[•—] )){_LABEL.pattern}", re.M)
_NOT_A_LABEL = re.compile(
    r"(?i)\b(?:cho(?:ose|ice)|solve|prize|gotcha|rulebreaker|^\d+ $|when|whenever|at the)"
)
_PERMANENT_TYPES = {"Artifact", "Battle", "Creature", "Enchantment", "Land", "Planeswalker"}


def read_text(face: CardFace, keywords: KeywordReader) -> Iterator[Part]:
    types = set(face.type_line.split())
    # The rules do not provide for an instant or sorcery that is a permanent too (CR 304.4, 307.4).
    is_usual = bool(types & _PERMANENT_TYPES) != bool(types & {"Instant", "Sorcery"})
    is_known = is_usual and not types & {"Attraction", "Contraption", "Host"}
    condition: tuple[Note, ...] = ()
    for text in _paragraphs(face.text):
        bare = without_reminders(text).rstrip()
        masked = without_quotes(without_names(bare, face.name))
        if not is_known:
            yield Part(Kind.UNSURE, text)
        elif level := _CLASS_LEVEL.match(bare):
            condition = (Note("at-class-level"),)
            yield Part(Kind.ACTIVATED, text, (Note("class-level", level[1]),))
        elif level := _LEVEL.match(bare):
            condition = (Note("at-level", level[1]),)
            yield Part(Kind.LEVEL, text, (Note("level", level[1]),) if "/" in bare else ())
        elif station := re.match(r"(?:STATION )?(\d+)\+(?: \||$)", bare):
            condition = (Note("at-station", station[1]),)
            yield Part(Kind.LEVEL, text, condition)
        elif not bare and "Land" in types and text.startswith("({T}: Add "):
            kind, notes = read_ability(text[1:-1], text[1:-1], types)
            yield Part(kind, text, tuple(notes))
        elif not bare:
            yield Part(Kind.REMINDER, text, (Note("reminder"),))
        elif found := keywords.read(bare):
            inner = _after_keyword(masked, text, types)
            yield Part(Kind.KEYWORD, text, (*found[0], *inner, *condition), found[1])
        else:
            kind, statements = _framed(masked, text, types, keywords)
            yield Part(kind, text, () if kind is Kind.UNSURE else (*statements, *condition))


def labels(text: str) -> list[tuple[int, int]]:
    """Returns where the label of an ability, a mode or a chapter starts and ends, for each one."""
    found = _ANY_LABEL.finditer(text)
    return [(each.start(), each.end(1) - 1) for each in found if not _NOT_A_LABEL.search(each[1])]


def _paragraphs(text: str) -> list[str]:
    paragraphs: list[str] = []
    for each in filter(None, map(str.strip, _NEW_PARAGRAPH.split(text))):
        if paragraphs and _HIGH_ROLL.match(each) and "oll " in paragraphs[-1]:
            paragraphs[-1] += f"\n{each}"
        else:
            paragraphs.append(each)
    return paragraphs


def _after_keyword(text: str, shown: str, types: set[str]) -> list[Note]:
    """Reads the ability that a keyword restricts. The keyword decides when it can be used."""
    if not (keyword := re.match(r"(?:Boast|Exhaust|Forecast|Max speed|Solved) — ", text)):
        return []
    _, notes = read_ability(text[keyword.end() :], shown[keyword.end() :], types)
    return [note for note in notes if note.key != "any-time"]


def _framed(
    text: str, shown: str, types: set[str], keywords: KeywordReader
) -> tuple[Kind, list[Statement]]:
    if "Saga" in types and (chapter := _CHAPTER.match(text)):
        effect = f": {text[chapter.end() :]}"
        return Kind.TRIGGERED, [Note("chapter", chapter[1]), Note("stack"), *effect_notes(effect)]
    if (mode := re.match(r"(Spree|Tiered)\s*\n", text)) and keywords.opens(mode[1]):
        return Kind.SPELL, [Note("spell"), Meaning(mode[1].lower())]
    label = _LABEL.match(text)
    if label and not _NOT_A_LABEL.search(label[1]):
        kind, notes = read_ability(text[label.end() :], shown[label.end() :], types)
        return kind, [Note("label", shown[: label.end(1)].strip()), *notes]
    # What is left of a keyword line or a framed ability has a meaning that is not read here.
    if re.match(r"[^.:\n]*\S—|[^.:\n]* — \S|[^.\n]*: Level \d+ — ", text):
        return Kind.UNSURE, []
    if keywords.opens(text) and re.match(r"[\w -]+ (?:\{|\d+\.|X\b)", text) and ":" not in text:
        return Kind.UNSURE, []
    kind, notes = read_ability(text, shown, types)
    return kind, [*notes]
