"""The texts are made up, in the wording that real cards use."""

import re

import pytest

from cards.legality.pool.card import Card, Face, Game
from rules.reference.content import site_glossary
from rules.tutorials.explanations import deck_topics, explain, sentences
from tests.languages import LANGUAGES


def card(text, types="Creature — Elf", name="Ila, Storm Caller", cost="{1}{G}", **more):
    return Card(name, (Face(name, cost, types, text),), **more)


def abilities(text, types="Creature — Elf", **more):
    return explain(card(text, types, **more))[2:]


@pytest.mark.parametrize(
    ("types", "text", "kind", "said", "not_said"),
    [
        ("Creature", "Flying, ward {2} (Reminder: text.)", "keyword", "is {2}", "Reminder"),
        ("Creature", "Protection from red, from blue, and from Elves", "keyword", "Protec", "cost"),
        ("Creature", "Flying creatures can't block.", "static", "applies", "Flying"),
        ("Creature", "{T}: Add {G}.", "mana", "summoning sick", "can respond before"),
        ("Land", "({T}: Add {G}.)", "mana", "at once", "summoning"),
        ("Artifact", "{T}: Target player adds {G}.", "activated", "not a mana ability", "at once"),
        ("Artifact", "{T}, Mill a card: Add {C}.", "activated", "{T}", "at once"),
        ("Creature", "When Ila enters, add {R}.", "triggered", "goes on the stack", "at once"),
        ("Enchantment", "Whenever you tap a land for mana, add {G}.", "mana", "at once", "goes on"),
        ("Sorcery", "Add {B}{B}.", "spell", "resolves", "Mana ability"),
        (
            "Creature",
            "{B}: Return Ila from your graveyard to your hand.",
            "activated",
            "in your graveyard",
            "battlefield",
        ),
        (
            "Creature",
            "Channel — {G}, Discard Ila: Draw a card.",
            "activated",
            "in your hand",
            "battlefield",
        ),
        (
            "Creature",
            "{1}: Scry 1. Activate only as a sorcery.",
            "activated",
            "main phase",
            "any player",
        ),
        (
            "Creature",
            "{1}: Scry 1. Activate only during combat.",
            "activated",
            "during combat",
            "any player",
        ),
        ("Creature", "Boast — {1}: Scry 1.", "keyword", "“{1}”", "any player"),
        ("Creature", 'Elves have "{T}: Tap target land."', "static", "applies", "target"),
        (
            "Creature",
            "When Ila dies, pay {1}. When you do, tap target land.",
            "triggered",
            "dies”",
            "target",
        ),
        (
            "Creature",
            "Whenever Ila becomes the target of a spell, scry 1.",
            "triggered",
            "spell”",
            "What it",
        ),
        (
            "Creature",
            "Whenever you cast an Elf, Orc, or Ape spell, scry 1.",
            "triggered",
            "Ape spell”",
            "if",
        ),
        ("Creature", "When Ila dies, if it was red, scry 1.", "triggered", "both then", "target"),
        ("Instant", "Tap up to two target lands.", "spell", "“up to two target lands”", "marks"),
        ("Instant", "Tap target land that entered this turn.", "spell", "marks", "“target land”"),
        ("Instant", "Whenever a creature dies this turn, scry 1.", "spell", "delayed", "by itself"),
        ("Instant", "When you cycle this card, scry 1.", "triggered", "by itself", "resolves"),
        ("Instant", "This spell can't be countered.", "static", "as a spell", "resolves"),
        ("Instant", "Choose one —\n• Scry 1.\n• Tap target land.", "spell", "mode", "What it"),
        ("Enchantment — Saga", "I, II — Scry 1.", "triggered", "I, II", "label"),
        ("Enchantment — Class", "{1}{G}: Level 2", "activated", "as a sorcery", "any player"),
        ("Land", "This land enters tapped.", "static", "replacement", "triggers"),
        ("Planeswalker", "−2: Add {R}{R}.", "loyalty", "remove", "at once"),
    ],
)
def test_an_ability_is_read(types, text, kind, said, not_said):
    (part,) = abilities(text, types)
    assert (part.kind, part.text) == (kind, text)
    assert said in part.explanation
    assert f" {not_said}" not in part.explanation


@pytest.mark.parametrize(
    ("types", "text"),
    [
        ("Creature", "Frobnicate 3"),
        ("Enchantment — Case", "To solve — You control three Elves."),
        ("Enchantment", "As Ila enters, choose Sun or Moon.\n• Sun — When you attack, scry 1."),
        ("Instant", "If this spell was kicked, it has split second."),
        ("Plane — Somewhere", "{T}: Draw a card."),
    ],
)
def test_where_it_is_unsure_it_claims_nothing(types, text):
    assert [(p.kind, p.text, p.explanation) for p in abilities(text, types)] == [
        ("unsure", text, "")
    ]


def test_a_levels_abilities_need_the_level():
    before, _, after = abilities("Flying\nLEVEL 2-6\n3/3\nFirst strike")
    assert ("2-6" in before.explanation, "2-6" in after.explanation) == (False, True)


@pytest.mark.parametrize(
    ("text", "linked"),
    [
        ("Counter target spell.", ["counter", "target", "spell"]),
        ("Put a +1/+1 counter on it.", ["counters"]),
        ("Remove a plot counter, then counter it.", ["counters", "counter"]),
        ("Ila, Storm Caller can't be countered.", ["counter"]),
        ("Life Drain — Scry 1.", ["scry"]),
    ],
)
def test_words_are_linked_in_their_sense(text, linked):
    (part,) = abilities(text, "Instant")
    assert [span.slug for span in part.printed if span.slug] == linked


def test_timing_is_not_claimed_for_a_card_whose_text_may_change_it():
    texts = ["Reach", "Flash", "Cast this spell only during combat.", ""]
    said = [explain(card(text))[0].explanation for text in texts]
    assert ["main phase" in each for each in said] == [True, False, False, False]
    assert ["any player" in each for each in said] == [False, True, False, False]


def test_a_card_of_duel_masters():
    text = (
        "Blocker (A reminder.)\nWhen this creature attacks, draw a card.\n"
        "When this creature would be destroyed, return it to your hand instead.\n$tap Draw a card."
    )
    parts = explain(card(text, cost="{4}", game=Game.DUEL_MASTERS, colours=("Fire", "Water")))
    assert " ".join(part.kind for part in parts) == "cost type keyword triggered static activated"
    assert "multi-civilization" in parts[0].entries
    assert all(site_glossary().get("duel-masters", s) for part in parts for s in part.entries)


def test_a_deck_counts_copies_and_finds_the_lessons():
    deck = [(card("Reach\n{T}: Add {G}.", name="A"), 2), (card("Flying, reach", name="B"), 3)]
    keywords, kinds = deck_topics("magic", deck)
    assert [(t.name.slug, t.use.copies, t.use.cards) for t in keywords + kinds] == [
        ("reach", 5, ["B", "A"]),
        ("flying", 3, ["B"]),
        ("mana-ability", 2, ["A"]),
    ]
    assert keywords[1].lesson.url.startswith("/learn/")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_sentence_keeps_its_value_and_links_to_entries(language):
    for key, text in sentences().notes.items():
        words, game = text.in_language(language), "duel-masters" if "dm-" in key else "magic"
        assert re.findall(r"\$\w*", words, re.A) == re.findall(r"\$\w*", text.english), key
        assert all(site_glossary().get(game, s) for s in re.findall(r"]\((.+?)\)", words)), key


@pytest.mark.parametrize(
    ("text", "linked"),
    [
        ("Cast them without paying their mana costs.", ["mana-cost"]),
        ("Compare their mana values.", ["mana-value"]),
        ("Count each basic land type.", ["subtype"]),
        ("Choose two creature types.", ["subtype"]),
        ("Name a mana ability.", ["mana-ability"]),
        ("They may offer you a card in exchange.", []),
        ("Spell mastery — If you have two Elves, this card can't be countered.", ["counter"]),
        ("Choose one —\n• Life Drain — Scry 1.\n• Power Surge — Scry 2.", ["scry"]),
    ],
)
def test_a_word_within_a_longer_term_or_a_label_is_not_linked_alone(text, linked):
    (part,) = abilities(text, "Instant")
    assert [span.slug for span in part.printed if span.slug] == linked


@pytest.mark.parametrize(
    ("text", "is_listed"),
    [
        ("Tap target land. If the gift was promised, tap target creature.", False),
        ("Tap target land. If this spell was kicked, tap target creature.", False),
        ("Scry 1. If this spell was bargained, tap target creature.", False),
        ("Scry 1. If its madness cost was paid, tap target creature.", False),
        ("Tap target land. If this spell was kicked, scry 1.", True),
    ],
)
def test_a_target_that_depends_on_a_cost_is_not_listed(text, is_listed):
    (part,) = abilities(text, "Instant")
    assert ("What it targets" in part.explanation) == is_listed


@pytest.mark.parametrize(
    ("types", "text", "entry_or_words", "is_said"),
    [
        ("Basic Snow Land — Forest", "", "basic-land", True),
        ("Basic Creature — Elf", "", "basic-land", False),
        ("Sorcery", "Scry 1.", "graveyard", True),
        ("Sorcery — Adventure", "Scry 1.", "graveyard", False),
        ("Instant — Omen", "Scry 1.", "graveyard", False),
        ("Instant", "Aftermath\nScry 1.", "graveyard", False),
        ("Artifact — Vehicle", "Crew 1 (It becomes an artifact creature.)", "only when", True),
        ("Artifact — Vehicle", "{1}: Ila becomes an artifact creature.\nCrew 1", "only", False),
        ("Artifact — Vehicle", "Living metal", "only when", False),
    ],
)
def test_a_type_is_explained_only_where_that_holds(types, text, entry_or_words, is_said):
    line = explain(card(text, types))[1]
    assert (entry_or_words in " ".join([line.explanation, *line.entries])) == is_said


def test_a_half_that_cannot_simply_be_cast_is_not_said_to_be():
    faces = (Face("A", "{G}", "Creature", "Reach"), Face("B", "{R}", "Instant", "Scry 1."))
    parts = explain(Card("A // B", faces, layout="prepare"))
    assert "cast it" in parts[0].explanation
    assert [part.explanation for part in parts[3:5]] == ["Red mana {R}: 1.", ""]
    assert "any player" not in explain(card("Aftermath\nScry 1.", "Instant"))[0].explanation
