import random

import pytest

from cards.checking import Checker
from cards.decklists.model import Zone
from cards.editing.line_edits import EditableList, NotEditableError
from tests.tournaments.conftest import CARDS, DAY

BOLT = "Ember Bolt"


@pytest.fixture
def rules(install_cards):
    install_cards(CARDS)
    return Checker().rules("limited", DAY)


def more(text, rules, zone=Zone.MAIN):
    return EditableList.of(text, rules).with_one_more(rules.pool.get(BOLT), zone).text


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("1 Ember Bolt (FDN) 1", "2 Ember Bolt (FDN) 1"),
        ("Ember Bolt (FDN) 1", "2 Ember Bolt (FDN) 1"),
        ("  9x glutblitz # foil", "  10x glutblitz # foil"),
        ("Ember Bolt x2", "Ember Bolt x3"),
    ],
)
def test_only_the_count_changes(rules, before, after):
    text = "// Mine\r\n2 River Sage\r\n{}\r\n\r\nSideboard\r\n1 Ember Bolt\r\n"
    assert more(text.format(before), rules) == text.format(after)


def test_a_tables_row_is_edited_in_its_own_column(rules):
    text = "Name,Number,Count\nEmber Bolt,2,{}\nRiver Sage,7,1\n"
    assert more(text.format(2), rules) == text.format(3)


@pytest.mark.parametrize(
    ("text", "zone", "edited"),
    [
        ("", Zone.MAIN, "1 Ember Bolt\n"),
        ("9 Mountain\nSB: 1 Iron Idol", Zone.MAIN, "9 Mountain\n1 Ember Bolt\nSB: 1 Iron Idol"),
        ("9 Mountain", Zone.SIDEBOARD, "9 Mountain\n\nSideboard\n1 Ember Bolt"),
        ("Sideboard\n1 Iron Idol\n", Zone.MAIN, "Sideboard\n1 Iron Idol\n\nDeck\n1 Ember Bolt\n"),
    ],
)
def test_a_new_card_goes_to_the_end_of_its_zone(rules, text, zone, edited):
    assert more(text, rules, zone) == edited


def test_a_guessed_sideboard_gets_its_heading_before_the_guess_would_change(rules):
    edited = EditableList.of("38 Mountain\n\n2 Mountain", rules)
    text = edited.with_one_fewer(rules.pool.get("Mountain"), Zone.MAIN).text
    assert text == "Deck\n37 Mountain\n\nSideboard\n2 Mountain"


def test_an_edit_that_would_take_other_cards_along_is_refused(rules):
    text = '[{"name": "Ember Bolt", "count": 1}, {"name": "River Sage", "count": 1}]'
    with pytest.raises(NotEditableError):
        EditableList.of(text, rules).with_one_fewer(rules.pool.get(BOLT))


def test_random_edits_give_the_cards_intended_and_keep_the_other_lines(rules):
    chance, kept = random.Random(25), ["// Friday", "2 Zzyzx Quorum", "# the lands"]
    text = "{}\n3 Glutblitz (EMB) 3\n{}\n{}\n17 Mountain\n\n1 Iron Idol\n".format(*kept)
    for _ in range(20):
        edited = EditableList.of(text, rules)
        wanted = {zone: edited.copies(zone) for zone in (Zone.MAIN, Zone.SIDEBOARD)}
        for _ in range(15):
            card, zone = rules.pool.get(chance.choice(CARDS).name), chance.choice(list(wanted))
            step = chance.choice([1, -1])
            edited = (edited.with_one_more if step > 0 else edited.with_one_fewer)(card, zone)
            wanted[zone][card] = max(0, wanted[zone][card] + step)
        report = Checker().check(edited.text, "limited", DAY)
        assert {(each.zone, each.name): each.quantity for each in report.cards} == {
            (zone, getattr(card, "name", card)): count
            for zone, cards in wanted.items()
            for card, count in (+cards).items()
        }
        assert [line for line in edited.text.splitlines() if line in kept] == kept
