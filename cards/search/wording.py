"""A query, and what is wrong with one, in the reader's language."""

from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext, pgettext_lazy

from cards.checking import find_format
from cards.legality.pool.card import Game
from cards.legality.pool.colours import ALL_COLOURS, COLOURLESS
from cards.search.index.matching import (
    COLOUR_FIELDS,
    LEGALITY_FIELDS,
    NUMBER_FIELDS,
    PRINTING_FIELDS,
)
from cards.search.index.reading import is_keyword
from cards.search.language import tree
from cards.search.language.tree import And, Fault, Field, Node, Not, Or, Query, QueryError, Term
from cards.search.language.values import MULTICOLOURED
from cards.search.query import Matches, format_key
from cards.wording import format_name
from cards.wording.cards import colour_name, rarity_name

_FAULTS = {
    Fault.TOO_LONG: gettext_lazy("A search may have up to %(length)s characters."),
    Fault.TOO_DEEP: gettext_lazy("Brackets may be nested up to %(depth)s deep."),
    Fault.TOO_MANY_TERMS: gettext_lazy("A search may have up to %(terms)s terms."),
    Fault.OPEN_QUOTE: gettext_lazy("This quotation mark is never closed."),
    Fault.OPEN_BRACKET: gettext_lazy("This bracket is never closed."),
    Fault.MISPLACED: gettext_lazy("A term or an opening bracket is missing before this."),
    Fault.ENDS_EARLY: gettext_lazy("A term is missing after this."),
    Fault.STRAY_COMPARISON: gettext_lazy(
        "A comparison needs a keyword right before it, without spaces, as in mv>=3."
    ),
    Fault.UNKNOWN_KEYWORD: gettext_lazy(
        "This keyword is not supported here. These are: %(examples)s."
    ),
    Fault.NO_VALUE: gettext_lazy("A value must follow, without a space. Examples: %(examples)s."),
    Fault.BAD_VALUE: gettext_lazy("This value is not supported here. Examples: %(examples)s."),
    Fault.BAD_COMPARISON: gettext_lazy(
        "This cannot be compared as more or less. Examples: %(examples)s."
    ),
    Fault.REGULAR_EXPRESSION: gettext_lazy(
        "Regular expressions are not supported here. Put a phrase in quotation marks."
    ),
    Fault.MISPLACED_ORDER: gettext_lazy(
        "A search has one order and one direction. Neither can be negated or be an alternative."
    ),
    Fault.GAME_CHANGERS_NOT_KNOWN: gettext_lazy(
        "This site's card data does not say which cards are Game Changers."
    ),
}
_SUBJECTS = {
    Field.NAME: pgettext_lazy("search", "name contains %(value)s"),
    Field.EXACT_NAME: pgettext_lazy("search", "name is %(value)s"),
    Field.COLOURS: pgettext_lazy("search", "colours are %(value)s"),
    Field.IDENTITY: pgettext_lazy("search", "colour identity is %(value)s"),
    Field.CIVILIZATIONS: pgettext_lazy("search", "civilizations are %(value)s"),
    Field.TYPE: pgettext_lazy("search", "type contains %(value)s"),
    Field.RACE: pgettext_lazy("search", "Duel Masters race contains %(value)s"),
    Field.TEXT: pgettext_lazy("search", "rules text contains %(value)s"),
    Field.FULL_TEXT: pgettext_lazy("search", "rules or reminder text contains %(value)s"),
    Field.KEYWORD: pgettext_lazy("search", "has the keyword ability %(value)s"),
    Field.MANA: pgettext_lazy("search", "mana cost is %(value)s"),
    Field.MANA_VALUE: pgettext_lazy("search", "mana value is %(value)s"),
    Field.COST: pgettext_lazy("search", "Duel Masters cost is %(value)s"),
    Field.POWER: pgettext_lazy("search", "power is %(value)s"),
    Field.TOUGHNESS: pgettext_lazy("search", "toughness is %(value)s"),
    Field.LOYALTY: pgettext_lazy("search", "loyalty is %(value)s"),
    Field.RARITY: pgettext_lazy("search", "rarity is %(value)s"),
    Field.SET: pgettext_lazy("search", "printed in the set %(value)s"),
    Field.NUMBER: pgettext_lazy("search", "collector number is %(value)s"),
    Field.YEAR: pgettext_lazy("search", "year of printing is %(value)s"),
    Field.LEGAL: pgettext_lazy("search", "legal in %(value)s"),
    Field.BANNED: pgettext_lazy("search", "banned in %(value)s"),
    Field.RESTRICTED: pgettext_lazy("search", "restricted in %(value)s"),
}
_COMPARISONS = {
    "!=": pgettext_lazy("search", "other than %(value)s"),
    "<": pgettext_lazy("search", "less than %(value)s"),
    "<=": pgettext_lazy("search", "at most %(value)s"),
    ">": pgettext_lazy("search", "more than %(value)s"),
    ">=": pgettext_lazy("search", "at least %(value)s"),
}
_TRAITS = {
    "commander": pgettext_lazy("search", "can be a commander"),
    "companion": pgettext_lazy("search", "can be a companion"),
    "partner": pgettext_lazy("search", "can be one of two commanders"),
    "gamechanger": pgettext_lazy("search", "is a Game Changer"),
    "split": pgettext_lazy("search", "is a split card"),
    "dfc": pgettext_lazy("search", "is a double-faced card"),
    "mdfc": pgettext_lazy("search", "is a modal double-faced card"),
    "permanent": pgettext_lazy("search", "is a permanent"),
    "spell": pgettext_lazy("search", "can be cast as a spell"),
    "vanilla": pgettext_lazy("search", "is a creature without abilities"),
}
# The values of number terms that are not numbers.
_NAMED_VALUES = {
    "even": pgettext_lazy("search", "even"),
    "odd": pgettext_lazy("search", "odd"),
    "mv": pgettext_lazy("search", "its mana value"),
    "pow": pgettext_lazy("search", "its power"),
    "tou": pgettext_lazy("search", "its toughness"),
    "loy": pgettext_lazy("search", "its loyalty"),
}
_ORDERS = {
    "name": pgettext_lazy("search", "Sorted by name"),
    "cmc": pgettext_lazy("search", "Sorted by mana value"),
    "power": pgettext_lazy("search", "Sorted by power"),
    "toughness": pgettext_lazy("search", "Sorted by toughness"),
    "rarity": pgettext_lazy("search", "Sorted by rarity"),
    "color": pgettext_lazy("search", "Sorted by colour"),
    "released": pgettext_lazy("search", "Sorted by date of release"),
}
_NEED_DETAILS = (Field.TEXT, Field.FULL_TEXT, Field.KEYWORD, *PRINTING_FIELDS)
_LONGEST_QUOTE = 40


def error_message(error: QueryError) -> str:
    """The part at fault, where it stands, and what is wrong with it."""
    place = {"part": error.place.text[:_LONGEST_QUOTE], "position": error.place.start + 1}
    return _("“%(part)s”, at character %(position)s: %(fault)s") % (place | {"fault": fault(error)})


def fault(error: QueryError) -> str:
    if error.fault is Fault.LEGALITY_NOT_KNOWN:
        message = _("This site's card data does not say what is legal in %(format)s.")
        return message % {"format": _format_name(error.detail)}
    limits = {"length": tree.LONGEST_QUERY, "depth": tree.DEEPEST_NESTING, "terms": tree.MOST_TERMS}
    return str(_FAULTS[error.fault]) % (limits | {"examples": error.detail})


def in_words(query: Query) -> str:
    """What the query searches for. Costs are written as "{2}{W}", for a page to draw."""
    sentences = []
    if query.condition != And():
        sentences.append(_("Searched for: %(terms)s.") % {"terms": _clause(query.condition)})
    if query.order:
        ending = _("%(order)s, descending.") if query.descending else _("%(order)s, ascending.")
        sentences.append(ending % {"order": _ORDERS[query.order]})
    return " ".join(sentences)


def remarks(found: Matches, game: Game | None) -> list[str]:
    """Why a term can match nothing, whatever the rest of the query is."""
    index, terms = found.stored.index, list(tree.terms_of(found.query.condition))
    needs_details = any(term.field in _NEED_DETAILS or term.value == "vanilla" for term in terms)
    if needs_details and (game or Game.MAGIC) not in found.stored.with_text:
        return [_("The starter pool has no rules text or printings to search.")]
    said = []
    for term in terms:
        value = str(term.value)
        if term.field is Field.SET and value not in index.sets.rows:
            said.append(_("No set has the code “%(code)s”.") % {"code": value})
        if term.field is Field.KEYWORD and not any(
            is_keyword(phrase, value) for phrase in index.keywords.rows
        ):
            message = _("No card has the keyword ability “%(name)s”. Use o: to search rules text.")
            said.append(message % {"name": value})
    return said


def _clause(node: Node, is_inner: bool = False) -> str:
    match node:
        case Not(part):
            return pgettext("search", "not (%(term)s)") % {"term": _clause(part)}
        case And(parts) | Or(parts):
            word = pgettext("search", "and") if isinstance(node, And) else pgettext("search", "or")
            joined = f" {word} ".join(_clause(part, is_inner=True) for part in parts)
            return f"({joined})" if is_inner else joined
    if node.field is Field.IS:
        return str(_TRAITS[str(node.value)])
    value = _value(node)
    if node.comparison != "=":
        value = str(_COMPARISONS[node.comparison]) % {"value": value}
    return str(_SUBJECTS[node.field]) % {"value": value}


def _value(term: Term) -> str:
    value = term.value
    if isinstance(value, frozenset):
        colours = [colour for colour in ALL_COLOURS if colour in value] or [COLOURLESS]
        return " + ".join(map(colour_name, colours))
    if term.field in COLOUR_FIELDS:
        if value == MULTICOLOURED:
            return pgettext("search", "multicoloured")
        return pgettext("search", "%(number)s in number") % {"number": f"{value:g}"}
    if isinstance(value, float):
        return number_format(f"{value:.13g}")
    if isinstance(value, tuple):
        if term.field is Field.MANA:
            return "".join(f"{{{symbol}}}" for symbol in value)
        return " + ".join(map(_quoted, value))
    if term.field in NUMBER_FIELDS:
        return str(_NAMED_VALUES[value])
    if term.field in LEGALITY_FIELDS:
        return _format_name(format_key(term))
    return rarity_name(value) if term.field is Field.RARITY else _quoted(value)


def _quoted(text: str) -> str:
    return pgettext("search", "“%(text)s”") % {"text": text}


def _format_name(key: str) -> str:
    deck_format = find_format(key)
    return (deck_format.house and deck_format.house.name) or format_name(deck_format.key)
