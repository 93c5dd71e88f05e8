"""Lists, compares and restores a deck's revisions."""

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from cards import catalogue
from cards.checking import CheckError
from cards.decks import storing
from cards.decks.today import differences
from cards.legality.formats import FORMATS
from cards.models import Deck
from foundation.requests.policy import ordinary
from foundation.saving.declaring import checks_itself
from foundation.saving.versions import StaleError

PAGE_SIZE = 50


class _Pair(forms.Form):
    old = forms.IntegerField(required=False)
    new = forms.IntegerField(required=False)


@ordinary
@require_safe
def revisions(request: HttpRequest, deck: Deck) -> HttpResponse:
    page = Paginator(deck.revisions.defer("decklist"), PAGE_SIZE).get_page(request.GET.get("page"))
    context = {"deck": deck, "page": page, **_choices(deck, deck.revision - 1, deck.revision)}
    return render(request, "cards/decks/history.html", context)


@ordinary
@require_safe
def revision(request: HttpRequest, deck: Deck, number: int) -> HttpResponse:
    context = {"deck": deck, "revision": get_object_or_404(deck.revisions, number=number)}
    return render(request, "cards/decks/revision.html", context)


@ordinary
@require_safe
def compare(request: HttpRequest, deck: Deck) -> HttpResponse:
    """Compare two revisions, by default the latest with the one before it."""
    pair = _Pair(request.GET)
    if not pair.is_valid():
        raise Http404
    new = get_object_or_404(deck.revisions, number=pair.cleaned_data["new"] or deck.revision)
    old = get_object_or_404(
        deck.revisions, number=pair.cleaned_data["old"] or max(new.number - 1, 1)
    )
    game, changed = FORMATS[new.report_given.format].game, differences(old, new)
    pool = catalogue.current().pools[game]
    context = {
        "deck": deck,
        "old": old,
        "new": new,
        "differences": changed,
        "game": game,
        "known": {each.name for each in changed if pool.get(each.name)},
        **_choices(deck, old.number, new.number),
    }
    return render(request, "cards/decks/compare.html", context)


@ordinary
@require_POST
@checks_itself("The form carries the deck's revision, and an unchanged deck gains none.")
def restore(request: HttpRequest, deck: Deck, number: int) -> HttpResponse:
    try:
        revision = get_object_or_404(deck.revisions, number=number)
        storing.restore(deck, revision, request.POST.get("base_revision", ""))
    except StaleError as error:
        messages.warning(request, error.message)
        query = {"old": number, "new": deck.revision}
        return redirect(reverse("cards:deck_compare", args=[deck.pk], query=query))
    except CheckError as error:
        messages.error(request, error.message)
        return redirect(deck)
    messages.success(
        request, _("The deck now has the list of revision %(number)d.") % {"number": number}
    )
    return redirect(deck)


def _choices(deck: Deck, old: int, new: int) -> dict[str, object]:
    return {"numbers": range(deck.revision, 0, -1), "chosen_old": old, "chosen_new": new}
