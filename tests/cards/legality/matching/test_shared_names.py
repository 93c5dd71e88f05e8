import pytest

from cards.editing.changes import Rename
from cards.editing.line_edits import EditableList
from tests.cards.legality.world import MAGIC, card, faults, judge, rulebook, rules_for, zones

OLD = {"historic": "not_legal"}
BOOK = rulebook(
    [
        *MAGIC,
        card("Swamp", "Basic Land — Swamp", translations={"es": ("Llanura",)}),
        card("Quagmire", translations={"it": ("Pantano",)}),
        card("Ponder", translations={"fr": ("Contemplation",)}, legal={"timeless": "banned"}),
        card("Contemplation", translations={"fr": ("Recueillement",)}, legal=OLD),
        card("Negate", translations={"fr": ("Négation",), "it": ("Negare",)}),
        card("Duress", translations={"de": ("Zwang",)}),
        card("Coercion", translations={"de": ("Zwang",)}, legal=OLD),
        card("Fog", translations={"pt": ("Névoa",)}),
        card("Haze", translations={"es": ("Nevoa",)}),
    ]
)


def read_as(text, key="legacy"):
    report = judge(text, key, book=BOOK)
    return list(zones(report)["main"]), [problem.code for problem in report.problems]


@pytest.mark.parametrize(
    ("text", "cards", "codes"),
    [
        ("60 Pântano", ["Swamp"], []),
        ("60 Pantano", ["Swamp"], []),
        ("2 Pantano | 58 Ilha", ["Swamp", "Island"], []),
        ("30 Llanura | 30 Isla", ["Plains", "Island"], []),
        ("60 海岛", ["Island"], []),
        ("2 Pantano | 58 Isola", ["Quagmire", "Island"], ["name_assumed"]),
        ("20 Pantano | 40 Isola", ["Swamp", "Island"], []),
        ("4 Névoa | 56 Island", ["Fog", "Island"], []),
        ("4 Nevoa | 56 Ilha", ["Fog", "Island"], ["name_assumed"]),
        ("4 Contemplation | 56 Île", ["Ponder", "Island"], ["name_assumed"]),
        ("4 Contemplation | 56 Island", ["Contemplation", "Island"], []),
        ("4 Contemplation (English) | 56 Île", ["Contemplation", "Island"], []),
        ("6 Zwang | 54 Insel", ["Zwang", "Island"], ["ambiguous_card"]),
    ],
)
def test_a_name_is_read_in_the_light_of_its_list(text, cards, codes):
    assert read_as(text) == (cards, codes)


def test_the_format_decides_between_two_cards_of_one_language():
    assert read_as("4 Zwang | 56 Insel", "historic") == (["Duress", "Island"], ["name_assumed"])


def test_a_list_in_two_languages_is_asked_even_about_an_english_name():
    text = "4 Contemplation | 4 Negate | 52 Île"
    [problem] = judge(text, "legacy", book=BOOK).problems
    assert (problem.code, problem.suggestions) == ("ambiguous_card", ("Contemplation", "Ponder"))


def test_a_card_that_is_not_allowed_never_passes_as_a_card_of_another_language():
    assert faults("4 Contemplation | 56 Île", "timeless", book=BOOK) == ["banned Ponder"]
    assert read_as("4 Contemplation | 56 Island", "historic")[1] == [
        "not_in_format",
        "name_assumed",
    ]


def test_the_other_reading_is_one_repair_away():
    text, rules = "4 Contemplation\n56 Île", rules_for("legacy", book=BOOK)
    [note] = judge(text, "legacy", book=BOOK).problems
    repair = Rename(note.facts["typed"], note.suggestions[0])
    assert read_as(repair.apply(EditableList.of(text, rules)).text) == (
        ["Contemplation", "Island"],
        [],
    )


def test_a_starter_pool_gives_one_message_for_all_the_cards_that_it_lacks():
    text = "4 Zq One | 4 Zq Two | 4 Lightnig Bolt | 48 Island"
    report = judge(text, book=rulebook(detailed=False))
    assert [p.cards for p in report.problems] == [("Lightnig Bolt",), ("Zq One", "Zq Two")]
    assert [check.code for check in report.checks if check.status == "passed"] == [
        "deck_size",
        "sideboard_size",
        "copies",
    ]
