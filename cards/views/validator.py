"""Serves the home page, and what its editor asks for while someone types."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_GET, require_http_methods, require_POST
from msgspec import convert as convert_stored
from msgspec import to_builtins

from cards import catalogue
from cards.analysis.line_uses import LineUse, line_uses
from cards.analysis.other_formats import likelier_format, other_legal_formats
from cards.checking import Checked, Checker, CheckError, examine
from cards.decklists.model import Decklist, UnreadableListError, Zone
from cards.decks.examples import EXAMPLES, example_text
from cards.decks.exporting import EXPORT_GROUPS, EXPORTS, Export, download_or_warn, prepare_export
from cards.decks.fields import (
    DEFAULT_FORMAT,
    DayField,
    DecklistField,
    FormatField,
    offer_house_formats,
)
from cards.decks.outlook import outlook_context
from cards.editing.changes import Change, Edited, apply_changes, decode, encode
from cards.editing.line_edits import EditableList
from cards.house.resolving import from_stored
from cards.house.saved import find_house_format
from cards.legality.formats import FORMATS, Format
from cards.legality.history.confirmations import Confirmation
from cards.legality.house_rules import HouseRules
from cards.legality.matching.suggestions import complete
from cards.legality.pool.card import Game
from cards.legality.report import Report
from cards.legality.rulebook import FormatDay
from cards.views.editor_cards import POOL, laid_out, searched
from foundation.requests.policy import Allowance, Lane, Policy

_MOST_HOUSE_BANS = 1_000
_LONGEST_RULES = 200_000
_REFUSED = _("A change could not be written into this list. Make it in the text.")


class ValidatorForm(forms.Form):
    decklist = DecklistField()
    format = FormatField(initial=DEFAULT_FORMAT)
    date = DayField(label=_("Date"), required=False, initial=timezone.localdate)
    pool = forms.CharField(
        label=_("The cards you opened (optional)"),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 5, "spellcheck": "false"}),
    )
    house_bans = forms.CharField(required=False)
    # An event's house rules as its page holds them, with any confirmation of its bans.
    house_rules = forms.JSONField(required=False)
    # These are the changes that were tapped, as `changes.encode` writes them.
    fix = forms.CharField(required=False)
    # This asks for the editor's rows of cards as well.
    cards = forms.BooleanField(required=False)

    confirmation: Confirmation | None = None
    # `edit` sets this.
    edited: Edited | None = None

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.data.get("fix") or self.data.get("cards"):
            # A deck can be built from nothing.
            self.fields["decklist"].required = False

    @cached_property
    def rules(self) -> FormatDay:
        given = self.cleaned_data
        house = given["house_rules"]
        return Checker().rules(given["format"], given["date"], house, self.confirmation)

    @property
    def bans(self) -> list[str]:
        names = self.cleaned_data["house_bans"].splitlines()[:_MOST_HOUSE_BANS]
        return [name for name in names if name.strip()]

    def edit(self) -> Edited:
        """Read the list and the pool, and make the changes. Raises `CheckError`."""
        pool = self._editable("pool", "limited_pool" in self.rules.format.checks)
        self.edited = apply_changes(self._editable("decklist"), pool, self.cleaned_data["fix"])
        return self.edited

    def _editable(self, field: str, is_read: bool = True) -> EditableList:
        text = self.cleaned_data[field]
        if not is_read:
            return EditableList(text, self.rules, Decklist([], []), [])
        try:
            return EditableList.of(text, self.rules)
        except UnreadableListError as error:
            raise CheckError.refusing(error.cause, error.line, field) from error

    def clean_fix(self) -> list[Change]:
        try:
            return decode(self.cleaned_data["fix"] or "[]")
        except (ValueError, RecursionError) as error:
            raise forms.ValidationError(_REFUSED) from error

    def clean_house_rules(self) -> HouseRules | None:
        stored = self.cleaned_data["house_rules"]
        if not stored or len(str(stored)) >= _LONGEST_RULES:
            return None
        try:
            self.confirmation = convert_stored(stored.get("bans_confirmed"), Confirmation | None)
            rules = {key: value for key, value in stored.items() if key != "bans_confirmed"}
            return from_stored(rules) if rules else None
        except (AttributeError, TypeError, ValueError) as error:
            raise forms.ValidationError(
                self.fields["house_rules"].error_messages["invalid"]
            ) from error


class SearchForm(ValidatorForm):
    q = forms.CharField(required=False)
    zone = forms.ChoiceField(choices=[(key, key) for key in (*Zone, POOL)])
    everything = forms.BooleanField(required=False)


@dataclass(frozen=True)
class _Outcome:
    text: str
    checked: Checked
    lines: list[LineUse]
    other_formats: list[Format]
    likelier_format: Format | None
    edited: Edited | None
    # The report lists the cards unless the editor does.
    lists_cards: bool

    @property
    def consent(self) -> str:
        """Return the changes that convert the list, and then make those that were refused."""
        edited = self.edited
        return encode(edited.conversion, *edited.refused) if edited and edited.conversion else ""

    @property
    def report(self) -> Report:
        return self.checked.report

    @property
    def today_instead(self) -> str:
        """Return today's date, if the list was checked for a day that has passed."""
        today = timezone.localdate()
        return today.isoformat() if self.report.date < today else ""


# These views store nothing, and a list must not be lost to an expired token.
@Policy(Lane.PAGES, allowance=Allowance.OWN, stores=False)
@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def validator(request: HttpRequest) -> HttpResponse:
    form = _form_for(request)
    outcome = _check(form)
    if outcome and outcome.text != form.cleaned_data["decklist"]:
        form = ValidatorForm(request.POST.dict() | {"decklist": outcome.text})
    return _page(request, form, outcome)


@Policy(Lane.REPORTS, allowance=Allowance.OWN, stores=False, while_typing=True)
@csrf_exempt
@require_POST
def live_check(request: HttpRequest) -> HttpResponse:
    form = ValidatorForm(request.POST, request.FILES)
    outcome = _check(form)
    context = {"form": form, "outcome": outcome, "report": outcome and outcome.report, "live": True}
    answer: dict[str, Any] = {
        "status": render_to_string("cards/report/_status.html", context),
        "result": render_to_string("cards/report/_outcome.html", context),
        "marks": _marks(outcome.report) if outcome else {},
    }
    if request.FILES:
        answer["text"] = form["decklist"].value()
    if edited := form.edited:
        answer["steps"] = edited.steps
        answer["refused"] = to_builtins(edited.refused)
        answer["conversion"] = to_builtins(edited.conversion)
        if form.cleaned_data.get("cards"):
            answer["cards"] = laid_out(
                edited, outcome.report if outcome else None, POOL in form.data
            )
    return JsonResponse(answer)


@Policy(Lane.REPORTS, allowance=Allowance.OWN, stores=False, while_typing=True)
@csrf_exempt
@require_POST
def offer_cards(request: HttpRequest) -> HttpResponse:
    """Search for cards to add to the list that is sent along."""
    form = SearchForm(request.POST)
    if form.is_valid():
        given = form.cleaned_data
        zone = None if given["zone"] == POOL else Zone(given["zone"])
        try:
            edited = form.edit()
        except CheckError as error:
            form.add_error(error.field, error.message)
        else:
            return JsonResponse(searched(edited, given["q"], zone, given["everything"], form.bans))
    note = " ".join(str(error) for errors in form.errors.values() for error in errors)
    return JsonResponse({"rows": [], "step": 1, "note": note, "narrowed": False})


@Policy(Lane.PAGES, allowance=Allowance.OWN, stores=False)
@csrf_exempt
@require_POST
def convert(request: HttpRequest) -> HttpResponse:
    """Send the list as another app's file, unless it has unreadable lines."""
    form = ValidatorForm(request.POST, request.FILES)
    outcome = _check(form)
    if outcome and (key := request.POST.get("as", "")) in EXPORTS:
        export = prepare_export(outcome.checked, key, outcome.checked.source.title)
        if not export.refusal:
            return download_or_warn(request, export, lambda: _page(request, form, outcome, export))
        form.add_error("decklist", export.refusal)
    return _page(request, form, outcome)


@Policy(Lane.REPORTS, allowance=Allowance.OWN, while_typing=True)
@require_GET
def complete_name(request: HttpRequest) -> HttpResponse:
    key = request.GET.get("format", "")
    deck_format = FORMATS.get(saved.base if (saved := find_house_format(key)) else key)
    pool = catalogue.current().pools[deck_format.game if deck_format else Game.MAGIC]
    language = get_language() or "en"
    cards = complete(pool, request.GET.get("q", ""), language)
    offers = [{"name": card.name, "local": card.name_in(language)} for card in cards]
    meant = pool.get(request.GET.get("q", "")) if "exact" in request.GET else None
    return JsonResponse({"cards": offers} | ({"exact": meant.name} if meant else {}))


def _page(
    request: HttpRequest,
    form: ValidatorForm,
    outcome: _Outcome | None,
    export: Export | None = None,
) -> HttpResponse:
    offer_house_formats(form, request.user.pk)
    context: dict[str, Any] = {
        "form": form,
        "outcome": outcome,
        "examples": EXAMPLES,
        "export_groups": EXPORT_GROUPS,
    }
    # The outlook is worked out only on request, and then stays open through its own fields.
    if outcome and "hand" in request.POST:
        context["outlook"] = outlook_context(outcome.checked, request.POST)
    return render(request, "cards/validator.html", context | {"export": export})


def _form_for(request: HttpRequest) -> ValidatorForm:
    if request.method == "POST":
        return ValidatorForm(request.POST, request.FILES)
    if (example := request.GET.get("example")) in EXAMPLES:
        rules = Checker().rules(key := EXAMPLES[example][0])
        # An example shows what a legal list looks like, so it needs a day whose bans are known.
        day = (rules.day if rules.bans_are_known else rules.known_until).isoformat()
        return ValidatorForm({"decklist": example_text(example), "format": key, "date": day})
    return ValidatorForm(
        initial={k: request.GET[k] for k in ("format", "date") if k in request.GET}
    )


def _check(form: ValidatorForm) -> _Outcome | None:
    if not form.is_valid():
        return None
    given, rules = form.cleaned_data, form.rules
    text, pool = given["decklist"], given["pool"]
    try:
        if given["fix"] or given["cards"]:
            edited = form.edit()
            text, pool = edited.deck.text, edited.pool.text
            if given["cards"] and not (edited.deck.placed or edited.deck.source.other_lines):
                return None
        checked = examine(text, rules, house_bans=form.bans, limited_pool=pool)
    except CheckError as error:
        form.add_error(error.field, error.message)
        return None
    source, report = checked.source, checked.report
    return _Outcome(
        text,
        checked,
        line_uses(text, source, report),
        other_legal_formats(source, rules),
        likelier_format(source, rules, report),
        form.edited,
        not given["cards"],
    )


def _marks(report: Report) -> dict[int, str]:
    """Return the worst severity on each line. A report lists the worst problems first."""
    return {line: problem.severity for problem in reversed(report.faults) for line in problem.lines}
