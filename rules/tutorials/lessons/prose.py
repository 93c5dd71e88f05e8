"""Text in the site's languages, in which `[words](slug)` links to a glossary entry."""

import re
from collections.abc import Iterator
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct, structs

_LINK = re.compile(r"\[([^]]+)]\(([a-z0-9-]+)\)")
_Words = Annotated[str, Meta(pattern=r"\S")]


class Text(Struct, frozen=True, forbid_unknown_fields=True):
    """English stands in for a translation that is missing."""

    en: _Words
    pt: _Words | None = None
    de: _Words | None = None

    def language_for(self, wanted: str) -> str:
        code = wanted.partition("-")[0]
        return code if getattr(self, code, None) else "en"

    def in_language(self, language: str) -> str:
        return str(getattr(self, self.language_for(language)))


def texts_in(content: object) -> Iterator[Text]:
    """Every text in a content file, or in a part of one."""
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
