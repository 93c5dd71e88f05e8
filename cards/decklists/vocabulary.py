"""Lists the words that decklists use for their sections, in the eleven card languages."""

from cards.decklists.model import OUTSIDE, Section, Zone
from cards.decklists.typography import key_of, keys, words_of

_SECTION_LABELS: dict[Section, str] = {
    Zone.MAIN: """deck, main, main deck, mainboard, decklist, the 99, column a, column b,
        baralho, deck principal, principal, hauptdeck, mazo, mazo principal, mazzo,
        mazzo principale, デッキ, メイン, メインデッキ, メインボード, колода, 덱, 메인 덱,
        牌库, 牌庫, 套牌, 主牌""",
    Zone.SIDEBOARD: """sideboard, side, side deck, sb, outside, outside the game, reserva, réserve,
        nebendeck, banquillo, サイドボード, サイド, резерв, сайдборд, 사이드보드, 备牌, 備牌,
        sidebord, sideboards, wishboard, lessonboard""",
    Zone.COMMANDER: """commander, commanders, commander(s), command zone, cmdr, oathbreaker,
        oathbreakers, signature spell, signature spells, comandante, comandantes, comandanti,
        zona de comando, kommandeur, kommandeure, kommandozone, commandant, commandants,
        zona de mando, zone de commandement, zona di comando, 統率領域,
        統率者, командир, 사령관, 指挥官, 指揮官""",
    Zone.COMPANION: """companion, companions, companheiro, gefährte, gefaehrte, compagnon,
        compañero, compagno, 相棒, компаньон, 동료, 단짝, 伙伴, 夥伴, 行侣""",
    Zone.HYPERSPATIAL: """hyperspatial, hyperspatial zone, hyperspatial deck, hiperespacial,
        zona hiperespacial, hyperraum, hyperraumzone, 超次元, 超次元ゾーン,
        zone hyperspatiale, zona iperspaziale""",
    Zone.GR: """gr, gr zone, gr deck, super gr, super gr zone, gacharange, gacharange zone,
        super gacharange zone, zona gr, zone gr, 超GR, 超GRゾーン, GRゾーン""",
    OUTSIDE: """maybeboard, maybe, considering, acquireboard, wishlist, talvez,
        considerando, vielleicht, display commander, display commanders, cuts, cut cards,
        cards cut, recent cuts, removed, removed cards, cut from the deck, not in deck,
        possible additions, cortes, cortadas, cartas cortadas, removidas, gestrichen, entfernt,
        gestrichene karten""",
}
SECTIONS = {key: section for section, labels in _SECTION_LABELS.items() for key in keys(labels)}

# "Cut" is also half of a card, so only a heading's marks or a tag's brackets make it a section.
CUT = "cut"
# These headings stand over prose.
NOTES = keys(
    """notes, note, deck notes, comments, description, strategy, primer, changelog, change log,
    how to play, game plan, overview, summary, tips, mulligans, mulligan guide, matchups,
    sideboard guide, sideboard plan, sideboard plans, sideboard notes, sideboarding, notas,
    observações, anotações, estratégia, descrição, notizen, anmerkungen, hinweise, strategie,
    beschreibung, メモ, 解説, plan, the plan, upgrade ideas, ideas, weaknesses, about this deck,
    how it works, how it wins, to do"""
)

# These are outside the deck as headings, but players also name categories of real cards so.
TOKENS = keys("token, tokens, tokens & extras, emblems, fichas, spielsteine, jetons, トークン")
EXTRA_DECKS = keys(
    """attractions, attraction deck, stickers, sticker sheets, contraptions, planes, planar deck,
    schemes, scheme deck, avatar, vanguard, conspiracy, conspiracies, dungeon, dungeons,
    planes/schemes, acquire"""
)

# These short forms count only in a line's prefix or in a table's zone column.
PREFIXES = {"mb": Zone.MAIN, "md": Zone.MAIN, "cm": Zone.COMMANDER, "cmd": Zone.COMMANDER}
INITIALS = {"m": Zone.MAIN, "s": Zone.SIDEBOARD}

CARD_TYPES = keys(
    """creature, creatures, land, lands, nonland, nonlands, spell, spells, instant, instants,
    sorcery, sorceries, sorc, artifact, artifacts, enchantment, enchantments, planeswalker,
    planeswalkers, battle, battles, kindred, tribal, permanents, noncreature, noncreatures, others,
    basics, mdfc, mdfcs,
    criatura, criaturas, terreno, terrenos, mágica, mágicas, magias, instantânea, instantâneas,
    feitiço, feitiços, artefato, artefatos, encantamento, encantamentos, planinauta, planinautas,
    batalhas, outros, outras,
    kreatur, kreaturen, länder, laender, zauber, zaubersprüche, sprüche, spontanzauber, hexerei,
    hexereien, artefakt, artefakte, verzauberung, verzauberungen, schlachten, sonstige, andere,
    tierras, hechizos, instantáneo, instantáneos, conjuro, conjuros, artefacto, artefactos,
    encantamiento, encantamientos, terrain, terrains, sorts, éphémère, éphémères, rituel, rituels,
    artefact, artefacts, enchantement, enchantements, terre, magie, istantanei, stregonerie,
    artefatti, incantesimi, クリーチャー, 土地, 呪文, インスタント, ソーサリー, アーティファクト,
    エンチャント, プレインズウォーカー, существа, земли, заклинания, 생물, 대지, 生物, 地, 咒语"""
)
# These may stand beside a type: "Other Spells", "Instants and Sorceries", "Terrenos básicos".
TYPE_QUALIFIERS = keys(
    "other, and, or, basic, nonbasic, non, utility, cards, e, básicos, und, y, et, autres, otros"
)
# Duel Masters lists are grouped by these, alone or together: "Water", "Fire / Nature".
CIVILIZATIONS = keys(
    """light, water, darkness, dark, fire, nature, multi, multicolor, multicolored, multicolour,
    multicoloured, rainbow, luz, água, trevas, escuridão, fogo, natureza, licht, wasser, finsternis,
    dunkelheit, feuer, natur, 光, 水, 闇, 火, 自然, 多色,
    光文明, 水文明, 闇文明, 火文明, 自然文明"""
)
# Limited pools are grouped by these, alone or beside a type: "White", "Red Creatures", "Rares".
COLOURS_AND_RARITIES = keys(
    """white, blue, black, red, green, colorless, colourless, gold, hybrid, multi, multicolor,
    multicolored, multicolour, multicoloured, colored, coloured, branco, brancas, azul, azuis,
    preto, pretas, vermelho, vermelhas, verde, verdes, incolor, incolores, multicolorido,
    multicoloridas, douradas, weiß, blau, schwarz, rot, grün, farblos, mehrfarbig, blanc, bleu,
    noir, rouge, vert, incolore, multicolore, blanco, negro, rojo, incoloro, bianco, blu, nero,
    rosso, 白, 青, 黒, 赤, 緑, 無色, common, commons, uncommon, uncommons, rare, rares, mythic,
    mythics, comuns, incomuns, raras, míticas"""
)
CIVILIZATION_WORDS = keys(
    "civilization, civilizations, civilisation, civ, civilização, zivilisation"
)
CATEGORIES = keys(
    """ramp, removal, draw, card draw, card advantage, board wipes, wipes, sweepers, counterspells,
    counters, tutors, protection, recursion, interaction, utility, win conditions, wincons,
    finishers, threats, combo, mana, mana base, mana rocks, equipment, other, misc, cross gear,
    cross gears, evolution creatures, remoção, remoções, compra"""
)

TITLE_LABELS = keys(
    "name, deck name, title, nome, nome do deck, título, deckname, titel, nom, nombre"
)
DETAIL_LABELS = keys(
    """format, formato, author, autor, creator, player, jogador, spieler, pilot, date, data, datum,
    event, evento, tournament, torneio, turnier, source, url, link, description, descrição,
    beschreibung, comment, comments, note, notes, archetype, exported, created, updated,
    layout main, layout sideboard, points, total points, pontos, punkte, theme, tema, thema,
    colors, colours, color identity, colour identity, bracket, power level, budget, tags,
    strategy"""
)
TOTALS = keys(
    """total, totals, grand total, subtotal, sum, total cards, cards total, cards, cartas,
    total de cartas, total de cards, soma, karten, gesamt, summe, insgesamt"""
)
_TOTAL_WORDS = TOTALS | keys(
    "totale, totaal, cartes, carte, anzahl, gesamtzahl, kartenanzahl, 合計, 計, 総数, итого, всего"
)
_TOTAL_FILLERS = keys(
    """of, in, the, number, count, card, board, de, du, des, la, le, dans, au, en, nombre, nb, do,
    da, no, na, del, el, di, nel, della, número, quantidade, der, im, 枚, карт"""
)
# These words are common in the titles of decks, and rare in the names of cards.
TITLE_WORDS = keys(
    """decklist, deck, list, lista, liste, baralho, edh, cedh, mtg, mono, aggro, midrange, modern,
    pauper, vintage, premodern, highlander, fnm, rcq"""
)

_NUMBERED_DECKS = keys("rack, post, whack, cast")
_COLOURS = keys("color, colour, colors, colours, cores, farben")

BASIC_LANDS = keys(
    """plains, island, swamp, mountain, forest, planície, ilha, pântano, montanha, floresta, ebene,
    insel, sumpf, gebirge, wald"""
)

_YES = keys(
    "true, yes, y, 1, x, sim, s, ja, j, wahr, verdadeiro, sí, verdadero, oui, vrai, vero, はい"
)
_NO = keys("false, no, n, 0, não, nein, falsch, falso, non, faux, いいえ") | {""}


def section_named(label: str) -> Section | None:
    """Return the section that a file's zone, board or key of this name stands for."""
    key = key_of(label)
    return OUTSIDE if key in TOKENS or key in EXTRA_DECKS else SECTIONS.get(key)


def is_section_or_type(text: str) -> bool:
    """Say whether a text is a word for a zone or a type. Some are also translated card names."""
    key = key_of(text)
    return key in SECTIONS or key in CARD_TYPES


def is_total(words: list[str]) -> bool:
    """Say whether these words label a number of cards, as "Total de cartes du deck" does."""
    if _TOTAL_WORDS.isdisjoint(words):
        return "".join(words) in TOTALS
    known = (_TOTAL_WORDS, _TOTAL_FILLERS, SECTIONS, CARD_TYPES)
    return all(any(word in group for group in known) for word in words)


def follows_number_in_title(text: str) -> bool:
    """Say whether a text is the rest of a title such as "5 Color Zoo", "8 Rack" or "12 Post"."""
    return ends_title(words_of(text))


def ends_title(words: list[str]) -> bool:
    return "".join(words) in _NUMBERED_DECKS or not _COLOURS.isdisjoint(words[:1])


def read_flag(text: str) -> bool | None:
    """Return True for yes, False for no, and None if the text says neither."""
    key = key_of(text)
    if key in _YES or text in ("✓", "✔", "○", "〇"):
        return True
    return False if key in _NO else None
