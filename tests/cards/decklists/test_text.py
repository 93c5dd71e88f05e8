import pytest

from cards.decklists.model import Fault, Remark
from tests.cards.decklists.lists import blocks, cards, faults, outside, read

HEADINGS = {
    "main": "Deck|Main (60)|MAINBOARD:|MainDeck|//Main|# mainboard|~~Mainboard~~|"
    "[main]|Mazo|デッキ",
    "sideboard": "Sideboard|SIDEBOARD:|Sideboard [15]|// 15 Sideboard|Sideboard: 15|SB:|Réserve|"
    "Reserva|**Sideboard**|Side Board (15 cards)|15 Sideboard|--- Sideboard ---|Резерв|备牌|"
    "사이드보드|サイドボード（15）|Ｓｉｄｅｂｏａｒｄ|Sideboard;;",
    "commander": "Commander|// COMMANDER|~~Commanders~~|Kommandeur|Oathbreaker|Signature Spell|"
    "1 Commander|Commander (1)|統率者",
    "companion": "Companion|Gefährte|Companheiro|Compañero",
    "hyperspatial": "Hyperspatial Zone|超次元ゾーン",
    "gr": "GR|Super GR Zone (12)",
}


@pytest.mark.parametrize("zone", HEADINGS)
def test_a_heading_sets_the_zone(zone):
    for heading in HEADINGS[zone].split("|"):
        assert cards(f"4 Shock\n\n{heading}\n1 Opt") == ["4 Shock", f"1 Opt ({zone})"], heading


@pytest.mark.parametrize(
    "heading",
    [
        *("Creatures (13)", "Lands:", "24 lands", "Lands (34) +1 MDFC", "4 INSTANTS and SORC."),
        *("6 OTHER SPELLS", "// Instants", "Terrenos básicos", "Länder", "24 Terre", "Ramp (10)"),
    ],
)
def test_a_type_heading_is_no_card_and_keeps_the_zone_and_block(heading):
    text = f"Sideboard\n2 Duress\n\n{heading}\n1 Opt"
    assert cards(text) == ["2 Duress (sideboard)", "1 Opt (sideboard)"]
    assert blocks(text) == [0, 0]


def test_a_card_that_shares_a_headings_name_is_a_card_among_cards():
    assert cards("4 Shock\n1 Commander\n2 Terre\n1 Opt")[1:3] == ["1 Commander", "2 Terre"]


@pytest.mark.parametrize(
    "heading", ["Maybeboard", "Considering:", "//Maybeboard", "Tokens", "[Planes]", "STICKERS:"]
)
def test_cards_under_an_outside_heading_are_accounted_for(heading):
    text = f"4 Shock\n\n{heading}\n1 Opt\n1 Soldier\nSideboard\n2 Duress"
    assert cards(text) == ["4 Shock", "2 Duress (sideboard)"]
    assert outside(text) == [4, 5]


def test_a_commander_may_follow_the_stickers():
    assert cards("99 Plains\n\nSTICKERS:\n1 Goblin Coward Parade\n\n1 Opt")[-1] == "1 Opt"


def test_a_misspelt_plains_hides_no_cards():
    assert cards("20 Planes\n4 Shock") == ["20 Planes", "4 Shock"]
    assert faults("Opt\nPlanes\nShock") == {2: Fault.UNKNOWN_HEADING}


@pytest.mark.parametrize("heading", ["Banco:", "[Banco]", "Banco (15)", "~~Banco~~"])
def test_an_unknown_heading_is_reported(heading):
    assert faults(f"4 Shock\n\n{heading}\n2 Duress") == {3: Fault.UNKNOWN_HEADING}


@pytest.mark.parametrize("end", ["\n\n", "\nCreatures\n"])
def test_a_blank_line_or_a_type_ends_the_commander_block(end):
    assert cards(f"// COMMANDER\n1 Opt{end}99 Plains") == ["1 Opt (commander)", "99 Plains"]


def test_a_blank_line_under_the_commander_heading_ends_nothing():
    assert cards("Commander\n\n1 Opt\n\n1 Shock\n98 Plains")[:2] == ["1 Opt (commander)", "1 Shock"]


def test_a_whole_deck_is_not_put_in_the_command_zone():
    assert cards("Commander\n1 Opt\n99 Plains") == ["1 Opt", "99 Plains"]
    assert blocks("Commander\n1 Opt\n99 Plains") == [0, 1]


def test_a_sideboard_heading_may_carry_its_first_card():
    assert cards("Sideboard: 2 Duress\n1 Opt") == ["2 Duress (sideboard)", "1 Opt (sideboard)"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("60 Island\n\n2 Negate", [0, 1]),
        ("\n\n4 Opt\n56 Island\n \n\n2 Negate\n\n", [0, 0, 1]),
        ("4 Opt\n\n4 Shock\n\n52 Island", [0, 0, 0]),
        ("4 Opt\n\n56 Island\n\n\n\n2 Negate", [0, 0, 1]),
        ("4 Opt\r\r\n56 Island\r\r\n\r\r\n2 Negate", [0, 0, 1]),
        ("4,Opt\n56,Island\n,\n2,Negate", [0, 0, 1]),
        ("99 Plains\n\nSIDEBOARD:\n1 Negate\n\n1 Opt", [0, 1, 2]),
        ("//Cheap\n4 Opt\n4 Shock\n\n//Dear\n2 Negate", [0, 0, 0]),
        ("4 Opt\n56 Island\n\n// against control\n2 Negate", [0, 0, 1]),
        ("Spells\n4 Opt\n\nLands\n56 Island\n\n2 Negate", [0, 0, 1]),
    ],
)
def test_blocks_count_the_gaps_that_may_mean_something(text, expected):
    assert blocks(text) == expected


def test_double_spacing_does_not_part_two_commanders():
    text = "Commander\n\n1 Opt\n\n1 Shock\n\n\n\n98 Plains"
    assert cards(text) == ["1 Opt (commander)", "1 Shock (commander)", "98 Plains"]


def test_arena_names_the_deck_and_repeats_the_companion():
    text = (
        "About\nName Blink 2\n\nCompanion\n1 Yorion, Sky Nomad (IKO) 232\n\n"
        "Deck\n4 Dusk /// Dawn (AKR) 16\n\nSideboard\n1 Yorion, Sky Nomad (IKO) 232"
    )
    assert read(text).title == "Blink 2"
    assert cards(text) == [
        "1 Yorion, Sky Nomad (companion)",
        "4 Dusk /// Dawn (main)",
        "1 Yorion, Sky Nomad (sideboard)",
    ]


def test_forge_metadata_and_empty_sections_hold_no_cards():
    text = "[metadata]\nName=Hound\nDeck Type=constructed\n[Avatar]\n\n[Main]\n9 Plains|TMP|2"
    assert (read(text).title, cards(text)) == ("Hound", ["9 Plains (main)"])


def test_xmage_layout_lines_hold_no_cards():
    text = "NAME:Burn\n4 [M11:149] Shock\nLAYOUT MAIN:(1,1)(NONE,false,50)|" + "([M11:149])," * 60
    assert (read(text).title, cards(text)) == ("Burn", ["4 Shock"])


def test_archidekt_headings_leave_the_zone_to_the_brackets():
    text = "Sideboard\n1x Opt [Sideboard]\n\nBig Stick\n1x Shock [Big Stick]\n\n"
    text += "Tokens\n1x Duress [Tokens]"
    assert cards(text) == ["1 Opt (sideboard)", "1 Shock", "1 Duress"]


@pytest.mark.parametrize("category", ["//Cheap Stuff", "//Lands", "//Tokens"])
def test_a_deckstats_category_belongs_to_the_main_deck(category):
    text = f"//Main\n4 Shock\n\n//Maybeboard\n1 Duress\n\n{category}\n1 Opt"
    assert [card.removesuffix(" (main)") for card in cards(text)] == ["4 Shock", "1 Opt"]


def test_a_comment_does_not_end_the_sideboard():
    assert cards("Sideboard\n1 Opt\n\n// for control\n2 Duress")[1] == "2 Duress (sideboard)"


@pytest.mark.parametrize(
    "line", ["Total: 60", "60 cards", "-----", "```", "https://example.com/1", "Player: Ana", "# x"]
)
def test_totals_rules_and_details_are_no_cards(line):
    assert cards(f"4 Shock\n{line}\n2 Opt") == ["4 Shock", "2 Opt"]


@pytest.mark.parametrize(
    "title",
    [
        *("Mono Red Burn", "Izzet Tempo\n", "Burn 2", "4c Omnath", "2026 Regionals", "My Burn:"),
        *("Burn (Modern)", "Burn, by Ana", "Deck: Living End", "Burn\nAna Lima\n25/12/2026\n"),
        *("Name,Burn", "Burn;;", "=== Burn ===", "[Primer] Burn", "Modern: Burn"),
        *("Tokens", "5 Color Zoo", "Main: 60\nSideboard: 2\n", "Deck - Burn"),
    ],
)
def test_a_title_changes_nothing(title):
    for body in ("4 Shock\n56 Mountain\n\n2 Duress", "Shock x4\nMountain x56\n\nDuress x2"):
        if body[0] == "S" and title == "Burn 2":
            continue  # there it is written like the cards, and is reported as one
        assert cards(f"{title}\n{body}") == ["4 Shock", "56 Mountain", "2 Duress"]
        assert blocks(f"{title}\n{body}") == [0, 0, 1]


@pytest.mark.parametrize("title", ["Ana's EDH deck\n", "Good Dog\n\n"])
def test_a_list_without_counts_may_have_a_title(title):
    assert cards(f"{title}Opt\nShock") == ["1 Opt", "1 Shock"]


@pytest.mark.parametrize(
    "text",
    [
        "Lightnig Bolt\n4 Shock\n2 Opt",
        "4 Lihgtnig Blot\n4 Shock\n2 Opt",
        "Academy Ruins\nShock\nOpt",
        "Academy Ruins\nShock\n20 Island\n2 Opt",
        "Jhoira, Ageless Innovator\n\n1 Shock\n1 Opt",
        "Living End\n4 Shock\n2 Opt",
        "Burn",
    ],
)
def test_a_first_line_that_may_be_a_card_is_one(text):
    assert read(text).entries[0].line == 1


def test_a_deck_named_after_one_of_its_cards_says_so():
    text = "Living End\n4 Living End\n2 Opt"
    assert cards(text) == ["4 Living End", "2 Opt"]
    assert read(text).remarks == (Remark.CARD_AS_TITLE,)


def test_one_word_above_a_counted_deck_is_its_name_even_if_a_card_has_it():
    assert cards("Visions\n4 Shock\n56 Mountain\n\n2 Opt")[0] == "4 Shock"
    assert cards("Visions\n4 Shock\n55 Mountain\n\n2 Opt")[0] == "4 Shock"
    assert read("Sol Ring\n4 Shock\n56 Mountain").remarks == (Remark.TITLE_AS_CARD,)
    assert cards("Sol Ring\n4 Shock\n56 Mountain")[0] == "1 Sol Ring"


def test_an_unknown_line_below_the_top_is_an_unknown_card():
    assert cards("4 Shock\nGoblin Guide\n2 Opt")[1] == "1 Goblin Guide"


def test_line_numbers_count_every_kind_of_line_end():
    text = "\ufeff4 Shock\r\n\r2 Opt\n1 Duress\x0c\n1 Negate"
    assert [entry.line for entry in read(text).entries] == [1, 3, 4, 5]


@pytest.mark.parametrize("divider", ["--", "-----", "=====", "* * *", "———"])
def test_a_drawn_line_parts_blocks_as_a_blank_one_does(divider):
    assert blocks(f"4 Shock\n4 Opt\n{divider}\n2 Duress") == [0, 0, 1]
    assert blocks(f"4 Shock\n{divider}\nLands\n{divider}\n20 Plains") == [0, 0]


@pytest.mark.parametrize("garbled", ["???", "?? ????", "\ufffd\ufffd"])
def test_a_name_that_a_wrong_encoding_wiped_out_is_still_a_card(garbled):
    assert cards(f"Shock\n{garbled}\nOpt") == ["1 Shock", f"1 {garbled}", "1 Opt"]


def test_a_deck_straight_below_the_companion_is_not_part_of_it():
    text = "Companion\n1 Yorion, Sky Nomad\n80 Island\n\n2 Negate"
    assert cards(text) == ["1 Yorion, Sky Nomad (companion)", "80 Island", "2 Negate"]


@pytest.mark.parametrize("last", ["Sideboard", "Maybeboard"])
def test_an_empty_heading_at_the_end_takes_no_cards_from_the_deck(last):
    text = f"24 Shock\n24 Opt\nLands\n12 Mountain\n{last}"
    assert cards(text) == ["24 Shock", "24 Opt", "12 Mountain"]
