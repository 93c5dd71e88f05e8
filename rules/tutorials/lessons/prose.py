"""Text in the site's languages, in which `[words](slug)` links to a glossary entry."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from msgspec import Struct, structs

from rules.languages.files import ContentError, language_path, read_toml, short_name

_LINK = re.compile(r"\[([^]]+)]\(([a-z0-9-]+)\)")

# A text's key is its place in its file, such as ("steps", "the-goal", "title").
Key = tuple[str, ...]


class Text(Struct, frozen=True):
    """An English text, and the file and key under which each language keeps its translation."""

    english: str
    file: str = ""
    key: Key = ()

    def translation(self, language: str) -> str | None:
        return words_in(language, self.file).get(self.key) if self.file else None

    def in_language(self, language: str) -> str:
        """English stands in for a translation that is missing."""
        return self.translation(language) or self.english


@cache
def words_in(language: str, file: str) -> dict[Key, str]:
    """Reads one language's texts for a content file, such as "lessons/magic-turn.toml"."""
    path = language_path(language, file)

    def flattened(table: dict[str, Any], above: Key) -> Iterator[tuple[Key, str]]:
        for name, value in table.items():
            key = (*above, name)
            if isinstance(value, dict):
                yield from flattened(value, key)
            elif isinstance(value, str) and value.strip():
                yield key, value
            else:
                raise ContentError(f"{short_name(path)}: `{'.'.join(key)}` needs a text")

    return dict(flattened(read_toml(path, dict[str, Any]), ()))


def texts_in(content: object) -> Iterator[Text]:
    """Returns every text in a content file, or in a part of one."""
    match content:
        case Text():
            yield content
        case Struct():
            yield from texts_in(structs.astuple(content))
        case dict():
            yield from texts_in(tuple(content.values()))
        case tuple() | list():
            for part in content:
                yield from texts_in(part)


class Span(NamedTuple):
    """A run of words. With a `slug`, they link to that entry of `game`'s glossary."""

    words: str
    game: str = ""
    slug: str = ""


def spans(text: str, game: str) -> Iterator[Span]:
    position = 0
    for link in _LINK.finditer(text):
        yield Span(text[position : link.start()])
        yield Span(link[1], game, link[2])
        position = link.end()
    yield Span(text[position:])
