"""The lab's form, which is bound to the query string."""

from collections.abc import Sequence
from typing import Any, cast

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from rules.play.magic import lab
from rules.play.magic.combat import Fighter
from rules.play.magic.keywords import Color, Keyword
from rules.play.magic.lab import MAX_CREATURES, MAX_NUMBER, PLAYER
from rules.play.refusals import Reason, Refusal
from rules.tutorials.lab.query import creature_prefixes
from rules.tutorials.labels import COLORS, KEYWORDS, KINDS

# The rest make no difference once creatures are in combat.
COMMON_KEYWORDS = (
    Keyword.FIRST_STRIKE,
    Keyword.DOUBLE_STRIKE,
    Keyword.TRAMPLE,
    Keyword.DEATHTOUCH,
    Keyword.LIFELINK,
    Keyword.INDESTRUCTIBLE,
    Keyword.FLYING,
    Keyword.REACH,
    Keyword.MENACE,
)
PROTECTIONS = tuple(keyword for keyword in Keyword if keyword.startswith(Keyword.PROTECTION))


def _keyword_field(label: Any, keywords: Sequence[Keyword]) -> forms.MultipleChoiceField:
    return forms.MultipleChoiceField(
        label=label,
        choices=[(keyword.value, KEYWORDS[keyword]) for keyword in keywords],
        required=False,
        widget=forms.CheckboxSelectMultiple,
        error_messages={"invalid_choice": _("The lab does not know the keyword %(value)s.")},
    )


class CreatureForm(forms.Form):
    RARE_FIELDS = ("protection", "colors", "damage", "assigned", "assigned_second")

    power = forms.IntegerField(
        label=pgettext_lazy("lab", "Power"), min_value=-MAX_NUMBER, max_value=MAX_NUMBER
    )
    toughness = forms.IntegerField(
        label=pgettext_lazy("lab", "Toughness"), min_value=1, max_value=MAX_NUMBER
    )
    keywords = _keyword_field(pgettext_lazy("lab", "Keywords"), COMMON_KEYWORDS)
    protection = _keyword_field(pgettext_lazy("lab", "Protection"), PROTECTIONS)
    colors = forms.MultipleChoiceField(
        label=pgettext_lazy("lab", "Colours"),
        choices=[(color.value, COLORS[color]) for color in Color],
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    damage = forms.IntegerField(
        label=_("Damage already marked on it"), min_value=0, max_value=MAX_NUMBER, required=False
    )

    @property
    def name(self) -> str:
        return str(self.prefix).upper()

    @property
    def rare_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.RARE_FIELDS if name in self.fields]

    @property
    def uses_rare_fields(self) -> bool:
        return any(field.data for field in self.rare_fields)

    def fighter(self) -> Fighter:
        data = self.cleaned_data
        return Fighter(
            self.name,
            data["power"],
            data["toughness"],
            keywords=frozenset(map(Keyword, data["keywords"] + data["protection"])),
            colors=frozenset(map(Color, data["colors"])),
            damage=data["damage"] or 0,
        )


class AttackerForm(CreatureForm):
    planeswalker = forms.BooleanField(label=_("Attacks the planeswalker"), required=False)


class BlockerForm(CreatureForm):
    blocks = forms.ChoiceField(
        label=pgettext_lazy("lab", "Blocks"),
        error_messages=dict.fromkeys(
            ("required", "invalid_choice"), _("Choose the attacker that it blocks.")
        ),
    )
    removed = forms.BooleanField(label=_("Removed after blocking"), required=False)
    assigned = forms.IntegerField(
        label=_("Damage that the attacker assigns to it"),
        help_text=_("Leave these empty to assign lethal damage to each blocker in order."),
        min_value=0,
        max_value=MAX_NUMBER,
        required=False,
    )
    assigned_second = forms.IntegerField(
        label=_("The same for a double striker's second strike"),
        min_value=0,
        max_value=MAX_NUMBER,
        required=False,
    )

    def __init__(self, query: QueryDict, prefix: str, attackers: Sequence[str]) -> None:
        super().__init__(query, prefix=prefix)
        # With its attacker gone, the list must not appear to have chosen another.
        unchosen = [] if self["blocks"].data in attackers else [("", "—")]
        cast(forms.ChoiceField, self.fields["blocks"]).choices = [
            *unchosen,
            *((name, name) for name in attackers),
        ]

    def blocker(self) -> lab.Blocker:
        data = self.cleaned_data
        shares = data["assigned"], data["assigned_second"]
        return lab.Blocker(self.fighter(), data["blocks"], data["removed"], *shares)


class PlaneswalkerForm(forms.Form):
    loyalty = forms.IntegerField(
        label=_("Loyalty of the defender's planeswalker"),
        min_value=1,
        max_value=MAX_NUMBER,
        required=False,
        error_messages={"required": _("Give the loyalty of the planeswalker under attack.")},
    )


class LabForm:
    """A form for each creature that the query names, and one for the planeswalker."""

    def __init__(self, query: QueryDict) -> None:
        prefixes = creature_prefixes(query)
        self.too_many = len(prefixes) > MAX_CREATURES
        # One beyond the limit is shown, so that there is something to remove.
        shown = prefixes[: MAX_CREATURES + 1]
        self.attackers = [AttackerForm(query, prefix=p) for p in shown if p.startswith("a")]
        names = [attacker.name for attacker in self.attackers]
        self.blockers = [BlockerForm(query, p, names) for p in shown if p.startswith("b")]
        self.planeswalker = PlaneswalkerForm(query)
        under_attack = any(attacker["planeswalker"].data for attacker in self.attackers)
        self.planeswalker.fields["loyalty"].required = under_attack

    def resolve(self) -> lab.Outcome | Refusal | None:
        """Works out the combat, or returns None while a field has an error."""
        if self.too_many:
            return Refusal(Reason.TOO_MANY_CREATURES, "", number=MAX_CREATURES)
        if not all(f.is_valid() for f in (*self.attackers, *self.blockers, self.planeswalker)):
            return None
        walker, loyalty = str(KINDS["planeswalker"]), self.planeswalker.cleaned_data["loyalty"]
        attackers = [
            lab.Attacker(form.fighter(), walker if form.cleaned_data["planeswalker"] else PLAYER)
            for form in self.attackers
        ]
        blockers = [form.blocker() for form in self.blockers]
        walkers = [lab.Planeswalker(walker, loyalty)] if loyalty else []
        return lab.resolve(lab.Setup(attackers, blockers, walkers))

    def share_field(self, division: lab.DefaultDivision) -> forms.BoundField:
        """Returns the first of the fields that replace a default division."""
        form = next(form for form in self.blockers if form.name == division.blockers[0])
        return form["assigned_second" if division.is_second_strike else "assigned"]
