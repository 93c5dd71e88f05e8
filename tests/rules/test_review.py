"""The command that tells a translator what is left to do."""

from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from rules.languages import review

ENGLISH = '[steps.a]\ntitle = "Lands"\ntext = "Draw 7."\n[steps.b]\ntitle = "Attack"'
OWN = '[steps.a]\ntitle = "Landul"\ntext = "Zib 7."\n[steps.b]\ntitle = "Bonk"'


@pytest.fixture
def write(content):
    def write(english=ENGLISH, own=OWN, **files):
        lessons = {"languages/en/lessons/x": english, "languages/zz/lessons/x": own}
        content(lessons | {f"languages/zz/{name}": text for name, text in files.items()})

    return write


@pytest.mark.parametrize(
    ("english", "text", "kind"),
    [
        ("Pay {T}.", "Paga {Q}.", "symbols"),
        ("%(count)s cards", "%(cuenta)s cartas", "placeholders"),
        ("Mana: $value.", "Maná.", "placeholders"),
        ("[[Shock]] hits.", "[[Choque]] da.", "cards"),
        ("A [land](land).", "Una [tierra](tierra).", "links"),
        ("20 life", "30 vidas", "numbers"),
        ("seven cards", "8枚", "numbers"),
        ("See 702.19b.", "Ver 702.18b.", "numbers"),
    ],
)
def test_a_part_that_differs_from_the_english_is_a_fault(english, text, kind):
    [fault] = review.differences(english, text)
    assert kind in fault


@pytest.mark.parametrize(
    ("english", "text"),
    [("November 2024", "2024年11月"), ("a seven", "1つの7"), ("5,000 x", "5\u202f000 x")],
)
def test_a_number_may_be_written_in_the_way_of_the_language(english, text):
    assert list(review.differences(english, text)) == []


def test_a_missing_step_and_a_missing_text_are_named(write):
    write(own='[steps.a]\ntitle = "Landul"')
    lacking = [each for each in review.missing("zz") if each.startswith("lessons/x")]
    assert lacking == ["lessons/x:steps.a text", "lessons/x:steps.b"]


def test_a_word_to_avoid_is_a_fault_only_as_a_whole_word(write):
    write(words='[avoid]\nbonk = "Atak"\nland = "Terra"')
    assert review.faults("zz") == ["lessons/x:steps.b title: write “Atak”, not “bonk”"]


def test_a_changed_english_text_is_listed_until_its_translation_is_recorded(write):
    write(terms="")
    call_command("translations", "zz", "--record", stdout=StringIO())
    assert review.outdated("zz") == []
    write(english=ENGLISH.replace("Draw", "Take").replace("Attack", "Block"))
    call_command("translations", "zz", "--record", "lessons/x:steps.b", stdout=StringIO())
    with pytest.raises(CommandError):
        call_command("translations", "zz", stdout=(out := StringIO()))
    outdated = [line for line in out.getvalue().splitlines() if "outdated" in line]
    assert outdated == ["zz outdated lessons/x:steps.a"]
