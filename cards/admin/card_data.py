"""The cards, their data's age and the imports' results. Only an import changes any of them."""

from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path, reverse
from django.utils.timesince import timesince
from django.utils.translation import gettext_lazy as _

from cards.admin.read_only import ReadOnly
from cards.importing import uploads
from cards.legality.pool.card import Game
from cards.legality.pool.names import fold
from cards.models import CardRow, Edition, ImportRun, ObservedChange
from cards.wording.problems import name_list


class _ImportedAdmin(ReadOnly, admin.ModelAdmin):  # type: ignore[type-arg]
    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(Edition)
class EditionAdmin(_ImportedAdmin):
    fields = list_display = ("game", "source", "card_count", "as_of", "age", "written_at")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Edition]:
        return Edition.objects.live().order_by("-game")

    @admin.display(description=_("age"))
    def age(self, edition: Edition) -> str:
        # Duel Masters' cards do not change.
        return timesince(edition.as_of) if edition.game == Game.MAGIC else "-"


class UploadForm(forms.Form):
    file = forms.FileField(
        label=_("Card file"),
        help_text=_(
            "A bulk file of cards or rulings from scryfall.com/docs/api/bulk-data, or "
            "DuelMastersCards.json. Keep its name, which holds its date."
        ),
    )
    force = forms.BooleanField(
        label=_("Import it anyway"),
        help_text=_(
            "Without this, a file is refused if it is older than the site's cards, or lacks over "
            "a tenth of them."
        ),
        required=False,
    )


@admin.register(ImportRun)
class ImportRunAdmin(_ImportedAdmin):
    fields = list_display = ("started_at", "origin", "result", "detail")

    def get_urls(self) -> list[URLPattern]:
        upload = path("upload/", self.admin_site.admin_view(self.upload), name="upload_cards")
        return [upload, *super().get_urls()]

    def upload(self, request: HttpRequest) -> HttpResponse:
        if not request.user.has_perm("cards.add_importrun"):
            raise PermissionDenied
        form = UploadForm(request.POST, request.FILES) if request.method == "POST" else UploadForm()
        if form.is_valid():
            uploads.start_import(form.cleaned_data["file"], force=form.cleaned_data["force"])
            self.message_user(request, _("The import has started. Reload to see how far it is."))
            return redirect("admin:cards_importrun_changelist")
        context = {"title": _("Upload a card file"), "form": form, "ticket": uploads.new_ticket()}
        return render(
            request, "admin/cards/upload.html", self.admin_site.each_context(request) | context
        )

    @admin.display(description=_("result"))
    def result(self, run: ImportRun) -> str:
        if run.is_running:
            return f"{run.get_stage_display()}: {run.percent}%"
        return run.failure_message or run.get_stage_display()


@admin.register(ObservedChange)
class ObservedChangeAdmin(ReadOnly, admin.ModelAdmin):  # type: ignore[type-arg]
    """An operator may delete what a wrong file recorded."""

    list_display = ("first_after", "last_before", "format", "before", "after", "names")
    list_filter = ("format",)
    ordering = ("-id",)

    @admin.display(description=_("cards"))
    def names(self, change: ObservedChange) -> str:
        return name_list(tuple(change.cards))


_MOST_WORDS = 12


@admin.register(CardRow)
class CardRowAdmin(_ImportedAdmin):
    list_display = ("name", "type_line", "mana_value")
    fields = (*list_display, "text")
    list_filter = ("edition__game",)
    search_fields = ("name",)

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        # As `search_help_text`, this would be the box's only label, which axe refuses.
        hint = {"subtitle": _("Card name, in any language")}
        return super().changelist_view(request, hint | (extra_context or {}))

    def get_queryset(self, request: HttpRequest) -> QuerySet[CardRow]:
        return CardRow.objects.filter(edition__in=Edition.objects.live()).order_by("folded_name")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[CardRow], search_term: str
    ) -> tuple[QuerySet[CardRow], bool]:
        words = [fold(word) for word in search_term.replace("\0", "").split()[:_MOST_WORDS]]
        return queryset.filter(*(Q(folded_names__contains=word) for word in words)), False

    def view_on_site(self, row: CardRow) -> str:
        return reverse("cards:card", args=[row.edition.game, row.name])
