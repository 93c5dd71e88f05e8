"""Finds the game words in a card's English text, each in the sense that it has there."""

import re

from rules.explaining.model import Term
from rules.glossary.collection import Glossary
from rules.glossary.entry import DUEL_MASTERS, MAGIC
from rules.glossary.keywords import KeywordFinder

# Where two patterns match the same words, the earlier one has them. An empty slug links nothing.
_MAGIC = (
    ("", r"\bdouble(?! strike)|\btriple|\bplays?\b|\bthe game is a draw|\bsupport(?! [\dX])"),
    ("", r"\b(?:plot|echo|training|storm|gift|food|vote|mana|power)(?= counter)"),
    ("", r"\bin exchange"),
    ("subtype", r"\b(?:basic land|land|creature|artifact|enchantment|planeswalker) types?"),
    ("mana-ability", r"\bmana abilit(?:y|ies)"),
    ("poison-counter", r"poison counters?"),
    ("loyalty-counter", r"loyalty counters?"),
    ("stun-counter", r"stun counters?"),
    (
        "counter",
        r"\bcountered|(?:(?<![^\n])|(?<=[.,:•—] )|(?<=then )|(?<=may )|(?<=\"))counter(?= )"
        r"|(?<=you control )counters(?= a spell)|\bcounter(?= target| that spell| a spell| it\b)",
    ),
    ("counters", r"(?:[+−-][\dX]+/[+−-][\dX]+ )?\bcounters?"),
    ("power-toughness-change", r"[+−-][\dX]+/[+−-][\dX]+"),
    ("until-end-of-turn", r"until end of turn"),
    ("mana-value", r"mana values?|converted mana costs?"),
    ("mana-cost", r"mana costs?"),
    ("additional-cost", r"additional costs?"),
    ("sorcery-timing", r"only as a sorcery"),
    ("colour-identity", r"color identity"),
    ("command-zone", r"command zone"),
    ("basic-land", r"\bbasic lands?"),
    ("draw-step", r"draw steps?"),
    ("untap-step", r"untap steps?"),
    ("end-step", r"\bend steps?"),
    ("cumulative-upkeep", r"cumulative upkeep"),
    ("upkeep-step", r"upkeep"),
    ("main-phase", r"main phases?"),
    ("defending-player", r"defending player"),
    ("prevent-damage", r"\bprevent(?:ed)?"),
    ("enters", r"\benters?(?: the battlefield)?"),
    ("dies", r"\bdies"),
    ("target", r"\btargets?"),
    ("library", r"\blibrar(?:y|ies)"),
    ("attack", r"\battack(?:s|ing|ed)?"),
    ("block", r"\bblock(?:s|ing|ed)?"),
    ("untap", r"\buntap(?:s|ped)?"),
    ("tap", r"\btap(?:s|ped)?"),
    ("exile", r"\bexile[sd]?"),
    ("colourless", r"colorless"),
    *(
        (word, rf"\b{word}s?")
        for word in (
            *("battlefield", "graveyard", "hand", "token", "permanent", "spell", "damage", "life"),
            *("draw", "mana", "power", "toughness", "creature", "artifact", "enchantment", "land"),
            *("planeswalker", "instant", "sorcery", "opponent", "owner", "controller", "commander"),
            *("aura", "equipment", "vehicle", "treasure", "food", "emblem", "legendary", "copy"),
        )
    ),
)
_DUEL_MASTERS = (
    ("shield-trigger", r"shield triggers?"),
    ("evolution-creature", r"evolution creatures?"),
    ("battle-zone", r"battle zone"),
    ("mana-zone", r"mana zone"),
    ("shield-zone", r"shield zone"),
    ("power-attacker", r"power attacker"),
    ("speed-attacker", r"speed attacker"),
    ("double-breaker", r"double breaker"),
    ("triple-breaker", r"triple breaker"),
    ("tap-ability", r"\$tap"),
    *(
        (word, rf"\b{word}(?:s|ed|ped|ing)?")
        for word in (
            *("shield", "graveyard", "hand", "deck", "untap", "tap", "creature", "spell", "race"),
            *("civilization", "attack", "blocker", "battle", "power", "slayer", "destroy"),
            *("break", "draw", "summon", "cast", "shuffle"),
        )
    ),
)


class TermFinder:
    def __init__(self, glossary: Glossary, game: str) -> None:
        senses = {MAGIC: _MAGIC, DUEL_MASTERS: _DUEL_MASTERS}[game]
        self._slugs = [slug for slug, _ in senses]
        self._words = re.compile("|".join(rf"({words})(?![\w-])" for _, words in senses), re.I)
        self._keywords = KeywordFinder(glossary, game)

    def find(self, text: str, known: tuple[Term, ...] = ()) -> tuple[Term, ...]:
        """Adds the first use of each word to the terms that are already known."""
        found = [
            *known,
            *(
                Term(*match.span(), self._slugs[(match.lastindex or 1) - 1])
                for match in self._words.finditer(text)
            ),
            *(Term(*match.span(), entry.slug) for match, entry in self._keywords.find(text)),
        ]
        apart: list[Term] = []
        for term in found:
            if all(term.end <= other.start or other.end <= term.start for other in apart):
                apart.append(term)
        first_uses = {term.slug: term for term in sorted(apart, reverse=True) if term.slug}
        return tuple(sorted(first_uses.values()))
