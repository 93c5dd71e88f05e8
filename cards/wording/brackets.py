"""Names the Commander brackets, and the reasons for them."""

from django.utils.translation import gettext_lazy as _

from cards.legality.brackets.rating import ReasonKind

# Players use the English names in every language.
BRACKET_NAMES = {1: "Exhibition", 2: "Core", 3: "Upgraded", 4: "Optimized", 5: "cEDH"}
REASON_NAMES = {
    ReasonKind.GAME_CHANGERS: _("Game Changers"),
    ReasonKind.MASS_LAND_DENIAL: _("Mass land denial"),
    ReasonKind.EXTRA_TURNS: _("Extra turns"),
    ReasonKind.COMBO: _("Two-card combo"),
}
