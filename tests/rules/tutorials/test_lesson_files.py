"""A faulty lesson is refused with its file, its step and its fault."""

from pathlib import Path

import pytest
from django.utils import translation

from rules.languages.files import ContentError
from rules.tutorials.lessons import library
from rules.tutorials.lessons.replay import load_lesson
from rules.tutorials.slides import slide

LESSON = """
game = "magic"
order = 1

[[scenes]]
you = { deck = "grove", top = "plains falcon bear" }
opponent = { deck = "ember", top = "mountain" }

[[scenes.steps]]
id = "one"
play = "turn 1"
choices = ["you cast bear", "you cast falcon"]

[[scenes.steps]]
id = "two"
play = "both pass"
"""
WORDS = """
title = "Go."
summary = "Go."

[steps.one]
title = "Go."
text = "Go."

[steps.two]
title = "Go."
text = "Go."
"""


@pytest.fixture
def load(content):
    def load(text, encoding="utf-8", **by_language):
        files = {f"languages/{code}/lessons/birds": own for code, own in by_language.items()}
        files = {"lessons/birds": text, "languages/en/lessons/birds": WORDS} | files
        content(files, encoding=encoding)
        return load_lesson("birds")

    return load


@pytest.mark.parametrize(
    ("text", "encoding"),
    [(LESSON, "utf-8"), (LESSON, "utf-8-sig"), (LESSON.replace("\n", "\r\n"), "utf-8")],
    ids=["plain", "with a byte order mark", "with Windows line ends"],
)
def test_the_right_choice_is_played_before_the_next_step(load, text, encoding):
    question, answer = load(text, encoding).frames
    assert [choice.refusal and choice.refusal.reason for choice in question.choices] == [
        "not_enough_mana",
        None,
    ]
    assert [card.face.key for card in answer.game.zone("battlefield")] == ["plains", "falcon"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"both pass"', '"you cast bear"', 'step 2: "you cast bear" is refused: stack_not_empty'),
        ('"you cast bear"', '"you pass"', "step 1: the rules must allow one choice, and allow 2"),
        (', "you cast falcon"', "", "step 1: the rules must allow one choice, and allow 0"),
        ("cast bear", "cast ilva", 'step 1: the choice "you cast ilva" names a card that is else'),
        ('play = "both pass"', 'choices = ["you pass"]', "step 2: a step with choices needs"),
        ('"grove"', '"swarm"', 'step 1: there is no deck "swarm"'),
        ("plains falcon", "ilva ilva ilva", 'step 1: the deck "grove" has too few of: ilva'),
        ('play = "turn 1"', "life = 3", "unknown field `life`"),
        ('id = "two"', 'id = "three"', "it lacks `steps.two`, which the English file has"),
        ('id = "two"', 'id = "one"', "`steps.one` stands twice"),
        (
            '"both pass"',
            '"both pass"\n[[scenes.steps]]\nid = "new"',
            "missing required field `title`",
        ),
        ("order = 1", "order = ", "line 3"),
    ],
)
def test_a_faulty_lesson_is_refused(load, old, new, message):
    with pytest.raises(ContentError, match=rf"^lessons/birds\.toml.*{message}"):
        load(LESSON.replace(old, new))


@pytest.mark.django_db
def test_a_missing_translation_falls_back_to_english_and_says_so(load, client, monkeypatch):
    lesson = load(LESSON, pt=WORDS, de=WORDS.replace('text = "Go."', "", 1).replace("Go", "Los"))
    with translation.override("de"):
        shown = [slide(lesson, frame) for frame in lesson.frames]
    assert [(s.text, s.partly_in_english) for s in shown] == [("Go.", True), ("Los.", False)]
    monkeypatch.setattr(library, "find_lesson", lambda slug: lesson)
    assert "noch nicht übersetzt" in client.get("/learn/birds/?lang=de").text
    assert "não foi traduzid" not in client.get("/learn/birds/?lang=pt").text
    steps = client.get("/api/v1/tutorials/birds/?lang=de").json()["steps"]
    assert [step["partly_in_english"] for step in steps] == [True, False]


def test_a_file_in_another_encoding_is_refused(load):
    with pytest.raises(ContentError, match=r"^languages/en/lessons/birds\.toml.*utf-8"):
        load(LESSON, "latin-1", en=WORDS.replace("Go.", "Olé."))


def test_the_manuals_example_is_a_lesson(load):
    manual = (Path(__file__).parents[3] / "docs" / "content.md").read_text("utf-8")
    section = manual.partition("## A lesson")[2]
    structure, english = (part.partition("```")[0] for part in section.split("```toml")[1:3])
    lesson = load(structure, en=english)
    assert [len(frame.choices) for frame in lesson.frames] == [2, 0]
