"""Tells which kind of ability a paragraph of a Magic card is, and how it is used (CR 113.3).

Each function takes the paragraph with its names, quotes and reminders masked, and `shown`, which is
the same stretch as printed.
"""

import re

from rules.explaining.magic_targets import LATER_TRIGGER, has_target, target_notes
from rules.explaining.masking import SELF
from rules.explaining.model import Kind, Note

Reading = tuple[Kind, list[Note]]

_LOYALTY = re.compile(r"\[?([+−-]?)(\d+|X)\]?: ")
_COST = re.compile(
    r"(?:\{|(?:Sacrifice|Discard|Pay|Tap|Untap|Exile|Remove|Return|Put|Reveal|Mill|Collect|Forage"
    r"|Waterbend|Blight|Exert|Unattach)\b)[^.:\n]*(?=: )"
)
_ADDS_MANA = re.compile(r"\b[Aa]dds? [^.]*(?:\{|\bmana\b)|Double the amount [^.]*\bmana\b")
_MAY_MOVE_LIBRARY = re.compile(r"(?i)\b(?:librar|draw|mill|surveil|explore|manifest|discover)")
_LIMIT = re.compile(
    r"(?:(?<=\. )|(?<=\n))(?!Spend|This mana|This ability costs)[^.\n]*\b[Aa]ctivate\b[^.\n]*\."
)
_ELSEWHERE = re.compile(
    r"(?i)graveyard|\bhand\b|exile|command|suspend|stack|any zone|anywhere|this card|this spell"
    r"|discard ~|reveal ~"
)
_TRIGGER = re.compile(r"(?:When|Whenever|At) ")
_OPENS_EFFECT = re.compile(
    r"(?:~+|if|you|it|it's|its|that|this|target|each|they|put|draw|create|return|destroy|exile"
    r"|sacrifice|tap|untap|choose|look|reveal|search|add|counter|copy|gain|discard|mill|scry \w+"
    r"|surveil \w+|remove|attach|transform|investigate|proliferate|until|up to|for each|defending"
    r"|another target|any|roll|flip|pay|shuffle|amass|venture|have|prevent|enchanted|equipped"
    r"|(?:other |attacking )?creatures (?:you|your))(?![\w~])"
)
_CASTING_RULE = re.compile(
    rf"As an additional cost to cast {SELF}|{SELF} costs [^.]* to cast|{SELF} can't be countered\.$"
    rf"|Cast {SELF} only|[^.]* rather than pay {SELF}'s mana cost"
)
# On an instant or sorcery, these words suggest an ability that works before it resolves.
_MAY_BE_STATIC = re.compile(
    rf"(?i)(?<!spent to )(?<!as you )\b(?:cast|casting|play) {SELF}|, it (?:has|costs|can't be c)"
    rf"|{SELF} (?:costs|can't|has|have|is|would)\b|spend only"
    r"|this card|opening hand|\bdraft|\bdeck\b|\bante\b|X can't be|^as |^while "
    r"|causes you to discard|(?:mana|flashback|buyback|foretell) cost\b.*this|^you can't choose"
)
_REPLACEMENT = re.compile(
    rf"If [^.]* would [^.]*\binstead\b|As {SELF} enters"
    rf"|{SELF} enters (?:the battlefield )?(?:tapped|with)\b"
)
# These open a keyword that is not read here, or what is left of a broken line.
_NOT_A_SENTENCE = re.compile(r"Specialize |Protection from |[^A-Z~_]")
_MODES = re.compile(r"[Cc]hoose [^.\n]*(?:—|\.[^\n]*)\s*\n•")


def read_ability(text: str, shown: str, types: set[str]) -> Reading:
    if loyalty := _LOYALTY.match(text):
        return _loyalty(loyalty, f": {text[loyalty.end() :]}")
    if cost := _COST.match(text):
        return _activated(text, shown, cost.end(), types)
    if ":" in text.partition("\n")[0] or _NOT_A_SENTENCE.match(text):
        return Kind.UNSURE, []
    if _CASTING_RULE.match(text) and not LATER_TRIGGER.search(text):
        is_extra = text.startswith("As an additional")
        return Kind.STATIC, [Note("additional-cost" if is_extra else "casting-rule")]
    if types & {"Instant", "Sorcery"}:
        return _on_a_spell(text, shown)
    if _TRIGGER.match(text):
        return _triggered(text, shown)
    holds_more = LATER_TRIGGER.search(text) or re.search(
        r"\n| and when|\bat the beginning of", text
    )
    if holds_more or has_target(text) or not text.endswith("."):
        return Kind.UNSURE, []
    return Kind.STATIC, [Note("replacement" if _REPLACEMENT.match(text) else "static")]


def effect_notes(effect: str) -> list[Note]:
    modes = [Note("modes")] if _MODES.search(effect) else []
    return modes + target_notes(effect)


def _loyalty(cost: re.Match[str], effect: str) -> Reading:
    key = {"+": "loyalty-up", "": "loyalty-zero"}.get(cost[1], "loyalty-down")
    if not cost[1] and cost[2] != "0":
        return Kind.UNSURE, []
    return Kind.LOYALTY, [Note(key, cost[2]), Note("loyalty-timing"), *effect_notes(effect)]


def _activated(text: str, shown: str, colon: int, types: set[str]) -> Reading:
    cost, effect = text[:colon], text[colon + 2 :]
    notes = [Note("activated", shown[:colon])]
    if "{T}" in cost:
        notes.append(Note("tap-creature" if "Creature" in types else "tap"))
    notes += _zone(cost, effect, types)
    limits = [shown[found.start() : found.end()].strip() for found in _LIMIT.finditer(text)]
    notes += (
        Note("as-a-sorcery")
        if limit.endswith("ctivate only as a sorcery.")
        else Note("limit", limit)
        for limit in limits
    )
    adds_mana = _ADDS_MANA.search(effect)
    if adds_mana and not has_target(effect):
        # A card that moves to or from a library makes it no mana ability (CR 605.1a).
        is_delayed = _TRIGGER.match(effect) or LATER_TRIGGER.search(effect, 0, adds_mana.start())
        if is_delayed or _MAY_MOVE_LIBRARY.search(text):
            return Kind.ACTIVATED, notes
        return Kind.MANA, [*notes, Note("mana")]
    if not limits:
        notes.append(Note("any-time"))
    notes.append(Note("mana-with-target" if adds_mana else "stack"))
    return Kind.ACTIVATED, notes + effect_notes(f": {effect}")


def _zone(cost: str, effect: str, types: set[str]) -> list[Note]:
    """Says where the card must be for its ability to work (CR 113.6j, 113.6m)."""
    if re.search(rf"Discard {SELF}|(?:Exile|Reveal) {SELF} from your hand", cost):
        return [Note("from-hand")]
    moves = rf"(?:Exile|Return|Put|Shuffle) {SELF} from your graveyard(?! or)"
    if re.search(moves, cost) or (re.match(moves, effect) and not re.search(SELF, cost)):
        return [Note("from-graveyard")]
    is_in_play = re.search(rf"\{{T\}}|Sacrifice {SELF}", cost) or not _ELSEWHERE.search(
        cost + effect
    )
    return [Note("from-battlefield")] if is_in_play and not types & {"Instant", "Sorcery"} else []


def _triggered(text: str, shown: str) -> Reading:
    comma = _end_of_trigger(text)
    notes = [Note("trigger", shown[:comma]) if comma else Note("triggered")]
    effect = text[comma or text.find(",") :]
    if comma and effect.startswith(", if "):
        notes.append(Note("intervening-if"))
    if _ADDS_MANA.search(effect) and re.search(r"\bmana\b|for \{", text[: len(text) - len(effect)]):
        if re.match(r"[^,]* tap(?:s|ped)? [^,]*for (?:mana|\{C\}),", text) and not has_target(
            effect
        ):
            return Kind.MANA, [*notes, Note("mana")]
        return Kind.TRIGGERED, notes
    return Kind.TRIGGERED, [*notes, Note("stack"), *effect_notes(effect)]


def _end_of_trigger(text: str) -> int:
    """Finds the comma that ends the trigger, passing those in a list. Returns 0 if unsure."""
    for comma in re.finditer(", ", re.split(r"[.\n]", text)[0]):
        rest = text[comma.end() :]
        if _OPENS_EFFECT.match(rest):
            return 0 if re.match(r"[^,.]*, or (?:a|an|you|when\w*) [^.]*,", rest) else comma.start()
        if not re.match(r"(?:or|and|and/or) |[\w-]+,", rest):
            break
    return 0


def _on_a_spell(text: str, shown: str) -> Reading:
    if _TRIGGER.match(text):
        trigger = text.partition(",")[0]
        if re.search(r"this turn|this combat|\bnext\b", trigger) and "graveyard" not in text:
            return Kind.SPELL, [Note("spell"), Note("delayed")]
        if re.match(rf"When you (?:cast|cycle|discard) {SELF}", text) or (
            re.search(rf"{SELF} (?:from|is in) your graveyard", text)
        ):
            return _triggered(text, shown)
        return Kind.UNSURE, []
    if _MAY_BE_STATIC.search(text) or not text.endswith("."):
        return Kind.UNSURE, []
    return Kind.SPELL, [Note("spell"), *effect_notes(text)]
