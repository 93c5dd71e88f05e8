"""Which glossary entry a citation is about, where one rule covers several subjects."""

# Keyed by the code of a problem's kind or of a check.
MAGIC_SUBJECTS = {
    "deck_size": "deck-size",
    "deck_too_small": "deck-size",
    "deck_under_exact": "deck-size",
    "deck_too_large": "deck-size",
    "deck_over_maximum": "deck-size",
    "size_in_doubt": "deck-size",
    "bans": "banned",
    "banned": "banned",
    "banned_as_companion": "banned",
    "bans_not_known": "banned",
    "confirmed_by_operator": "banned",
    "confirmed_by_organiser": "banned",
    "ban_announced": "banned",
    "banned_as_commander": "banned-as-commander",
    "restricted": "restricted",
    "card_pool": "format",
    "not_in_format": "format",
    "not_yet_in_format": "format",
    "rotated_out": "rotation",
    "companion_condition": "companion-condition",
    "commander": "commander",
    "commander_missing": "commander",
    "commander_ineligible": "commander",
    "unknown_card": "card-name",
    "ambiguous_card": "card-name",
}
DUEL_MASTERS_SUBJECTS = {
    "bans": "hall-of-fame",
    "banned": "premium-hall-of-fame",
    "banned_together": "premium-hall-of-fame",
    "restricted": "hall-of-fame",
}


def subject_of(code: str, rule: str) -> str:
    """The entry's slug, or "" if the rule's own entry is the right one."""
    return (DUEL_MASTERS_SUBJECTS if rule.startswith("DM ") else MAGIC_SUBJECTS).get(code, "")
