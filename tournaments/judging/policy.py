"""What tournament policy suggests after a deck check. It advises; the judge decides."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum

from cards.decklists.model import Zone
from cards.legality.formats import Format
from tournaments.judging.tally import Findings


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


class Situation(StrEnum):
    LIST_ILLEGAL = "list_illegal"
    LIST_UNCLEAR = "list_unclear"
    LIST_NOT_INTENDED = "list_not_intended"
    DECK_DIFFERS = "deck_differs"
    DECK_SIZE_INVALID = "deck_size_invalid"
    DECK_SIZE_NOT_AS_LISTED = "deck_size_not_as_listed"


@dataclass(frozen=True)
class Advice:
    situation: Situation
    infraction: Outcome
    penalty: Penalty
    # The section of the Infraction Procedure Guide; None at Regular, where it does not apply.
    section: str | None


_USUAL = {
    Situation.LIST_ILLEGAL: (Outcome.DECKLIST_PROBLEM, Penalty.GAME_LOSS, "IPG 3.4"),
    Situation.LIST_UNCLEAR: (Outcome.DECKLIST_PROBLEM, Penalty.GAME_LOSS, "IPG 3.4"),
    Situation.LIST_NOT_INTENDED: (Outcome.DECKLIST_PROBLEM, Penalty.GAME_LOSS, "IPG 3.4"),
    Situation.DECK_DIFFERS: (Outcome.DECK_PROBLEM, Penalty.WARNING, "IPG 3.5"),
    Situation.DECK_SIZE_INVALID: (Outcome.DECK_PROBLEM, Penalty.GAME_LOSS, "IPG 3.5"),
    Situation.DECK_SIZE_NOT_AS_LISTED: (Outcome.DECK_PROBLEM, Penalty.GAME_LOSS, "IPG 3.5"),
}


def advise(
    level: Level,
    *,
    verdict: str,
    deck_matches: bool = True,
    size_valid: bool = True,
    size_as_listed: bool = True,
) -> list[Advice]:
    """Every reading of the facts. Only the player can say whether deck or list was meant."""
    situations = []
    if verdict == "illegal":
        situations.append(Situation.LIST_ILLEGAL)
    elif verdict == "unverified":
        situations.append(Situation.LIST_UNCLEAR)
    if not deck_matches:
        # A Deck Problem presumes that the list is right, which an illegal list is not.
        if verdict != "illegal":
            situations += _deck_problems(level, size_valid, size_as_listed)
        situations.append(Situation.LIST_NOT_INTENDED)
    return [_advice(situation, level) for situation in situations]


def size_is_valid(sizes: Counter[str], deck_format: Format) -> bool:
    """Whether the cards that the judge counted could be presented, whatever they are."""
    deck = sizes[Zone.MAIN] + sizes[Zone.COMMANDER]
    # Where there is no sideboard, a companion is one card more beside the deck.
    sideboard = sizes[Zone.SIDEBOARD] + (sizes[Zone.COMPANION] if deck_format.max_sideboard else 0)
    return deck_format.min_size <= deck <= (deck_format.max_size or deck) and (
        deck_format.max_sideboard is None or sideboard <= deck_format.max_sideboard
    )


def size_is_as_listed(findings: Findings) -> bool:
    """Whether the deck has no fewer cards than were registered, and the sideboard no more."""
    surplus: Counter[str] = Counter()
    for sign, cards in ((1, findings.extra), (-1, findings.missing)):
        for card in cards:
            surplus[card.zone] += sign * card.quantity
    return (
        surplus[Zone.MAIN] + surplus[Zone.COMMANDER]
        >= 0
        >= (surplus[Zone.SIDEBOARD] + surplus[Zone.COMPANION])
    )


def checks_due(players: int) -> int:
    """MTR 2.8: deck checks should cover at least a tenth of the decks."""
    return -(-players // 10)


def _deck_problems(level: Level, size_valid: bool, size_as_listed: bool) -> list[Situation]:
    # At Regular there is no Warning for a wrong size to upgrade.
    if level is Level.REGULAR or (size_valid and size_as_listed):
        return [Situation.DECK_DIFFERS]
    if not size_valid:
        return [Situation.DECK_SIZE_INVALID]
    # The list sets the sizes only before sideboarding, and the site does not know the game.
    return [Situation.DECK_SIZE_NOT_AS_LISTED, Situation.DECK_DIFFERS]


def _advice(situation: Situation, level: Level) -> Advice:
    infraction, penalty, section = _USUAL[situation]
    if level is Level.REGULAR:
        return Advice(situation, infraction, Penalty.NONE, None)
    return Advice(situation, infraction, penalty, section)
