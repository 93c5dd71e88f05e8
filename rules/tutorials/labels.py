"""What the games' terms are called in the reader's language, by the engines' keys."""

from django.utils.translation import pgettext_lazy

from rules.reference.content import reading_language
from rules.tutorials.lessons.prose import Text, texts_in

SEATS = {
    "you": pgettext_lazy("table", "You"),
    "opponent": pgettext_lazy("table", "Opponent"),
}
OWNERS = {
    "you": pgettext_lazy("whose card", "yours"),
    "opponent": pgettext_lazy("whose card", "opponent's"),
}
ZONES = {
    "library": pgettext_lazy("table", "Library"),
    "deck": pgettext_lazy("table", "Deck"),
    "hand": pgettext_lazy("table", "Hand"),
    "battlefield": pgettext_lazy("table", "Battlefield"),
    "graveyard": pgettext_lazy("table", "Graveyard"),
    "stack": pgettext_lazy("table", "Stack"),
    "exile": pgettext_lazy("table", "Exile"),
    "command": pgettext_lazy("table", "Command zone"),
    "shields": pgettext_lazy("table", "Shields"),
    "mana": pgettext_lazy("table", "Mana zone"),
    "battle": pgettext_lazy("table", "Battle zone"),
    "under_evolution": pgettext_lazy("table", "Under the evolution creature"),
}
PHASES = {
    "beginning": pgettext_lazy("phase", "Beginning"),
    "precombat_main": pgettext_lazy("phase", "Main 1"),
    "combat": pgettext_lazy("phase", "Combat"),
    "postcombat_main": pgettext_lazy("phase", "Main 2"),
    "ending": pgettext_lazy("phase", "Ending"),
    "untap": pgettext_lazy("phase", "Untap"),
    "draw": pgettext_lazy("phase", "Draw"),
    "charge": pgettext_lazy("phase", "Charge"),
    "main": pgettext_lazy("phase", "Main"),
    "attack": pgettext_lazy("phase", "Attack"),
    "end": pgettext_lazy("phase", "End"),
}
STEPS = {
    "setup": pgettext_lazy("step", "Set-up"),
    "untap": pgettext_lazy("step", "Untap step"),
    "upkeep": pgettext_lazy("step", "Upkeep step"),
    "draw": pgettext_lazy("step", "Draw step"),
    "precombat_main": pgettext_lazy("step", "Precombat main phase"),
    "beginning_of_combat": pgettext_lazy("step", "Beginning of combat"),
    "declare_attackers": pgettext_lazy("step", "Declare attackers"),
    "declare_blockers": pgettext_lazy("step", "Declare blockers"),
    "first_strike_damage": pgettext_lazy("step", "First-strike damage"),
    "combat_damage": pgettext_lazy("step", "Combat damage"),
    "end_of_combat": pgettext_lazy("step", "End of combat"),
    "postcombat_main": pgettext_lazy("step", "Postcombat main phase"),
    "end": pgettext_lazy("step", "End step"),
    "cleanup": pgettext_lazy("step", "Cleanup step"),
    "charge": pgettext_lazy("step", "Charge step"),
    "main": pgettext_lazy("step", "Main step"),
    "attack": pgettext_lazy("step", "Attack step"),
}
KINDS = {
    "land": pgettext_lazy("table", "Land"),
    "creature": pgettext_lazy("table", "Creature"),
    "instant": pgettext_lazy("table", "Instant"),
    "sorcery": pgettext_lazy("table", "Sorcery"),
    "enchantment": pgettext_lazy("table", "Enchantment"),
    "aura": pgettext_lazy("table", "Aura"),
    "saga": pgettext_lazy("table", "Saga"),
    "equipment": pgettext_lazy("table", "Equipment"),
    "planeswalker": pgettext_lazy("table", "Planeswalker"),
    "battle": pgettext_lazy("table", "Battle"),
    "emblem": pgettext_lazy("table", "Emblem"),
    "ability": pgettext_lazy("table", "Ability"),
    "spell": pgettext_lazy("table", "Spell"),
    "evolution": pgettext_lazy("table", "Evolution"),
}
COLORS = {
    "W": pgettext_lazy("table", "White"),
    "U": pgettext_lazy("table", "Blue"),
    "B": pgettext_lazy("table", "Black"),
    "R": pgettext_lazy("table", "Red"),
    "G": pgettext_lazy("table", "Green"),
    "light": pgettext_lazy("table", "Light"),
    "water": pgettext_lazy("table", "Water"),
    "darkness": pgettext_lazy("table", "Darkness"),
    "fire": pgettext_lazy("table", "Fire"),
    "nature": pgettext_lazy("table", "Nature"),
}
KEYWORDS = {
    "flying": pgettext_lazy("keyword", "Flying"),
    "reach": pgettext_lazy("keyword", "Reach"),
    "menace": pgettext_lazy("keyword", "Menace"),
    "first_strike": pgettext_lazy("keyword", "First strike"),
    "double_strike": pgettext_lazy("keyword", "Double strike"),
    "trample": pgettext_lazy("keyword", "Trample"),
    "deathtouch": pgettext_lazy("keyword", "Deathtouch"),
    "lifelink": pgettext_lazy("keyword", "Lifelink"),
    "indestructible": pgettext_lazy("keyword", "Indestructible"),
    "protection": pgettext_lazy("keyword", "Protection from creatures"),
    "protection_from_white": pgettext_lazy("keyword", "Protection from white"),
    "protection_from_blue": pgettext_lazy("keyword", "Protection from blue"),
    "protection_from_black": pgettext_lazy("keyword", "Protection from black"),
    "protection_from_red": pgettext_lazy("keyword", "Protection from red"),
    "protection_from_green": pgettext_lazy("keyword", "Protection from green"),
    "defender": pgettext_lazy("keyword", "Defender"),
    "cant_block": pgettext_lazy("keyword", "Can't block"),
    "vigilance": pgettext_lazy("keyword", "Vigilance"),
    "haste": pgettext_lazy("keyword", "Haste"),
    "flash": pgettext_lazy("keyword", "Flash"),
    "hexproof": pgettext_lazy("keyword", "Hexproof"),
    "blocker": pgettext_lazy("keyword", "Blocker"),
    "cant_attack": pgettext_lazy("keyword", "Can't attack"),
    "double_breaker": pgettext_lazy("keyword", "Double breaker"),
    "triple_breaker": pgettext_lazy("keyword", "Triple breaker"),
    "shield_trigger": pgettext_lazy("keyword", "Shield trigger"),
    "slayer": pgettext_lazy("keyword", "Slayer"),
    "speed_attacker": pgettext_lazy("keyword", "Speed attacker"),
}


def say(text: Text | None) -> str:
    return text.in_language(reading_language()) if text else ""


def partly_in_english(*content: object) -> bool:
    """Tells whether the reader's language lacks one of the texts in `content`."""
    language = reading_language()
    return any(not text.translation(language) for text in texts_in(content))


def keyword_names(keywords: frozenset[str]) -> tuple[str, ...]:
    return tuple(str(name) for key, name in KEYWORDS.items() if key in keywords)
