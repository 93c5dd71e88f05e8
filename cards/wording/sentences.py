"""One sentence for each kind of problem: what is wrong, then what to do."""

from __future__ import annotations

from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

from cards.legality.problems import Kind

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

_NO_HISTORY = _(
    "This site has no ban history for %(format)s. The deck was judged by the card data of "
    "%(as_of)s, and the list may have differed on %(date)s."
)

SENTENCES: dict[Kind, StrOrPromise] = {
    Kind.DECK_TOO_SMALL: ngettext_lazy(
        "The deck has %(count)s card. The minimum is %(limit)s: add %(difference)s.",
        "The deck has %(count)s cards. The minimum is %(limit)s: add %(difference)s.",
        "count",
    ),
    Kind.DECK_UNDER_EXACT: ngettext_lazy(
        "The deck has %(count)s card. It must have exactly %(limit)s: add %(difference)s.",
        "The deck has %(count)s cards. It must have exactly %(limit)s: add %(difference)s.",
        "count",
    ),
    Kind.DECK_TOO_LARGE: _(
        "The deck has %(count)s cards. It must have exactly %(limit)s: remove %(difference)s."
    ),
    Kind.DECK_OVER_MAXIMUM: _(
        "The deck has %(count)s cards. The maximum is %(limit)s: remove %(difference)s."
    ),
    Kind.SIZE_IN_DOUBT: _(
        "Only %(count)s of the %(limit)s cards that the deck needs could be read. Fix the "
        "unreadable lines to find out whether any are missing."
    ),
    Kind.SIDEBOARD_TOO_LARGE: _(
        "The sideboard has %(count)s cards. The limit is %(limit)s: remove %(difference)s."
    ),
    Kind.SIDEBOARD_FULL_WITH_COMPANION: _(
        "The sideboard has %(count)s cards, counting the companion. The limit is %(limit)s: "
        "remove %(difference)s."
    ),
    Kind.NO_SIDEBOARD: ngettext_lazy(
        "%(format)s has no sideboard, but the list puts %(count)s card in one. Move it to the "
        "deck or remove it.",
        "%(format)s has no sideboard, but the list puts %(count)s cards in one. Move them to "
        "the deck or remove them.",
        "count",
    ),
    Kind.NO_SUCH_ZONE: _(
        "%(zone)s: %(format)s has no such zone. Remove these cards or choose another format."
    ),
    Kind.ZONE_TOO_LARGE: _(
        "%(zone)s: %(count)s cards. The limit is %(limit)s: remove %(difference)s."
    ),
    Kind.ZONE_INCOMPLETE: _(
        "%(zone)s: %(count)s of %(limit)s cards. It must be full or empty: add %(difference)s."
    ),
    Kind.TOO_MANY_COPIES: _(
        "%(count)s copies of %(card)s. The limit is %(limit)s: remove %(difference)s."
    ),
    Kind.BANNED: _("%(card)s is banned in %(format)s. Remove it."),
    Kind.BANNED_AS_COMMANDER: _(
        "%(card)s is banned as a commander in %(format)s. It may be in the deck: choose another"
        " commander."
    ),
    Kind.BANNED_AS_COMPANION: _(
        "%(card)s is banned as a companion in %(format)s. Put it in the deck or remove it."
    ),
    Kind.BANNED_BY_EVENT: _("%(card)s is banned at this event by its organiser. Remove it."),
    Kind.BANNED_TOGETHER: _(
        "These cards may not be in the same deck: %(cards)s. Remove one of them."
    ),
    Kind.RESTRICTED: _(
        "%(card)s is restricted in %(format)s, and the list has %(count)s copies. Keep only one."
    ),
    Kind.NOT_IN_FORMAT: _("%(card)s is not in the %(format)s card pool. Replace it."),
    Kind.NOT_YET_IN_FORMAT: _(
        "%(card)s is legal in %(format)s only from %(since)s. Replace it or check the date."
    ),
    Kind.ROTATED_OUT: _("%(card)s rotated out of %(format)s on %(since)s. Replace it."),
    Kind.ANTE: _("%(card)s is an ante card, which no deck or sideboard may hold. Remove it."),
    Kind.CONSPIRACY: _("Conspiracies are for Limited only. Remove: %(cards)s."),
    Kind.MANA_VALUE: _(
        "%(card)s has a face with mana value %(count)s. The limit is %(limit)s: replace it."
    ),
    Kind.NOT_IN_POOL: _(
        "%(card)s: the list has %(count)s, your pool has %(limit)s. Remove %(difference)s."
    ),
    Kind.NO_POOL: _("No pool was given, so nothing says that the player opened these cards."),
    Kind.SHARED_BY_TEAM: _(
        "%(card)s is also on the list of %(player)s. Only one deck of a team may hold it."
    ),
    Kind.BANNED_BY_HOUSE: _("%(card)s is banned. Remove it."),
    Kind.RESTRICTED_BY_HOUSE: _(
        "%(card)s is restricted, and the list has %(count)s copies. Keep only one."
    ),
    Kind.NOT_IN_SETS: _("%(card)s is in none of the sets that are played. Replace it."),
    Kind.NOT_OF_RARITY: _("%(card)s was not printed at a rarity that is played. Replace it."),
    Kind.PERHAPS_BONUS_CARD: _(
        "%(card)s is in none of the event's sets, but boosters can hold it as a bonus card. "
        "Show it "
        "to a judge."
    ),
    Kind.PRINTINGS_UNKNOWN: _("The card data does not give the sets and rarities of %(card)s."),
    Kind.TOO_MANY_POINTS: ngettext_lazy(
        "%(count)s point (%(parts)s). The limit is %(limit)s.",
        "%(count)s points (%(parts)s). The limit is %(limit)s.",
        "count",
    ),
    Kind.TOO_MANY_GAME_CHANGERS: _("Game Changers: %(count)s (%(cards)s). The limit is %(limit)s."),
    Kind.GAME_CHANGERS_UNKNOWN: _(
        "The card data does not mark Game Changers, so none was counted."
    ),
    Kind.BRACKET_TOO_HIGH: _(
        "The highest bracket allowed is %(limit)s, and these cards need bracket %(bracket)s "
        "(%(effect)s): %(cards)s."
    ),
    Kind.BRACKET_CHANGERS_UNKNOWN: _(
        "The bracket cannot be confirmed, because the card data does not mark Game Changers."
    ),
    Kind.COMBOS_UNKNOWN: _(
        "The bracket cannot be confirmed, because this site has no list of combos."
    ),
    Kind.BRACKET_TEXT_MISSING: _(
        "The bracket cannot be confirmed, because the card data lacks the text of these cards: "
        "%(cards)s."
    ),
    Kind.COMMANDER_MISSING: _(
        "The list names no commander. Put yours under a line that says “Commander”."
    ),
    Kind.COMMANDER_INELIGIBLE: _("%(card)s cannot lead a deck in %(format)s. %(leader)s"),
    Kind.COMMANDER_TOO_EARLY: _(
        "%(card)s can lead a deck only from %(since)s, when Vehicles and Spacecraft became "
        "commanders. Choose another commander or check the date."
    ),
    Kind.BACKGROUND_ALONE: _(
        "%(card)s is a Background and cannot lead alone. Add a commander with “Choose a "
        "Background”."
    ),
    Kind.COMMANDER_PAIR: _(
        "These two cannot lead together: %(cards)s. A pair needs the same kind of partner, a "
        "Background with “Choose a Background”, or a Doctor with “Doctor's companion”."
    ),
    Kind.TOO_MANY_COMMANDERS: _(
        "The command zone has %(count)s cards, but a deck never has more than two leaders. Move"
        " the others to the deck."
    ),
    Kind.SIGNATURE_SPELL_MISSING: _(
        "Each oathbreaker needs a signature spell. Put an instant or sorcery in the command zone."
    ),
    Kind.TOO_MANY_SIGNATURE_SPELLS: _(
        "Each oathbreaker has only one signature spell. Move the others to the deck."
    ),
    Kind.COLOR_IDENTITY: _(
        "%(card)s has %(colors)s in its colour identity, and the commander does not "
        "(%(identity)s). Replace it."
    ),
    Kind.NEEDS_TWO_COLORS: _(
        "%(card)s has the two colours circled on it, so it needs a commander with at least two."
        " Replace it."
    ),
    Kind.COMPANION_CONDITION: _(
        "%(companion)s cannot be this deck's companion. %(condition)s Replace: %(cards)s."
    ),
    Kind.COMPANION_DECK_SIZE: _(
        "With %(card)s as its companion, the deck needs %(limit)s cards. It has %(count)s: add "
        "%(difference)s."
    ),
    Kind.COMPANION_IMPOSSIBLE: _(
        "%(card)s needs a deck of %(limit)s cards, which %(format)s does not allow. Play "
        "without this companion."
    ),
    Kind.NOT_A_COMPANION: _(
        "%(card)s has no companion ability. Move it to the deck or the sideboard."
    ),
    Kind.TOO_MANY_COMPANIONS: _("A deck has at most one companion. Keep one under that heading."),
    Kind.NO_COMPANIONS: _("%(format)s has no companions. Move %(cards)s to the deck or remove it."),
    Kind.UNKNOWN_CARD: _(
        "No card is named “%(card)s” in this site's card data. Check the spelling."
    ),
    Kind.UNKNOWN_TO_STARTER: _(
        "“%(card)s” is not in the small starter pool that this site has so far. Check the "
        "spelling, or try again once the full card data is in."
    ),
    Kind.MANY_UNKNOWN_TO_STARTER: ngettext_lazy(
        "%(count)s card is not in the small starter pool that this site has so far. It can be "
        "checked once the full card data is in: %(cards)s.",
        "%(count)s cards are not in the small starter pool that this site has so far. They can be "
        "checked once the full card data is in: %(cards)s.",
        "count",
    ),
    Kind.AMBIGUOUS_CARD: _("“%(card)s” names more than one card. Say which one you mean."),
    Kind.NAME_ASSUMED: _(
        "“%(typed)s” names more than one card. Going by the rest of the list, it was read as "
        "%(card)s."
    ),
    Kind.COMMANDER_LISTED_TWICE: _(
        "Named as the commander and listed in the deck too, but counted once: %(cards)s."
    ),
    Kind.UNKNOWN_LABEL: _(
        "A comment that looks like a heading names no zone, so the cards under it stayed in the "
        "zone of those above it."
    ),
    Kind.NOT_COUNTED: _("Not counted: %(cards)s. %(reason)s"),
    Kind.NOT_COUNTED_IN_POOL: _("Not counted in the pool (%(pool_lines)s): %(cards)s. %(reason)s"),
    Kind.TOTAL_DISAGREES: _(
        "The list gives a total of %(stated)s here, but the cards read add up to %(count)s. Check "
        "that none is missing or miscounted."
    ),
    Kind.CHANGED_BETWEEN_IMPORTS: _(
        "The legality of %(card)s in %(format)s changed between %(since)s and %(until)s, and this "
        "site does not know the day. Check the official list for %(date)s."
    ),
    Kind.UNREADABLE_LINE: _("This line could not be read: “%(text)s”. %(fault)s"),
    Kind.UNREADABLE_POOL: _(
        "These lines of the pool name no known card: %(pool_lines)s. Check their spelling."
    ),
    Kind.WRONG_GAME: _("This looks like a %(game)s list. Choose a format of that game."),
    Kind.STANDS_FOR_A_CARD: _(
        "Not counted: %(cards)s. A melded creature or a substitute card only stands for other "
        "cards: list those instead."
    ),
    Kind.TEXT_MISSING: _(
        "The card data lacks the text of %(cards)s, which decides who may lead this deck. Read "
        "the card itself."
    ),
    Kind.COMPANION_IN_DOUBT: _(
        "%(companion)s has a condition that can only be tested roughly. %(condition)s Check "
        "these yourself: %(cards)s."
    ),
    Kind.COMPANION_NOT_KNOWN: _(
        "This site cannot test the condition of %(card)s. Check the deck against the card yourself."
    ),
    Kind.FORMAT_NOT_COVERED: _(
        "This site's card data does not say which cards are legal in %(format)s, so the card "
        "pool was not checked."
    ),
    Kind.BANS_NOT_CHECKED: _(
        "Bans were not checked: this site's operator has not entered the Hall of Fame list."
    ),
    Kind.BEFORE_HISTORY: _(
        "This site's record of %(format)s is complete only from %(since)s, so it cannot vouch "
        "for %(date)s."
    ),
    Kind.BEFORE_STARTER: _(
        "The starter pool does not say when cards came out, so it cannot vouch for %(date)s. "
        "That needs the full card data."
    ),
    Kind.ROTATION_DAY_UNKNOWN: _(
        "The card data cannot tell whether %(card)s had rotated out of %(format)s by %(date)s. "
        "Check the official list of sets."
    ),
    Kind.CHANGE_DAY_UNKNOWN: _(
        "%(card)s was banned, restricted or freed in %(format)s at some time before %(as_of)s, "
        "and this site does not know the day. Check the official list for %(date)s."
    ),
    Kind.NOT_A_DECK_CARD: _(
        "Not counted, because they are never part of a deck or sideboard: %(cards)s."
    ),
    Kind.SIDE_DECK_SHORT: _(
        "To be used at all, Attractions or sticker sheets must number at least %(limit)s, and "
        "outside Limited all must differ."
    ),
    Kind.GUESSED_SIDEBOARD: ngettext_lazy(
        "The %(count)s card after the blank line was read as the sideboard.",
        "The %(count)s cards after the blank line were read as the sideboard.",
        "count",
    ),
    Kind.GUESSED_ALL_MAIN: _(
        "No sideboard is marked, so the cards from line %(line)s on were read as part of the deck."
    ),
    Kind.GUESSED_COMMANDER: _("The list marks no commander. Read as the command zone: %(cards)s."),
    Kind.GUESSED_COMPANION: _("%(card)s was read as the companion."),
    Kind.NO_COMMAND_ZONE: _("%(format)s has no commander. Counted as part of the deck: %(cards)s."),
    Kind.CARD_DATA_OLD: _(
        "The card data is from %(as_of)s, and bans are known up to %(until)s. Anything "
        "announced later may be missing."
    ),
    Kind.BAN_ANNOUNCED: _(
        "A ban or restriction of %(card)s is announced. From %(since)s, this list will not be "
        "legal in %(format)s."
    ),
    Kind.NO_HISTORY: _NO_HISTORY,
    Kind.HISTORY_MISSING: _NO_HISTORY,
    Kind.BEFORE_FORMAT: _("%(format)s did not exist on %(date)s. It began on %(since)s."),
    Kind.BANS_NOT_KNOWN: _(
        "Bans are known here only up to %(until)s. New card data would settle it, or a "
        "confirmation from this site's operator or the event's organiser."
    ),
    Kind.HALL_OF_FAME_OLD: _(
        "The Hall of Fame list here may be out of date. A confirmation from this site's operator "
        "or the event's organiser would settle it."
    ),
    Kind.CONFIRMED_BY_OPERATOR: _("This site's operator has checked the bans up to %(until)s."),
    Kind.CONFIRMED_BY_ORGANISER: _("The event's organiser has checked the bans up to %(until)s."),
    Kind.REVERTED: _(
        "%(card)s left %(format)s on %(since)s, when Arena went back to the original cards."
    ),
    Kind.REPORT_SHORTENED: ngettext_lazy(
        "The list is stored whole, but this report is cut short. It had %(count)s problem.",
        "The list is stored whole, but this report is cut short. It had %(count)s problems.",
        "count",
    ),
    Kind.BRACKET: ngettext_lazy(
        "With %(count)s Game Changer (%(cards)s), the deck is in bracket %(bracket)s or higher.",
        "With %(count)s Game Changers (%(cards)s), the deck is in bracket %(bracket)s or higher.",
        "count",
    ),
}

# Used instead when the day of the ban is known.
WITH_DATE: dict[Kind, StrOrPromise] = {
    Kind.BANNED: _("%(card)s has been banned in %(format)s since %(since)s. Remove it."),
    Kind.BANNED_AS_COMMANDER: _(
        "%(card)s has been banned as a commander in %(format)s since %(since)s. It may be in "
        "the deck: choose another commander."
    ),
    Kind.BANNED_AS_COMPANION: _(
        "%(card)s has been banned as a companion in %(format)s since %(since)s. Put it in the "
        "deck or remove it."
    ),
    Kind.RESTRICTED: _(
        "%(card)s has been restricted in %(format)s since %(since)s, and the list has %(count)s"
        " copies. Keep only one."
    ),
}

NOT_IN_FORMAT_THEN = _(
    "%(card)s was not in the %(format)s card pool as of %(as_of)s, the day of this site's card "
    "data. Replace it, unless a newer set has brought it in."
)
COPIES_WITH_SIDEBOARD = _(
    "%(count)s copies of %(card)s (%(main)s in the deck, %(sideboard)s in the sideboard). "
    "The limit is %(limit)s: remove %(difference)s."
)

LEADERS: dict[str, StrOrPromise] = {
    "commander": _(
        "A commander is a legendary creature, a legendary Vehicle, a legendary Spacecraft with "
        "power and toughness, or a card that says it can be your commander."
    ),
    "brawl": _(
        "A commander is a legendary creature, planeswalker or Vehicle, or a legendary "
        "Spacecraft with power and toughness."
    ),
    "oathbreaker": _(
        "The command zone holds a planeswalker and, as its signature spell, an instant or sorcery."
    ),
    "uncommon": _(
        "A commander is a nonland creature, Vehicle or Spacecraft that has been an uncommon in an "
        "English set on paper or Magic Online, not counting masterpiece sheets."
    ),
}

CONDITIONS: dict[str, StrOrPromise] = {
    "Gyruda, Doom of Depths": _("Every card must have an even mana value."),
    "Obosh, the Preypiercer": _("Every nonland card must have an odd mana value."),
    "Keruga, the Macrosage": _("Every nonland card must have a mana value of 3 or more."),
    "Lurrus of the Dream-Den": _("Every permanent card must have a mana value of 2 or less."),
    "Jegantha, the Wellspring": _("No mana cost may have the same symbol twice."),
    "Kaheera, the Orphanguard": _(
        "Every creature must be a Cat, Elemental, Nightmare, Dinosaur or Beast."
    ),
    "Lutri, the Spellchaser": _("No nonland card may appear twice."),
    "Umori, the Collector": _("All nonland cards must share one card type."),
    "Zirda, the Dawnwaker": _("Every permanent card must have an activated ability."),
}
