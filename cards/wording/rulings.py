"""Why the site has no rulings to show, as a sentence."""

from django.utils.translation import gettext_lazy as _

from cards.catalogue.rulings import RulingsGap, rulings_gap

_NOTICES = {
    RulingsGap.STARTER_CARDS: _(
        "This site has only the starter cards, without their text or rulings. "
        "Whoever runs it can get both with “deckwarden import_cards”."
    ),
    RulingsGap.CARDS_LACK_IDS: _(
        "Rulings cannot be shown, because these cards were stored without their IDs. "
        "They need importing again, with “deckwarden import_cards”."
    ),
    RulingsGap.NOT_IMPORTED: _(
        "Card rulings have not been imported on this site. "
        "Whoever runs it can get them with “deckwarden import_cards”."
    ),
}


def rulings_notice() -> str:
    """Return why there are no rulings, or "" if Magic's cards have them."""
    gap = rulings_gap()
    return str(_NOTICES[gap]) if gap else ""
