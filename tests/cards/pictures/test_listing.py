"""Boxes of text become a list. No model is needed here."""

import gc

import pytest

from cards.pictures.badges import places_without_badge, places_without_name
from cards.pictures.model import Notice
from cards.pictures.names import Names
from tests.cards.legality.world import card, rulebook, rules_for
from tests.cards.pictures.screens import BOOK, at, column, lines, read


def test_an_arena_screen_gives_counts_and_zones_but_not_its_title_or_button():
    reading = read(
        at("Counterspell", 5, 15, 23),
        at("60/60 Cards", 7, 39, 19),
        at("Lightning Bolt", 52, 84),
        at("x4", 160, 107, 22),
        at("Lightning Helix", 52, 138),
        at("Island", 52, 165),
        at("x20", 160, 188, 22),
        at("Sideboard", 1274, 14, 27),
        at("2x", 1200, 90, 24),
        at("Klothys, God of Dest...", 1244, 90, 24),
        at("Done", 1374, 130, 30),
    )
    assert reading.text == (
        "Deck\n4 Lightning Bolt\n1 Lightning Helix\n20 Island\n\n"
        "Sideboard\n2 Klothys, God of Destiny\n"
    )
    assert [line.number for line in reading.lines] == [2, 3, 4, 7]
    assert reading.lines[0].boxes == (at("Lightning Bolt", 52, 84).box, at("x4", 160, 107, 22).box)
    assert reading.notice is Notice.PARTIAL


def test_stacked_copies_add_up_and_a_mana_cost_is_no_count():
    pile = column("Lightning Bolt", "Lightning Bolt 1", "Lightnimg Bolt", "Counterspell", x=250)
    assert lines(*pile, at("2", 225, 100), at("Instant", 250, 310)) == [
        "main 3 Lightning Bolt",
        "main 1 Counterspell",
    ]


def test_a_badge_at_the_foot_of_each_card_is_its_count():
    cards = {"Island": "句4", "Counterspell": "2", "Lightning Bolt": "bre3", "Flash": "包1"}
    texts = [
        text
        for index, (name, badge) in enumerate(cards.items())
        for text in (at(name, 240 * index, 80, 20), at(badge, 240 * index, 340, 40))
    ]
    assert lines(*texts) == [
        "main 4 Island",
        "main 2 Counterspell",
        "main 3 Lightning Bolt?",
        "main 1 Flash",
    ]


def test_rules_text_and_an_adventure_are_not_cards():
    body = column("Flash", "When this enters, you may cast", "Lightning Bolt", y=262, step=13)
    texts = at("Questing Druid", 50, 100), at("Creature — Human Druid", 50, 240), *body
    assert lines(*texts, at("Seek the Beast", 50, 310)) == [
        "main 1 Questing Druid // Seek the Beast"
    ]


def test_a_name_cut_short_is_completed_only_when_one_card_fits():
    rows = column("Counterspell", "Embereth Shie...", "Lightning...")
    assert lines(*rows) == ["main 1 Counterspell", "main 1 Embereth Shieldbreaker"]
    assert read(*rows).notice is Notice.PARTIAL


def test_covered_copies_are_doubtful_and_not_the_card_that_their_start_spells():
    fan = at("Fear", 50, 100), at("Fear of Mi", 85, 102), at("Fear of Missing Out", 160, 101)
    (line,) = read(*fan).lines
    assert (line.name, line.quantity, line.sure_quantity) == ("Fear of Missing Out", 3, 1)


@pytest.mark.parametrize("name", ["Blitzschlag", "稲妻", "稲妻 1"])
def test_a_foreign_card_gets_its_english_name(name):
    assert [line.name for line in read(at(name, 50, 50), at("Instant", 50, 200)).lines] == [
        "Lightning Bolt"
    ]


def test_the_list_helps_to_read_a_blurred_name():
    pile = column("Lightning Bolt", "Cuuntarspal", confidence=0.85)
    assert lines(*pile) == ["main 1 Lightning Bolt"]
    assert lines(*pile, expected=["Counterspell"]) == [
        "main 1 Lightning Bolt",
        "main 1 Counterspell?",
    ]


def test_the_list_does_not_lengthen_a_name_that_was_read_whole():
    row = at("Flash", 50, 100), at("Counterspell", 90, 100)
    assert lines(*row, expected=["Flash of Insight"]) == ["main 1 Flash", "main 1 Counterspell"]


def test_arena_draws_a_companion_left_of_the_deck():
    deck = at("Yorion, Sky Nomad", 60, 140), at("Island", 280, 126), at("x80", 400, 150, 24)
    assert lines(at("80/80 Cards", 10, 60, 24), at("Basic Land", 280, 270), *deck) == [
        "companion 1 Yorion, Sky Nomad?",
        "main 80 Island",
    ]


def test_a_missing_badge_is_looked_for_where_the_others_are():
    names = column("Island", "Flash", "Fear", "Counterspell", step=60)
    badges = column("x4", "x2", "", "x3", x=160, y=124, step=60, height=24)
    ((wide, narrow),) = places_without_badge(names + badges)
    assert (narrow.x, narrow.y, narrow.height) == (pytest.approx(160), 244, 24)
    assert wide.x < narrow.x


def test_the_list_neither_adds_a_card_nor_changes_one_that_was_read():
    pile = column("Lightning Helix", "Lightnmg Helx", "Wqzzrt Vvk")
    (line,) = read(*pile, expected=["Lightning Bolt", "Island"]).lines
    assert (line.name, line.quantity) == ("Lightning Helix", 2)


def test_a_written_list_runs_on_in_its_next_column_and_keeps_an_unknown_line():
    left = column("Deck", "4 Lightning Bolt", "3 Goblin Plumber", "Sideboard", "2 Counterspell")
    right = column("Flash", "Lightning Helix", "Fear", "Island", x=500)
    assert lines(*left, *right, *column("1", "2", "", "3", x=475)) == [
        "main 4 Lightning Bolt",
        "main 3 Goblin Plumber?",
        "sideboard 2 Counterspell",
        "sideboard 1 Flash",
        "sideboard 2 Lightning Helix",
        "sideboard 1 Fear?",
        "sideboard 3 Island",
    ]


def test_a_card_type_may_head_a_part_of_a_written_list():
    rows = "Instant", "4 Fear", "1 Flash", "2 Counterspell", "3 Lightning Bolt", "Land", "9 Island"
    assert read(*column(*rows)).text == (
        "Deck\n4 Fear\n1 Flash\n2 Counterspell\n3 Lightning Bolt\n9 Island\n"
    )


def test_a_commander_and_a_companion_stand_under_their_headings():
    rows = "Commander", "1 Klothys, God of Destiny", "Companion", "1 Yorion, Sky Nomad", "9 Island"
    assert lines(*column(*rows), rules=rules_for("commander", book=BOOK)) == [
        "commander 1 Klothys, God of Destiny",
        "companion 1 Yorion, Sky Nomad",
        "main 9 Island",
    ]


def test_a_sideways_heading_has_the_sideboard_on_its_right():
    heading = at("SIDEBOARD", 400, 300, 30, angle=-90)
    assert lines(at("Counterspell", 50, 100), heading, at("Lightning Bolt", 450, 100)) == [
        "main 1 Counterspell",
        "sideboard 1 Lightning Bolt",
    ]


def test_fifteen_cards_laid_apart_from_sixty_are_the_sideboard():
    deck = [text for pile in range(6) for text in column(*["Island"] * 10, x=200 * pile)]
    assert lines(*deck, *column(*["Counterspell"] * 15, x=1400)) == [
        "main 60 Island",
        "sideboard 15 Counterspell",
    ]


def test_every_handwritten_line_is_doubtful():
    rows = column("4 lightning bolt", "2 Counterspell", height=30, step=50, upright_strokes=0.2)
    assert lines(*rows) == ["main 4 Lightning Bolt?", "main 2 Counterspell?"]
    assert read(*rows).notice is Notice.HANDWRITTEN


@pytest.mark.parametrize(
    ("page", "notice"),
    [({}, Notice.NO_CARDS), ({"is_dim": True}, Notice.DIM), ({"is_blurred": True}, Notice.BLURRED)],
)
def test_a_picture_without_cards_gives_no_list_and_says_why(page, notice):
    reading = read(*column("2 Eggs", "1 Flask", "3 Islanders", "Lighting shop"), **page)
    assert (reading.text, reading.lines, reading.notice) == ("", [], notice)


SPELLS = ("Lightning Bolt", "Counterspell", "Lightning Helix", "Flash of Insight", "Explore")
COUNTS = (4, 3, 2, 4, 2)
COUNTED = [f"main {count} {name}" for count, name in zip(COUNTS, SPELLS, strict=True)]


def grid(names=SPELLS, y=100):
    """Whole cards lie in a row."""
    return [
        text
        for index, name in enumerate(names)
        for text in (at(name, 50 + 220 * index, y), at("Instant", 50 + 220 * index, y + 150))
    ]


@pytest.mark.parametrize(
    ("form", "across", "down"),
    [("x{}", 80, 80), ("{}x", 80, 270), ("{}", -17, -18), ("{}", 8, 240)],
)
def test_a_count_is_found_wherever_all_the_cards_have_it(form, across, down):
    counts = [at(form.format(n), 50 + across + 220 * i, 100 + down) for i, n in enumerate(COUNTS)]
    assert lines(*grid(), *counts) == COUNTED


def test_a_number_is_a_count_behind_a_written_name_and_a_cost_behind_a_cards():
    assert lines(*column(*SPELLS), *column(*map(str, COUNTS), x=330)) == COUNTED
    costs = [at(str(n), 200 + 220 * index, 100) for index, n in enumerate(COUNTS)]
    assert {line.quantity for line in read(*grid(), *costs).lines} == {1}


def test_no_line_is_sure_while_counts_lie_unused():
    stray = [at("x4", 90, 160), at("3x", 400, 330), at("x2", 520, 40)]
    assert not any(line.sure for line in read(*grid(), *stray).lines)


def test_a_menu_holds_no_card():
    menu = [at(word, 50 + 90 * i, 20) for i, word in enumerate(["Decks", "Explore", "Sign in"])]
    assert lines(*menu, *grid(["Counterspell"])) == ["main 1 Counterspell"]


def test_another_decks_name_beside_a_whole_list_is_no_card():
    deck = column("4 SPELLS", "4 Lightning Bolt", "56 LANDS", "56 Island", x=300)
    assert lines(at("2 Counterspell", 20, 124), *deck) == [
        "main 4 Lightning Bolt",
        "main 56 Island",
    ]


def test_a_category_right_of_the_sideboard_is_main_deck_again():
    side = column("Sideboard", "Qty: 2", "2 Counterspell")
    assert lines(*side, *column("Removal", "Qty: 4", "4 Lightning Bolt", x=400)) == [
        "main 4 Lightning Bolt",
        "sideboard 2 Counterspell",
    ]


def test_a_sideboards_own_types_stay_in_it():
    rows = "Lands (9)", "9 Island", "Sideboard (2)", "Instants (2)", "2 Counterspell"
    assert lines(*column(*rows)) == ["main 9 Island", "sideboard 2 Counterspell"]


def test_the_end_of_75_cards_without_a_heading_is_not_surely_in_the_deck():
    rows = column("56 Island", "4 Lightning Bolt", "11 Island", "4 Counterspell")
    assert [line.name for line in read(*rows).lines if line.sure] == ["Lightning Bolt"]


def test_a_gap_between_two_copies_in_an_even_pile_is_a_doubtful_copy():
    pile = column(*["Island"] * 9, "Counterspell", "", "Counterspell")
    line = read(*pile, at("Instant", 50, 510)).lines[1]
    assert (line.name, line.quantity, line.sure_quantity) == ("Counterspell", 3, 2)


def test_a_missing_name_is_looked_for_above_its_badge():
    names = column("Island", "Flash", "", "Counterspell", step=60)
    (places,) = places_without_name(names + column(*["x4"] * 4, x=160, y=124, step=60, height=24))
    assert {(round(place.x), round(place.y, -1)) for place in places} == {(50, 220)}


def test_a_heading_or_a_blurred_island_is_no_type_line_that_hides_the_names_under_it():
    under_heading = at("Land", 50, 100), at("Qty: 1", 50, 118), at("Flash", 50, 150)
    assert "main 1 Flash" in lines(*under_heading, at("Instant", 50, 300))
    pile = column("Counterspell", "land", "Flash")
    assert "Flash" in read(*pile, at("Instant", 50, 300)).text


def test_arenas_collection_is_not_the_deck():
    deck = column("56x Island", "4x Flash", x=1500, y=160, step=36)
    assert lines(*grid(y=200), at("60/60 Cards", 1540, 120), *deck) == [
        "main 56 Island",
        "main 4 Flash",
    ]


def test_a_row_with_buttons_is_no_menu():
    buttons = at("Edit", 150, 100), at("Delete", 200, 100)
    assert lines(at("4 Explore", 50, 100), *buttons) == ["main 4 Explore"]


def test_a_pile_left_of_a_bar_of_totals_is_in_the_deck():
    piles = [text for pile in range(1, 7) for text in column(*["Island"] * 9, x=200 * pile)]
    bar = at("Lands: 54", 200, 60), at("Creatures: 6", 400, 60)
    first = *column(*["Counterspell"] * 6, x=0), at("Instant", 0, 370)
    assert read(*bar, *first, *piles).text == "Deck\n6 Counterspell\n54 Island\n"


def test_a_reading_leaves_nothing_for_the_garbage_collector():
    """A worker seldom collects, so lists of all names would pile up in it."""
    gc.collect()
    gc.disable()
    try:
        assert lines(*column("4 Lightning Bolt", "4 Counterspel", "20 Island"))
        assert [each for each in gc.get_objects() if type(each) is Names] == []
    finally:
        gc.enable()


def test_the_list_does_not_turn_a_legible_heading_into_a_card():
    wastes = card("Wastes", "Basic Land", translations={"fr": ("Landes",)})
    rules = rules_for("modern", book=rulebook([wastes, card("Counterspell"), card("Explore")]))
    texts = [*column("Counterspell", "Explore"), at("Land", 50, 148, confidence=0.999)]
    texts.append(at("Qty: 24", 50, 164))
    reading = read(*texts, expected=["Wastes"], rules=rules)
    assert [line.name for line in reading.lines] == ["Counterspell", "Explore"]


@pytest.mark.parametrize(("cost", "x"), [("20X", 20), ("X5", 150)])
def test_a_blurred_mana_cost_is_no_count(cost, x):
    pile = *column(*["Counterspell"] * 4), at("Instant", 50, 330)
    assert lines(*pile, at(cost, x, 124, confidence=0.6)) == ["main 4 Counterspell"]


def test_the_halves_of_a_name_are_joined_although_the_first_is_a_name_too():
    assert lines(at("Flash", 50, 100), at("of Insight", 84, 100)) == ["main 1 Flash of Insight"]


def test_an_arrow_before_a_name_does_not_hide_it():
    arrow = at("へ", 40, 100, confidence=0.3)
    assert lines(arrow, at("Counterspell", 50, 100)) == ["main 1 Counterspell"]


def test_a_badge_whose_box_hugs_its_letters_is_still_its_cards_count():
    assert lines(at("Island", 50, 100), at("x11", 175, 127, 15)) == ["main 11 Island"]


def test_a_neighbours_mana_cost_is_no_count_where_cards_have_badges():
    names = "Explore", "Counterspell", "Lightning Bolt", "Lightning Helix", "Ketria Triome"
    cards = column(*names, step=60) + column(*["x4"] * 5, x=160, y=124, step=60, height=24)
    rows = column("2x Flash", "2x Fear", "1x Island", x=900)
    reading = read(*cards, at("29", 24, 160), *rows)
    assert {line.name: line.quantity for line in reading.lines}["Counterspell"] == 4


def test_too_many_copies_do_not_hide_that_a_card_is_lacking():
    names = column("Island", "Counterspell", "Explore", step=60, y=300)
    badges = column("x55", "x4", "x4", "x9", x=160, y=324, step=60, height=24)
    screen = at("60/60 Cards", 10, 60, 24), at("Instant", 50, 700), *names
    assert read(*screen, *badges[:3]).notice is None
    assert read(*screen, *badges).notice is Notice.PARTIAL


@pytest.mark.parametrize("words", ["Ketr", "Breaker", "Ketri Counterspell"])
def test_the_list_does_not_complete_a_few_letters(words):
    texts = *column("Lightning Bolt", words), at("Explore", 56 + 6 * len(words), 124)
    assert lines(*texts, expected=["Ketria Triome", "Embereth Shieldbreaker"]) == lines(*texts)


def test_the_list_completes_a_long_start_that_is_misread():
    pile = column("Lightning Bolt", "Embereth Shlel", confidence=0.85)
    assert lines(*pile, expected=["Embereth Shieldbreaker"])[1:] == [
        "main 1 Embereth Shieldbreaker?"
    ]
