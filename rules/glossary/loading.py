"""Reads the glossary from `GAME/TOPIC.toml` and `GAME/TOPIC/*.toml`, and refuses faulty files."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import msgspec

from rules.citations import Book, Citation, read_citation
from rules.glossary.collection import Glossary
from rules.glossary.entry import (
    CARD_LANGUAGES,
    CARD_MARK,
    DUEL_MASTERS,
    LANGUAGES,
    TOPICS,
    Entry,
    ForeignTerm,
    Misconception,
    Wording,
)

CONTENT_DIR = Path(__file__).parents[1] / "content" / "glossary"
# Every entry's terms in the CARD_LANGUAGES, as tables named `GAME.SLUG`.
TERMS_FILE = "terms.toml"
_SLUG = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")

Text = Annotated[str, msgspec.Meta(pattern=r"\S")]


class GlossaryError(Exception):
    """The content files are faulty. The message lists every fault, one a line."""


class _MisconceptionTable(msgspec.Struct, forbid_unknown_fields=True):
    belief: Text
    truth: Text
    rule: str | None = None


class _WordingTable(msgspec.Struct, forbid_unknown_fields=True):
    term: Text
    definition: Text
    example: Text
    summary: str = ""
    unofficial: bool = False
    aliases: tuple[Text, ...] = ()
    difference: str = ""
    misconceptions: tuple[_MisconceptionTable, ...] = ()


class _EntryTable(msgspec.Struct, forbid_unknown_fields=True):
    rule: str
    related: tuple[str, ...]
    en: _WordingTable
    pt: _WordingTable | None = None
    de: _WordingTable | None = None
    terms: dict[str, Text] = {}
    unverified: tuple[str, ...] = ()
    heading: str = ""
    also_rules: tuple[str, ...] = ()
    first_for: tuple[str, ...] = ()
    counterpart: str | None = None


def load_glossary(folder: Path) -> Glossary:
    files = {
        path: (game, topic)
        for game, topics in TOPICS.items()
        for topic in topics
        for path in (
            folder / game / f"{topic}.toml",
            *sorted(folder.glob(f"{game}/{topic}/*.toml")),
        )
    }
    faults = [
        f"{path.relative_to(folder).as_posix()}: not a known game and topic"
        for path in sorted(folder.rglob("*.toml"))
        if path not in files and path != folder / TERMS_FILE
    ]
    terms = _read_terms(folder / TERMS_FILE)
    entries = []
    for path, (game, topic) in files.items():
        name = path.relative_to(folder).as_posix()
        try:
            tables = tomllib.loads(path.read_text("utf-8-sig")) if path.exists() else {}
        except ValueError as error:
            faults.append(f"{name}: {error}")
            continue
        for slug, table in tables.items():
            try:
                fields = msgspec.convert(table, dict) | terms.get(game, {}).pop(slug, {})
                entries.append(_entry(game, topic, slug, msgspec.convert(fields, _EntryTable)))
            except (msgspec.ValidationError, GlossaryError) as error:
                faults.append(f"{name} [{slug}]: {error}")
    strays = [
        f"{TERMS_FILE} [{game}.{slug}]: no such entry" for game in terms for slug in terms[game]
    ]
    glossary = Glossary(entries)
    # Links to an entry that failed to load would only repeat its fault.
    if faults := faults or [*strays, *_link_faults(glossary)]:
        raise GlossaryError("\n".join(faults))
    return glossary


def _read_terms(path: Path) -> dict[str, dict[str, dict[str, object]]]:
    try:
        tables = tomllib.loads(path.read_text("utf-8-sig")) if path.exists() else {}
        return msgspec.convert(tables, dict[str, dict[str, dict[str, object]]])
    except (ValueError, msgspec.ValidationError) as error:
        raise GlossaryError(f"{path.name}: {error}") from error


def _entry(game: str, topic: str, slug: str, table: _EntryTable) -> Entry:
    written = {
        code: _wording(text, code) for code in LANGUAGES if (text := getattr(table, code, None))
    }
    wordings = {code: written.get(code, written["en"]) for code in LANGUAGES}
    entry = Entry(
        game=game,
        slug=slug,
        topic=topic,
        rule=_citation(table.rule),
        heading=table.heading,
        also_rules=tuple(map(_citation, table.also_rules)),
        first_for=tuple(map(_citation, table.first_for)),
        related=table.related,
        counterpart=table.counterpart,
        wordings=wordings,
        foreign_terms=_foreign_terms(table),
    )
    if not _SLUG.fullmatch(slug):
        raise GlossaryError("a slug is lower-case letters and digits, joined by hyphens")
    if bool(entry.heading) != (entry.rule.book is Book.COMPREHENSIVE):
        raise GlossaryError("`heading` goes with a CR rule, and only with one")
    if any((c.book is Book.DUEL_MASTERS) != (game == DUEL_MASTERS) for c in entry.citations):
        raise GlossaryError("it cites a rule of the other game")
    if any(bool(wording.difference) != bool(entry.counterpart) for wording in wordings.values()):
        raise GlossaryError("`counterpart` and a `difference` in each language go together")
    if len({tuple(m.rule for m in wording.misconceptions) for wording in wordings.values()}) > 1:
        raise GlossaryError("the languages list different misconceptions")
    return entry


def _foreign_terms(table: _EntryTable) -> dict[str, ForeignTerm]:
    if not set(table.terms) <= set(CARD_LANGUAGES):
        raise GlossaryError(f"the languages of `terms` are {', '.join(CARD_LANGUAGES)}")
    if not set(table.unverified) <= set(table.terms):
        raise GlossaryError("`unverified` names a language that `terms` lacks")
    return {
        code: ForeignTerm(table.terms[code], verified=code not in table.unverified)
        for code in CARD_LANGUAGES
        if code in table.terms
    }


def _wording(table: _WordingTable, language: str) -> Wording:
    return Wording(
        language=language,
        term=table.term,
        unofficial=table.unofficial,
        aliases=table.aliases,
        summary=table.summary,
        definition=f"{table.summary} {table.definition}".lstrip(),
        example=CARD_MARK.sub(r"\1", table.example),
        marked_example=table.example,
        difference=table.difference,
        misconceptions=tuple(
            Misconception(item.belief, item.truth, _citation(item.rule) if item.rule else None)
            for item in table.misconceptions
        ),
    )


def _citation(text: str) -> Citation:
    citation = read_citation(text)
    if citation is None or str(citation) != text:
        raise GlossaryError(f'"{text}" is not a citation such as "CR 702.19b"')
    return citation


def _link_faults(glossary: Glossary) -> Iterator[str]:
    uses = Counter((entry.game, entry.slug) for entry in glossary.entries)
    for entry in glossary.entries:
        place = f"{entry.game}/{entry.topic}.toml [{entry.slug}]"
        if uses[entry.game, entry.slug] > 1:
            yield f"{place}: another entry has this slug"
        for slug in entry.related:
            if slug == entry.slug or not glossary.get(entry.game, slug):
                yield f'{place}: related "{slug}" is not another entry of this game'
        if entry.counterpart:
            other = glossary.get(entry.other_game, entry.counterpart)
            if other is None or other.counterpart != entry.slug:
                yield f'{place}: counterpart "{entry.counterpart}" does not link back'
