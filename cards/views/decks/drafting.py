"""Carries a list from the validator or a shared deck to the editor, past signing up."""

from functools import wraps

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from cards.checking import Checker, CheckError, read_text
from cards.decks import drafts
from cards.decks.forms import DeckForm
from cards.models import Deck
from cards.models.decks import MAX_NAME_LENGTH
from cards.views.decks.access import View
from cards.wording import format_name
from foundation.requests.policy import ordinary
from foundation.saving.declaring import checks_itself


def keeping_the_list(validator: View) -> View:
    """Keep a visitor's list from the validator until they have signed up, without a script."""

    @wraps(validator)
    def view(request: HttpRequest) -> HttpResponse:
        # Another site's form brings no cookies, and must not replace the visitor's session.
        if "no_script" in request.POST and request.COOKIES and not request.user.is_authenticated:
            typed = DeckForm(request.POST, request.FILES).as_draft()
            if typed.decklist.strip():
                drafts.keep(request.session, typed, drafts.LAST_CHECKED)
        return validator(request)

    return view


@ordinary
@require_POST
@checks_itself("It only opens the editor, and a list that is sent twice is kept once.")
def start_from_validator(request: HttpRequest) -> HttpResponse:
    drafts.discard(request.session, drafts.LAST_CHECKED)
    form = DeckForm(request.POST, request.FILES)
    if request.FILES and form.has_error("decklist"):
        messages.error(request, str(form.errors["decklist"][0]))
    typed = form.as_draft()
    return _open_in_editor(request, drafts.Draft(_name_for(typed), typed.format, typed.decklist))


@ordinary
@require_POST
@checks_itself("It only opens the editor, and a list that is sent twice is kept once.")
def start_from_shared(request: HttpRequest, deck: Deck) -> HttpResponse:
    return _open_in_editor(request, drafts.Draft(deck.name, deck.format, deck.decklist))


@ordinary
@require_POST
@checks_itself("The address names the kept list, and discarding it again does nothing.")
def discard_draft(request: HttpRequest, key: str) -> HttpResponse:
    drafts.discard(request.session, key)
    return redirect("cards:decks")


def _open_in_editor(request: HttpRequest, draft: drafts.Draft) -> HttpResponse:
    editor = reverse("cards:deck_new", query={"draft": drafts.keep(request.session, draft)})
    if request.user.is_authenticated:
        return redirect(editor)
    messages.info(request, _("Your list is kept. Sign up or log in to save it."))
    return redirect_to_login(editor, "accounts:signup")


def _name_for(draft: drafts.Draft) -> str:
    """Return the list's own title, or else its format."""
    try:
        title = read_text(draft.decklist, Checker().rules(draft.format)).title
    except CheckError:
        return ""
    fallback = _("My %(format)s deck") % {"format": format_name(draft.format)}
    return title[:MAX_NAME_LENGTH] or fallback
