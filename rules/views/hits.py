"""Search results as the page shows them: in the reader's language, with matches marked."""

from collections.abc import Set
from dataclasses import dataclass
from html import escape

from django.utils.safestring import SafeString, mark_safe

from rules.comprehensive.rulebook import Definition
from rules.glossary.entry import Entry
from rules.reference.labels import GAME_NAMES
from rules.reference.links import definition_url, entry_url, passage_url
from rules.search.glossary_index import Matches
from rules.search.highlighting import Excerpt, highlight, highlight_briefly
from rules.search.lexicon import Root
from rules.search.passages import Passage


@dataclass(frozen=True, slots=True)
class Hit:
    url: str
    title: SafeString
    text: SafeString
    game: str = ""
    language: str = "en"
    # When the title does not show why the entry matched, this is the name that did, in any
    # language.
    other_name: SafeString | None = None
    other_language: str = ""


def entry_hit(entry: Entry, language: str, matches: Matches) -> Hit:
    wording, roots = entry.wordings[language], matches.roots
    title = highlight(wording.term, wording.language, roots)
    other_name, other_language = (
        (None, "") if title.has_match else _matched_name(entry, language, roots)
    )
    if foreign := next((name for name in matches.foreign_names if name.entry is entry), None):
        other_name = Excerpt(("", foreign.text, ""))
        other_language = foreign.language.replace("zhs", "zh-Hans")
    # Two languages may share a term, as with "Blocker".
    if other_name and "".join(other_name.runs) == wording.term:
        title, other_name = other_name, None
    return Hit(
        url=entry_url(entry),
        title=_marked(title),
        text=_marked(highlight(wording.definition, wording.language, roots)),
        game=GAME_NAMES[entry.game],
        language=wording.language,
        other_name=_marked(other_name) if other_name else None,
        other_language=other_language,
    )


def passage_hit(passage: Passage, roots: Set[Root]) -> Hit:
    is_bare_title = passage.excerpt == passage.title
    return Hit(
        url=passage_url(passage),
        title=_marked(Excerpt((f"{passage.book} {passage.number}",))),
        text=_marked(highlight_briefly("" if is_bare_title else passage.excerpt, "en", roots)),
        other_name=_marked(Excerpt((passage.title,))),
        other_language="en",
    )


def definition_hit(definition: Definition, roots: Set[Root]) -> Hit:
    return Hit(
        url=definition_url(definition),
        title=_marked(highlight(definition.term, "en", roots)),
        text=_marked(highlight_briefly(definition.text, "en", roots)),
    )


def _matched_name(entry: Entry, preferred: str, roots: Set[Root]) -> tuple[Excerpt | None, str]:
    languages = {language for language, _ in roots}
    for language in sorted(languages, key=lambda code: (code != preferred, code)):
        term = entry.names.get(language)
        for name in (term.text, *term.aliases) if term else ():
            if (excerpt := highlight(name, language, roots)).has_match:
                return excerpt, language
    return None, ""


def _marked(excerpt: Excerpt) -> SafeString:
    runs = enumerate(map(escape, excerpt.runs))
    return mark_safe("".join(f"<mark>{run}</mark>" if index % 2 else run for index, run in runs))
