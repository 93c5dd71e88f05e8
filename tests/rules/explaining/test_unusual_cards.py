"""Each case has wording on which a usual link or sentence would be false. The texts are made up."""

import pytest

from cards.legality.pool.card import Card, Face, Game
from rules.glossary.keywords import KeywordFinder
from rules.reference.content import site_glossary
from rules.tutorials.explanations import explain


def read(text, types="Creature — Elf", **numbers):
    return explain(Card("Ila", (Face("Ila", "{G}", types, text, **numbers),)))


def links(text):
    return [span.slug for span in read(text)[2].printed if span.slug]


@pytest.mark.parametrize(
    ("text", "slug"),
    [
        ("Put a fuse counter on it.", "fuse"),
        ("Remove two devotion counters.", "devotion"),
        ("Put a treasure counter on it.", "treasure"),
        ("Find Eye of Ila and Hand of Ila.", "hand"),
        ("Choose one of Humility; Life and Limb.", "life"),
        ("Lift it with one hand.", "hand"),
        ("If you roll doubles, scry 1.", "double"),
        ("Its controller manifests dread.", "manifest"),
        ("Find an Aura that could enchant it.", "enchant"),
        ("Scry 1 for each of your companions.", "companion"),
        ("Reveal a permanent card.", "permanent"),
        ("Count its mana symbols.", "mana"),
        ("Skip the combat damage step.", "damage"),
        ("Choose a +1/+1, a +1/+0, or a +0/+1 counter.", "power-toughness-change"),
        ("If a spell would counter or copy it, scry 1.", "counters"),
        ("Players who have max speed scry 1.", "max-speed"),
        ("Cross the threshold.", "threshold"),
        ("{T}: Add {G}. Activate only as an instant.", "instant"),
        ("You may do so any time you could cast an instant.", "instant"),
        ("Each opponent can cast spells only any time they could cast a sorcery.", "sorcery"),
        ("When Ila dies, choose one —\n• Fight — Scry 1.\n• Flee — Scry 2.", "fight"),
    ],
)
def test_a_word_in_another_sense_is_left_plain(text, slug):
    assert slug not in links(text)


@pytest.mark.parametrize(
    ("text", "slug"),
    [
        ("Its controller manifests dread.", "manifest-dread"),
        ("You have no maximum hand size.", "maximum-hand-size"),
        ("Threshold — Ila has reach.", "threshold"),
        ("Threshold — Ila has reach.", "reach"),
        ("{T}, Exile a card from your hand: Scry 1.", "exile"),
        ("Whenever Ila mutates, scry 1.", "mutate"),
        ("Your echo costs are {0}.", "echo"),
        ("{T}: Add {G}. Activate only as an instant.", "priority"),
        ("You may do so any time you could cast a sorcery.", "sorcery-timing"),
        ("If you cast it any time a sorcery couldn't have been cast, scry 1.", "sorcery-timing"),
        ("Ila has reach as long as an instant card is in your graveyard.", "instant"),
        ("When Ila dies, you may counter target spell.", "counter"),
        ("When Ila dies, choose one —\n• Destroy target land.\n• Scry 1.", "destroy"),
    ],
)
def test_a_word_whose_sense_is_sure_is_linked(text, slug):
    assert slug in links(text)


@pytest.mark.parametrize(
    ("types", "text", "untrue"),
    [
        ("Creature", "Flash\nCast this spell only during combat.", "any player"),
        ("Legendary Instant", "Scry 1.", "any player"),
        ("Sorcery", "Scry 1. Exile Ila.", "graveyard"),
        ("Sorcery", "Scry 1. Shuffle this card into its owner's library.", "graveyard"),
        ("Creature", "Specialize {2}. Activate only if you control an Elf.", "Static"),
        ("Creature", "Protection from Elves (A reminder.) and from Orcs.", "Static"),
        ("Creature", "If you attack, scry 1 at the beginning of the next end step.", "Static"),
        ("Sorcery", "[1] Scry 1.", "resolves"),
        ("Creature", "{1}: Shuffle Ila from anywhere into your library.", "must be on"),
        ("Instant", "Copy that spell. The copy targets Ila.", "marks"),
        ("Creature", "Teamwork — Whenever Ila attacks, scry 1.", "Tap some"),
        ("Sorcery", "Scry 1. (A reminder.) When you do, tap target land.", "targets"),
        ("Planeswalker", "+1: When you next attack, tap target land.", "targets"),
        ("Enchantment — Class", "{G}: Level 2 — Whenever you attack, scry 1.", "any player"),
        ("Artifact", "{T}: Double the amount of each type of mana you have.", "goes on"),
        ("Sorcery", "Copy it. If it has targets, choose the targets at random.", "marks"),
        ("Land", "LEVEL 2-3\nReach", "power and toughness"),
    ],
)
def test_a_sentence_is_left_out_where_it_is_untrue(types, text, untrue):
    assert untrue not in " ".join(part.explanation for part in read(text, types))


@pytest.mark.parametrize("types", ["Instant Creature — Elf", "Artifact Sorcery"])
def test_the_text_of_a_spell_that_is_also_a_permanent_is_given_no_kind(types):
    assert read("Elves you control have reach.", types)[2].kind == "unsure"


def test_a_card_with_offering_is_not_said_to_wait_for_the_main_phase():
    assert "main phase" in read("Reach")[0].explanation
    assert "main phase" not in read("Elf offering (Reminder.)\nReach")[0].explanation


def test_equipment_for_an_opponents_creature_is_not_said_to_be_for_yours():
    types, text = "Artifact — Equipment", "{1}: Attach Ila to target creature an opponent controls."
    assert "your creatures" in read("Equip {1}", types)[1].explanation
    assert "your creatures" not in read(text, types)[1].explanation


def test_a_counters_name_is_a_keyword_only_if_the_counter_gives_it():
    text = "Put a fuse counter, two echo counters and a flying counter on it, then scry 1."
    found = KeywordFinder(site_glossary(), "magic").find(text)
    assert [entry.slug for _, entry in found] == ["flying", "scry"]


def test_numbers_are_explained_only_by_the_rule_that_they_follow():
    def numbers(text, types="Creature", **printed):
        return read(text, types, **printed)[-1].explanation

    assert "defines" in numbers("Ila's power is your life total.", power="*", toughness="1")
    assert "defines" not in numbers("As Ila enters, it becomes a 3/1.", power="*", toughness="1")
    assert "loyalty" in numbers("", "Planeswalker", loyalty="3")
    assert numbers("", "Battle", loyalty="3") == ""


@pytest.mark.parametrize(("layout", "is_played"), [("modal_dfc", True), ("transform", False)])
def test_a_land_that_a_card_turns_into_is_not_said_to_be_played(layout, is_played):
    faces = (Face("A", "{G}", "Creature", "Reach"), Face("B", "", "Land", "{T}: Add {G}."))
    said = " ".join(part.explanation for part in explain(Card("A // B", faces, layout=layout)))
    assert ("play one land" in said) == is_played


def test_a_vortex_evolution_is_not_said_to_need_one_creature():
    face = Face("Ila", "{4}", "Evolution Creature", "Vortex evolution—Put on an Elf and an Orc.")
    _, types, ability = explain(Card("Ila", (face,), game=Game.DUEL_MASTERS))
    assert "on top of one" not in types.explanation
    assert "on top of two" in ability.explanation


@pytest.mark.parametrize(
    ("slug", "condition"),
    [
        ("undying", "without a +1/+1 counter"),
        ("persist", "without a -1/-1 counter"),
        ("ward", "countered unless"),
        ("rebound", "from your hand"),
        ("flanking", "without flanking"),
        ("partner-with", "if both are legendary"),
        ("conspire", "share a colour"),
        ("echo", "echo cost"),
    ],
)
def test_a_keywords_summary_keeps_the_condition_without_which_it_is_false(slug, condition):
    assert condition in site_glossary().get("magic", slug).wordings["en"].summary
