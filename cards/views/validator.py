"""Serves the home page, and what its editor asks for while someone types."""

from dataclasses import dataclass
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

from cards import catalogue
from cards.analysis.line_uses import LineUse, line_uses
from cards.analysis.other_formats import likelier_format, other_legal_formats
from cards.checking import Checked, Checker, CheckError, examine, read_text
from cards.decks.examples import EXAMPLES, example_text
from cards.decks.exporting import EXPORTS, Export, download_or_warn, prepare_export
from cards.decks.fields import (
    DEFAULT_FORMAT,
    DayField,
    DecklistField,
    FormatField,
    offer_house_formats,
)
from cards.decks.outlook import outlook_context
from cards.editing.repair import Repair
from cards.house.resolving import from_stored
from cards.house.saved import find_house_format
from cards.legality.formats import FORMATS, Format
from cards.legality.history.confirmations import Confirmation
from cards.legality.house_rules import HouseRules
from cards.legality.matching.suggestions import complete
from cards.legality.pool.card import Game
from cards.legality.report import Report
from foundation.requests.policy import Allowance, Lane, Policy

_MOST_HOUSE_BANS = 1_000
_LONGEST_RULES = 200_000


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
    # This is the repair that was tapped, as `Repair.encode` wrote it.
    fix = forms.CharField(required=False)

    confirmation: Confirmation | None = None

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


@dataclass(frozen=True)
class _Outcome:
    text: str
    checked: Checked
    lines: list[LineUse]
    other_formats: list[Format]
    likelier_format: Format | None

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
    if request.FILES or request.POST.get("fix"):
        answer["text"] = outcome.text if outcome else form["decklist"].value()
    return JsonResponse(answer)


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
    return JsonResponse({"cards": [{"name": c.name, "local": c.name_in(language)} for c in cards]})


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
        "exports": EXPORTS.items(),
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
    given = form.cleaned_data
    rules = Checker().rules(given["format"], given["date"], given["house_rules"], form.confirmation)
    bans = [name for name in given["house_bans"].splitlines()[:_MOST_HOUSE_BANS] if name.strip()]
    try:
        text = given["decklist"]
        if repair := Repair.decode(given["fix"]):
            text = repair.apply(text, read_text(text, rules), rules)
        checked = examine(text, rules, house_bans=bans, limited_pool=given["pool"])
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
    )


def _marks(report: Report) -> dict[int, str]:
    """Return the worst severity on each line. A report lists the worst problems first."""
    return {line: problem.severity for problem in reversed(report.faults) for line in problem.lines}
