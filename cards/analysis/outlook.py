"""Gathers a deck's outlook: where it is legal, what it will lose, and its Commander bracket."""

from msgspec import Struct

from cards.analysis.losses import Loss, coming_losses
from cards.analysis.other_formats import FormatVerdict, format_verdicts
from cards.decklists.model import Decklist
from cards.legality.brackets.rating import Bracket, bracket_of
from cards.legality.deck import build_deck
from cards.legality.report import Report
from cards.legality.rulebook import FormatDay


class Outlook(Struct, frozen=True):
    formats: list[FormatVerdict]
    losses: list[Loss]
    bracket: Bracket | None


def outlook_of(source: Decklist, rules: FormatDay, report: Report) -> Outlook:
    has_brackets = "bracket" in rules.format.checks
    return Outlook(
        format_verdicts(source, rules, report),
        coming_losses(report, rules),
        bracket_of(build_deck(source, rules)) if has_brackets else None,
    )
