"""Says what an ability of Magic targets. It quotes a description only if it can read all of it."""

import re

from rules.explaining.model import Note

# These uses of the word speak of something else's targets.
_MENTION = re.compile(
    r"\b(?:the|a|single|new|that|could|can't|can|must|that spell|each|no|its|those|legal|it|which)"
    r" targets?\b(?! (?:creature|player|opponent|permanent))|\bthat targets?\b|\btargets only"
    r"|(?<=target or )targets|chooses one or more targets"
    r"|\b(?:copy|doesn't|[Cc]hanging|both) targets?\b(?! [a-z]* ?(?:spell|instant|activ|trigg))"
    r"|\bany targets of|\bhas targets"
)
_TARGET = re.compile(r"\b[Tt]argets?\b")
# A trigger that an effect sets up chooses its own targets later (CR 603.7, 603.12).
LATER_TRIGGER = re.compile(r"(?:[.,:] +|\n|• )(?:[Ww]hen(?:ever)?|[Aa]t the beginning of) ")
_NOUN = (
    r"(?:creature|player|opponent|permanent|artifact|enchantment|land|planeswalker|spell|card)s?"
)
_WORD = (
    rf"(?:{_NOUN}|[A-Z][a-z]+|non-?\w+|attacking|blocking|tapped|untapped|legendary|basic|instant"
    r"|sorcery|battle|white|blue|black|red|green|multicolored|or|and/or)"
)
_DESCRIPTION = re.compile(
    r"(?:[Aa]ny (?:other )?target|"
    r"(?:(?:[Uu]p to )?(?:one or two|one|two|three|four|X) |[Aa]ny number of )?"
    rf"(?:(?:[Aa]n)?other )?[Tt]arget (?:{_WORD},? )*(?:{_NOUN}|[A-Z][a-z]+)"
    r"(?: you control| you don't control| an opponent controls| defending player controls)?"
    r"(?: with(?:out)? flying| with (?:power|toughness|mana value) \d+ or (?:less|greater))?"
    r"(?: from (?:your|a) graveyard)?)"
    r"(?=\.|, then| (?:gets?|gains?|loses|draws|discards|mills|reveals|sacrifices|deals|fights"
    r"|takes|exiles|doesn't"
    r"|becomes|can't|until|unless|to (?:its|their|your|the battlefield)|and (?:you|\d))\b)"
)
# One of these before a description means that its start was not understood.
_COUNT_BEFORE = re.compile(
    r"(?i)\b(?:one|two|three|four|five|six|seven|ten|X|or|more|many|up to|number of|\d+) $"
)
# A part that depends on an optional cost has its targets only if that was paid (CR 601.2c).
_OPTIONAL_COST = re.compile(
    r"\b(?:kicked|bargained|promised|teamwork|was paid|wasn't paid|evidence was collected)\b"
)


def has_target(effect: str) -> bool:
    return bool(_TARGET.search(_own(effect)))


def target_notes(effect: str) -> list[Note]:
    own = _own(effect)
    if not (count := len(_TARGET.findall(own))):
        return []
    if "\n" in effect:
        return [Note("mode-targets")]
    described = [
        found[0]
        for found in _DESCRIPTION.finditer(own)
        if not _COUNT_BEFORE.search(own, 0, found.start())
    ]
    is_optional = any(_OPTIONAL_COST.search(s) and _TARGET.search(s) for s in own.split("."))
    if len(described) == count and not is_optional:
        return [Note("targets", "; ".join(described))]
    return [Note("has-targets")]


def _own(effect: str) -> str:
    return _MENTION.sub("_", LATER_TRIGGER.split(effect)[0])
