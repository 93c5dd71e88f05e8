"""Reads the entries from `glossary/GAME/TOPIC.toml` and `glossary/GAME/TOPIC/*.toml`."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

import msgspec

from rules.citations import Book, Citation, read_citation
from rules.glossary.collection import Glossary
from rules.glossary.entry import DUEL_MASTERS, TOPICS, Entry
from rules.glossary.texts import GlossaryTexts
from rules.languages.files import ENGLISH, ContentError, content_path, read_toml, short_name

_SLUG = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")


class _EntryTable(msgspec.Struct, forbid_unknown_fields=True):
    rule: str
    related: tuple[str, ...]
    heading: str = ""
    also_rules: tuple[str, ...] = ()
    first_for: tuple[str, ...] = ()
    counterpart: str | None = None
    misconception_rules: tuple[str, ...] = ()


def load_glossary(languages: Sequence[str]) -> Glossary:
    """Reads the structure, the terms and the English texts, and refuses faulty files.

    The texts of the other `languages` are read and checked when they are first used.
    """
    folder = content_path("glossary")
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
        f"{short_name(path)}: not a known game and topic"
        for path in sorted(folder.rglob("*.toml"))
        if path not in files
    ]
    texts = GlossaryTexts(languages)
    entries = []
    for path, (game, topic) in files.items():
        try:
            tables = read_toml(path, dict[str, object])
        except ContentError as error:
            faults.append(str(error))
            continue
        for slug, table in tables.items():
            try:
                entries.append(
                    _entry(game, topic, slug, msgspec.convert(table, _EntryTable), texts)
                )
            except (msgspec.ValidationError, ContentError) as error:
                faults.append(f"{short_name(path)} [{slug}]: {error}")
    glossary = Glossary(entries)
    # Links to an entry that failed to load would only repeat its fault.
    if faults := faults or [*texts.attach(entries), *_link_faults(glossary)]:
        raise ContentError("\n".join(faults))
    texts.written_in(ENGLISH)
    return glossary


def _entry(game: str, topic: str, slug: str, table: _EntryTable, texts: GlossaryTexts) -> Entry:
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
        misconception_rules=tuple(_citation(r) if r else None for r in table.misconception_rules),
        names=texts.names(game, slug),
        wordings=texts.wordings(game, slug),
    )
    if not _SLUG.fullmatch(slug):
        raise ContentError("a slug is lower-case letters and digits, joined by hyphens")
    if bool(entry.heading) != (entry.rule.book is Book.COMPREHENSIVE):
        raise ContentError("`heading` goes with a CR rule, and only with one")
    if any((c.book is Book.DUEL_MASTERS) != (game == DUEL_MASTERS) for c in entry.citations):
        raise ContentError("it cites a rule of the other game")
    return entry


def _citation(text: str) -> Citation:
    citation = read_citation(text)
    if citation is None or str(citation) != text:
        raise ContentError(f'"{text}" is not a citation such as "CR 702.19b"')
    return citation


def _link_faults(glossary: Glossary) -> Iterator[str]:
    uses = Counter((entry.game, entry.slug) for entry in glossary.entries)
    for entry in glossary.entries:
        place = f"glossary/{entry.game}/{entry.topic}.toml [{entry.slug}]"
        if uses[entry.game, entry.slug] > 1:
            yield f"{place}: another entry has this slug"
        for slug in entry.related:
            if slug == entry.slug or not glossary.get(entry.game, slug):
                yield f'{place}: related "{slug}" is not another entry of this game'
        if entry.counterpart:
            other = glossary.get(entry.other_game, entry.counterpart)
            if other is None or other.counterpart != entry.slug:
                yield f'{place}: counterpart "{entry.counterpart}" does not link back'
