"""Finds the changes that would put right a problem of a report."""

from cards.decklists.model import Zone
from cards.editing.changes import Move, Trim
from cards.legality.formats import FORMATS
from cards.legality.problems import Kind, Problem
from cards.legality.report import Report

_MOST_MOVES = 3
_MISPLACED = {
    Kind.COMMANDER_INELIGIBLE: Zone.COMMANDER,
    Kind.COMMANDER_TOO_EARLY: Zone.COMMANDER,
    Kind.BANNED_AS_COMMANDER: Zone.COMMANDER,
    Kind.BANNED_AS_COMPANION: Zone.COMPANION,
    Kind.NO_SIDEBOARD: Zone.SIDEBOARD,
}


def fixes_for(problem: Problem, report: Report) -> list[tuple[Move | Trim, int]]:
    """Return each change with the number of copies that it moves or removes."""
    zone = Zone.COMPANION if problem.code == "companion_condition" else _MISPLACED.get(problem.kind)
    if zone:
        is_beside = zone is Zone.COMPANION and FORMATS[report.format].max_sideboard != 0
        to = Zone.SIDEBOARD if is_beside else Zone.MAIN
        held = [card for card in report.cards if card.zone is zone]
        if zone is Zone.COMMANDER:
            held = [card for card in held if card.name in problem.cards]
        return [(Move(card.name, zone, to), card.quantity) for card in held[:_MOST_MOVES]]
    if len(problem.cards) != 1 or (most := _most_copies(problem)) is None:
        return []
    name = problem.cards[0]
    # The rest of a Limited pool is in the sideboard, but on no line of the list.
    surplus = sum(card.quantity for card in report.cards if card.name == name and card.lines) - most
    return [(Trim(name, most), surplus)] if surplus > 0 else []


def _most_copies(problem: Problem) -> int | None:
    if problem.code in ("too_many_copies", "not_in_pool"):
        return int(problem.facts["limit"])
    if problem.code == "restricted":
        return 1
    return 0 if problem.code in ("banned", "not_in_format", "color_identity") else None
