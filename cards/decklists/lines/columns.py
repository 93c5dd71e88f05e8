"""Tells from a table's header what its columns hold."""

from msgspec import Struct

from cards.decklists import vocabulary
from cards.decklists.model import Section, Zone
from cards.decklists.typography import key_of, keys

# The best come first. A row's name comes from the first of its name columns that is not empty.
_NAME_RANKS = (
    keys(
        """card (en), english name, name (en), nome (en), nome em inglês, englischer name,
        nombre (en), nombre en inglés, nom (en), nom anglais, nom en anglais, nome inglese,
        nome in inglese, 英語名, 英名, 英語カード名, カード名(英語)"""
    ),
    keys(
        """card name, kartenname, nome da carta, nome do card, card title, nombre de la carta,
        nombre de carta, nom de la carte, nom de carte, nome della carta, nome carta, カード名"""
    ),
    keys(
        "card, cards, carta, cartas, karte, karten, carte, cartes, card (pt), simple name, カード"
    ),
    keys(
        """name, nome, nombre, nom, name (de), nome (pt), nombre (es), nom (fr), nom français,
        nome (it), nome italiano, local name, product name, 名前, 名称, 日本語名, 商品名"""
    ),
)
NAME_HEADERS = frozenset().union(*_NAME_RANKS)
COUNT_HEADERS = keys(
    """count, quantity, qty, amount, copies, card count, quantityx, total qty, quantidade, qtd,
    qtde, qtdade, qte, quant, cópias, anzahl, anz, menge, stück, stückzahl, stk, kopien, cantidad,
    cant, ctd, unidades, uds, número de copias, quantité, exemplaires, nombre d'exemplaires,
    nombre de cartes, nb, nbre, quantità, qtà, copie, numero di copie, 枚数, 数量, 個数, 採用枚数"""
)
# These count copies only in a table that has no better column: they may number the rows.
_WEAK_COUNT_HEADERS = keys("number, num, no, nr, número, total, totale, 数, 合計") | {"#"}
# This heads the names in Spanish, and the counts in French.
_NAME_OR_COUNT = "nombre"
_FRENCH_NAME_HEADERS = keys(
    """nom, carte, cartes, nom de la carte, nom de carte, nom anglais, nom français, nom (en),
    nom (fr)"""
)
# A Sealed checklist gives the copies that were opened, and how many of them are played.
OPENED_HEADERS = keys(
    """total, opened, pool, in pool, total opened, abertas, geöffnet, gesamt, abiertas, ouvertes,
    aperte, totale, 合計, プール"""
)
PLAYED_HEADERS = keys(
    """played, play, playing, used, in deck, qty played, played qty, number played, cards played,
    total played, jogadas, jogando, usadas, no deck, gespielt, im deck, jouées, utilisées,
    dans le deck, jugadas, en el mazo, giocate, usate, nel mazzo, 使用, 使用枚数"""
)
ZONE_HEADERS = keys(
    """board, section, zone, deck section, board type, main/side, zona, seção, secção, bereich,
    abschnitt, sektion, sección, sezione, ゾーン, ボード, 区分, セクション, メイン/サイド"""
)
_CATEGORY_HEADERS = keys(
    """category, categories, categoria, kategorie, catégorie, type, tipo, typ, folder name,
    カテゴリ, カテゴリー, タイプ, 種類"""
)
_DECK_HEADERS = keys(
    """deck, deck name, baralho, nome do deck, mazo, nombre del mazo, nom du deck, mazzo,
    nome del mazzo, デッキ, デッキ名"""
)
_COLLECTION_HEADERS = keys(
    """tradelist count, purchase price, manabox id, binder name, folder name, edição (sigla),
    idproduct, date added"""
)
_OTHER_HEADERS = _COLLECTION_HEADERS | keys(
    """set, set code, set name, edition, edition code, expansion, printing, edição, coleção,
    erweiterung, collector number, collector #, card number, rarity, raridade, seltenheit, foil,
    finish, premium, condition, zustand, language, idioma, sprache, price, preço, preis, mana cost,
    cost, cmc, mv, mana value, color, colour, cor, farbe, civilization, id, scryfall id, notes,
    edición, colección, número de coleccionista, rareza, estado, precio, coste, notas,
    extension, numéro de collection, rareté, état, langue, prix, coût, couleur,
    edizione, espansione, numero di collezione, rarità, condizione, lingua, prezzo, costo, colore,
    note, セット, エキスパンション, コレクター番号, レアリティ, 状態, 言語, 価格, コスト,
    マナコスト, 色, 文明, メモ, 備考"""
)


class Columns(Struct, frozen=True):
    """Holds the position in a row of each kind of value."""

    names: list[int]
    count: int | None
    zones: list[int]
    categories: list[int]
    # These columns are named after a section, and hold a yes or no, a count, or a zone.
    sections: dict[int, Section]
    deck: int | None
    unknown: list[int]
    known: int  # how many headers were recognised
    is_collection: bool
    width: int
    played: int | None = None
    has_totals: bool = False
    # These are the section columns that turn out to hold counts.
    counts_by_section: dict[int, Section] = {}


def read_header(cells: list[str]) -> Columns:
    labels = [key_of(cell) or cell for cell in cells]
    if COUNT_HEADERS.isdisjoint(labels) and not _FRENCH_NAME_HEADERS.isdisjoint(labels):
        labels = ["count" if label == _NAME_OR_COUNT else label for label in labels]

    def where(headers: frozenset[str]) -> list[int]:
        return [index for index, label in enumerate(labels) if label in headers]

    names = [index for rank in _NAME_RANKS for index in where(rank)]
    zones, categories, decks = where(ZONE_HEADERS), where(_CATEGORY_HEADERS), where(_DECK_HEADERS)
    played, opened = where(PLAYED_HEADERS), where(OPENED_HEADERS)
    counts = (played and opened) or where(COUNT_HEADERS) or (decks and opened)
    counts = counts or where(_WEAK_COUNT_HEADERS)
    sections = {
        index: section
        for index, label in enumerate(labels)
        if index not in decks and (section := _section_of(label))
    }
    known = {*names, *counts, *played, *zones, *categories, *sections, *where(_OTHER_HEADERS)}
    return Columns(
        names=names,
        count=counts[0] if counts else None,
        zones=zones,
        categories=categories,
        sections=sections,
        deck=decks[0] if decks else None,
        unknown=[index for index in range(len(cells)) if index not in known],
        known=len(known),
        is_collection=bool(where(_COLLECTION_HEADERS)) and not zones and not sections,
        width=len(cells),
        played=played[0] if played else None,
        has_totals=bool(opened),
    )


def _section_of(label: str) -> Section | None:
    """Return the section in "Sideboard", "Sideboarded", "is_commander" or "Main Qty"."""
    label = label.removeprefix("is").removesuffix("qty").removesuffix("count")
    return Zone.SIDEBOARD if label == "sideboarded" else vocabulary.SECTIONS.get(label)
