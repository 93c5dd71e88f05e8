"""The site's lessons, replayed through the engines."""

import re
from itertools import groupby

import pytest
from django.utils import translation

from rules.citations import read_citation
from rules.languages.files import content_path, short_name
from rules.play.refusals import Reason, Refusal
from rules.reference.content import site_glossary
from rules.tutorials.lessons import library
from rules.tutorials.lessons.files import LessonFile, read_file
from rules.tutorials.lessons.prose import spans, words_in
from rules.tutorials.lessons.sets import teaching_set
from rules.tutorials.refusals import MESSAGES
from rules.tutorials.slides import slide
from tests.languages import LANGUAGES, TRANSLATIONS

each_lesson = pytest.mark.parametrize(
    "slug", sorted(p.stem for p in content_path("lessons").glob("*.toml"))
)


def slide_at(slug, title):
    lesson = library.find_lesson(slug)
    (frame,) = (frame for frame in lesson.frames if frame.script.title.english == title)
    return slide(lesson, frame)


@each_lesson
def test_every_table_is_reached_by_legal_moves_from_the_deal(slug):
    file = read_file(f"lessons/{slug}.toml", LessonFile)
    cards, replayed = teaching_set(file.game), []
    for scene in file.scenes:
        game = cards.new_game(scene)
        assert {card.zone for card in game.cards} <= {"library", "deck"}
        for step in scene.steps:
            game = cards.notation.play(game, step.play)
            replayed.append(game)
            results = (
                cards.notation.advance(game, cards.notation.read(game, text))
                for text in step.choices
            )
            (game,) = [result for result in results if not isinstance(result, Refusal)] or [game]
    assert [frame.game for frame in library.find_lesson(slug).frames] == replayed


@each_lesson
def test_every_lesson_has_moves_with_one_right_choice_among_wrong_ones(slug):
    questions = [frame.choices for frame in library.find_lesson(slug).frames if frame.choices]
    assert len(questions) >= 3
    for choices in questions:
        assert len(choices) > 1
        assert [choice.refusal for choice in choices].count(None) == 1
        # This reason does not say what to do instead.
        assert Reason.NOT_NOW not in [c.refusal.reason for c in choices if c.refusal]


@each_lesson
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_step_is_two_or_three_sentences_with_glossary_terms(slug, language):
    lesson = library.find_lesson(slug)
    translation.activate(language)
    for shown in (slide(lesson, frame) for frame in lesson.frames):
        assert len(re.findall(r"[.?!](?: |$)|[。？！](?!」)", shown.text)) in (2, 3), shown.text
        assert shown.terms, shown.text
        assert [t.slug for t in shown.terms if not site_glossary().get(t.game, t.slug)] == []
        assert not re.search(r"[\[\]]", shown.text)
        assert len({choice.text for choice in shown.choices}) == len(shown.choices)


@each_lesson
def test_steps_cite_their_own_games_rules(slug):
    lesson = library.find_lesson(slug)
    books = {read_citation(f.script.rule).book for f in lesson.frames if not f.script.overview}
    assert books == {"CR" if lesson.game == "magic" else "DM"}


def test_the_comparison_links_to_each_games_own_entries():
    links = [
        span
        for difference in library.differences()
        for game, text in (("magic", difference.magic), ("duel-masters", difference.duel_masters))
        for language in LANGUAGES
        for span in spans(text.in_language(language), game)
        if span.slug
    ]
    assert len(links) > 50
    assert [link for link in links if not site_glossary().get(link.game, link.slug)] == []


@pytest.mark.parametrize(("game", "size"), [("magic", 60), ("duel-masters", 40)])
def test_the_teaching_decks_are_legal(game, size):
    cards = teaching_set(game)
    for deck in cards.decks.values():
        assert sum(deck.values()) == size
        spells = [key for key in deck if getattr(cards.cards[key].face, "kind", "") != "land"]
        assert max(deck[key] for key in spells) <= 4


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_each_language_has_exactly_the_texts_that_english_has(language):
    for path in (*content_path("lessons").rglob("*.toml"), *content_path("puzzles").iterdir()):
        name = short_name(path)
        assert words_in("en", name)
        assert words_in(language, name).keys() == words_in("en", name).keys(), name


def test_every_reason_has_words():
    assert set(MESSAGES) == set(Reason)


def test_the_magic_turn_visits_every_step_once_in_order():
    steps = [step for step, _ in groupby(f.step for f in library.find_lesson("magic-turn").frames)]
    assert " ".join(steps) == (
        "setup untap upkeep draw precombat_main beginning_of_combat declare_attackers "
        "declare_blockers first_strike_damage combat_damage end_of_combat postcombat_main end "
        "cleanup"
    )


def test_the_lessons_on_winning_show_every_ending():
    lessons = map(library.find_lesson, ("magic-winning", "duel-masters-shields"))
    losses = [loss for lesson in lessons for frame in lesson.frames for loss in frame.game.losses]
    assert [(loss.player, loss.rule) for loss in losses] == [
        ("opponent", "CR 704.5a"),
        ("opponent", "CR 704.5b"),
        ("you", "CR 704.5c"),
        ("opponent", "CR 104.2b"),
        ("opponent", "DM 104.2"),
    ]


@pytest.mark.parametrize(
    ("slug", "title", "changes"),
    [
        ("magic-turn", "Upkeep", ["On the stack: ability of Shrine"]),
        ("magic-turn", "Draw", ["You, Library → Hand: Forest"]),
        ("magic-turn", "The Ogre blocks", ["Blocking: Ogre → Knight"]),
        ("magic-turn", "First strike", ["Opponent, Battlefield → Graveyard: Ogre"]),
        ("magic-turn", "Combat damage", ["Opponent, life: 20 → 19", "You, life: 21 → 22"]),
        ("magic-turn", "The end step", ["You, mana pool: White → 0"]),
        ("magic-turn", "Cleanup", ["Knight: 4/4 → 2/2"]),
        ("magic-combat", "Healed", ["Mammoth, damage: 3 → 0"]),
        (
            "duel-masters-turn",
            "The Scout attacks",
            ["Tapped: Scout", "Attacking: Scout → Opponent"],
        ),
        ("duel-masters-turn", "A shield breaks", ["Opponent, Shields → Hand: 1 card"]),
    ],
)
def test_a_step_lists_what_changed_without_naming_hidden_cards(slug, title, changes):
    assert [change.text for change in slide_at(slug, title).changes] == changes


def all_changes(slug):
    lesson = library.find_lesson(slug)
    return [change.text for frame in lesson.frames for change in slide(lesson, frame).changes]


def test_a_mulligan_is_told_as_seven_cards_back_and_seven_drawn():
    changes = all_changes("magic-start")
    assert (
        changes[changes.index("You, Hand → Library: 7 cards") + 1] == "You, Library → Hand: 7 cards"
    )


@each_lesson
def test_no_card_is_said_to_go_from_a_deck_straight_into_play(slug):
    assert [c for c in all_changes(slug) if re.search("(Deck|Library) → (Battle|Mana)", c)] == []
