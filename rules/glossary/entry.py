"""What a glossary entry holds."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from rules.citations import Citation

# An example names a card in English, as in "[[Lightning Bolt]]".
CARD_MARK = re.compile(r"\[\[([^\[\]]+)\]\]")
MAGIC = "magic"
DUEL_MASTERS = "duel-masters"
# Each game's topics stand in reading order. Magic stands first wherever the games tie.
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
    # This says how the word's meaning differs in the other game.
    difference: str
    misconceptions: tuple[Misconception, ...]
    language: str
    # This is the plain sentence with which `definition` opens.
    summary: str
    # This is `example` with a CARD_MARK around each card's name.
    marked_example: str

    @property
    def details(self) -> str:
        """Returns the exact rule, which follows the summary."""
        return self.definition.removeprefix(self.summary).lstrip()


@dataclass(frozen=True, slots=True)
class Term:
    """What an entry is called in one language."""

    text: str
    aliases: tuple[str, ...]
    # This is false for a term that is unofficial, or was not found in printed text.
    verified: bool


@dataclass(frozen=True, slots=True, eq=False)
class Entry:
    game: str
    slug: str
    topic: str
    rule: Citation
    # This title stands above the Comprehensive Rule. A test uses it to catch a mistyped number.
    heading: str
    also_rules: tuple[Citation, ...]
    related: tuple[str, ...]
    counterpart: str | None
    # These citations lead here although other entries explain the same rule.
    first_for: tuple[Citation, ...]
    # Each misconception is corrected by one of these, in order.
    misconception_rules: tuple[Citation | None, ...]
    # These are by language, and include languages of cards that the site does not offer.
    names: Mapping[str, Term]
    # There is one for each of the site's languages. English stands in for any that is not written.
    wordings: Mapping[str, Wording]

    @property
    def terms(self) -> dict[str, str]:
        return {language: term.text for language, term in self.names.items()}

    @property
    def unverified_terms(self) -> list[str]:
        return [language for language, term in self.names.items() if not term.verified]

    @property
    def other_game(self) -> str:
        return DUEL_MASTERS if self.game == MAGIC else MAGIC

    @property
    def citations(self) -> tuple[Citation, ...]:
        """Lists every rule that the entry explains, its own first."""
        corrections = filter(None, self.misconception_rules)
        return tuple(dict.fromkeys((self.rule, *self.also_rules, *self.first_for, *corrections)))
