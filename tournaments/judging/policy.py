"""What tournament policy suggests after a deck check. It advises; the judge decides."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum

from cards.decklists.model import Zone
from cards.legality.formats import Format
from tournaments.judging.tally import Copies, Findings


class Level(StrEnum):
    """The rules enforcement level."""

    REGULAR = "regular"
    COMPETITIVE = "competitive"
    PROFESSIONAL = "professional"


class Outcome(StrEnum):
    NO_PROBLEM = "no_problem"
    DECKLIST_PROBLEM = "decklist_problem"
    DECK_PROBLEM = "deck_problem"
    OTHER = "other"


class Penalty(StrEnum):
    NONE = "none"
    WARNING = "warning"
    GAME_LOSS = "game_loss"
    MATCH_LOSS = "match_loss"
    DISQUALIFICATION = "disqualification"


# These findings of a deck check are infractions of the Infraction Procedure Guide.
SECTIONS = {Outcome.DECKLIST_PROBLEM: "IPG 3.4", Outcome.DECK_PROBLEM: "IPG 3.5"}
# A companion is a card of the sideboard.
_BESIDE_THE_DECK = (Zone.SIDEBOARD, Zone.COMPANION)
_IN_THE_DECK = (Zone.MAIN, Zone.COMMANDER)


class Situation(StrEnum):
    LIST_ILLEGAL = "list_illegal"
    LIST_UNCLEAR = "list_unclear"
    LIST_NOT_INTENDED = "list_not_intended"
    SIDEBOARD_MISSING = "sideboard_missing"
    SIDEBOARDED = "sideboarded"
    DECK_DIFFERS = "deck_differs"
    DECK_SIZE_INVALID = "deck_size_invalid"
    DECK_SIZE_NOT_AS_LISTED = "deck_size_not_as_listed"


@dataclass(frozen=True)
class Advice:
    situation: Situation
    infraction: Outcome
    penalty: Penalty
    # The section of the Infraction Procedure Guide is None at Regular, where it does not apply.
    section: str | None


_USUAL = {
    Situation.LIST_ILLEGAL: (Outcome.DECKLIST_PROBLEM, Penalty.GAME_LOSS, "IPG 3.4"),
    Situation.LIST_UNCLEAR: (Outcome.DECKLIST_PROBLEM, Penalty.GAME_LOSS, "IPG 3.4"),
    Situation.LIST_NOT_INTENDED: (Outcome.DECKLIST_PROBLEM, Penalty.GAME_LOSS, "IPG 3.4"),
    Situation.SIDEBOARD_MISSING: (Outcome.NO_PROBLEM, Penalty.NONE, "IPG 3.5"),
    Situation.SIDEBOARDED: (Outcome.NO_PROBLEM, Penalty.NONE, "IPG 3.5"),
    Situation.DECK_DIFFERS: (Outcome.DECK_PROBLEM, Penalty.WARNING, "IPG 3.5"),
    Situation.DECK_SIZE_INVALID: (Outcome.DECK_PROBLEM, Penalty.GAME_LOSS, "IPG 3.5"),
    Situation.DECK_SIZE_NOT_AS_LISTED: (Outcome.DECK_PROBLEM, Penalty.GAME_LOSS, "IPG 3.5"),
}


def advise(
    level: Level, verdict: str, findings: Findings | None, deck_format: Format
) -> list[Advice]:
    """Gives every reading of the facts, since only the player can say what they meant to play."""
    situations = []
    if verdict == "illegal":
        situations.append(Situation.LIST_ILLEGAL)
    elif verdict == "unverified":
        situations.append(Situation.LIST_UNCLEAR)
    # An empty tally says nothing about the deck.
    if findings and not (findings.matches or findings.nothing_counted):
        if not findings.extra and all(each.zone in _BESIDE_THE_DECK for each in findings.missing):
            situations.append(Situation.SIDEBOARD_MISSING)
        else:
            # A Deck Problem presumes that the list is right, which an illegal list is not.
            if verdict != "illegal":
                situations += _deck_problems(level, findings, deck_format)
            situations.append(Situation.LIST_NOT_INTENDED)
    return [_advice(situation, level) for situation in situations]


def checks_due(players: int) -> int:
    """MTR 2.8: deck checks should cover at least a tenth of the decks."""
    return -(-players // 10)


def _deck_problems(level: Level, findings: Findings, deck_format: Format) -> list[Situation]:
    # At Regular there is no Warning for a wrong size to upgrade.
    has_upgrades = level is not Level.REGULAR
    if not _is_within_the_format(findings.sizes, deck_format):
        return [Situation.DECK_SIZE_INVALID if has_upgrades else Situation.DECK_DIFFERS]
    # The site does not know the game, so it gives the readings before and after sideboarding.
    is_upgraded = has_upgrades and not _is_within_the_list(findings)
    before = Situation.DECK_SIZE_NOT_AS_LISTED if is_upgraded else Situation.DECK_DIFFERS
    if deck_format.max_sideboard != 0 and _could_be_sideboarded(findings):
        return [before, Situation.SIDEBOARDED]
    return [before, Situation.DECK_DIFFERS] if is_upgraded else [before]


def _is_within_the_format(sizes: Counter[str], deck_format: Format) -> bool:
    """Whether the deck has the format's minimum, and the sideboard no more than its maximum."""
    most = deck_format.max_sideboard
    # Where there is no sideboard, a companion is one card more beside the deck.
    sideboard = sizes[Zone.SIDEBOARD] + (sizes[Zone.COMPANION] if most else 0)
    deck = sum(sizes[zone] for zone in _IN_THE_DECK)
    return deck >= deck_format.min_size and (most is None or sideboard <= most)


def _is_within_the_list(findings: Findings) -> bool:
    """Whether the deck has no fewer cards than were registered, and the sideboard no more."""

    def surplus(zones: tuple[Zone, ...]) -> int:
        return _by_name(findings.extra, zones).total() - _by_name(findings.missing, zones).total()

    return surplus(_IN_THE_DECK) >= 0 >= surplus(_BESIDE_THE_DECK)


def _could_be_sideboarded(findings: Findings) -> bool:
    """Whether cards have only changed places, apart from any that the sideboard lacks."""
    everywhere = tuple(Zone)
    strangers = _by_name(findings.extra, everywhere) - _by_name(findings.missing, everywhere)
    lost = _by_name(findings.missing, (Zone.MAIN,)) - _by_name(findings.extra, _BESIDE_THE_DECK)
    is_elsewhere = any(each.zone not in (Zone.MAIN, *_BESIDE_THE_DECK) for each in findings.missing)
    return not (strangers or lost or is_elsewhere)


def _by_name(cards: list[Copies], zones: tuple[Zone, ...]) -> Counter[str]:
    total: Counter[str] = Counter()
    for card in cards:
        if card.zone in zones:
            total[card.name] += card.quantity
    return total


def _advice(situation: Situation, level: Level) -> Advice:
    infraction, penalty, section = _USUAL[situation]
    if level is Level.REGULAR:
        return Advice(situation, infraction, Penalty.NONE, None)
    return Advice(situation, infraction, penalty, section)
