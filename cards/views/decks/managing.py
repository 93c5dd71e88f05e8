"""Renames, copies, shares and deletes a deck."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from cards.checking import CheckError
from cards.decks import storing
from cards.decks.forms import RenameForm
from cards.models import Deck
from foundation.requests.policy import ordinary
from foundation.saving.declaring import checks_itself, unversioned, versioned
from foundation.saving.versions import StaleError, conflict_in


@ordinary
@require_http_methods(["GET", "HEAD", "POST"])
@checks_itself("The form carries the deck's revision, and an unchanged deck gains none.")
def rename(request: HttpRequest, deck: Deck) -> HttpResponse:
    initial = {"name": deck.name, "base_revision": deck.revision}
    form = RenameForm(request.POST if request.method == "POST" else None, initial=initial)
    conflict = None
    if form.is_valid():
        try:
            storing.save_deck(deck, **form.cleaned_data)
            return redirect(deck)
        except StaleError as error:
            conflict = conflict_in(form, error)
    context = {"deck": deck, "form": form, "conflict": conflict}
    return render(request, "cards/decks/rename.html", context, status=409 if conflict else 200)


@ordinary
@require_POST
@unversioned("It only adds a deck, and then shows it.")
def copy(request: HttpRequest, deck: Deck) -> HttpResponse:
    try:
        duplicate = storing.copy_deck(deck)
    except CheckError as error:
        messages.error(request, error.message)
        return redirect(deck)
    messages.success(request, _("This is the copy. The original is unchanged."))
    return redirect(duplicate)


@ordinary
@require_POST
@versioned(lambda deck: deck.sharing_version, back=lambda deck: deck)
def share(request: HttpRequest, deck: Deck) -> HttpResponse:
    storing.share(deck)
    return redirect(f"{deck.get_absolute_url()}#sharing")


@ordinary
@require_POST
@versioned(lambda deck: deck.sharing_version, back=lambda deck: deck)
def stop_sharing(request: HttpRequest, deck: Deck) -> HttpResponse:
    storing.stop_sharing(deck)
    messages.success(request, _("The deck is private again, and its link no longer works."))
    return redirect(deck)


@ordinary
@require_http_methods(["GET", "HEAD", "POST"])
@versioned(lambda deck: deck.revision, back=lambda deck: deck)
def delete(request: HttpRequest, deck: Deck) -> HttpResponse:
    if request.method != "POST":
        return render(request, "cards/decks/delete.html", {"deck": deck})
    deck.delete()
    messages.success(request, _("The deck “%(name)s” was deleted.") % {"name": deck.name})
    return redirect("cards:decks")
