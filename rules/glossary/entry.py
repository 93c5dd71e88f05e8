"""What a glossary entry holds."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from rules.citations import Citation

LANGUAGES = ("en", "pt", "de")
# The other languages of Magic cards, under Scryfall's codes. Only terms are given in these.
CARD_LANGUAGES = ("es", "fr", "it", "ja", "ko", "ru", "zhs")
# A card that an example names, in English: "[[Lightning Bolt]]".
CARD_MARK = re.compile(r"\[\[([^\[\]]+)\]\]")
MAGIC = "magic"
DUEL_MASTERS = "duel-masters"
# Each game's topics in reading order. Magic stands first wherever the games tie.
TOPICS = {
    MAGIC: (
        "basics",
        "cards",
        "zones",
        "turn",
        "spells",
        "combat",
        "actions",
        "keywords",
        "winning",
        "construction",
        "tournaments",
        "table-talk",
    ),
    DUEL_MASTERS: ("basics", "turn", "combat", "construction"),
}
GAMES = tuple(TOPICS)


@dataclass(frozen=True, slots=True)
class Misconception:
    belief: str
    truth: str
    rule: Citation | None


@dataclass(frozen=True, slots=True)
class Wording:
    """An entry in one language."""

    term: str
    unofficial: bool
    aliases: tuple[str, ...]
    definition: str
    example: str
    # How the word's meaning differs in the other game.
    difference: str
    misconceptions: tuple[Misconception, ...]
    language: str = "en"
    # The plain sentence with which `definition` opens.
    summary: str = ""
    # `example` with a CARD_MARK around each card's name.
    marked_example: str = ""

    @property
    def details(self) -> str:
        """The exact rule, which follows the summary."""
        return self.definition.removeprefix(self.summary).lstrip()


@dataclass(frozen=True, slots=True)
class ForeignTerm:
    """An entry's term in one of the CARD_LANGUAGES."""

    text: str
    # Whether it was found in the printed text of cards.
    verified: bool


@dataclass(frozen=True, slots=True, eq=False)
class Entry:
    game: str
    slug: str
    topic: str
    rule: Citation
    # The title that stands above a Comprehensive Rule, to catch a mistyped number.
    heading: str
    also_rules: tuple[Citation, ...]
    related: tuple[str, ...]
    counterpart: str | None
    # One for each of the LANGUAGES. The English one stands in for any that is not written.
    wordings: Mapping[str, Wording]
    foreign_terms: Mapping[str, ForeignTerm] = field(default_factory=dict)
    # Citations that lead here although other entries explain the same rule.
    first_for: tuple[Citation, ...] = ()

    @property
    def terms(self) -> dict[str, str]:
        """The term in every language in which it is known."""
        written = {wording.language: wording.term for wording in self.wordings.values()}
        return written | {code: term.text for code, term in self.foreign_terms.items()}

    @property
    def unverified_terms(self) -> list[str]:
        """The languages whose term is unofficial, or was not found in printed text."""
        written = [code for code, w in self.wordings.items() if w.unofficial and w.language == code]
        return written + [code for code, term in self.foreign_terms.items() if not term.verified]

    @property
    def other_game(self) -> str:
        return DUEL_MASTERS if self.game == MAGIC else MAGIC

    @property
    def citations(self) -> tuple[Citation, ...]:
        """Every rule that the entry explains, its own first."""
        corrections = (
            misconception.rule
            for wording in self.wordings.values()
            for misconception in wording.misconceptions
            if misconception.rule
        )
        return tuple(dict.fromkeys((self.rule, *self.also_rules, *self.first_for, *corrections)))
