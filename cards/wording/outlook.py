"""Puts a deck's outlook into the active language, and into the API's JSON."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from cards.analysis.losses import Loss
from cards.analysis.outlook import Outlook
from cards.legality.brackets.rating import Bracket, Gap
from cards.legality.problems import Kind
from cards.wording.problems import name_list

_GAPS = {
    Gap.GAME_CHANGERS: _("The card data does not mark Game Changers, so none was counted."),
    Gap.COMBOS: _("This site has no list of combos, so none was looked for."),
    Gap.CARD_TEXT: _("The card data lacks the text of these cards: %(cards)s."),
    Gap.UNKNOWN_CARDS: _("Unknown cards are not counted."),
}
_BANNED = pgettext_lazy("a card's loss", "banned")
_CAUSES = {
    Kind.BANNED: _BANNED,
    Kind.BANNED_AS_COMMANDER: _BANNED,
    Kind.BANNED_AS_COMPANION: _BANNED,
    Kind.RESTRICTED: pgettext_lazy("a card's loss", "restricted to one copy"),
}


def loss_cause(kind: Kind) -> str:
    """Return why a card is lost, or nothing if it simply leaves the format."""
    return str(_CAUSES.get(kind, ""))


def gap_messages(bracket: Bracket) -> dict[Gap, str]:
    return {
        gap: _GAPS[gap] % {"cards": name_list(tuple(card.name for card in cards))}
        for gap, cards in bracket.gaps.items()
    }


def outlook_json(outlook: Outlook) -> dict[str, Any]:
    return {
        "formats": [
            {"format": each.key, "verdict": each.verdict.value, "cards": list(each.in_the_way)}
            for each in outlook.formats
        ],
        "upcoming": [_loss_json(loss) for loss in outlook.losses if loss.is_dated],
        "inferred_dates": [loss.day.isoformat() for loss in outlook.losses if loss.is_inferred],
        "expected": [_loss_json(loss) for loss in outlook.losses if not loss.is_dated],
        "bracket": _bracket_json(outlook.bracket) if outlook.bracket else None,
    }


def _loss_json(loss: Loss) -> dict[str, Any]:
    return {"date": loss.day.isoformat(), "cards": list(loss.cards)}


def _bracket_json(bracket: Bracket) -> dict[str, Any]:
    return {
        "lowest": bracket.lowest,
        "reasons": [
            {
                "kind": reason.kind.value,
                "cards": [card.name for card in reason.cards],
                "lowest": reason.lowest,
                "url": reason.combo.url if reason.combo else None,
            }
            for reason in bracket.reasons
        ],
        "not_known": [
            {"missing": gap.value, "message": text} for gap, text in gap_messages(bracket).items()
        ],
        "combos_as_of": bracket.combos_as_of.isoformat() if bracket.combos_as_of else None,
    }
