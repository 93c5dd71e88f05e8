"""How each infraction is handled: its penalty, its remedy, its upgrade, and the way at Regular."""

from dataclasses import dataclass
from functools import cache

from msgspec import Struct

from rules.citations import Book
from rules.glossary.collection import Glossary
from rules.glossary.entry import MAGIC, Entry
from rules.languages.files import ENGLISH, ContentError, content_path, language_path, read_toml

_FILE = "infractions.toml"


@dataclass(frozen=True, slots=True)
class Handling:
    # This is the infraction's section, such as "IPG 2.5".
    section: str
    # This is the entry of the usual penalty, if there is one.
    penalty: Entry | None
    # These are empty where the Infraction Procedure Guide gives none.
    remedy: str
    upgrade: str
    regular: str
    regular_rule: str
    language: str


class _Row(Struct, forbid_unknown_fields=True):
    regular: str
    penalty: str = ""
    repeats: str = ""


class _OwnWords(Struct, forbid_unknown_fields=True):
    remedy: str = ""
    upgrade: str = ""
    regular: str = ""


class _Words(Struct, forbid_unknown_fields=True):
    repeats: dict[str, str] = {}
    regular: dict[str, str] = {}
    infractions: dict[str, _OwnWords] = {}


@cache
def handlings(glossary: Glossary, language: str) -> dict[Entry, Handling]:
    """English stands in for an infraction that the language does not have whole."""
    found = {} if language == ENGLISH else dict(handlings(glossary, ENGLISH))
    words = read_toml(language_path(language, _FILE), _Words)
    for slug, row in read_toml(content_path(_FILE), dict[str, _Row]).items():
        entry, penalty = glossary.get(MAGIC, slug), glossary.get(MAGIC, row.penalty)
        if not entry or (row.penalty and not penalty):
            raise ContentError(f"{_FILE} [{slug}]: it or its penalty is not an entry")
        own, regular = words.infractions.get(slug), words.regular.get(row.regular)
        repeats = words.repeats.get(row.repeats) if row.repeats else ""
        if own and regular and repeats is not None:
            found[entry] = Handling(
                str(next(each for each in entry.citations if each.book is Book.INFRACTIONS)),
                penalty,
                own.remedy,
                upgrade=f"{own.upgrade} {repeats}".strip(),
                regular=f"{own.regular} {regular}".strip(),
                regular_rule=row.regular,
                language=language,
            )
    return found
