import pytest

from tests.cards.legality.world import MAGIC, NOWHERE, card, faults, judge, rulebook

BEFORE, AFTER = "2026-09-21", "2026-09-22"
CARDS = [
    card("Ox", legal=NOWHERE | {"timeless": "legal"}),
    card("A-Ox", legal=NOWHERE | {"historic": "legal"}, printings=()),
    card("Nadu, Winged Wisdom", legal=NOWHERE),
    card("A-Nadu, Winged Wisdom", legal=NOWHERE | {"historic": "legal"}, printings=()),
    card("Corn", legal=NOWHERE),
    card("Acorn"),
    card("Elk"),
]
BOOK = rulebook([*MAGIC, *CARDS])


def errors(name, on):
    found = faults(f"1 {name} | 59 Island", "historic", on, BOOK)
    return [fault.split()[0] for fault in found if fault != "bans_not_known"]


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("Ox", ["not_in_format"], []),
        ("A-Ox", [], ["not_in_format"]),
        ("Nadu, Winged Wisdom", ["not_in_format"], ["banned"]),
        ("Corn", ["not_in_format"], ["not_in_format"]),
    ],
)
def test_the_original_takes_the_place_of_its_rebalanced_card(name, before, after):
    assert (errors(name, BEFORE), errors(name, AFTER)) == (before, after)


@pytest.mark.parametrize(("name", "code"), [("Ox", "not_in_format"), ("Elk", "unknown_card")])
def test_the_name_suggests_its_original_whether_or_not_the_data_has_it(name, code):
    problem = judge(f"1 A-{name} | 59 Island", "historic", AFTER, BOOK).problems[0]
    assert (problem.code, problem.suggestions) == (code, (name,))
