"""A format's rules in words, made from the same data that the checks use."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from cards.legality.formats import Format
from cards.legality.pool.card import Game
from cards.legality.report import CheckCode
from cards.wording.labels import zone_name
from cards.wording.sentences import LEADERS

_POOLS = {
    "standard": gettext_lazy("The sets of the last few years, which rotate."),
    "pioneer": gettext_lazy("Regular sets from Return to Ravnica on."),
    "modern": gettext_lazy("Regular sets from Eighth Edition on, and sets made for Modern."),
    "legacy": gettext_lazy("Cards of every set, with a banned list."),
    "vintage": gettext_lazy("Cards of every set; the strongest are restricted to one copy."),
    "pauper": gettext_lazy("Cards that have been common on paper or Magic Online."),
    "premodern": gettext_lazy("Sets from Fourth Edition to Scourge."),
    "oldschool": gettext_lazy("Cards of 1993 and 1994. Local rules vary."),
    "historic": gettext_lazy("Cards on MTG Arena, with a banned list."),
    "timeless": gettext_lazy("Cards on MTG Arena; the strongest are restricted to one copy."),
    "alchemy": gettext_lazy("Recent sets on MTG Arena, with digital-only cards."),
    "penny": gettext_lazy("The cheapest cards on Magic Online, chosen anew each season."),
    "future": gettext_lazy("A preview of Standard with the sets to come."),
    "constructed": gettext_lazy("Any card: only sizes and copies are checked."),
    "limited": gettext_lazy("The cards you opened or drafted, and free basic lands."),
    "commander": gettext_lazy("Cards of every set, led by a commander."),
    "duel": gettext_lazy("Commander for two players, with its own banned list."),
    "predh": gettext_lazy("Commander with cards older than Commander 2011."),
    "brawl": gettext_lazy("Cards on MTG Arena, led by a commander."),
    "standardbrawl": gettext_lazy("Standard's cards, led by a commander."),
    "competitivebrawl": gettext_lazy("Brawl with its own banned list."),
    "oathbreaker": gettext_lazy("Cards of every set, led by a planeswalker and its spell."),
    "paupercommander": gettext_lazy("Commons, led by an uncommon."),
    "tlr": gettext_lazy("Cheap cards only, led by a commander."),
    "gladiator": gettext_lazy("Cards on MTG Arena, one of each, with no commander."),
    "duel-masters": gettext_lazy("The English game: every card is allowed."),
    "duel-masters-ocg": gettext_lazy("The Japanese game, with its Hall of Fame and extra zones."),
}


def pool_summary(deck_format: Format) -> str:
    return str(_POOLS.get(deck_format.key, ""))


def construction_rules(deck_format: Format) -> list[tuple[str, str, str]]:
    """Return the format's rules as sentences, each with its citation and its check's code."""
    cited = deck_format.rules
    rules: list[tuple[str, str, str]] = [
        (_size(deck_format), cited.size, CheckCode.DECK_SIZE),
        (_copies(deck_format), cited.copies, CheckCode.COPIES),
        (_sideboard(deck_format), cited.sideboard, CheckCode.SIDEBOARD_SIZE),
    ]
    if deck_format.leader:
        rules.append((str(LEADERS[deck_format.leader]), cited.leader, CheckCode.COMMANDER))
        rules.append(
            (
                _("Every card must fit the commander's colour identity."),
                "CR 903.5c",
                CheckCode.COLOR_IDENTITY,
            )
        )
    if deck_format.max_mana_value:
        sentence = _("No face of a card may have a mana value above %(limit)s.")
        rules.append(
            (sentence % {"limit": deck_format.max_mana_value}, cited.pool, CheckCode.CARD_POOL)
        )
    for extra in deck_format.extra_zones:
        sentence = (
            _("%(zone)s: none or exactly %(size)s cards, up to %(copies)s of each.")
            if extra.exact
            else _("%(zone)s: up to %(size)s cards, up to %(copies)s of each.")
        )
        values = {"zone": zone_name(extra.zone), "size": extra.max_size, "copies": extra.max_copies}
        rules.append((sentence % values, extra.rule, CheckCode.SIDEBOARD_SIZE))
    if deck_format.companions:
        rules.append(
            (
                _("One companion, if the deck meets its condition."),
                "CR 702.139a",
                CheckCode.COMPANION,
            )
        )
    return rules


def _size(deck_format: Format) -> str:
    if deck_format.max_size not in (None, deck_format.min_size):
        sentence = _("From %(size)s to %(most)s cards.")
    elif deck_format.leader:
        sentence = _("Exactly %(size)s cards, counting the command zone.")
    elif deck_format.max_size:
        sentence = _("Exactly %(size)s cards.")
    else:
        sentence = _("At least %(size)s cards.")
    return sentence % {"size": deck_format.min_size, "most": deck_format.max_size}


def _copies(deck_format: Format) -> str:
    if deck_format.max_copies is None:
        return _("As many copies of a card as your pool holds.")
    if deck_format.max_copies == 1:
        return _("One copy of each card, except basic lands and cards that say otherwise.")
    if deck_format.game is Game.DUEL_MASTERS:
        return _("Up to %(limit)s copies of each card.") % {"limit": deck_format.max_copies}
    return _(
        "Up to %(limit)s copies of each card in deck and sideboard together, except basic lands "
        "and cards that say otherwise."
    ) % {"limit": deck_format.max_copies}


def _sideboard(deck_format: Format) -> str:
    if deck_format.max_sideboard is None:
        return _("The rest of your pool is your sideboard.")
    if deck_format.max_sideboard == 0:
        return _("No sideboard.")
    return _("A sideboard of up to %(limit)s cards.") % {"limit": deck_format.max_sideboard}
