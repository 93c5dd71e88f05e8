"""Recognises a line of Magic's keyword abilities, such as "Flying, ward {2}"."""

import re

from rules.explaining.model import Meaning, Note, Statement, Term
from rules.glossary.collection import Glossary
from rules.glossary.entry import MAGIC

_SYMBOLS = r"(?:\{[^{}]+\})+"
_OTHER_NAMES = {
    "daybound": "daybound-and-nightbound",
    "nightbound": "daybound-and-nightbound",
    "multikicker": "kicker",
    "megamorph": "morph",
    "totem armor": "umbra-armor",
    "∞": "infinity",
    **dict.fromkeys(
        ("plainswalk", "islandwalk", "swampwalk", "mountainwalk", "forestwalk"), "landwalk"
    ),
}
# Words follow these keywords, and may hold commas.
_WITH_WORDS = re.compile(
    r"(?:enchant|protection from|affinity for|partner with|champion an?|gift an?|splice onto"
    r"|craft with) [^.:]+$",
    re.I,
)
_TYPECYCLING = re.compile(rf"((?:basic )?\w+cycling) {_SYMBOLS}", re.I)
_DASH = re.compile(r"(?: \d+| X)? ?—")
_AMOUNT = re.compile(rf"(?: (?:\d+|X))?(?:[ —]({_SYMBOLS})(?: — \S+)?)?")


class KeywordReader:
    def __init__(self, glossary: Glossary) -> None:
        self._slugs = _OTHER_NAMES | {
            entry.wordings["en"].term.lower(): entry.slug
            for entry in glossary.of_game(MAGIC)
            if re.match(r"702\.(?!1\b)", entry.rule.number) and entry.slug != "keyword"
        }
        names = "|".join(map(re.escape, sorted(self._slugs, key=len, reverse=True)))
        self._name = re.compile(rf"(?:{names})(?![\w'-])", re.I)

    def opens(self, text: str) -> bool:
        return bool(self._name.match(text))

    def read(self, line: str) -> tuple[list[Statement], tuple[Term, ...]] | None:
        """Returns nothing unless the whole line consists of keywords."""
        statements: list[Statement] = []
        terms = []
        for item in re.finditer(r"[^,; ][^,;]*", line):
            words, rest = item[0].rstrip(), line[item.start() :]
            if cycling := _TYPECYCLING.fullmatch(words):
                statements.append(Note("typecycling", words))
                terms.append(Term(item.start(), item.start() + cycling.end(1), "cycling"))
                continue
            if not (name := self._name.match(words)):
                return None
            slug, after = self._slugs[name[0].lower()], words[name.end() :]
            terms.append(Term(item.start(), item.start() + name.end(), slug))
            statements.append(Meaning(slug))
            if amount := _AMOUNT.fullmatch(after):
                statements += [Note("keyword-cost", amount[1])] if amount[1] else []
                statements += [Note("equip")] if slug == "equip" else []
            elif (slug not in ("partner", "teamwork") and _DASH.match(after)) or (
                _WITH_WORDS.match(rest) and ";" not in rest
            ):
                break
            elif not _WITH_WORDS.match(words):
                return None
        return (list(dict.fromkeys(statements)), tuple(terms)) if terms else None
