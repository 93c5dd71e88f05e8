import pytest

from rules.search.terms import terms_of


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("wann werfe ich Karten ab", "discard"),
        ("er nimmt mir die Kreatur weg", "steal"),
        ("um Karten abzuwerfen", "discard"),
    ],
)
def test_a_german_verb_keeps_its_meaning_when_it_is_parted(text, meaning):
    assert meaning in terms_of(text, "de")


def test_a_german_preposition_is_not_part_of_the_verb():
    assert "attach" in terms_of("ich lege das Schwert an", "de")
    assert "attach" not in terms_of("ich lege das Schwert an den Rand", "de")
