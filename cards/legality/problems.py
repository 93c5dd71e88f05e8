"""What can be wrong with a deck, as values. `cards.wording` adds the words."""

from enum import StrEnum
from typing import Self

from msgspec import Struct

from cards.decklists.model import Zone


class Severity(StrEnum):
    ERROR = "error"
    UNVERIFIED = "unverified"
    NOTE = "note"


_ERROR, _UNVERIFIED, _NOTE = Severity


class Kind(StrEnum):
    """Each kind has a sentence of its own. Several kinds share a public `code`.

    Stored reports hold these values, so a released one is never renamed or removed.
    """

    code: str
    severity: Severity

    def __new__(cls, value: str, severity: Severity = _ERROR, code: str = "") -> Self:
        kind = str.__new__(cls, value)
        kind._value_, kind.severity, kind.code = value, severity, code or value
        return kind

    DECK_TOO_SMALL = "deck_too_small"
    DECK_UNDER_EXACT = "deck_under_exact", _ERROR, "deck_too_small"
    DECK_TOO_LARGE = "deck_too_large"
    DECK_OVER_MAXIMUM = "deck_over_maximum", _ERROR, "deck_too_large"
    SIZE_IN_DOUBT = "size_in_doubt", _UNVERIFIED, "unreadable_line"
    SIDEBOARD_TOO_LARGE = "sideboard_too_large"
    SIDEBOARD_FULL_WITH_COMPANION = "sideboard_full_with_companion", _ERROR, "sideboard_too_large"
    NO_SIDEBOARD = "no_sideboard", _ERROR, "sideboard_too_large"
    NO_SUCH_ZONE = "no_such_zone", _ERROR, "sideboard_too_large"
    ZONE_TOO_LARGE = "zone_too_large", _ERROR, "deck_too_large"
    ZONE_INCOMPLETE = "zone_incomplete", _ERROR, "deck_too_small"

    TOO_MANY_COPIES = "too_many_copies"
    BANNED = "banned"
    BANNED_AS_COMMANDER = "banned_as_commander", _ERROR, "banned"
    BANNED_AS_COMPANION = "banned_as_companion", _ERROR, "banned"
    BANNED_BY_EVENT = "banned_by_event", _ERROR, "banned"
    BANNED_TOGETHER = "banned_together", _ERROR, "banned"
    RESTRICTED = "restricted"
    NOT_IN_FORMAT = "not_in_format"
    NOT_YET_IN_FORMAT = "not_yet_in_format", _ERROR, "not_in_format"
    ROTATED_OUT = "rotated_out", _ERROR, "not_in_format"
    REVERTED = "reverted", _ERROR, "not_in_format"
    ANTE = "ante", _ERROR, "not_in_format"
    CONSPIRACY = "conspiracy", _ERROR, "not_in_format"
    MANA_VALUE = "mana_value", _ERROR, "not_in_format"
    NOT_IN_POOL = "not_in_pool"
    SHARED_BY_TEAM = "shared_by_team"

    BANNED_BY_HOUSE = "banned_by_house", _ERROR, "banned"
    RESTRICTED_BY_HOUSE = "restricted_by_house", _ERROR, "restricted"
    NOT_IN_SETS = "not_in_sets", _ERROR, "not_in_format"
    NOT_OF_RARITY = "not_of_rarity", _ERROR, "not_in_format"
    TOO_MANY_POINTS = "too_many_points"
    TOO_MANY_GAME_CHANGERS = "too_many_game_changers"
    PERHAPS_BONUS_CARD = "perhaps_bonus_card", _UNVERIFIED, "printing_unverified"
    PRINTINGS_UNKNOWN = "printings_unknown", _UNVERIFIED, "printing_unverified"
    GAME_CHANGERS_UNKNOWN = "game_changers_unknown", _UNVERIFIED
    BRACKET_TOO_HIGH = "bracket_too_high"
    COMBOS_UNKNOWN = "combos_unknown", _UNVERIFIED, "bracket_unknown"
    BRACKET_CHANGERS_UNKNOWN = "bracket_changers_unknown", _UNVERIFIED, "bracket_unknown"
    BRACKET_TEXT_MISSING = "bracket_text_missing", _UNVERIFIED, "bracket_unknown"
    NO_POOL = "no_pool", _NOTE

    COMMANDER_MISSING = "commander_missing"
    COMMANDER_INELIGIBLE = "commander_ineligible"
    COMMANDER_TOO_EARLY = "commander_too_early", _ERROR, "commander_ineligible"
    BACKGROUND_ALONE = "background_alone", _ERROR, "commander_ineligible"
    COMMANDER_PAIR = "commander_pair"
    TOO_MANY_COMMANDERS = "too_many_commanders", _ERROR, "commander_pair"
    SIGNATURE_SPELL_MISSING = "signature_spell_missing", _ERROR, "commander_missing"
    TOO_MANY_SIGNATURE_SPELLS = "too_many_signature_spells", _ERROR, "commander_pair"
    COLOR_IDENTITY = "color_identity"
    NEEDS_TWO_COLORS = "needs_two_colors", _ERROR, "color_identity"

    COMPANION_CONDITION = "companion_condition"
    COMPANION_DECK_SIZE = "companion_deck_size", _ERROR, "companion_condition"
    COMPANION_IMPOSSIBLE = "companion_impossible", _ERROR, "companion_condition"
    NOT_A_COMPANION = "not_a_companion", _ERROR, "companion_condition"
    TOO_MANY_COMPANIONS = "too_many_companions", _ERROR, "companion_condition"
    NO_COMPANIONS = "no_companions", _ERROR, "companion_condition"

    UNKNOWN_CARD = "unknown_card", _UNVERIFIED
    UNKNOWN_TO_STARTER = "unknown_to_starter", _UNVERIFIED, "unknown_card"
    MANY_UNKNOWN_TO_STARTER = "many_unknown_to_starter", _UNVERIFIED, "unknown_card"
    AMBIGUOUS_CARD = "ambiguous_card", _UNVERIFIED
    UNREADABLE_LINE = "unreadable_line", _UNVERIFIED
    UNREADABLE_POOL = "unreadable_pool", _UNVERIFIED, "unreadable_line"
    WRONG_GAME = "wrong_game", _UNVERIFIED
    STANDS_FOR_A_CARD = "stands_for_a_card", _UNVERIFIED, "not_a_deck_card"
    TEXT_MISSING = "text_missing", _UNVERIFIED, "card_text_missing"
    COMPANION_IN_DOUBT = "companion_in_doubt", _UNVERIFIED, "companion_unverified"
    COMPANION_NOT_KNOWN = "companion_not_known", _UNVERIFIED, "companion_unverified"
    FORMAT_NOT_COVERED = "format_not_covered", _UNVERIFIED
    BANS_NOT_CHECKED = "bans_not_checked", _UNVERIFIED
    BANS_NOT_KNOWN = "bans_not_known", _UNVERIFIED
    HALL_OF_FAME_OLD = "hall_of_fame_old", _UNVERIFIED, "bans_not_known"
    HISTORY_MISSING = "history_missing", _UNVERIFIED, "no_ban_history"
    BEFORE_FORMAT = "before_format", _UNVERIFIED, "no_ban_history"
    BEFORE_HISTORY = "before_history", _UNVERIFIED, "date_not_covered"
    BEFORE_STARTER = "before_starter", _UNVERIFIED, "date_not_covered"
    ROTATION_DAY_UNKNOWN = "rotation_day_unknown", _UNVERIFIED, "date_not_covered"
    CHANGE_DAY_UNKNOWN = "change_day_unknown", _UNVERIFIED, "date_not_covered"

    CHANGED_BETWEEN_IMPORTS = "changed_between_imports", _UNVERIFIED, "date_not_covered"

    NAME_ASSUMED = "name_assumed", _NOTE
    COMMANDER_LISTED_TWICE = "commander_listed_twice", _NOTE, "zone_guessed"
    UNKNOWN_LABEL = "unknown_label", _NOTE, "zone_guessed"
    NOT_COUNTED = "not_counted", _NOTE
    NOT_COUNTED_IN_POOL = "not_counted_in_pool", _NOTE, "not_counted"
    TOTAL_DISAGREES = "total_disagrees", _NOTE
    NOT_A_DECK_CARD = "not_a_deck_card", _NOTE
    SIDE_DECK_SHORT = "side_deck_short", _NOTE, "not_a_deck_card"
    GUESSED_SIDEBOARD = "guessed_sideboard", _NOTE, "zone_guessed"
    GUESSED_ALL_MAIN = "guessed_all_main", _NOTE, "zone_guessed"
    GUESSED_COMMANDER = "guessed_commander", _NOTE, "zone_guessed"
    GUESSED_COMPANION = "guessed_companion", _NOTE, "zone_guessed"
    NO_COMMAND_ZONE = "no_command_zone", _NOTE, "zone_guessed"
    FILE_REMARK = "file_remark", _NOTE
    CARD_DATA_OLD = "card_data_old", _NOTE
    CONFIRMED_BY_OPERATOR = "confirmed_by_operator", _NOTE, "bans_confirmed"
    CONFIRMED_BY_ORGANISER = "confirmed_by_organiser", _NOTE, "bans_confirmed"
    # Only stored reports have this kind. Their verdicts were given with it as a note.
    NO_HISTORY = "no_history", _NOTE, "no_ban_history"
    BAN_ANNOUNCED = "ban_announced", _NOTE
    BRACKET = "bracket", _NOTE
    REPORT_SHORTENED = "report_shortened", _NOTE


class Problem(Struct, frozen=True, omit_defaults=True):
    kind: Kind
    rule: str
    cards: tuple[str, ...] = ()
    lines: tuple[int, ...] = ()
    # The numbers and names that the sentence needs; dates are ISO strings.
    facts: dict[str, int | str] = {}
    suggestions: tuple[str, ...] = ()
    # Another way to read the list: the lines that would move, and where to.
    other_reading: tuple[tuple[int, ...], Zone] | None = None

    @property
    def code(self) -> str:
        return self.kind.code

    @property
    def severity(self) -> Severity:
        return self.kind.severity
