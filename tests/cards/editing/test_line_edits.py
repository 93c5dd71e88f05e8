import re

import pytest

from cards.decklists.model import Zone
from cards.editing.changes import (
    LONGEST_TEXT,
    Convert,
    Count,
    Move,
    Open,
    Play,
    Rename,
    Reread,
    Swap,
    Trim,
    apply_changes,
    decode,
    encode,
)
from cards.editing.fixes import fixes_for
from cards.editing.line_edits import EditableList
from tests.cards.legality.world import judge, rules_for

MAIN, SIDE, COMMANDER = Zone.MAIN, Zone.SIDEBOARD, Zone.COMMANDER


def edit(text, *changes, key="historic", pool=""):
    lists = [EditableList.of(each, rules_for(key)) for each in (text, pool)]
    return apply_changes(*lists, decode(encode(*changes)))


def after(text, *changes, key="historic"):
    edited = edit(text, *changes, key=key)
    assert edited.refused == []
    return edited.deck.text


@pytest.mark.parametrize(
    ("before", "line"),
    [
        ("1 Shock (FDN) 1", "2 Shock (FDN) 1"),
        ("Shock (FDN) 1", "2 Shock (FDN) 1"),
        ("  9x shock # foil", "  10x shock # foil"),
        ("Shock x2", "Shock x3"),
    ],
)
def test_only_the_count_changes(before, line):
    text = "// Mine\r\n2 Island\r\n{}\r\n\r\nSideboard\r\n1 Shock\r\n"
    assert after(text.format(before), Count("Shock", MAIN, 1)) == text.format(line)


@pytest.mark.parametrize(
    ("text", "change", "before", "later"),
    [
        ("Instants ({})\n2 Shock\nLands ({})\n9 Island", Count("Shock", MAIN, 1), (2, 9), (3, 9)),
        ("{} Instants\n2 Shock\n{} Lands\n19 Island", Count("Island", MAIN, 1), (2, 19), (2, 20)),
        ("Deck: {}\n9 Shock\nSideboard: {}\n2 Shock", Move("Shock", MAIN, SIDE, 1), (9, 2), (8, 3)),
        ("9 Island\nSB: 2 Shock\nTotal: {}", Count("Shock", SIDE, -1), (11,), (10,)),
        ("9 Island\nTotal: {}\nSideboard\n2 Shock", Count("Shock", SIDE, 1), (9,), (9,)),
        ("9 Island\nDeck ({})\n2 Shock\nSideboard ({})", Count("Shock", SIDE, 1), (9, 2), (9, 3)),
        ("Name,Qty\nIsland,9\nTotal,{}", Count("Island", MAIN, 1), (9,), (10,)),
        # The first of these counts different cards, and the second was wrong before.
        ("Lands ({})\n9 Island\n8 Plains", Count("Island", MAIN, 1), (2,), (2,)),
        ("Lands ({})\n9 Island", Count("Island", MAIN, 1), (24,), (24,)),
    ],
)
def test_a_total_follows_the_cards_that_it_counts(text, change, before, later):
    def labels(text):
        return [line for line in text.splitlines() if not re.search("Shock|Island", line)]

    assert labels(after(text.format(*before), change)) == labels(text.format(*later))


def test_a_new_card_joins_its_type_and_that_total():
    text = "Lands ({})\n9 Island\n{}Instants (2)\n2 Shock\n"
    assert after(text.format(9, ""), Count("Plains", MAIN, 1)) == text.format(10, "1 Plains\n")


def test_a_tables_row_is_edited_in_its_own_column():
    text = "Name,Number,Count\nShock,2,{}\nIsland,7,1\n"
    assert after(text.format(2), Count("Shock", MAIN, 1)) == text.format(3)


@pytest.mark.parametrize(
    ("text", "zone", "edited"),
    [
        ("", MAIN, "1 Shock\n"),
        ("", SIDE, "Sideboard\n1 Shock\n"),
        ("9 Island\nSB: 1 Plains", MAIN, "9 Island\n1 Shock\nSB: 1 Plains"),
        ("9 Island", SIDE, "9 Island\n\nSideboard\n1 Shock"),
        ("9 Island\n\nSideboard\n", SIDE, "9 Island\n\nSideboard\n1 Shock\n"),
        ("Sideboard\n1 Plains\n", MAIN, "Sideboard\n1 Plains\n\nDeck\n1 Shock\n"),
    ],
)
def test_a_new_card_goes_to_the_end_of_its_zone(text, zone, edited):
    assert after(text, Count("Shock", zone, 1)) == edited


def test_a_guessed_sideboard_gets_its_heading_before_the_guess_would_change():
    text = after("38 Island\n\n2 Island", Count("Island", MAIN, -1), key="limited")
    assert text == "Deck\n37 Island\n\nSideboard\n2 Island"


@pytest.mark.parametrize(
    ("change", "edited"),
    [
        (Move("Shock", MAIN, SIDE), "9 Island\nSideboard\n1 Plains\n3x shock (TST) 7 # best\n"),
        (
            Move("Shock", MAIN, SIDE, 1),
            "2x shock (TST) 7 # best\n9 Island\nSideboard\n1 Plains\n1x shock (TST) 7 # best\n",
        ),
        (Swap("Shock", MAIN, "Wastes"), "3 Wastes\n9 Island\nSideboard\n1 Plains\n"),
        (Swap("Shock", MAIN, "Island"), "12 Island\nSideboard\n1 Plains\n"),
    ],
)
def test_a_moved_card_keeps_its_line_and_a_swapped_one_gives_up_its_place(change, edited):
    assert after("3x shock (TST) 7 # best\n9 Island\nSideboard\n1 Plains\n", change) == edited


def test_a_card_leaves_its_mark_of_the_sideboard_behind():
    moved = after("9 Island\nSB: 2 Shock (TST) 7\n", Move("Shock", SIDE, MAIN))
    assert moved == "9 Island\n2 Shock (TST) 7\n"


def test_the_last_card_can_be_removed_and_another_added():
    changes = Count("Shock", SIDE, -5), Count("Island", SIDE, 1)
    assert after("Sideboard\n1 Shock\n", *changes) == "Sideboard\n1 Island\n"


def test_an_unknown_card_can_be_counted_but_never_written_in():
    edited = edit("2 Zzyzx Quorum", Count("Zzyzx Quorum", MAIN, 1), Count("Nothing", MAIN, 1))
    assert (edited.deck.text, edited.refused) == ("3 Zzyzx Quorum", [Count("Nothing", MAIN, 1)])


def test_trimming_starts_in_the_sideboard_and_asking_twice_removes_no_more():
    text = after("5 Shock\nSideboard\n1 Shock\n1 Plains", Trim("Shock", 4), Trim("Shock", 4))
    assert text == "4 Shock\nSideboard\n1 Plains"


@pytest.mark.parametrize(
    ("text", "change", "converted"),
    [
        (
            '[{"name": "Shock", "count": 1}, {"name": "Island", "count": 1}]',
            Count("Shock", MAIN, -1),
            "Deck\n1 Island\n",
        ),
        ("Name,Count\nIsland,56", Count("Shock", MAIN, 1), "Deck\n56 Island\n1 Shock\n"),
        ('[{"name": "Sh\\u006fk", "count": 4}]', Rename("Shok", "Shock"), "Deck\n4 Shock\n"),
    ],
)
def test_a_file_that_cannot_be_edited_by_line_is_converted_only_on_request(text, change, converted):
    edited = edit(text, change)
    assert (edited.deck.text, edited.refused, edited.conversion) == (text, [change], Convert())
    assert after(text, Convert(), change) == converted


def test_converting_keeps_comments_printings_and_unread_lines():
    text = "// mine\n60 Island (TST) 1\n-1 Jolt\nSideboard\n15 Plains\nMaybeboard\n1 Shock"
    assert after(text, Convert()) == (
        "// mine\n\nDeck\n60 Island (TST) 1\n-1 Jolt\n\nSideboard\n15 Plains\n\n"
        "Maybeboard\n1 Shock\n"
    )


def test_converting_does_not_repeat_a_line_that_holds_several_cards():
    assert after("30 Island, 30 Wastes", Convert()) == "Deck\n30 Island\n30 Wastes\n"


def test_converting_never_turns_an_unread_row_into_a_card():
    text = "Count,Name,Board\n56,Island,main\n2,Shock,attic"
    report = judge(edit(text, Convert()).deck.text)
    assert [each.name for each in report.cards] == ["Island"]
    assert "unreadable_line" in [problem.code for problem in report.faults]


def test_a_suggestion_changes_the_name_and_nothing_else():
    text = "3x {} (TST) 1\r\n57 Island\r\n\r\nSideboard\r\n1 {}"
    renamed = after(text.format("Shok", "shok"), Rename("Shok", "Shock"))
    assert renamed == text.format("Shock", "Shock")


def test_another_reading_moves_only_its_lines_and_is_refused_once_they_are_others():
    text, change = "// mine\n60 Island (TST) 1\n15 Plains (TST) 2\n", Reread((3,), SIDE)
    assert after(text, change) == "// mine\n60 Island (TST) 1\n\nSideboard\n15 Plains (TST) 2\n"
    assert edit(f"// newer\n{text}", change).refused == [change]


def test_playing_changes_only_the_deck_and_opening_only_the_pool():
    changes = Play("Shock"), Play("Shock"), Open("Island", 1)
    edited = edit("9 Plains\nSideboard\n1 Shock\n", *changes, key="limited", pool="SB: 2 Island")
    assert edited.steps[-1] == ("9 Plains\n2 Shock\nSideboard\n", "SB: 3 Island")


def test_a_text_past_the_limit_is_not_edited():
    text = "1 Shock\n" + "// a long comment\n" * (LONGEST_TEXT // 18 + 1)
    assert edit(text, Count("Shock", MAIN, 1)).refused == [Count("Shock", MAIN, 1)]


@pytest.mark.parametrize(
    ("text", "key", "offered"),
    [
        ("6 Shock\n56 Island", "historic", [(Trim("Shock", 4), 2)]),
        ("Commander\n1 Ann\nDeck\n99 Plains\n1 Island", "commander", [(Trim("Island", 0), 1)]),
        (
            "Commander\n1 Ann\nDeck\n98 Plains\nSideboard\n1 Plains",
            "commander",
            [(Move("Plains", SIDE, MAIN), 1)],
        ),
        (
            "Companion\n1 Shock\nDeck\n60 Island",
            "historic",
            [(Move("Shock", Zone.COMPANION, SIDE), 1)],
        ),
    ],
)
def test_a_problem_offers_the_change_that_makes_the_deck_legal(text, key, offered):
    report = judge(text, key)
    assert [fix for problem in report.faults for fix in fixes_for(problem, report)] == offered
    assert judge(after(text, offered[0][0], key=key), key).verdict == "legal"
