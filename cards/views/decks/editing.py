"""Serves the deck editor. Whatever goes wrong, the typed list comes back."""

from dataclasses import asdict, replace
from http import HTTPStatus

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from cards.checking import CheckError, check_list
from cards.decks import drafts, storing
from cards.decks.fields import offer_house_formats
from cards.decks.forms import DeckForm
from cards.models import Deck
from foundation.requests.policy import ordinary
from foundation.saving.declaring import checks_itself, unversioned
from foundation.saving.versions import Conflict, StaleError, conflict_in, same_text


@ordinary
@require_http_methods(["GET", "HEAD", "POST"])
@unversioned("It only adds a deck.")
def new_deck(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        return _log_in_first(request)
    form = _form(request)
    if form.is_valid() and "check" not in request.POST:
        given = [form.cleaned_data[field] for field in ("name", "format", "decklist")]
        try:
            deck = storing.create_deck(request.user, *given)
        except CheckError as error:
            form.add_error(error.field, error.message)
        else:
            drafts.discard(request.session, request.GET.get("draft", ""))
            messages.success(request, _("The deck is saved. Only you can see it."))
            return redirect(deck)
    return _editor(request, form)


@ordinary
@require_http_methods(["GET", "HEAD", "POST"])
@checks_itself("The form carries the deck's revision, and an unchanged deck gains none.")
def edit_deck(request: HttpRequest, pk: int) -> HttpResponse:
    if not request.user.is_authenticated:
        return _log_in_first(request, pk)
    try:
        deck = Deck.objects.get(pk=pk, owner=request.user)
        return _edit(request, deck)
    except Deck.DoesNotExist:
        if request.method != "POST" and request.GET.get("draft") not in drafts.kept(
            request.session
        ):
            raise Http404 from None
        messages.warning(request, _("That deck no longer exists. Save your list as a new deck."))
        return _editor(request, _form(request), status=HTTPStatus.NOT_FOUND)


def _edit(request: HttpRequest, deck: Deck) -> HttpResponse:
    form = _form(request, deck)
    if form.is_valid() and "check" not in request.POST:
        given = form.cleaned_data
        text = deck.decklist if same_text(given["decklist"], deck.decklist) else given["decklist"]
        try:
            storing.save_deck(
                deck,
                name=given["name"],
                format=given["format"],
                decklist=text,
                base_revision=given["based_on"],
            )
        except CheckError as error:
            form.add_error(error.field, error.message)
        except StaleError as error:
            conflict = conflict_in(form, error, "based_on")
            return _editor(request, form, deck, HTTPStatus.CONFLICT, conflict)
        else:
            drafts.discard(request.session, request.GET.get("draft", ""))
            messages.success(
                request, _("Saved as revision %(number)d.") % {"number": deck.revision}
            )
            return redirect(deck)
    return _editor(request, form, deck)


def _form(request: HttpRequest, deck: Deck | None = None) -> DeckForm:
    if request.method == "POST":
        return DeckForm(request.POST, request.FILES)
    draft = drafts.kept(request.session).get(request.GET.get("draft", ""))
    if deck and not draft:
        draft = drafts.Draft(deck.name, deck.format, deck.decklist, str(deck.revision))
    return DeckForm(initial=asdict(draft) if draft else {})


def _editor(
    request: HttpRequest,
    form: DeckForm,
    deck: Deck | None = None,
    status: int = HTTPStatus.OK,
    conflict: Conflict | None = None,
) -> HttpResponse:
    offer_house_formats(form, request.user.pk)
    typed = form.as_draft()
    try:
        report = check_list(typed.decklist, typed.format)
    except CheckError:
        report = None
    context = {"form": form, "deck": deck, "report": report, "conflict": conflict}
    return render(request, "cards/decks/edit.html", context, status=status)


def _log_in_first(request: HttpRequest, deck: int | None = None) -> HttpResponse:
    if request.method != "POST":
        return redirect_to_login(request.get_full_path())
    key = drafts.keep(request.session, replace(_form(request).as_draft(), deck=deck))
    messages.info(request, _("Your list is kept. Sign up or log in to save it."))
    return redirect_to_login(f"{request.path}?draft={key}")
