"""What the search and the pages need to know about a language, from its `language.toml`."""

from functools import cache

from msgspec import Struct

from rules.languages.files import language_path, read_toml

# Each is a regular expression and its replacement. Only the first that matches is applied.
Rewrites = tuple[tuple[str, str], ...]


class Compounds(Struct, frozen=True, forbid_unknown_fields=True):
    """The language joins words into one, as German does in "Kampfschaden"."""

    # These may follow the first part, as the "s" does in "Versorgungssegment".
    linking_letters: tuple[str, ...] = ()
    # The first part may have lost one of these, as "ziehen" has in "Ziehsegment".
    dropped_endings: tuple[str, ...] = ()


class SeparableVerbs(Struct, frozen=True, forbid_unknown_fields=True):
    """The language splits some verbs, as German splits "abwerfen" in "ich werfe Karten ab"."""

    particles: frozenset[str]
    # A particle before a word that matches this pattern is a preposition.
    article: str


class Habits(Struct, frozen=True, forbid_unknown_fields=True):
    """Every key is optional. Patterns see words in lower case and without their accents."""

    # This is false for Japanese, whose words rules/languages/japanese.py tells apart.
    spaces: bool = True
    # Without spaces, these words are told apart too, besides those of the terms and the synonyms.
    known_words: str = ""
    # This names one of Snowball's algorithms. Without it, words are compared as they are spelt.
    stemmer: str = ""
    stemmer_passes: int = 1
    before_stemming: Rewrites = ()
    after_stemming: Rewrites = ()
    # These are the forms that the stemmer does not relate to their infinitive.
    irregular: dict[str, str] = {}
    # These words shape a question without saying what it is about. Spaces separate them.
    stop_words: str = ""
    # These letters are typed in another way on a keyboard that lacks them.
    spelt_out: dict[str, str] = {}
    compounds: Compounds | None = None
    separable_verbs: SeparableVerbs | None = None
    # Where every noun has a capital letter, a capital is no sign of a card's name.
    capitalises_nouns: bool = False
    # One of these may stand before a rule's number, as in "rule 702.19".
    rule_words: tuple[str, ...] = ()
    # A term is still linked to its entry when it has one of these endings.
    term_endings: tuple[str, ...] = ()
    # A word too long for a card's face may break after one of these beginnings.
    hyphenate_after: tuple[str, ...] = ()
    # The languages that set this are searched together, so a question may mix them. Any other
    # language gets a small index of its own, which has only the terms of English.
    shares_index: bool = False


@cache
def habits(language: str) -> Habits:
    return read_toml(language_path(language, "language.toml"), Habits)
