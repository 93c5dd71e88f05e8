"""Prepares the outlook that a deck's page and the validator show."""

import secrets
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from cards.analysis.draws.library import Library
from cards.analysis.draws.mana import colour_sources, land_count
from cards.analysis.grouping import group_by_type
from cards.analysis.outlook import outlook_of
from cards.checking import Checked
from cards.legality.pool.card import Game
from cards.legality.report import Verdict
from cards.wording.brackets import BRACKET_NAMES, REASON_NAMES
from cards.wording.outlook import gap_messages

_LANDS = "*lands"
_TURNS_IN_TABLE = range(1, 7)


def _number(label: Any, most: int) -> forms.TypedChoiceField:
    choices = [(number, str(number)) for number in range(1, most + 1)]
    return forms.TypedChoiceField(label=label, choices=choices, coerce=int)


class ChanceForm(forms.Form):
    """Asks for the chance of drawing some copies of a card, or some lands, by a turn."""

    drawn = forms.ChoiceField(label=_("Card to draw"))
    at_least = _number(_("At least"), 10)
    by_turn = _number(_("By turn"), 20)

    def __init__(self, asked: Mapping[str, Any], library: Library, lands: int) -> None:
        self.library = library
        self.copies = {row.held.name: row.held.quantity for row in library.rows}
        choices: list[tuple[str, Any]] = [
            (name, f"{name} ({self.copies[name]})") for name in sorted(self.copies)
        ]
        usual = {"drawn": choices[0][0], "at_least": 1, "by_turn": 3}
        if lands:
            self.copies[_LANDS] = lands
            any_land = _("Any land")
            choices.insert(0, (_LANDS, f"{any_land} ({lands})"))
            usual |= {"drawn": _LANDS, "at_least": 3}
        # A question about a card that has since left the list gives way to the usual one.
        is_asked = asked.get("drawn") in self.copies
        super().__init__(asked if is_asked else usual, label_suffix="")
        self.fields["drawn"].choices = choices  # type: ignore[attr-defined]
        for field in self.fields.values():
            field.widget.attrs["data-no-draft"] = True

    @property
    def answer(self) -> list[Fraction]:
        if not self.is_valid():
            return []
        given = self.cleaned_data
        copies = self.copies[given["drawn"]]
        return self.library.chances(given["at_least"], copies, given["by_turn"])


def outlook_context(checked: Checked, asked: Mapping[str, Any]) -> dict[str, Any]:
    """`asked` holds what the outlook's own fields and buttons sent."""
    report, rules = checked.report, checked.rules
    outlook = outlook_of(checked.source, rules, report)
    own, *others = outlook.formats
    context: dict[str, Any] = {
        "game": rules.format.game,
        "legal": [each for each in others if each.verdict is Verdict.LEGAL],
        "unverified": [each for each in others if each.verdict is Verdict.UNVERIFIED],
        "near_misses": [each for each in others if each.in_the_way],
        "is_legal": own.verdict is Verdict.LEGAL,
        "losses": outlook.losses,
        "has_unknown_cards": bool(report.unknown_names),
    }
    if bracket := outlook.bracket:
        context |= {
            "bracket": bracket,
            "brackets": BRACKET_NAMES,
            "reasons": [(REASON_NAMES[reason.kind], reason) for reason in bracket.reasons],
            "gaps": list(gap_messages(bracket).values()),
        }
    return context | _draws(checked, asked)


def _draws(checked: Checked, asked: Mapping[str, Any]) -> dict[str, Any]:
    report, rules = checked.report, checked.rules
    groups = group_by_type(report.cards, rules.pool, report.unknown_names)
    rows = [row for group in groups for row in group.rows]
    library = Library(rows, rules.format)
    if not library.size:
        return {}
    is_magic = rules.format.game is Game.MAGIC
    lands = land_count(library) if is_magic else 0
    # A hand is named by its seed and its number of mulligans, as in "4f2a.1".
    seed, _dot, mulligans = str(asked.get("hand", ""))[:20].partition(".")
    seed = seed or secrets.token_hex(3)
    return {
        "library": library,
        "lands": lands,
        "land_drops": [(n, library.chances(n, lands, n)) for n in _TURNS_IN_TABLE if lands],
        "colours": colour_sources(library, rows) if is_magic else [],
        "question": ChanceForm(asked, library, lands),
        "hand": library.deal(seed, int(mulligans) if mulligans.isdecimal() else 0),
        "seed": seed,
        "next_seed": secrets.token_hex(3),
    }
