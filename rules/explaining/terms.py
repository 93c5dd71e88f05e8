"""Finds the game words in a card's English text, each in the sense that it has there."""

import re

from rules.explaining.model import Term
from rules.glossary.collection import Glossary
from rules.glossary.entry import DUEL_MASTERS, MAGIC
from rules.glossary.keywords import NAMES_A_COUNTER, KeywordFinder

_CHANGE = r"[+−-][\dX]+/[+−-][\dX]+"
_OPENS_CLAUSE = r'(?<![^\n])|(?<=[.,:•—] )|(?<=then )|(?<=may )|(?<=")'
_TIMED_AS = r"\b(?:(?:only|this ability) as|any time(?: (?:you|they) could cast)?)"
# Where two patterns match the same words, the earlier one has them. An empty slug links nothing.
_MAGIC = (
    ("", r"\bdoubles?(?! strike)|\btriple|\bplays?|\bthe game is a draw|\bsupport(?! [\dX])"),
    ("", r"\bin exchange|\bmana (?:symbols?|burn|curve)|\bdamage step|\bcommander (?:nin|dec)\w+"),
    ("", r"\bpermanent(?= (?:cards?|spells?|types?)\b)|(?<=\bit )lands|\bpartner(?=—)"),
    ("", r"(?<=have )max speed"),
    ("subtype", r"\b(?:basic land|land|creature|artifact|enchantment|planeswalker) types?"),
    ("mana-ability", r"\bmana abilit(?:y|ies)"),
    ("poison-counter", r"poison counters?"),
    ("loyalty-counter", r"loyalty counters?"),
    ("stun-counter", r"stun counters?"),
    (
        "counter",
        r"\bcountered|\bcounters?(?= (?:target|a spell|that spell))"
        rf"|(?:{_OPENS_CLAUSE})counter(?= (?:that|it|the|this|all|up to)\b)",
    ),
    ("", rf"(?:{_OPENS_CLAUSE}|(?<=would )|(?<=\bto )|(?<=can't )|(?<=you ))counter"),
    ("counters", rf"(?:{_CHANGE} )?\bcounters?"),
    ("power-toughness-change", rf"(?:(?<=get )|(?<=gets )|(?<=additional )){_CHANGE}"),
    ("maximum-hand-size", r"maximum hand size"),
    ("hand", r"(?:(?<=your )|(?<=their )|(?<='s )|(?<=s' )|(?<=\bin )|(?<=opening ))hands?"),
    ("manifest-dread", r"\bmanifests? dread"),
    ("devotion", r"\bdevotion(?= to )"),
    *((verb, rf"\b{verb}s") for verb in ("mutate", "exploit", "crew", "escape", "haunt", "saddle")),
    ("landwalk", r"\b(?:plains|island|swamp|mountain|forest)walk"),
    ("gift", r"(?<=the )gift(?= was)"),
    ("until-end-of-turn", r"until end of turn"),
    ("mana-value", r"mana values?|converted mana costs?"),
    ("mana-cost", r"mana costs?"),
    ("additional-cost", r"additional costs?(?! to activate)"),
    # These words say when something may be done, and mean no type of card (CR 304.5, 307.5).
    ("sorcery-timing", rf"{_TIMED_AS} a sorcery"),
    ("priority", rf"{_TIMED_AS} an instant"),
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
            *("battlefield", "graveyard", "token", "permanent", "spell", "damage", "life"),
            *("draw", "mana", "power", "toughness", "creature", "artifact", "enchantment", "land"),
            *("planeswalker", "instant", "sorcery", "opponent", "owner", "controller", "commander"),
            *("aura", "equipment", "vehicle", "treasure", "food", "emblem", "legendary", "copy"),
        )
    ),
)
_DUEL_MASTERS = (
    ("", r"shield trigger cross"),
    ("shield-trigger", r"shield triggers?"),
    ("evolution-creature", r"evolution creatures?"),
    ("battle-zone", r"battle zone"),
    ("mana-zone", r"mana zone"),
    ("shield-zone", r"shield zone"),
    ("power-attacker", r"power attacker"),
    ("speed-attacker", r"speed attacker"),
    ("double-breaker", r"double breaker"),
    ("triple-breaker", r"triple breaker"),
    ("tap-ability", r"\$tap(?:_ability)?"),
    *(
        (word, rf"\b{word}(?:s|ed|ped|ing)?")
        for word in (
            *("shield", "graveyard", "hand", "deck", "untap", "tap", "creature", "spell", "race"),
            *("civilization", "attack", "blocker", "battle", "power", "slayer", "destroy"),
            *("break", "draw", "summon", "cast", "shuffle"),
        )
    ),
)

# The rules list the ability words here. They have their meaning only as the label of an ability.
_ABILITY_WORDS = "207.2c"
_SUBTYPES = ("aura", "equipment", "vehicle", "treasure", "food")
_OPENS_SENTENCE = re.compile(r"""(?:^|[.!:•—|"“\]])['"”]? *\Z""", re.M)
_OPENS_COST = re.compile(r"(?<=, )[^.:\n]*:")
_IN_A_NAME = re.compile(r" (?:of|and) (?:the )?[A-Z][a-z]")
# Many keyword abilities are everyday words too, so one counts only where something has it or lacks
# it, or where its cost or its ability is spoken of.
_BEFORE_KEYWORD = re.compile(
    r"""(?:^|[,;:.•—"“]|\b(?:ha[sd]|have|gains?|loses?|with(?:out)?|and|or)) *\Z""", re.M
)
_AFTER_KEYWORD = re.compile(r" (?:costs?|abilit(?:y|ies))\b")


class TermFinder:
    def __init__(self, glossary: Glossary, game: str) -> None:
        senses = {MAGIC: _MAGIC, DUEL_MASTERS: _DUEL_MASTERS}[game]
        self._slugs = [slug for slug, _ in senses]
        self._words = re.compile("|".join(rf"({words})(?![\w-])" for _, words in senses), re.I)
        self._keywords = KeywordFinder(glossary, game)
        self._game = game

    def find(
        self, text: str, known: tuple[Term, ...], labels: list[tuple[int, int]]
    ) -> tuple[Term, ...]:
        """Adds the first use of each word to the terms that are already known."""
        words = [
            Term(*match.span(), self._slugs[(match.lastindex or 1) - 1])
            for match in self._words.finditer(text)
        ]
        ability_words = []
        for match, entry in self._keywords.find(text):
            term = Term(*match.span(), entry.slug)
            if entry.rule.number == _ABILITY_WORDS:
                ability_words.append(term)
            elif not entry.rule.number.startswith("702.") or _is_keyword_ability(text, term):
                words.append(term)
        apart = [*known, *(term for term in ability_words if term[:2] in labels)]
        # The words of a label such as "Life Drain" mean nothing.
        apart += (Term(start, end, "") for start, end in labels)
        for term in words:
            if all(term.end <= other.start or other.end <= term.start for other in apart):
                is_sure = self._game != MAGIC or _is_sure(text, term)
                apart.append(term if is_sure else term._replace(slug=""))
        first_uses = {term.slug: term for term in sorted(apart, reverse=True) if term.slug}
        return tuple(sorted(first_uses.values()))


def _is_keyword_ability(text: str, term: Term) -> bool:
    return bool(_BEFORE_KEYWORD.search(text, 0, term.start) or _AFTER_KEYWORD.match(text, term.end))


def _is_sure(text: str, term: Term) -> bool:
    """Tells whether the word is neither the name of a counter nor a part of some other name."""
    if NAMES_A_COUNTER.match(text, term.end):
        return False
    if term.slug in _SUBTYPES:
        return text[term.start].isupper()
    if not text[term.start].isupper():
        return True
    opens = _OPENS_SENTENCE.search(text, 0, term.start) or _OPENS_COST.match(text, term.start)
    return bool(opens) and not _IN_A_NAME.match(text, term.end)
