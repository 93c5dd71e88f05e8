"""Reading the text of a query."""

import re
from collections.abc import Callable
from functools import cache

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedToken

from cards.search.language.keywords import KEYWORDS, keyword_term
from cards.search.language.tree import (
    DEEPEST_NESTING,
    LONGEST_QUERY,
    MOST_TERMS,
    And,
    Fault,
    Field,
    Node,
    Not,
    Or,
    Place,
    Query,
    QueryError,
    Term,
    terms_of,
)

_GRAMMAR = r"""
    ?any: all (_OR all)*
    ?all: part (_AND? part)*
    ?part: _MINUS part -> negated
         | _OPEN any _CLOSE
         | (TERM | EXACT | PHRASE | WORD) -> term

    _OR.3: /or(?![^\s()"])/i
    _AND.3: /and(?![^\s()"])/i
    _MINUS.3: /-(?=[^\s)])/
    _OPEN: "("
    _CLOSE: ")"
    TERM.2: /\w+(!=|<=|>=|[:=<>])("[^"]*"|'[^']*'(?![^\s()])|(?!")[^\s()"]*)/
    EXACT.2: /!("[^"]*"|[^\s()"]+)/
    PHRASE: /"[^"]*"/
    WORD: /[^\s()"]+/
    %ignore /\s+/
"""
# Phones type curly quotation marks, and Japanese keyboards type wide ones.
QUOTES = str.maketrans(dict.fromkeys("“”„«»＂", '"') | dict.fromkeys("‘’", "'"))
_TERM = re.compile(r"(\w+)(!=|<=|>=|[:=<>])(.*)", re.DOTALL)
_NAMES = (Field.NAME, Field.EXACT_NAME)
_SORTING = (Field.ORDER, Field.DIRECTION)


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, start="any", parser="lalr", lexer="basic")


def parse(text: str) -> Query:
    """Raises `QueryError` at the first part of the text that cannot be read."""
    if len(text) > LONGEST_QUERY:
        raise QueryError(Fault.TOO_LONG, Place(text[LONGEST_QUERY:], LONGEST_QUERY))
    if not text.strip():
        return Query()
    tree = _syntax_tree(text.translate(QUOTES))
    sorting: dict[Field, Term] = {}
    condition = _node(tree, lambda term: _note_sorting(sorting, term))
    terms = list(terms_of(condition))
    if len(terms) > MOST_TERMS:
        raise QueryError(Fault.TOO_MANY_TERMS, terms[MOST_TERMS].place)
    if sorting or any(term.field is not Field.NAME for term in terms):
        parts = condition.parts if isinstance(condition, And) else (condition,)
        names = (each for each in parts if isinstance(each, Term) and each.field in _NAMES)
        text = " ".join(each.place.text for each in names)
    chosen = {field: str(term.value) for field, term in sorting.items()}
    descending = chosen.get(Field.DIRECTION) == "desc"
    return Query(condition, chosen.get(Field.ORDER, "name" if chosen else ""), descending, text)


def name_query(text: str) -> Query:
    """The query for a text that is part of a card's name, whatever syntax it seems to hold."""
    words = Term(Field.NAME, "=", tuple(text.split()), Place(text))
    return Query(words, name=text, is_name_like_syntax=True)


def _syntax_tree(text: str) -> Tree[Token]:
    parser = _parser().parse_interactive(text)
    opened: list[Place] = []
    last = Place()
    try:
        for token in parser.iter_parse():
            last = _place(token)
            if token.type == "_OPEN":
                opened.append(last)
            elif token.type == "_CLOSE" and opened:
                opened.pop()
            if len(opened) > DEEPEST_NESTING:
                raise QueryError(Fault.TOO_DEEP, last)
        tree: Tree[Token] = parser.feed_eof()  # type: ignore[no-untyped-call]
    except UnexpectedCharacters as error:
        # Every other character starts some token.
        at = error.pos_in_stream or 0
        raise QueryError(Fault.OPEN_QUOTE, Place(text[at:], at)) from None
    except UnexpectedToken as error:
        if error.token.type != "$END":
            raise QueryError(Fault.MISPLACED, last) from None
        if opened:
            raise QueryError(Fault.OPEN_BRACKET, opened[-1]) from None
        raise QueryError(Fault.ENDS_EARLY, last) from None
    return tree


def _place(token: Token) -> Place:
    return Place(str(token), token.start_pos or 0)


def _node(tree: Tree[Token], sort_by: Callable[[Term], None]) -> Node:
    """A term that sorts is handed to `sort_by`, and leaves an empty `And` in its place."""
    branches = [child for child in tree.children if isinstance(child, Tree)]
    if tree.data == "all":
        return _all_of([_node(branch, sort_by) for branch in branches])
    if tree.data == "any":
        return Or(tuple(_condition(branch, sort_by) for branch in branches))
    if tree.data == "negated":
        return _negated(branches[0])
    node = _term(_first_token(tree))
    if isinstance(node, Not) and next(terms_of(node)).field in _SORTING:
        raise QueryError(Fault.MISPLACED_ORDER, _place(_first_token(tree)))
    if isinstance(node, Term) and node.field in _SORTING:
        sort_by(node)
        return And()
    return node


def _negated(tree: Tree[Token]) -> Node:
    """A run of minus signs is counted in a loop, since it may be longer than the stack is deep."""
    is_negative = True
    while tree.data == "negated" and isinstance(inner := tree.children[0], Tree):
        tree, is_negative = inner, not is_negative
    node = _node(tree, _refuse_sorting)
    return Not(node) if is_negative else node


def _condition(tree: Tree[Token], sort_by: Callable[[Term], None]) -> Node:
    if (node := _node(tree, sort_by)) == And():
        raise QueryError(Fault.MISPLACED_ORDER, _place(_first_token(tree)))
    return node


def _first_token(tree: Tree[Token]) -> Token:
    return next(tree.scan_values(lambda value: True))


def _note_sorting(sorting: dict[Field, Term], term: Term) -> None:
    if sorting.setdefault(term.field, term).value != term.value:
        _refuse_sorting(term)


def _refuse_sorting(term: Term) -> None:
    raise QueryError(Fault.MISPLACED_ORDER, term.place)


def _all_of(nodes: list[Node]) -> Node:
    """The words of a name become one term, wherever they stand among the others."""
    parts: list[Node] = []
    words: list[str] = []
    places: list[Place] = []
    for node in nodes:
        match node:
            case Term(Field.NAME, _, tuple(more), place):
                words += more
                places.append(place)
            case And(inner):
                parts += inner
            case _:
                parts.append(node)
    if places:
        whole = Place(" ".join(place.text for place in places), places[0].start)
        parts.insert(0, Term(Field.NAME, "=", tuple(words), whole))
    return parts[0] if len(parts) == 1 else And(tuple(parts))


def _term(token: Token) -> Node:
    place = _place(token)
    if token.type == "TERM" and (found := _TERM.fullmatch(token)):
        word, comparison, value = found[1].lower(), found[2], found[3]
        if word in KEYWORDS and value.startswith("/") and value != "//":
            raise QueryError(Fault.REGULAR_EXPRESSION, place)
        # In "Circle of Protection: Red", the colon only ends a word.
        if value or comparison != ":" or word in KEYWORDS:
            return keyword_term(word, comparison, _unquoted(value), place)
    elif token.type == "WORD" and re.search("[=<>]|:.", token):
        raise QueryError(Fault.STRAY_COMPARISON, place)
    is_exact = token.type == "EXACT"
    if not (name := _unquoted(token[1:] if is_exact else str(token)).strip()):
        raise QueryError(Fault.NO_VALUE, place, '!"Lightning Bolt"')
    if is_exact:
        return Term(Field.EXACT_NAME, "=", name, place)
    return Term(Field.NAME, "=", (name,), place)


def _unquoted(value: str) -> str:
    is_quoted = len(value) > 1 and value[0] == value[-1] and value[0] in "\"'"
    return value[1:-1] if is_quoted else value
