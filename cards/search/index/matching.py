"""Running a query on the index."""

from collections.abc import Callable
from functools import reduce

import numpy as np

from cards.legality.pool.card import Game
from cards.search.index.card_index import CardIndex
from cards.search.index.columns import (
    COMPARISONS,
    Mask,
    Numbers,
    Positions,
    compare,
    mask_of,
    plain,
)
from cards.search.index.reading import counted_symbols, is_keyword
from cards.search.language.tree import And, Field, Node, Not, Or, Query, Term, terms_of
from cards.search.language.values import RARITIES

PRINTING_FIELDS = (Field.RARITY, Field.SET, Field.NUMBER, Field.YEAR)
LEGALITY_FIELDS = (Field.LEGAL, Field.BANNED, Field.RESTRICTED)
_SCANNED_FIELDS = (Field.NAME, Field.EXACT_NAME, Field.TEXT, Field.FULL_TEXT)
COLOUR_FIELDS = (Field.COLOURS, Field.IDENTITY, Field.CIVILIZATIONS)
NUMBER_FIELDS = (Field.MANA_VALUE, Field.POWER, Field.TOUGHNESS, Field.LOYALTY)


def run(
    query: Query, index: CardIndex, among: Mask, by_legality: Callable[[Term, Mask], Mask]
) -> Positions:
    """The positions of the cards that match, in the query's order.

    A card matches if the whole condition holds for one of its printings. `by_legality` answers
    the terms about formats for some cards, since these depend on more than the cards.
    """
    by_printing = any(term.field in PRINTING_FIELDS for term in terms_of(query.condition))

    def cards_of(rows: Mask) -> Mask:
        return mask_of(index.printing_cards[rows], index.size) if by_printing else rows

    def rows_of(cards: Mask) -> Mask:
        return cards[index.printing_cards] if by_printing else cards

    def keep(rows: Mask, node: Node) -> Mask:
        """Those of the rows, which are cards or printings, for which the node holds."""
        match node:
            case Not(part):
                return rows & ~keep(rows, part)
            case And(parts):
                return reduce(keep, sorted(parts, key=_reads_each_card), rows)
            case Or(parts):
                return keep(rows, Not(And(tuple(map(Not, parts)))))
        if node.field in PRINTING_FIELDS:
            return rows & _printings(node, index)
        if node.field in LEGALITY_FIELDS:
            return rows & rows_of(by_legality(node, cards_of(rows)))
        if node.field in _SCANNED_FIELDS:
            return rows & rows_of(_scan(node, index, cards_of(rows)))
        return rows & rows_of(_cards(node, index))

    matched = keep(rows_of(among), query.condition)
    found = index.by_name[cards_of(matched)[index.by_name]]
    if query.order == "name" or not (query.order or query.name.strip()) or not len(found):
        return found[::-1] if query.descending else found
    if query.order:
        keys = _sort_keys(query.order, index, matched if by_printing else None)[found]
    else:
        keys = np.array(index.names.distances(found.tolist(), query.name), np.float32)
    # The sort is stable, so equal cards stay in the order of their names. NaN comes last.
    return found[np.argsort(-keys if query.descending else keys, kind="stable")]


def _reads_each_card(node: Node) -> bool:
    """Such terms run last, when the others have left them fewer cards to read."""
    return any(term.field in (*_SCANNED_FIELDS, *LEGALITY_FIELDS) for term in terms_of(node))


def _scan(term: Term, index: CardIndex, among: Mask) -> Mask:
    if isinstance(term.value, tuple):
        return index.names.with_words(term.value, among)
    if term.field is Field.EXACT_NAME:
        return index.names.exactly(str(term.value), among)
    part = plain(str(term.value))
    if term.field is Field.TEXT:
        return index.texts.containing(part, among)
    longer = index.has_reminders.having([True])
    in_longer = index.full_texts.containing(part, among & longer)
    return in_longer | index.texts.containing(part, among & ~longer)


def _sort_keys(order: str, index: CardIndex, printings: Mask | None) -> Numbers:
    if order in ("cmc", "color"):
        return index.numbers("mv" if order == "cmc" else order)
    if order in ("power", "toughness"):
        fronts = np.searchsorted(index.face_cards, np.arange(index.size))
        return index.numbers(order[:3])[fronts]
    values = index.numbers(order)
    if printings is not None:
        values = np.where(printings, values, np.nan)
    return np.fmin.reduceat(values, index.first_printings)


def _printings(term: Term, index: CardIndex) -> Mask:
    if isinstance(term.value, float):
        return compare(index.numbers(term.field), term.comparison, term.value)
    if term.field is Field.RARITY:
        return compare(index.numbers("rarity"), term.comparison, RARITIES.index(str(term.value)))
    column = index.sets if term.field is Field.SET else index.collector_numbers
    return column.having([str(term.value)])


def _cards(term: Term, index: CardIndex) -> Mask:
    if term.field in COLOUR_FIELDS:
        return _by_colours(term, index)
    if term.field in NUMBER_FIELDS:
        return _by_numbers(term, index)
    match term.field, term.value:
        case Field.MANA, tuple(symbols):
            wanted, holds = counted_symbols(symbols), COMPARISONS[term.comparison]
            return index.costs.where(lambda cost: holds(index.symbols[cost], wanted))
        case Field.COST, float(cost):
            passed = compare(index.numbers("mv"), term.comparison, cost)
            return passed & index.games.having([Game.DUEL_MASTERS])
    return _by_words(term.field, plain(str(term.value)), index)


def _by_words(field: Field, text: str, index: CardIndex) -> Mask:
    if field is Field.KEYWORD:
        return index.keywords.where(lambda phrase: is_keyword(phrase, text))
    if field is Field.IS:
        return index.traits.having([text])
    column = index.type_lines if field is Field.TYPE else index.races
    return column.having([line for line in column.rows if text in line])


def _by_colours(term: Term, index: CardIndex) -> Mask:
    column = index.identities if term.field is Field.IDENTITY else index.colours
    holds, wanted = COMPARISONS[term.comparison], term.value
    if isinstance(wanted, frozenset):
        found = column.where(lambda colours: holds(colours, wanted))
    elif isinstance(wanted, float):
        found = column.where(lambda colours: holds(len(colours), wanted))
    else:
        found = column.where(lambda colours: len(colours) > 1)
    game = Game.DUEL_MASTERS if term.field is Field.CIVILIZATIONS else Game.MAGIC
    return found & index.games.having([game])


def _by_numbers(term: Term, index: CardIndex) -> Mask:
    def of_faces(name: str) -> Numbers:
        return index.numbers(name)[index.face_cards] if name == "mv" else index.numbers(name)

    if term.value in ("even", "odd"):
        return compare(index.numbers("mv") % 2, "=", term.value == "odd")
    right = term.value if isinstance(term.value, float) else of_faces(str(term.value))
    faces = compare(of_faces(term.field), term.comparison, right)
    return mask_of(index.face_cards[faces], index.size)
