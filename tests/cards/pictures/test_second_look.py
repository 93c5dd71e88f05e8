"""Places are proposed for a second look. No model is needed here."""

import pytest
from PIL import Image, ImageDraw, ImageFont

from cards.pictures.badges import feet_of_cards, places_without_number
from cards.pictures.lattice import places_beside
from cards.pictures.model import Text
from tests.cards.pictures.screens import at, column


def test_a_name_is_looked_for_in_each_gap_and_at_each_end_of_the_piles():
    piles = [
        *column("Island", "Island", "", "Island", x=200),
        *column(*["Island"] * 4, x=350),
    ]
    places = [(place.x, place.y) for place in places_beside(piles)]
    assert sorted(places) == [(200, 76), (200, 148), (200, 196), (350, 76), (350, 196)]


def test_a_few_names_show_no_layout():
    assert [*places_beside(column("Island", "", "Island", "Island"))] == []


def test_counts_are_looked_for_at_the_feet_only_in_magic_online():
    cards = [at("Flash", 50 + 170 * i, 100, guesses=(("flash", 12),)) for i in range(4)]
    assert [*feet_of_cards(cards)] == []
    feet = [place for place, _ in feet_of_cards([at("Burn: 60", 10, 20), *cards])]
    assert [(place.x, place.y) for place in feet] == [(card.x, 275) for card in cards]


@pytest.mark.parametrize("count", ["4", "12"])
def test_a_white_count_is_lifted_off_its_icon_and_the_rules_text(count):
    np = pytest.importorskip("numpy", reason="The extra `pictures` is not installed.")
    from cards.pictures.digits import white_digits  # noqa: PLC0415

    card = Image.new("RGB", (200, 120), "#eee")
    draw = ImageDraw.Draw(card)
    draw.rectangle((10, 40, 100, 90), "#555")
    draw.text((14, 50), "Sacrifice this artifact", "black", ImageFont.load_default(18))
    draw.rectangle((18, 55, 38, 75), outline="white", width=2)
    draw.text((56, 46), count, "white", ImageFont.load_default(28))
    left, _, right, _ = draw.textbbox((56, 46), count, ImageFont.load_default(28))
    place, strip = white_digits(np.asarray(card), Text("", 0, 60, 110, 110), 18)
    assert place.x + place.width / 2 == pytest.approx((left + right) / 2, abs=3)
    assert (strip.shape[1] > strip.shape[0]) == (len(count) == 2)
    assert white_digits(np.asarray(card), Text("", 105, 60, 90, 110), 18) is None


def test_a_missing_number_is_looked_for_where_the_other_names_have_theirs():
    names = column(*["Counterspell"] * 6, guesses=(("counterspell", 28),))
    (place,) = places_without_number(names + column("4", "2", "", "1", "4", "3", x=20))
    assert place.x < 20 < place.x + place.width < 50
    assert place.y == 148
    costs = column("4", "2", "", "1", "4", "3", x=170)
    assert [*places_without_number(names + costs)] == []
