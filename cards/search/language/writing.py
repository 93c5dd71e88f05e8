"""Turning the choices of a form, or the API's filters, into terms and into the text of a query."""

from collections.abc import Collection, Iterator, Sequence

from cards.legality.pool.colours import CIVILIZATIONS, COLOURLESS, in_colour_order
from cards.search.language.parsing import QUOTES
from cards.search.language.tree import And, Field, Node, Or, Place, Query, Term, terms_of

LONGEST_FILTER = 200
_MOST_WORDS = 12


def filter_terms(
    type: str = "",
    color: Collection[str] = (),
    mana_value: float | None = None,
    text: str = "",
    format: str = "",
) -> Iterator[Node]:
    """The arguments have the names of the filters in the page's and the API's address."""
    if letters := in_colour_order(color):
        yield _term(Field.COLOURS, ">=", frozenset(letters), "".join(letters))
    if COLOURLESS in color:
        yield _term(Field.COLOURS, "=", frozenset(), COLOURLESS)
    if names := [name for name in CIVILIZATIONS if name in color]:
        yield _term(Field.CIVILIZATIONS, ">=", frozenset(names), "/".join(names))
    for word in _words(type):
        yield _term(Field.TYPE, "=", word, word)
    if mana_value is not None:
        yield Term(Field.MANA_VALUE, "=", float(mana_value), Place(f"mv={mana_value:.10g}"))
    for word in _words(text):
        yield Or((_term(Field.FULL_TEXT, "=", word, word), _term(Field.TYPE, "=", word, word)))
    if format:
        yield _term(Field.LEGAL, "=", format, format)


def with_filters(text: str, query: Query, filters: Sequence[Node]) -> str:
    """The text of `query` with the filters added. Each replaces the terms with its own keyword."""
    condition = query.condition
    chosen = {each.field for each in filters if isinstance(each, Term)}
    if isinstance(condition, Or):
        text = f"({text.strip()})"
    elif query.is_name_like_syntax:
        text = '"{}"'.format(text.translate(QUOTES).replace('"', "").strip())
    else:
        text = _without(text, condition, chosen)
    return " ".join([text.strip(), *map(_written, filters)]).strip()


def _without(text: str, condition: Node, fields: Collection[Field]) -> str:
    """Only a query without brackets or the word "and" is still whole after losing a term."""
    parts = condition.parts if isinstance(condition, And) else (condition,)
    if "(" in text or "and" in text.lower().split():
        return text
    for part in reversed(parts):
        if isinstance(part, Term) and part.field in fields:
            before = text[: part.place.start].rstrip("-").rstrip()
            text = before + text[part.place.start + len(part.place.text) :]
    return text


def _term(field: Field, comparison: str, value: str | frozenset[str], typed: str) -> Term:
    typed = typed.lower().replace('"', "")
    if any(sign in typed for sign in " ()'") or typed.startswith("/"):
        typed = f'"{typed}"'
    return Term(field, comparison, value, Place(f"{field}:{typed}"))


def _written(node: Node) -> str:
    terms = " or ".join(term.place.text for term in terms_of(node))
    return terms if isinstance(node, Term) else f"({terms})"


def _words(text: str) -> list[str]:
    """More than a dozen words are taken as one phrase."""
    words = text.lower().split()
    return words if len(words) <= _MOST_WORDS else [" ".join(words)]
