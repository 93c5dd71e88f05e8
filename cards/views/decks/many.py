"""Serves the pages that import, download and compare several decks."""

from tempfile import TemporaryFile

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.signing import BadSignature
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from cards.checking import CheckError
from cards.decks import storing
from cards.decks.fields import offer_house_formats
from cards.decks.many import archives, importing
from cards.decks.many.comparing import CompareForm
from cards.legality.formats import FORMATS
from cards.models import Deck
from cards.wording import format_name
from foundation.requests.policy import Lane, Policy
from foundation.saving.declaring import unversioned


@Policy(Lane.PAGES, write_lane=Lane.EXPORTS)
@login_required
@require_http_methods(["GET", "HEAD", "POST"])
@unversioned("It only shows a preview.")
def import_decks(request: HttpRequest) -> HttpResponse:
    is_sent, owner_id = request.method == "POST", request.user.pk or 0
    form = importing.ImportForm(*((request.POST, request.FILES) if is_sent else ()))
    offer_house_formats(form, owner_id)
    if form.is_valid():
        given = form.cleaned_data
        try:
            preview = importing.preview_of(given["files"], owner_id, given["format"])
        except archives.TooMuchError:
            form.add_error("files", _("That is too much for one import. Send it in parts."))
        else:
            if preview.decks or preview.refused:
                return _preview_page(request, preview)
            form.add_error("files", _("This file is empty."))
    return render(request, "cards/decks/import.html", {"form": form, "limits": importing.limits()})


@Policy(Lane.EXPORTS)
@login_required
@require_POST
@unversioned("It only adds decks.")
def save_imported(request: HttpRequest) -> HttpResponse:
    try:
        decks = importing.chosen(request.POST.get("lists", ""), request.POST.getlist("formats"))
        storing.create_decks(request.user, decks)
    except (BadSignature, CheckError):
        messages.error(request, _("Nothing was imported. Please choose the files again."))
        return redirect("cards:deck_import")
    messages.success(request, _("Decks imported: %(count)s.") % {"count": len(decks)})
    return redirect("cards:decks")


@Policy(Lane.EXPORTS)
@login_required
@require_safe
@never_cache
def download_all(request: HttpRequest) -> FileResponse:
    file = TemporaryFile()  # noqa: SIM115 (The response closes it.)
    archives.write_archive(Deck.objects.filter(owner=request.user.pk).iterator(50), file)
    file.seek(0)
    return FileResponse(file, as_attachment=True, filename="decks.zip")


# This view stores nothing, and pages that are the same for every reader send it their list.
@Policy(Lane.PAGES, stores=False)
@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def compare_lists(request: HttpRequest) -> HttpResponse:
    form = CompareForm((request.POST or request.GET).dict(), request.user.pk)
    context = {"comparison": form.comparison(), "form": form}
    return render(request, "cards/decks/compare_lists.html", context)


def _preview_page(request: HttpRequest, preview: importing.Preview) -> HttpResponse:
    keys = dict.fromkeys([*FORMATS, *(deck.format for deck in preview.decks)])
    context = {
        "preview": preview,
        "signed": importing.sign(preview.decks),
        "formats": [(key, format_name(key)) for key in keys],
    }
    return render(request, "cards/decks/import_preview.html", context)
