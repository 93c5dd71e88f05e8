import pytest

from cards.decklists.model import Cause, Fault, Remark
from tests.cards.decklists.lists import blocks, cards, faults, outside, read, refusal

DECK = ["4 Shock (main)", "1 Isamaru, Hound of Konda (sideboard)"]


@pytest.mark.parametrize("separator", [",", ";", "\t", "|", ", "])
@pytest.mark.parametrize(
    "header",
    ["Qty/Name/Board", "Quantidade/Carta/Zona", "ANZAHL/Kartenname/Bereich", "#/Card Name/Where"],
)
def test_columns_are_found_by_name_under_any_separator(header, separator):
    text = f'{header}\n4/Shock/main\n1/"Isamaru, Hound of Konda"/side'
    assert cards(text.replace("/", separator)) == DECK


@pytest.mark.parametrize(
    "text",
    [
        "Card Name,Quantity,ID #,Sideboarded\nShock,4,7,No\n{},1,8,Yes",
        "section,count,name\nnonlands,4,Shock\nsideboard,1,{}",
        "deck,maindeck,count,card\nburn,M,4,Shock\nburn,S,1,{}",
        "count,card,maindeck\n4,Shock,TRUE\n1,{},FALSE",
        "amount,card_name,is_sideboard\n4,Shock,0\n1,{},1",
        "Name,Main,Side\nShock,4,\n{},0,1",
        "Qty,Name,Deck\n4,Shock,Main\n1,{},Sideboard",
        "Qty,Name,Category\n4,Shock,Mainboard\n1,{},Sideboard",
        "Main\nQty,Name\n4,Shock\n,\nSideboard,\n1,{}",
        "Main\nQty,Name\n4,Shock\n\nSideboard\nName,Qty\n{},1",
        "Main,,,Sideboard,\nQty,Name,,Qty,Name\n4,Shock,,1,{}",
        "Qty,Main Deck,Qty,Sideboard\n4,Shock,1,{}",
        "Qty,Kaart,Board\n4,Shock,main\n1,{},side",
        "sep=,\nName,Burn\nExported,today\n\nQty,Name,Board\n4.0,Shock,main\n\n1e0,{},side\n,,",
        "Qty,Name,Board\n4,Shock,main\n1,{},side\n5,Total,",
        "Name,Qty,Board\nShock,4,main\n{},1,side\nTotal,5,",
        "```\n| Qty | Name | Board |\n|---|---|---|\n| 4 | Shock | main |\n| 1 | {} | side |\n```",
        "Qty,Name,Board\n4,Shock,main\n1,Isamaru, Hound of Konda,side",
    ],
)
def test_tables_of_many_shapes_give_the_same_deck(text):
    assert cards(text.format('"Isamaru, Hound of Konda"')) == DECK


def test_a_commander_column_outranks_the_main_board():
    text = (
        "Board,Qty,Name,Commander\nmain,1,Opt,True\nmain,99,Island,\nmaybe,1,Shock,\nacquire,1,Opt,"
    )
    assert cards(text) == ["1 Opt (commander)", "99 Island (main)"]
    assert outside(text) == [4, 5]


def test_either_of_ligamagics_names_may_be_empty():
    text = "Edicao (Sigla),Card (PT),Card (EN),Quantidade\nm21,Choque,Shock,4\nm21,Optar,,2"
    assert cards(text) == ["4 Shock", "2 Optar"]
    assert read(text).remarks == (Remark.COLLECTION,)


def test_a_single_column_needs_no_counts():
    assert cards('name\n"Thalia, Guardian of Thraben"\nOpt') == [
        "1 Thalia, Guardian of Thraben",
        "1 Opt",
    ]


def test_a_row_keeps_its_true_line_below_a_cell_of_several_lines():
    text = 'Qty,Name,Notes\n4,Shock,"good\nand cheap"\n2,Opt,'
    assert [(entry.line, entry.name) for entry in read(text).entries] == [(2, "Shock"), (4, "Opt")]


def test_an_open_quote_swallows_no_rows():
    text = 'Qty,Name,Notes\n4,Shock,"good\n2,Opt,\n1,"Isamaru, Hound of Konda",'
    assert cards(text) == ["4 Shock", "2 Opt", "1 Isamaru, Hound of Konda"]


@pytest.mark.parametrize(
    ("row", "fault"),
    [
        ("-1,Opt,main", Fault.NEGATIVE_COUNT),
        ("1e9,Opt,main", Fault.ABSURD_COUNT),
        ("NaN,Opt,main", Fault.BAD_COUNT),
        (",Opt,main", Fault.BAD_COUNT),
        ("#REF!,Goblin Guide,main", Fault.BAD_COUNT),
        ("2,,main", Fault.NO_NAME),
        ("2,Opt,binder", Fault.UNKNOWN_ZONE),
    ],
)
def test_a_bad_row_is_reported_on_its_line(row, fault):
    assert faults(f"Qty,Name,Board\n4,Shock,main\n{row}") == {3: fault}


def test_a_misspelt_plains_hides_no_rows():
    assert cards("Qty,Name\n20,Planes\n4,Shock") == ["20 Planes", "4 Shock"]


def test_an_empty_row_counts_only_after_a_whole_deck():
    assert blocks("Qty,Name\n4,Shock\n\n56,Mountain\n,\n2,Duress") == [0, 0, 1]
    assert blocks("Qty,Name\n56,Mountain\n,\n4,Shock") == [0, 0]


def test_numbers_under_an_unknown_header_are_pointed_out():
    assert read("Name,Aantal\nShock,4\nOpt,2").remarks == (Remark.NO_COUNT_COLUMN,)


def test_several_decks_in_one_table_are_pointed_out():
    assert read("Deck,Qty,Name\nburn,4,Shock\nblue,2,Opt").remarks == (Remark.SEVERAL_DECKS,)


def test_a_table_without_names_is_refused():
    assert refusal(read, "idProduct;Amount;Price\n1234;4;0.2") is Cause.NO_NAME_COLUMN


def test_a_header_alone_is_empty():
    assert refusal(read, "Qty,Name\n") is Cause.EMPTY


def test_a_misspelt_card_above_the_header_is_kept():
    assert cards("4 Lightnig Bolt\nCount,Name\n9,Island") == ["4 Lightnig Bolt", "9 Island"]


@pytest.mark.parametrize(
    "text",
    [
        "Cant.;Nombre de la carta;Sección\n4;Shock;Mazo\n1;{};Banquillo",
        "Nombre;Copias;Banquillo\nShock;4;No\n{};1;Sí",
        "Nombre;Nom;Réserve\n4;Shock;Non\n1;{};Oui",
        "Nom de la carte;Exemplaires;Catégorie\nShock;4;Principal\n{};1;Réserve",
        "Nome della carta;Q.tà;Sezione\nShock;4;Mazzo\n{};1;Sideboard",
        "Carta;Totale;Nel mazzo\nShock;4;4\n{};1;0",
        "カード;数量;区分\nShock;4;メイン\n{};1;サイド",
        "英語名;価格;枚数;サイドボード\nShock;30;4;いいえ\n{};90;1;はい",
    ],
)
def test_headers_and_flags_are_known_in_every_language_of_the_site(text):
    assert cards(text.format("Isamaru, Hound of Konda")) == DECK
