"""Reads each language's `terms.toml` at once, and its `glossary/` folder on first use."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

import msgspec

from rules.glossary.entry import CARD_MARK, Entry, Misconception, Term, Wording
from rules.languages.files import (
    ENGLISH,
    ContentError,
    NotBlank,
    language_path,
    languages_with,
    read_toml,
    short_name,
)
from rules.languages.words import between_sentences

TERMS_FILE = "terms.toml"
# An entry is known by its game and its slug.
_Key = tuple[str, str]


class _TermTable(msgspec.Struct, forbid_unknown_fields=True):
    term: NotBlank
    aliases: tuple[NotBlank, ...] = ()
    unverified: bool = False


class _MisconceptionTable(msgspec.Struct, forbid_unknown_fields=True):
    belief: NotBlank
    truth: NotBlank


class _TextTable(msgspec.Struct, forbid_unknown_fields=True):
    definition: NotBlank
    example: NotBlank
    summary: str = ""
    difference: str = ""
    misconceptions: tuple[_MisconceptionTable, ...] = ()


class GlossaryTexts:
    def __init__(self, languages: Sequence[str]) -> None:
        self.languages = tuple(languages)
        self._entries: dict[_Key, Entry] = {}
        self._written: dict[str, dict[_Key, Wording]] = {}
        self._names: dict[_Key, dict[str, Term]] = {}
        for language in dict.fromkeys((*languages, *languages_with(TERMS_FILE))):
            path = language_path(language, TERMS_FILE)
            for game, tables in read_toml(path, dict[str, dict[str, _TermTable]]).items():
                for slug, table in tables.items():
                    term = Term(table.term, table.aliases, verified=not table.unverified)
                    self._names.setdefault((game, slug), {})[language] = term

    def names(self, game: str, slug: str) -> dict[str, Term]:
        return self._names.get((game, slug), {})

    def wordings(self, game: str, slug: str) -> Mapping[str, Wording]:
        return _Wordings(self, (game, slug))

    def attach(self, entries: Iterable[Entry]) -> list[str]:
        """Takes the entries that the texts belong to, and lists the terms that fit none of them."""
        self._entries = {(entry.game, entry.slug): entry for entry in entries}
        return [
            f"{short_name(language_path(language, TERMS_FILE))} [{game}.{slug}]: no such entry"
            for (game, slug), names in self._names.items()
            if (game, slug) not in self._entries
            for language in names
        ]

    def written_in(self, language: str) -> dict[_Key, Wording]:
        if language not in self._written:
            self._written[language] = self._read(language)
        return self._written[language]

    def _read(self, language: str) -> dict[_Key, Wording]:
        folder = language_path(language, "glossary")
        written: dict[_Key, Wording] = {}
        faults = []
        for path in sorted(folder.rglob("*.toml")):
            game = path.relative_to(folder).parts[0]
            for slug, table in read_toml(path, dict[str, object]).items():
                try:
                    if (game, slug) not in self._entries:
                        raise ContentError("no such entry")
                    if (game, slug) in written:
                        raise ContentError("another file has this entry too")
                    text = msgspec.convert(table, _TextTable)
                    written[game, slug] = _wording(self._entries[game, slug], language, text)
                except (msgspec.ValidationError, ContentError) as error:
                    faults.append(f"{short_name(path)} [{slug}]: {error}")
        if language == ENGLISH and not faults:
            faults = [
                f"{short_name(folder / game)} [{slug}]: the English text is missing"
                for game, slug in self._entries
                if (game, slug) not in written
            ]
        if faults:
            raise ContentError("\n".join(faults))
        return written


class _Wordings(Mapping[str, Wording]):
    """Holds one entry's wordings by language. Looking one up reads that language's files."""

    __slots__ = ("_key", "_texts")

    def __init__(self, texts: GlossaryTexts, key: _Key) -> None:
        self._texts, self._key = texts, key

    def __getitem__(self, language: str) -> Wording:
        if language not in self._texts.languages:
            raise KeyError(language)
        own = self._texts.written_in(language).get(self._key)
        return own or self._texts.written_in(ENGLISH)[self._key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._texts.languages)

    def __len__(self) -> int:
        return len(self._texts.languages)


def _wording(entry: Entry, language: str, table: _TextTable) -> Wording:
    if not (term := entry.names.get(language)):
        raise ContentError(f"its term is missing from {TERMS_FILE}")
    if bool(table.difference) != bool(entry.counterpart):
        raise ContentError("`counterpart` and a `difference` in each language go together")
    if len(table.misconceptions) != len(entry.misconception_rules):
        raise ContentError("it needs one misconception for each of the `misconception_rules`")
    return Wording(
        language=language,
        term=term.text,
        unofficial=not term.verified,
        aliases=term.aliases,
        summary=table.summary,
        definition=between_sentences(language).join([table.summary, table.definition]).lstrip(),
        example=CARD_MARK.sub(r"\1", table.example),
        marked_example=table.example,
        difference=table.difference,
        misconceptions=tuple(
            Misconception(item.belief, item.truth, rule)
            for item, rule in zip(table.misconceptions, entry.misconception_rules, strict=True)
        ),
    )
