from django.utils import translation
from django.utils.html import strip_tags
from django.utils.safestring import mark_safe

from cards.templatetags.drawn_cards import drawn_card
from cards.templatetags.mana import mana
from tests.cards.legality.world import card


def test_a_hybrid_symbol_has_both_colours_and_a_spoken_name():
    with translation.override("de"):
        assert mana("{W/U}") == (
            '<span class="mana mana-w mana-to-u mana-hybrid" role="img" aria-label="Weiß/Blau">'
            "W/U</span>"
        )


def test_text_around_symbols_is_kept():
    assert strip_tags(mana("{10}{G/P} // {T}: Add {C}.")) == "10G/P // ↷: Add C."


def test_markup_stays_text_unless_it_is_already_safe():
    assert mana("{<b>}") == "{&lt;b&gt;}"
    assert mana(mark_safe("<b>x</b>")) == "<b>x</b>"


def test_a_reports_remembered_row_follows_the_language():
    bolt = card("Bolt <b>", cost="{R}")
    rows = {}
    for language in ("en", "de"):
        with translation.override(language):
            rows[language] = drawn_card(bolt, "row")
    assert 'aria-label="Red"' in rows["en"]
    assert 'aria-label="Rot"' in rows["de"]
    assert "<b>" not in rows["en"]
